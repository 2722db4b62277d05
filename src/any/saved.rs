//! Saving any built-in game, and loading it without being told which it is.
//!
//! In a text format a value is written exactly as its own game writes it, and the rules' `game` key
//! tells the games apart. A binary format cannot be looked into, so there a tag comes first.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::AnyGame;
use crate::{Chess, Mlynek, Morris, Referee, room::buffer::Buffer};

const VERSION: u64 = 1;

/// The order of the variants is part of the binary form.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tagged<C, M, S> {
    Chess(C),
    Mlynek(M),
    Morris(S),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "AnyGame", deny_unknown_fields)]
struct BinaryForm<T> {
    #[serde(deserialize_with = "read_version")]
    version: u64,
    tagged: T,
}

fn read_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        version => Err(de::Error::custom(format_args!(
            "unknown format version {version}: this release reads version {VERSION}"
        ))),
    }
}

/// Rules, read only for the name of their game.
#[derive(Deserialize)]
struct Rules {
    game: String,
}

/// A saved game, read only for that name.
#[derive(Deserialize)]
struct Save {
    rules: Rules,
}

impl From<Save> for Rules {
    fn from(save: Save) -> Self {
        save.rules
    }
}

impl<C: Serialize, M: Serialize, S: Serialize> Tagged<C, M, S> {
    fn save<W: Serializer>(self, serializer: W) -> Result<W::Ok, W::Error> {
        if serializer.is_human_readable() {
            return each!(self, Self(own) => own.serialize(serializer));
        }
        let (version, tagged) = (VERSION, self);
        BinaryForm { version, tagged }.serialize(serializer)
    }
}

impl<'de, C: Deserialize<'de>, M: Deserialize<'de>, S: Deserialize<'de>> Tagged<C, M, S> {
    /// `Outline` finds the rules in a text format.
    fn load<Outline, D>(deserializer: D) -> Result<Self, D::Error>
    where
        Outline: Deserialize<'de> + Into<Rules>,
        D: Deserializer<'de>,
    {
        if !deserializer.is_human_readable() {
            return BinaryForm::deserialize(deserializer).map(|form| form.tagged);
        }
        let buffer = Buffer::new(deserializer, true)?;
        // Młynek's rules name no game. Its reader also says what is wrong with a malformed save.
        let rules = Outline::deserialize(&mut buffer.reader()).map(Into::into);
        let name = rules.as_ref().map_or("mlynek", |Rules { game }| game);
        let input = &mut buffer.reader();
        let loaded = match AnyGame::new(name, None).map_err(de::Error::custom)? {
            AnyGame::Chess(_) => C::deserialize(input).map(Self::Chess),
            AnyGame::Mlynek(_) => M::deserialize(input).map(Self::Mlynek),
            AnyGame::Morris(_) => S::deserialize(input).map(Self::Morris),
        };
        loaded.map_err(de::Error::custom)
    }
}

/// Written as the rules that it holds, which a binary format precedes with a version and a tag.
impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tagged = match self {
            Self::Chess(rules) => Tagged::Chess(rules),
            Self::Mlynek(rules) => Tagged::Mlynek(rules),
            Self::Morris(rules) => Tagged::Morris(rules),
        };
        tagged.save(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tagged = Tagged::<Chess, Mlynek, Morris>::load::<Rules, _>(deserializer)?;
        Ok(each!(tagged, Tagged(rules) => rules.into()))
    }
}

type TaggedReferee = Tagged<Referee<Chess>, Referee<Mlynek>, Referee<Morris>>;

/// Written as the game's own referee, which a binary format precedes with a version and a tag.
impl Serialize for Referee<AnyGame> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tagged = match self.game() {
            AnyGame::Chess(_) => self.try_into().map(TaggedReferee::Chess),
            AnyGame::Mlynek(_) => self.try_into().map(TaggedReferee::Mlynek),
            AnyGame::Morris(_) => self.try_into().map(TaggedReferee::Morris),
        };
        tagged.map_err(ser::Error::custom)?.save(serializer)
    }
}

/// A text format may hold the save of any built-in game's own referee. A binary save of one lacks
/// the tag: load it as what it is, and convert it with `From`.
impl<'de> Deserialize<'de> for Referee<AnyGame> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tagged = TaggedReferee::load::<Save, _>(deserializer)?;
        Ok(each!(&tagged, Tagged(own) => own.into()))
    }
}
