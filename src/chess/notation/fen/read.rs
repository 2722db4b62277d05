//! Reading the fields of a FEN or an EPD line.

use core::str::FromStr;

use super::{MAX_EPD, MAX_LENGTH, PositionError, PositionField, board, outermost_rook};
use crate::{
    chess::{CastlingRights, CastlingSide, Color, File, Position, Setup, notation::uci},
    cpu::dispatch,
    text::typography::{is_dash, is_space},
};

/// Reads FEN. File letters in the castling field mean Chess960.
///
/// `KQkq` mean standard chess where the kings and rooks fit that. Otherwise the first of these
/// that applies decides:
///
/// 1. The rights do not fit Chess960 either, because one lacks its king or rook or because the two
///    sides would castle from different files. This is standard chess, less the stale rights.
/// 2. Both sides have a king, or a rook of the same wing, that would castle from an unusual file;
///    or the men stand in one of the 960 starting arrays. This is Chess960.
/// 3. Anything else is [`PositionError::AmbiguousCastling`].
///
/// The counters may be missing. A byte-order mark, any spacing and typographic dashes are
/// forgiven, and anything after the last field is an error. [`Setup::build`] says which positions
/// are accepted.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        read_position(text, false)
    }
}

/// Reads FEN as [`Position`] does, but keeps what it says without judging the position.
impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        read_setup(text, false)
    }
}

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
        read_position(text, true)
    }

    /// Reads an EPD line, and returns its position and the operations that follow it.
    ///
    /// The operations `hmvc` and `fmvn` set the counters, and are returned with the others. A line
    /// may also start with a whole FEN, as those of perft suites do. To take the operations apart,
    /// read an [`Epd`](crate::chess::Epd).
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
    #[inline]
    pub fn from_epd(line: &str) -> Result<(Self, &str), PositionError> {
        let (setup, operations) = Setup::from_epd(line)?;
        Ok((setup.build()?, operations))
    }
}

impl Setup {
    /// Reads X-FEN as [`Position::from_xfen`] does, without judging the position.
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why.
    pub fn from_xfen(text: &str) -> Result<Self, PositionError> {
        read_setup(text, true)
    }

    /// Reads an EPD line as [`Position::from_epd`] does, without judging the position.
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why.
    #[inline]
    pub fn from_epd(line: &str) -> Result<(Self, &str), PositionError> {
        if line.len() > MAX_EPD {
            return Err(PositionError::TooLong { limit: MAX_EPD });
        }
        let mut fields = Fields::new(line, Some(';'));
        let mut setup = fields.position(false)?;
        // An opcode starts with a letter.
        let is_counter = |first: char| !first.is_alphabetic() && first != ';';
        if fields.rest.starts_with(is_counter) {
            setup.halfmove_clock = Some(counter(PositionField::HalfmoveClock, fields.take())?);
        }
        if fields.rest.starts_with(is_counter) {
            setup.move_number = Some(counter(PositionField::MoveNumber, fields.take())?);
        }
        let operations = fields.rest.trim_end_matches(is_space);
        // A second line would pass for operations, and its position be lost.
        if let Some((_, next_line)) = operations.split_once(['\r', '\n']) {
            let next_line = next_line.trim_start_matches(is_space);
            return Err(PositionError::trailing(next_line));
        }
        for operation in split_operations(operations) {
            let mut words = Fields::new(operation, None);
            let (opcode, value) = (words.take(), words.rest.trim_end_matches(is_space));
            match opcode {
                "hmvc" => {
                    setup.halfmove_clock = Some(counter(PositionField::HalfmoveClock, value)?)
                }
                "fmvn" => setup.move_number = Some(counter(PositionField::MoveNumber, value)?),
                _ => {}
            }
        }
        Ok((setup, operations))
    }
}

dispatch! {
    fn read_position(text: &str, xfen: bool) -> Result<Position, PositionError> =
        |_| read(text, xfen)?.build_inlined();
}

fn read_setup(text: &str, xfen: bool) -> Result<Setup, PositionError> {
    read(text, xfen)
}

#[inline(always)]
fn read(text: &str, xfen: bool) -> Result<Setup, PositionError> {
    if text.len() > MAX_LENGTH {
        return Err(PositionError::TooLong { limit: MAX_LENGTH });
    }
    let mut fields = Fields::new(text, None);
    let mut setup = fields.position(xfen)?;
    if !fields.rest.is_empty() {
        setup.halfmove_clock = Some(counter(PositionField::HalfmoveClock, fields.take())?);
    }
    if !fields.rest.is_empty() {
        setup.move_number = Some(counter(PositionField::MoveNumber, fields.take())?);
    }
    if !fields.rest.is_empty() {
        let rest = fields.rest.trim_end_matches(is_space);
        return Err(PositionError::trailing(rest));
    }
    Ok(setup)
}

