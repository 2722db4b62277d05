//! Squares and UCI moves, which are read without a position.

use alloc::string::{String, ToString};
use core::str::FromStr;

use crate::{
    chess::{File, Kind, Move, Rank, Square},
    text::typography::is_space,
};

/// Why a text is not a square, or not a move in UCI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is not the name of a square.
    #[error("a square is a letter from a to h and a digit from 1 to 8, such as e4")]
    Square,
    /// The text does not start with two squares in one letter case.
    #[error("a UCI move starts with two squares, such as e2e4")]
    Squares,
    /// Something other than a promotion follows the squares.
    #[error("only q, r, b or n may follow the squares of a UCI move")]
    Promotion,
}

/// The square that a letter of either case and a digit name.
#[inline]
pub(super) fn square(letter: u8, digit: u8) -> Option<Square> {
    let file = File::from_char(letter.to_ascii_lowercase().into())?;
    Some(Square::new(file, Rank::from_char(digit.into())?))
}

/// Reads a name such as `e4` or `E4`.
impl FromStr for Square {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        match *text.trim_matches(is_space).as_bytes() {
            [letter, digit] => square(letter, digit).ok_or(ParseMoveError::Square),
            _ => Err(ParseMoveError::Square),
        }
    }
}

const NULL_MOVE: &str = "0000";

impl Move {
    /// Reads UCI as `parse` does, and the null move `0000` as `None`.
    ///
    /// ```
    /// use plansza::chess::Move;
    ///
    /// assert_eq!(Move::read_uci("0000")?, None);
    /// for text in ["e7e8q", "0000"] {
    ///     assert_eq!(Move::write_uci(Move::read_uci(text)?), text);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is neither a move in UCI nor the null move.
    pub fn read_uci(text: &str) -> Result<Option<Self>, ParseMoveError> {
        let is_move = text.trim_matches(is_space) != NULL_MOVE;
        is_move.then(|| text.parse()).transpose()
    }

    /// Writes a move in UCI as `Display` does, and `None` as the null move `0000`.
    pub fn write_uci(mv: Option<Self>) -> String {
        mv.map_or_else(|| NULL_MOVE.into(), |mv| mv.to_string())
    }
}

/// Reads UCI, such as `e2e4` or `e7e8q`. Only [`Move::read_uci`] reads the null move `0000`.
///
/// The move may be illegal, and castling is taken as it is spelled.
/// [`Position::read_move`](crate::chess::Position::read_move) checks it and reads both spellings.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let [a, b, c, d, ref rest @ ..] = *text.trim_matches(is_space).as_bytes() else {
            return Err(ParseMoveError::Squares);
        };
        // `B1c3` is a bishop's move in SAN.
        let (from, to) = square(a, b)
            .zip(square(c, d))
            .filter(|_| a.is_ascii_uppercase() == c.is_ascii_uppercase())
            .ok_or(ParseMoveError::Squares)?;
        let mv = Self::new(from, to);
        match *rest {
            [] => Ok(mv),
            [letter] => Kind::from_char(letter.into())
                .filter(|kind| Kind::PROMOTIONS.contains(kind))
                .map(|kind| mv.with_promotion(kind))
                .ok_or(ParseMoveError::Promotion),
            _ => Err(ParseMoveError::Promotion),
        }
    }
}
