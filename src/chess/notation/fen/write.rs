//! Writing the fields of a FEN.

use alloc::string::{String, ToString};
use core::fmt;

use super::{board, outermost_rook};
use crate::{
    chess::{CastlingRights, CastlingSide, Color, File, Position, Setup},
    cpu::dispatch,
};

/// Writes FEN, with the rooks' files for the castling rights of a Chess960 position.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Text::new().fen(&Setup::from(*self), Dialect::Plain))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Writes FEN as [`Position`] does, faults and all.
///
/// Outside Chess960 a right that is not a corner rook's has no letter, and is left out. So are
/// stale rights that a reader could take for those of Chess960.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut setup = self.clone();
        if !self.chess960 && self.as_xfen().is_some() {
            setup.castling = self.standard_rights();
        }
        f.pad(Text::new().fen(&setup, Dialect::Plain))
    }
}

impl Position {
    /// Appends what `Display` writes. With a string that is reused, nothing is allocated.
    pub fn append_fen(&self, out: &mut String) {
        out.push_str(Text::new().fen(&Setup::from(*self), Dialect::Plain));
    }

    /// Writes X-FEN: `KQkq` for the outermost rooks, and its file for a rook further in.
    ///
    /// [`from_xfen`](Self::from_xfen) reads it back.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position = Position::chess960(0).unwrap();
    /// assert!(position.to_xfen().ends_with(" w KQkq - 0 1"));
    /// ```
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
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// assert!(Position::start().to_epd().ends_with("/RNBQKBNR w KQkq -"));
    /// ```
    pub fn to_epd(&self) -> String {
        let mut setup = Setup::from(*self);
        (setup.halfmove_clock, setup.move_number) = (None, None);
        setup.to_string()
    }
}

impl Setup {
    /// Writes X-FEN as [`Position::to_xfen`] does.
    pub fn to_xfen(&self) -> String {
        Text::new().fen(self, Dialect::X).into()
    }

    /// Writes Shredder-FEN as [`Position::to_shredder_fen`] does.
    pub fn to_shredder_fen(&self) -> String {
        Text::new().fen(self, Dialect::Shredder).into()
    }
}

#[derive(Clone, Copy)]
enum Dialect {
    Plain,
    X,
    Shredder,
}

/// Room for a full board, sixteen rights and two ten-digit counters, which take 115 bytes.
#[repr(C, align(16))]
struct Text {
    bytes: [u8; 128],
    length: usize,
}

impl Text {
    #[inline]
    fn new() -> Self {
        Self {
            bytes: [0; 128],
            length: 0,
        }
    }

    fn fen(&mut self, setup: &Setup, dialect: Dialect) -> &str {
        fill(self, setup, dialect);
        // Checking the whole aligned buffer is quicker than stopping at an unpredictable length.
        &str::from_utf8(&self.bytes).expect("a FEN is ASCII")[..self.length]
    }

    #[inline(always)]
    fn fill(&mut self, setup: &Setup, dialect: Dialect) {
        self.length = board::write(&setup.men, &mut self.bytes);
        self.push([b' ', b"wb"[setup.turn.index()], b' ']);
        self.push_castling(setup, dialect);
        match setup.en_passant {
            Some(square) => self.push([b' ', square.name()[0], square.name()[1]]),
            None => self.push(*b" -"),
        }
        // A move number needs a clock before it.
        if let Some(plies) = setup.halfmove_clock.or(setup.move_number.and(Some(0))) {
            self.push_counter(plies);
        }
        if let Some(number) = setup.move_number {
            self.push_counter(number);
        }
    }

    #[inline(always)]
    fn push<const N: usize>(&mut self, bytes: [u8; N]) {
        self.bytes[self.length..][..N].copy_from_slice(&bytes);
        self.length += N;
    }

    #[inline(always)]
    fn push_castling(&mut self, setup: &Setup, dialect: Dialect) {
        let mut rooks = setup.castling.rooks();
        if !setup.chess960 {
            rooks &= CastlingRights::STANDARD.rooks();
        }
        if rooks.is_empty() {
            return self.push(*b"-");
        }
        for color in Color::ALL {
            // The files that `K` and `Q` stand for.
            let named = match dialect {
                Dialect::Plain if !setup.chess960 => [Some(File::H), Some(File::A)],
                Dialect::X => {
                    CastlingSide::ALL.map(|side| Some(outermost_rook(&setup.men, color, side)))
                }
                Dialect::Plain | Dialect::Shredder => [None; 2],
            };
            for rook in (rooks & color.back_rank()).into_iter().rev() {
                let letter = match Some(rook.file()) {
                    file if file == named[0] => b'k',
                    file if file == named[1] => b'q',
                    _ => rook.file().to_char() as u8,
                };
                self.push([[letter.to_ascii_uppercase(), letter][color.index()]]);
            }
        }
    }

    #[inline(always)]
    fn push_counter(&mut self, mut number: u32) {
        if number < 100 {
            let (tens, units) = (b'0' + number as u8 / 10, b'0' + number as u8 % 10);
            let is_short = number < 10;
            self.push([b' ', if is_short { units } else { tens }, units]);
            self.length -= usize::from(is_short);
            return;
        }
        self.push(*b" ");
        let digits = number.ilog10() as usize + 1;
        for digit in self.bytes[self.length..][..digits].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        self.length += digits;
    }
}

dispatch! {
    fn fill(text: &mut Text, setup: &Setup, dialect: Dialect) = |_| text.fill(setup, dialect);
}
