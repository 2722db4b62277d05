//! Why a game could not be read.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt::{self, Write};
use std::io;

use super::{Limit, source::Place, tags::breaks_line};
use crate::chess::{IllegalMove, Move, PositionError};

/// How many characters of a token an error keeps.
const TOKEN_LENGTH: usize = 80;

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
#[derive(Debug, thiserror::Error)]
#[error("game {}, line {}, column {}: {}{}", .0.game, .0.place.line, .0.place.column, Quoted(&.0.token), .0.kind)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    game: u64,
    place: Place,
    token: String,
    is_fatal: bool,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading the input failed.
    #[error("the input could not be read: {0}")]
    Io(io::Error),
    /// The input is compressed, in the format that is named.
    #[error("the input is compressed with {0}; unpack it first")]
    Compressed(&'static str),
    /// The input holds control characters, which no text does.
    #[error("this is binary data, not PGN text")]
    Binary,
    /// The input holds text, but no game.
    #[error("the text holds no game")]
    NoGame,
    /// A text that should be one game holds more.
    #[error("a second game starts here")]
    SecondGame,
    /// A tag is too broken to read.
    #[error("the tag is not of the form [Name \"value\"]")]
    BadTag,
    /// The `Variant` tag names a game other than chess or Chess960.
    #[error("the variant is neither chess nor Chess960")]
    Variant,
    /// The `FEN` tag is no position.
    #[error("the FEN tag is no position: {0}")]
    Position(PositionError),
    /// The token means nothing in movetext.
    #[error("this is not a move, a move number, an annotation or a result")]
    Unreadable,
    /// The move is illegal.
    #[error("illegal move: {0}")]
    Illegal(IllegalMove),
    /// The text fits each of these legal moves.
    #[error("ambiguous move: it fits {}", Listed(.0))]
    Ambiguous(Vec<Move>),
    /// A null move is played in check.
    #[error("a side that is in check cannot pass")]
    NullMoveInCheck,
    /// A `{` has no `}`.
    #[error("the comment is never closed")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("the variation is never closed")]
    UnclosedVariation,
    /// A `)` has no `(`.
    #[error("there is no variation to close")]
    UnopenedVariation,
    /// A variation stands before the first move of a line.
    #[error("the variation follows no move that it could replace")]
    MisplacedVariation,
    /// The input stops in the middle of a game.
    #[error("the input ends before the game's result; it seems to be cut short")]
    Truncated,
    /// Something is too large.
    #[error("the limit is {0}")]
    Limit(Limit),
}

impl Error {
    #[cold]
    pub(super) fn new(kind: ErrorKind, game: u64, place: Place, token: &str) -> Self {
        let line = token.split(['\n', '\r']).next().unwrap_or_default();
        Self(Box::new(Details {
            kind,
            game,
            place,
            token: line.chars().take(TOKEN_LENGTH).collect(),
            is_fatal: false,
        }))
    }

    pub(super) fn fatal(mut self) -> Self {
        self.0.is_fatal = true;
        self
    }

    /// What is wrong.
    #[must_use]
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// What is wrong, by value: the way to an [`io::Error`].
    #[must_use]
    pub fn into_kind(self) -> ErrorKind {
        self.0.kind
    }

    /// The number of the game in the input, from 1.
    #[must_use]
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line on which the token starts, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column in which the token starts, in characters from 1.
    #[must_use]
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The text at fault, or the start of it if it is long. It is empty at the end of the input.
    #[must_use]
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// Whether the fault is with the input as a whole, so that no game follows: it could not be
    /// read, is compressed, or is not PGN at all.
    #[must_use]
    pub fn is_fatal(&self) -> bool {
        self.0.is_fatal
    }
}

/// A token as it stands in a message, where it must not move a terminal's cursor.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return Ok(());
        }
        f.write_char('`')?;
        for symbol in self.0.chars() {
            if breaks_line(symbol) {
                write!(f, "{}", symbol.escape_default())?;
            } else {
                f.write_char(symbol)?;
            }
        }
        f.write_str("`: ")
    }
}

struct Listed<'a>(&'a [Move]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mv) in self.0.iter().enumerate() {
            write!(f, "{}{mv}", if index == 0 { "" } else { " and " })?;
        }
        Ok(())
    }
}
