//! Saving any built-in game, and loading it without being told which it is.
//!
//! In a text format a value is written exactly as its own game writes it, and the rules' `game` key
//! tells the games apart. A binary format cannot be looked into, so there a tag comes first.

use alloc::{boxed::Box, string::String};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{AnyGame, values::Holds};
use crate::{
    Chess, Mlynek, Morris, Referee,
    saved::{Attempt, Version, buffered},
};

#[cfg(feature = "variants")]
type Variants = super::VariantChess;
#[cfg(feature = "variants")]
type VariantReferee = Referee<Variants>;
#[cfg(not(feature = "variants"))]
type VariantReferee = Variants;

/// Stands for the variants of chess in a build without them.
#[cfg(not(feature = "variants"))]
enum Variants {}

#[cfg(not(feature = "variants"))]
impl<'de> Deserialize<'de> for Variants {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(Error::custom(
            "a variant of chess needs the `variants` feature",
        ))
    }
}

/// The order of the variants is part of the binary form.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tagged<C, M = C, S = C, V = C> {
    Chess(C),
    Mlynek(M),
    Morris(S),
    #[serde(rename = "variant")]
    VariantChess(V),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "AnyGame", deny_unknown_fields)]
struct BinaryForm<T> {
    version: Version<1>,
    tagged: T,
}

/// What a format for humans may hold. The first variant that reads is taken.
#[derive(Deserialize)]
#[serde(untagged)]
enum TextForm<C, M, S, V> {
    Chess(C),
    Morris(S),
    Mlynek(M),
    VariantChess(V),
    /// Inside a user's tagged enum, serde presents every format as one for humans.
    Binary(BinaryForm<Attempt<Tagged<C, M, S, V>>>),
    Faulty(Box<Faults<C, M, S, V>>),
    NoMap(Attempt<M>),
}

/// What each game finds wrong with a map, and the game that the map names.
#[derive(Deserialize)]
struct Faults<C, M, S, V> {
    #[serde(flatten)]
    outline: Attempt<Outline>,
    #[serde(flatten)]
    chess: Attempt<C>,
    #[serde(flatten)]
    mlynek: Attempt<M>,
    #[serde(flatten)]
    morris: Attempt<S>,
    #[serde(flatten)]
    #[cfg_attr(not(feature = "variants"), allow(dead_code))]
    variant: Attempt<V>,
}

/// Rules or a saved game, read only for the name of the game.
#[derive(Deserialize)]
struct Outline {
    game: Option<String>,
    rules: Option<Box<Outline>>,
}

fn save<S: Serializer>(game: &AnyGame, own: impl Serialize, output: S) -> Result<S::Ok, S::Error> {
    if output.is_human_readable() {
        return own.serialize(output);
    }
    let tagged: Tagged<_> = match game {
        AnyGame::Chess(_) => Tagged::Chess(own),
        AnyGame::Mlynek(_) => Tagged::Mlynek(own),
        AnyGame::Morris(_) => Tagged::Morris(own),
        #[cfg(feature = "variants")]
        AnyGame::VariantChess(_) => Tagged::VariantChess(own),
    };
    let version = Version;
    BinaryForm { version, tagged }.serialize(output)
}

impl<'de, C: Deserialize<'de>, M: Deserialize<'de>, S: Deserialize<'de>, V: Deserialize<'de>>
    Tagged<C, M, S, V>
{
    fn load<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return BinaryForm::deserialize(deserializer).map(|form| form.tagged);
        }
        match buffered(deserializer)? {
            TextForm::Chess(own) => Ok(Self::Chess(own)),
            TextForm::Mlynek(own) => Ok(Self::Mlynek(own)),
            TextForm::Morris(own) => Ok(Self::Morris(own)),
            TextForm::VariantChess(own) => Ok(Self::VariantChess(own)),
            TextForm::Binary(form) => form.tagged.result(),
            TextForm::NoMap(own) => own.result().map(Self::Mlynek),
            TextForm::Faulty(faults) => {
                // Młynek's rules name no game. Its reader also says what is wrong with a malformed save.
                let outline = faults.outline.result::<D::Error>().ok();
                let name = outline.and_then(|it| it.rules.map_or(it.game, |rules| rules.game));
                let name = name.as_deref().unwrap_or("mlynek");
                match AnyGame::new(name, None).map_err(Error::custom)? {
                    AnyGame::Chess(_) => faults.chess.result().map(Self::Chess),
                    AnyGame::Mlynek(_) => faults.mlynek.result().map(Self::Mlynek),
                    AnyGame::Morris(_) => faults.morris.result().map(Self::Morris),
                    #[cfg(feature = "variants")]
                    AnyGame::VariantChess(_) => faults.variant.result().map(Self::VariantChess),
                }
            }
        }
    }
}

/// Written as the rules that it holds, which a binary format precedes with a version and a tag.
impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        each!(self, Self(rules) => save(self, rules, serializer))
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tagged = Tagged::<Chess, Mlynek, Morris, Variants>::load(deserializer)?;
        Ok(each!(tagged, Tagged(rules) => rules.into()))
    }
}

/// Written as the game's own referee, which a binary format precedes with a version and a tag.
impl Serialize for Referee<AnyGame> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        each!(self.game(), AnyGame(rules) => {
            let moves = self.moves().iter().map(|mv| *mv.of(rules)).collect();
            save(self.game(), self.form(rules, self.start().of(rules), moves), serializer)
        })
    }
}

/// A text format may hold the save of any built-in game's own referee. A binary save of one lacks
/// the tag: load it as what it is, and convert it with `From`.
impl<'de> Deserialize<'de> for Referee<AnyGame> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tagged =
            Tagged::<Referee<Chess>, Referee<Mlynek>, Referee<Morris>, VariantReferee>::load(
                deserializer,
            )?;
        Ok(each!(tagged, Tagged(own) => Self::from(&own)))
    }
}
