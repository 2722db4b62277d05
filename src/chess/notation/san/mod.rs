//! Moves as people write them: SAN, long algebraic and coordinates, in English or Polish.
//!
//! Reading has two steps. [`MoveText::parse`] decides what a text says, without a position, so its
//! meaning never depends on what happens to be legal. [`MoveText::resolve`] then finds that move.

mod parse;
mod plain;
mod resolve;
mod write;

pub use write::MoveFormat;

use crate::{
    ReadMoveError,
    chess::{CastlingSide, File, IllegalMove, Kind, Move, Position, Rank, Square},
    cpu::dispatch,
};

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
}

impl Position {
    /// Reads a move as a person might type it. A move that is returned is legal.
    ///
    /// SAN, long algebraic and UCI are all read, with English letters, Polish letters or
    /// figurines. Spaces, the kind of dash, and marks of check, mate and quality do not matter.
    /// Two squares in one letter case are coordinates. Otherwise a leading capital `B`, `G` or
    /// `H` is a piece unless the text is one square, and lower-case `b`, `g` and `h` are files.
    ///
    /// ```
    /// use plansza::{ReadMoveError, chess::Position};
    ///
    /// let start = Position::start();
    /// for text in ["Nf3", "Ng1-f3", "g1f3", "G1F3", "Sf3", "♘f3", " Nf3!? "] {
    ///     assert_eq!(start.read_move(text)?.to_string(), "g1f3");
    /// }
    /// let Err(ReadMoveError::Illegal(refusal)) = start.read_move("Bc4") else { panic!() };
    /// assert_eq!(refusal.code(), "blocked");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text names no move, several legal ones, or an illegal one. More than 64 bytes are
    /// unreadable.
    #[inline]
    pub fn read_move(&self, text: &str) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        read(self, text)
    }

    /// Reads a move as [`read_move`](Self::read_move) does, plays it and returns it.
    ///
    /// # Errors
    ///
    /// Those of [`read_move`](Self::read_move). The position is then unchanged.
    pub fn play_text(&mut self, text: &str) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        let mv = self.read_move(text)?;
        self.play_unchecked(mv);
        Ok(mv)
    }
}

dispatch! {
    fn read(position: &Position, text: &str) -> Result<Move, ReadMoveError<Move, IllegalMove>> =
        |_| match MoveText::parse(text.as_bytes()) {
            Some(text) => text.resolve(position),
            None => Err(ReadMoveError::Unreadable),
        };
}
