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
#[cfg(feature = "pgn")]
pub(crate) use write::append_in;
#[cfg(feature = "variants")]
pub(crate) use write::append_unmarked;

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
    /// Only crazyhouse can play one, but the PGN of any game can be split into its moves.
    Drop(Kind, Square),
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

impl Position {
    /// Reads a move as a person might type it. A move that is returned is legal.
    ///
    /// SAN, long algebraic and UCI are all read, with English letters, Polish letters or
    /// figurines. Spaces, the kind of dash, the move's number, marks of check, mate and quality,
    /// and the draw offer `(=)` do not matter.
    ///
    /// Two squares in one letter case are coordinates. Otherwise a leading capital `B`, `G` or
    /// `H` is a piece unless the text is one square, and lower-case `b`, `g` and `h` are files.
    /// `P` is a pawn, but also the Dutch knight, so `Pf3` is ambiguous if both can go to f3.
    ///
    /// ```
    /// use plansza::{ReadMoveError, chess::Position};
    ///
    /// let start = Position::start();
    /// for text in ["Nf3", "Ng1-f3", "g1f3", "G1F3", "Sf3", "♘f3", "1. Nf3!?"] {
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

    /// Reads a move as [`read_move`](Self::read_move) does, but only these [`Letters`] and
    /// figurines name a man.
    ///
    /// ```
    /// use plansza::chess::{Letters, Position};
    ///
    /// let position = Position::start();
    /// assert_eq!(position.read_move_in("Cf3", Letters::French)?.to_string(), "g1f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`read_move`](Self::read_move). Another language's letter is unreadable.
    pub fn read_move_in(&self, text: &str, letters: Letters) -> Reading {
        read_in(self, text, Some(letters))
    }

    /// Reads a move as [`read_move`](Self::read_move) does, plays it and returns it.
    ///
    /// ```
    /// use plansza::chess::{Color, Position};
    ///
    /// let mut position = Position::start();
    /// assert_eq!(position.play_text("Nf3")?.to_string(), "g1f3");
    /// assert_eq!(position.turn(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    fn read(position: &Position, text: &str) -> Reading =
        |_| read_in(position, text, None);
}

#[inline(always)]
fn read_in(position: &Position, text: &str, letters: Option<Letters>) -> Reading {
    match MoveText::parse_typed(text, letters) {
        Some(text) => text.resolve(position),
        None => Err(ReadMoveError::Unreadable),
    }
}
