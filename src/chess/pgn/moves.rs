//! Moves and results as chess has them.

use super::GameResult;
use crate::{
    ReadMoveError,
    chess::{Color, IllegalMove, Move, Position, notation::san},
};

/// What the text of a move says, apart from any position.
///
/// `Nf3`, `Sf3` and `♘f3+` say the same, and are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Aligned so that the reader can move it as one word.
#[repr(align(8))]
pub struct MoveText(pub(in crate::chess) san::MoveText);

impl MoveText {
    /// The legal move that the text names in a position.
    ///
    /// # Errors
    ///
    /// The text fits several legal moves, or none.
    #[inline(always)]
    pub fn to_move(self, position: &Position) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        self.0.resolve(position)
    }
}

/// One turn in a record: a move, or the null move with which an annotator passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ply<M = Move> {
    /// A legal move.
    Move(M),
    /// A pass, written `--`.
    Null,
}

impl<M: Copy> Ply<M> {
    /// The move, unless this is a pass.
    #[inline]
    #[must_use]
    pub const fn to_move(self) -> Option<M> {
        match self {
            Self::Move(mv) => Some(mv),
            Self::Null => None,
        }
    }
}

impl From<Move> for Ply {
    #[inline]
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

impl GameResult {
    /// The side that won, if one did.
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::WhiteWins => Some(Color::White),
            Self::BlackWins => Some(Color::Black),
            Self::Draw | Self::Unknown => None,
        }
    }
}
