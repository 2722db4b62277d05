//! What the shared code needs of standard chess.

use plansza::chess::{Move, MoveFormat, Position, Square};

pub use super::chess_family::*;
use crate::shared::{
    border::Record,
    errors::{Result, error},
};

pub type Rules = plansza::Chess;

pub fn read_rules(text: &str) -> Result<Rules> {
    text.parse().map_err(|cause| error("unknown-name", &cause))
}

pub fn write_rules(rules: &Rules) -> String {
    rules.name().unwrap_or_default().into()
}

/// PGN does not say which draws a game had.
pub fn rules_of(_: &Record, given: &Rules) -> Rules {
    given.clone()
}

pub fn origin(mv: Move) -> Option<Square> {
    Some(mv.from())
}

pub fn append_move(_: &Rules, position: &Position, mv: Move, out: &mut String) {
    position.append_move(mv, MoveFormat::San, out);
}

pub fn append_fen(position: &Position, out: &mut String) {
    position.append_fen(out);
}
