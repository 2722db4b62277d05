//! Moves as people write them: SAN, long algebraic and coordinates, in any language's letters.
//!
//! Reading has two steps. [`MoveText::parse`] decides what a text says, without a position, so its
//! meaning never depends on what happens to be legal. [`MoveText::resolve`] then finds that move.

mod letters;
mod parse;
mod plain;
mod resolve;
#[cfg(test)]
mod tests;
mod write;

pub use letters::Letters;
pub use write::MoveFormat;
pub(super) use write::{append, append_in};

use crate::{
    ReadMoveError,
    chess::{CastlingSide, File, IllegalMove, Kind, Move, Position, Rank, Square},
    cpu::dispatch,
};

type Reading = Result<Move, ReadMoveError<Move, IllegalMove>>;

/// What the text of a move says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveText {
    Castling(CastlingSide),
    Man(ManMove),
}

/// What a text says of a move that it does not call castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ManMove {
    /// `None` for coordinates, which move whatever stands on their first square.
    kind: Option<Kind>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Kind>,
    says_capture: bool,
    says_en_passant: bool,
    /// The man is called `P` in no named language, which in Dutch is a knight.
    may_be_knight: bool,
}

dispatch! {
    pub(super) fn read(position: &Position, text: &str) -> Reading =
        |_| read_in(position, text, None);
}

#[inline(always)]
pub(super) fn read_in(position: &Position, text: &str, letters: Option<Letters>) -> Reading {
    match MoveText::parse_typed(text, letters) {
        Some(text) => text.resolve(position),
        None => Err(ReadMoveError::Unreadable),
    }
}
