//! The serialized forms. Every value travels as the text that its own reader validates.

use alloc::string::String;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Unexpected},
};

use super::{Chess, Move, Position, Square};
use crate::saved;

macro_rules! serde_as_text {
    ($type:ty, $expected:literal) => {
        #[doc = concat!("Written as ", $expected, ".")]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                saved::read_text(deserializer, $expected, str::parse)
            }
        }
    };
}

serde_as_text!(Position, "a chess position in FEN");
serde_as_text!(Move, "a chess move in UCI");
serde_as_text!(Square, "the name of a square");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesForm {
    game: String,
    draws: String,
}

/// Written as `{"game": "chess", "draws": "casual"}`.
///
/// It is a map and not a struct, so that binary formats carry the keys too and a setting can be
/// added without making older data unreadable.
impl Serialize for Chess {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("game", "chess"), ("draws", self.draw_rules())])
    }
}

impl<'de> Deserialize<'de> for Chess {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesForm { game, draws } = saved::read_map(deserializer, "a chess rule set")?;
        if game != "chess" {
            let found = Unexpected::Str(&game);
            return Err(Error::invalid_value(found, &"the game `chess`"));
        }
        let mut known = [Self::casual(), Self::fide()].into_iter();
        let rules = known.find(|rules| rules.draw_rules() == draws);
        rules.ok_or_else(|| Error::unknown_variant(&draws, Self::NAMES))
    }
}
