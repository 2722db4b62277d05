//! The serialized forms. Every value travels as the text that its own reader validates.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Bitboard, CastlingRights, Chess, Color, Move, Position, Rank, Setup, Square};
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

#[cfg(feature = "variants")]
pub(super) use serde_as_text;

serde_as_text!(Position, "a chess position in FEN");
serde_as_text!(Move, "a chess move in UCI");
serde_as_text!(Square, "the name of a square");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesForm {
    #[serde(rename = "game", deserialize_with = "read_game")]
    _game: (),
    draws: String,
}

fn read_game<'de, D: Deserializer<'de>>(name: D) -> Result<(), D::Error> {
    saved::read_game(name, "chess")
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
        let RulesForm { draws, .. } = saved::read_map(deserializer, "a chess rule set")?;
        let mut known = [Self::casual(), Self::fide()].into_iter();
        let rules = known.find(|rules| rules.draw_rules() == draws);
        rules.ok_or_else(|| Error::unknown_variant(&draws, Self::NAMES))
    }
}

/// FEN cannot hold every set-up: it drops some castling rights, and may not say that it is Chess960.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup", deny_unknown_fields)]
struct SetupForm {
    version: saved::Version<1>,
    board: String,
    turn: Color,
    #[serde(deserialize_with = "read_rooks")]
    castling: Vec<Square>,
    en_passant: Option<Square>,
    halfmove_clock: Option<u32>,
    move_number: Option<u32>,
    chess960: bool,
}

fn read_rooks<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Square>, D::Error> {
    saved::read_list(list, 16, "castling rights")
}

/// Written field by field, valid or not. `board` is the first field of a FEN, and `castling` lists
/// the squares of the rooks that have the right.
impl Serialize for Setup {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut board = self.to_string();
        board.truncate(board.find(' ').unwrap_or(board.len()));
        let form = SetupForm {
            version: saved::Version,
            board,
            turn: self.turn,
            castling: self.castling.rooks().iter().collect(),
            en_passant: self.en_passant,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number,
            chess960: self.chess960,
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = SetupForm::deserialize(deserializer)?;
        let board: Self = (format!("{} w - -", form.board).parse()).map_err(Error::custom)?;
        let rooks = Bitboard::from_iter(form.castling);
        if let Some(square) = (rooks - Rank::First - Rank::Eighth).first() {
            return Err(Error::custom(format_args!(
                "no rook can castle from {square}"
            )));
        }
        Ok(Self {
            men: board.men,
            turn: form.turn,
            castling: CastlingRights(rooks),
            en_passant: form.en_passant,
            halfmove_clock: form.halfmove_clock,
            move_number: form.move_number,
            chess960: form.chess960,
        })
    }
}
