//! Every method by which a position reads or writes text. `fen/` and `san/` do the work.

use alloc::string::{String, ToString};

use super::{Letters, MoveFormat, PositionError, fen, san};
use crate::{
    ReadMoveError,
    chess::{IllegalMove, Move, Position, Setup},
};

impl Position {
    /// Reads a Chess960 position in X-FEN, where `KQkq` name the outermost rooks.
    ///
    /// X-FEN can look like a FEN with stale rights, so `parse` reads it only where the men leave
    /// no doubt.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position = Position::from_xfen("1r2k3/8/8/8/8/8/8/2K2R2 w Kq - 0 1")?;
    /// assert_eq!(position.to_string(), "1r2k3/8/8/8/8/8/8/2K2R2 w Fb - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why.
    pub fn from_xfen(text: &str) -> Result<Self, PositionError> {
        fen::read_position(text, true)
    }

    /// Reads an EPD line, and returns its position and the operations that follow it.
    ///
    /// The operations `hmvc` and `fmvn` set the counters, and are returned with the others. A line
    /// may also start with a whole FEN, as those of perft suites do.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let (position, operations) = Position::from_epd("7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; fmvn 61;")?;
    /// assert_eq!(position.move_number(), 61);
    /// assert_eq!(operations, "bm Ra8#; fmvn 61;");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why. Other operations are not checked, but they must all be
    /// on one line.
    pub fn from_epd(line: &str) -> Result<(Self, &str), PositionError> {
        let (setup, operations) = Setup::from_epd(line)?;
        Ok((setup.build()?, operations))
    }

    /// Appends what `Display` writes. With a string that is reused, nothing is allocated.
    pub fn append_fen(&self, out: &mut String) {
        fen::append(&Setup::from(*self), out);
    }

    /// Writes X-FEN: `KQkq` for the outermost rooks, and its file for a rook further in.
    ///
    /// [`from_xfen`](Self::from_xfen) reads it back.
    pub fn to_xfen(&self) -> String {
        Setup::from(*self).to_xfen()
    }

    /// Writes Shredder-FEN, which gives every castling right as its rook's file.
    ///
    /// ```
    /// let text = plansza::chess::Position::start().to_shredder_fen();
    /// assert!(text.ends_with(" w HAha - 0 1"));
    /// ```
    pub fn to_shredder_fen(&self) -> String {
        Setup::from(*self).to_shredder_fen()
    }

    /// Writes the first four fields of the FEN, with which an EPD line starts.
    pub fn to_epd(&self) -> String {
        let mut setup = Setup::from(*self);
        (setup.halfmove_clock, setup.move_number) = (None, None);
        setup.to_string()
    }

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
        san::read(self, text)
    }

    /// Reads a move as [`read_move`](Self::read_move) does, but only these [`Letters`] and
    /// figurines name a man.
    ///
    /// # Errors
    ///
    /// Those of [`read_move`](Self::read_move). Another language's letter is unreadable.
    pub fn read_move_in(
        &self,
        text: &str,
        letters: Letters,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        san::read_in(self, text, Some(letters))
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

    /// Writes a move in SAN. An illegal move has none, and is written in UCI.
    ///
    /// ```
    /// let position = plansza::chess::Position::start();
    /// assert_eq!(position.san("g1f3".parse()?), "Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, mv: Move) -> String {
        self.format_move(mv, MoveFormat::San)
    }

    /// Writes a move as [`san`](Self::san) does, with the [`Letters`] of any language.
    pub fn san_in(&self, mv: Move, letters: Letters) -> String {
        let mut text = String::new();
        self.append_san_in(mv, letters, &mut text);
        text
    }

    /// Writes a move in any format. An illegal move is always written in UCI.
    ///
    /// ```
    /// use plansza::chess::{MoveFormat, Position};
    ///
    /// let position = Position::start();
    /// let mv = position.read_move("Nf3")?;
    /// assert_eq!(position.format_move(mv, MoveFormat::PolishSan), "Sf3");
    /// assert_eq!(position.format_move(mv, MoveFormat::LongAlgebraic), "Ng1-f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn format_move(&self, mv: Move, format: MoveFormat) -> String {
        let mut text = String::new();
        self.append_move(mv, format, &mut text);
        text
    }

    /// Appends what [`format_move`](Self::format_move) writes. With a string that is reused,
    /// nothing is allocated.
    #[inline]
    pub fn append_move(&self, mv: Move, format: MoveFormat, out: &mut String) {
        san::append(self, mv, format, out);
    }

    #[inline]
    pub(crate) fn append_san_in(&self, mv: Move, letters: Letters, out: &mut String) {
        san::append_in(self, mv, letters, out);
    }
}
