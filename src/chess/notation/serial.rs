//! serde. Every value travels as the text that its own reader validates.

use alloc::string::String;
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Unexpected, Visitor},
};

use crate::chess::{Chess, Move, Position, Square};

struct TextVisitor<T> {
    expected: &'static str,
    value: PhantomData<T>,
}

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let expected = self.expected;
        text.parse().map_err(|cause| match text.len() {
            // A short text is worth repeating: it says which of a game's moves is meant.
            ..=16 => E::custom(format_args!("{text:?} is not {expected}: {cause}")),
            _ => E::custom(format_args!("not {expected}: {cause}")),
        })
    }
}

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
                deserializer.deserialize_str(TextVisitor {
                    expected: $expected,
                    value: PhantomData,
                })
            }
        }
    };
}

serde_as_text!(Position, "a chess position in FEN");
serde_as_text!(Move, "a chess move in UCI");
serde_as_text!(Square, "the name of a square");

const GAME: &str = "game";
const DRAWS: &str = "draws";

/// Written as `{"game": "chess", "draws": "casual"}`.
///
/// It is a map and not a struct, so that binary formats carry the keys too and a setting can be
/// added without making older data unreadable.
impl Serialize for Chess {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(GAME, "chess"), (DRAWS, self.draw_rules())])
    }
}

impl<'de> Deserialize<'de> for Chess {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RulesVisitor)
    }
}

struct RulesVisitor;

impl<'de> Visitor<'de> for RulesVisitor {
    type Value = Chess;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a chess rule set")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Chess, A::Error> {
        let (mut game, mut draws) = (None::<String>, None::<String>);
        while let Some(key) = map.next_key::<String>()? {
            let (key, slot) = match key.as_str() {
                GAME => (GAME, &mut game),
                DRAWS => (DRAWS, &mut draws),
                _ => return Err(Error::unknown_field(&key, &[GAME, DRAWS])),
            };
            if slot.replace(map.next_value()?).is_some() {
                return Err(Error::duplicate_field(key));
            }
            if let Some(other) = game.as_deref().filter(|&game| game != "chess") {
                return Err(Error::invalid_value(
                    Unexpected::Str(other),
                    &"the game `chess`",
                ));
            }
        }
        game.ok_or_else(|| Error::missing_field(GAME))?;
        let draws = draws.ok_or_else(|| Error::missing_field(DRAWS))?;
        Chess::from_name(&draws).ok_or_else(|| Error::unknown_variant(&draws, &["casual", "fide"]))
    }
}
