//! Why a game could not be read.

use alloc::{string::ToString, vec::Vec};
use core::fmt;

use super::Limit;
use crate::{
    ReadMoveError,
    chess::{IllegalMove, Move, PositionError},
};

crate::pgn::api::error! {
    /// What is wrong with a game, and where. It displays as one line.
    ///
    /// Reading goes on with the next game, unless the error [is fatal](Self::is_fatal).
    ///
    /// ```
    /// use plansza::chess::pgn::{ErrorKind, Game};
    ///
    /// let error = "1. e4 e5\n2. Ke3 *".parse::<Game>().unwrap_err();
    /// assert_eq!((error.game(), error.line(), error.column()), (1, 2, 4));
    /// assert_eq!(error.token(), "Ke3");
    /// assert!(matches!(error.kind(), ErrorKind::Illegal(_)));
    /// ```
    pub struct Error;

    pub enum ErrorKind {
        /// The `Variant` tag names a game other than chess or Chess960.
        #[error("the variant is neither chess nor Chess960")]
        Variant,
        /// The `FEN` tag is no position.
        #[error("the FEN tag is no position: {0}")]
        Position(PositionError),
        /// The move is illegal.
        #[error("illegal move: {0}")]
        Illegal(IllegalMove),
        /// The text fits each of these legal moves.
        #[error(fmt = list_ambiguous)]
        Ambiguous(Vec<Move>),
        /// A null move is played in check.
        #[error("a side that is in check cannot pass")]
        NullMoveInCheck,
    }
}

impl Error {
    /// The same error, numbered as in a file with `games` more games before it. This is for the
    /// parts of [`Reader::split_off`](super::Reader::split_off).
    #[must_use]
    pub fn after_games(mut self, games: u64) -> Self {
        self.0.game = self.0.game.saturating_add(games);
        self
    }
}

impl ErrorKind {
    #[cold]
    pub(super) fn of_move(error: ReadMoveError<Move, IllegalMove>) -> Self {
        match error {
            ReadMoveError::Unreadable => Self::Unreadable,
            ReadMoveError::Ambiguous(moves) => Self::Ambiguous(moves),
            ReadMoveError::Illegal(reason) => Self::Illegal(reason),
        }
    }
}

fn list_ambiguous(moves: &[Move], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
    write!(f, "ambiguous move: it fits {}", moves.join(" and "))
}