/// The text that is still to be read.
struct Fields<'a> {
    /// Never starts with a space.
    rest: &'a str,
    /// What ends a field besides a space.
    terminator: Option<char>,
}

impl<'a> Fields<'a> {
    #[inline]
    fn new(text: &'a str, terminator: Option<char>) -> Self {
        let rest = skip_spaces(text);
        Self { rest, terminator }
    }

    /// The next field, which is empty if there is none.
    #[inline(always)]
    fn take(&mut self) -> &'a str {
        let is_end = |symbol| is_space(symbol) || Some(symbol) == self.terminator;
        let bytes = self.rest.as_bytes();
        let mut length = 0;
        while let Some(&byte) = bytes.get(length)
            && byte.is_ascii_graphic()
            && Some(byte.into()) != self.terminator
        {
            length += 1;
        }
        // Only unusual text needs decoding.
        if bytes.get(length).is_some_and(|&byte| byte != b' ') {
            length = self.rest.find(is_end).unwrap_or(bytes.len());
        }
        let (field, rest) = self.rest.split_at(length);
        self.rest = skip_spaces(rest);
        field
    }

    /// Reads the four fields that FEN and EPD share.
    #[inline(always)]
    fn position(&mut self, xfen: bool) -> Result<Setup, PositionError> {
        let (men, rest) = board::read(self.rest)?;
        self.rest = skip_spaces(rest);
        let turn = match self.take() {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            other => return Err(PositionError::in_field(PositionField::Turn, other)),
        };
        let mut setup = Setup {
            men,
            turn,
            castling: CastlingRights::NONE,
            en_passant: None,
            halfmove_clock: None,
            move_number: None,
            chess960: xfen,
        };
        let field = self.take();
        if !is_blank(field) {
            read_castling(field, &mut setup)
                .ok_or_else(|| PositionError::in_field(PositionField::Castling, field))?;
            if !setup.chess960 && setup.standard_rights() != setup.castling {
                setup.settle_rights()?;
            }
        }
        let field = self.take();
        if !is_blank(field) {
            let square = match *field.as_bytes() {
                [letter, digit] => uci::square(letter, digit),
                _ => None,
            };
            let error = || PositionError::in_field(PositionField::EnPassant, field);
            setup.en_passant = Some(square.ok_or_else(error)?);
        }
        Ok(setup)
    }
}

#[inline(always)]
fn skip_spaces(text: &str) -> &str {
    match text.as_bytes() {
        [b' ', b'!'..=b'~', ..] => &text[1..],
        [] | [b'!'..=b'~', ..] => text,
        _ => text.trim_start_matches(is_space),
    }
}

/// Whether a field is one dash.
#[inline(always)]
fn is_blank(field: &str) -> bool {
    field == "-" || field.strip_prefix(is_dash) == Some("")
}

#[inline(always)]
fn read_castling(field: &str, setup: &mut Setup) -> Option<()> {
    let is_file = |letter| !matches!(letter, b'K' | b'Q' | b'k' | b'q');
    setup.chess960 |= field.bytes().any(is_file);
    for letter in field.bytes() {
        let color = Color::white_if(letter.is_ascii_uppercase());
        let rook_of = |side: CastlingSide| {
            if setup.chess960 {
                outermost_rook(&setup.men, color, side)
            } else {
                side.corner()
            }
        };
        let rook = match letter.to_ascii_lowercase() {
            b'k' => rook_of(CastlingSide::Kingside),
            b'q' => rook_of(CastlingSide::Queenside),
            letter => File::from_char(letter.into())?,
        };
        if setup.castling.contains(color, rook) {
            return None;
        }
        setup.castling = setup.castling.with(color, rook);
    }
    (!field.is_empty()).then_some(())
}

#[inline(always)]
fn counter(field: PositionField, text: &str) -> Result<u32, PositionError> {
    let number = text.parse().ok().filter(|_| !text.starts_with('+'));
    number.ok_or_else(|| PositionError::in_field(field, text))
}

/// Splits at each semicolon that is not inside a quoted string.
fn split_operations(text: &str) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.split(move |symbol| {
        is_quoted ^= symbol == '"' && !is_escaped;
        is_escaped = is_quoted && symbol == '\\' && !is_escaped;
        symbol == ';' && !is_quoted
    })
}
