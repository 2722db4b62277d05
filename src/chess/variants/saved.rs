//! The serialized forms. Rules and positions are maps, so that binary formats carry the keys too.

use alloc::string::String;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Unexpected},
    ser::SerializeMap,
};

use super::{Move, Position, Variant, VariantChess};
use crate::{chess::saved::serde_as_text, saved};

serde_as_text!(Move, "a move of a chess variant in UCI");

/// Written as its [`code`](Variant::code).
impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        saved::read_text(deserializer, "a chess variant", str::parse)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesForm {
    game: Variant,
    #[allow(dead_code)]
    version: saved::Version<1>,
    draws: String,
}

/// Written as `{"game": "atomic", "version": 1, "draws": "fide"}`.
impl Serialize for VariantChess {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("game", &self.variant)?;
        map.serialize_entry("version", &saved::Version::<1>)?;
        map.serialize_entry("draws", self.draws.draw_rules())?;
        map.end()
    }
}

impl<'de> Deserialize<'de> for VariantChess {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form: RulesForm = saved::read_map(deserializer, "the rules of a chess variant")?;
        let unknown = |_| Error::invalid_value(Unexpected::Str(&form.draws), &"`casual` or `fide`");
        Ok(Self {
            variant: form.game,
            draws: form.draws.parse().map_err(unknown)?,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PositionForm {
    variant: Variant,
    fen: String,
}

/// Written as its `variant` and its `fen`.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fen = alloc::format!("{self}");
        serializer.collect_map([("variant", self.variant.code()), ("fen", &fen)])
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form: PositionForm = saved::read_map(deserializer, "a position of a chess variant")?;
        Self::from_fen(form.variant, &form.fen).map_err(Error::custom)
    }
}
