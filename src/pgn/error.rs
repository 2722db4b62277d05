//! Why a game could not be read or changed, and how large its parts may be.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Debug, Write};
use std::io;

use super::{GameResult, Rules, polish, source::Place, tags::breaks_line};
use crate::{Language, ReadMoveError};

/// What is wrong with a game, and where. It displays as one line.
///
/// Reading goes on with the next game, unless the error [is fatal](Self::is_fatal).
#[derive(Debug)]
pub struct Error<G: Rules>(Box<Details<G>>);

#[derive(Debug)]
struct Details<G: Rules> {
    kind: ErrorKind<G>,
    game: u64,
    place: Place,
    token: String,
    is_fatal: bool,
    /// What a lenient reader did about it.
    repair: Option<&'static str>,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind<G: Rules> {
    /// Reading the input failed.
    #[error("the input could not be read: {0}")]
    Io(io::Error),
    /// The input is compressed, in the format that is named.
    #[error("the input is compressed with {0}; unpack it first")]
    Compressed(&'static str),
    /// The input holds control characters, which no text does.
    #[error(
        "this is binary data, or UTF-16 without a byte-order mark, whose encoding must be named"
    )]
    Binary,
    /// A tag, a comment or a move is not valid in the encoding that was used, which is named.
    #[error(
        "the text is not valid {0}; name the file's encoding, such as windows-1250, \
         with Reader::with_encoding or --encoding"
    )]
    Undecodable(&'static str),
    /// The input holds text, but no game.
    #[error("the text holds no game")]
    NoGame,
    /// A text that should be one game holds more.
    #[error("a second game starts here")]
    SecondGame,
    /// A tag is too broken to read.
    #[error("the tag is not of the form [Name \"value\"]")]
    BadTag,
    /// A tag names another game, or a variant that we lack.
    #[error("{}", G::OTHER_VARIANT)]
    Variant,
    /// The tags of a record do not say which rules it follows, for this reason.
    #[error("the rules are not known: {0}")]
    Rules(String),
    /// The `FEN` tag is no position.
    #[error("the FEN tag is no position: {0}")]
    Position(G::PositionError),
    /// The token means nothing in movetext.
    #[error("this is not a move, a move number, an annotation or a result")]
    Unreadable,
    /// The move is illegal.
    #[error("illegal move: {0}")]
    Illegal(G::MoveError),
    /// The text fits each of these legal moves.
    #[error("ambiguous move: it fits {}", list(.0, " and "))]
    Ambiguous(Vec<G::Move>),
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
    /// The `Result` tag gives the first result, and the end of the moves or another such tag gives
    /// the second.
    #[error("the Result tag says {0}, but the game also says {1}")]
    TwoResults(String, String),
    /// The game gives a result that its final position rules out.
    #[error("the game says {stated}, but its final position is {shown}: {reason}")]
    ResultNotOnBoard {
        /// The result in the tag, or after the moves.
        stated: String,
        /// The result that the board shows.
        shown: GameResult,
        /// How it shows that.
        reason: G::Reason,
    },
    /// The input stops in the middle of a game.
    #[error("the input ends before the game's result; it seems to be cut short")]
    Truncated,
    /// Something is too large.
    #[error("the limit is {0}")]
    Limit(Limit),
}

pub(super) fn list(moves: &[impl Debug], and: &str) -> String {
    Vec::from_iter(moves.iter().map(|mv| format!("{mv:?}"))).join(and)
}

impl<G: Rules> ErrorKind<G> {
    #[cold]
    pub(crate) fn of_move(error: ReadMoveError<G::Move, G::MoveError>) -> Self {
        match error {
            ReadMoveError::Unreadable => Self::Unreadable,
            ReadMoveError::Ambiguous(moves) => Self::Ambiguous(moves),
            ReadMoveError::Illegal(reason) => Self::Illegal(reason),
        }
    }
}

/// As much of a text as an error quotes.
pub(super) fn excerpt(text: &str) -> String {
    let line = text.split(['\n', '\r']).next().unwrap_or_default();
    line.chars().take(80).collect()
}

impl<G: Rules> Error<G> {
    #[cold]
    pub(super) fn new(kind: ErrorKind<G>, game: u64, place: Place, token: &str) -> Self {
        Self(Box::new(Details {
            kind,
            game,
            place,
            token: excerpt(token),
            is_fatal: false,
            repair: None,
        }))
    }

    pub(super) fn fatal(mut self) -> Self {
        self.0.is_fatal = true;
        self
    }

    pub(super) fn with_repair(mut self, repair: Option<&'static str>) -> Self {
        self.0.repair = repair;
        self
    }

    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind<G> {
        &self.0.kind
    }

    /// What is wrong, by value: the way to an [`io::Error`].
    pub fn into_kind(self) -> ErrorKind<G> {
        self.0.kind
    }

    /// The number of the game in the input, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line on which the token starts, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column in which the token starts, in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The text at fault, or the start of it if it is long. It is empty at the end of the input.
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// Whether the fault is with the input as a whole, so that no game follows: it could not be
    /// read, is compressed, or is not PGN at all.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let error = Reader::new("Dear Sir".as_bytes()).next().unwrap().unwrap_err();
    /// assert!(error.is_fatal());
    /// ```
    pub fn is_fatal(&self) -> bool {
        self.0.is_fatal
    }

    /// The same error, numbered as in a file with `games` more games before it. This is for the
    /// parts of [`Reader::split_off`](super::Reader::split_off).
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let error = Reader::new("1. e5 *".as_bytes()).next().unwrap().unwrap_err();
    /// assert_eq!(error.after_games(100).game(), 101);
    /// ```
    #[must_use]
    pub fn after_games(mut self, games: u64) -> Self {
        self.0.game = self.0.game.saturating_add(games);
        self
    }

    /// The place and the cause as a sentence for a player. `rules` give the names of Morris points.
    ///
    /// ```
    /// use plansza::{Chess, Language, chess::pgn::Game};
    ///
    /// let error = "1. e4 {".parse::<Game>().unwrap_err();
    /// let sentence = error.explain(&Chess::default(), Language::Polish);
    /// assert!(sentence.starts_with("Wiersz 1, kolumna 7"));
    /// ```
    #[inline]
    #[must_use]
    pub fn explain(&self, rules: &G, language: Language) -> String {
        let cause = match (self.kind(), language) {
            (ErrorKind::Illegal(error), _) => rules.explain_error(error, language),
            (kind, Language::English) => kind.to_string(),
            (kind, Language::Polish) => polish::cause(kind, rules),
        };
        let Place { line, column } = self.0.place;
        let mut sentence = match language {
            Language::English => format!("Line {line}, column {column}"),
            Language::Polish => format!("Wiersz {line}, kolumna {column}"),
        };
        if !self.token().is_empty() {
            sentence.extend([" (", &self.token().replace(breaks_line, " "), ")"]);
        }
        sentence + ": " + cause.trim_end_matches('.') + "."
    }
}

impl<G: Rules> core::error::Error for Error<G> {}

impl<G: Rules> fmt::Display for Error<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { line, column } = self.0.place;
        write!(f, "game {}, line {line}, column {column}: ", self.0.game)?;
        if !self.token().is_empty() {
            f.write_char('`')?;
            for symbol in self.token().chars() {
                // The token must not move a terminal's cursor.
                if breaks_line(symbol) {
                    write!(f, "{}", symbol.escape_default())?;
                } else {
                    f.write_char(symbol)?;
                }
            }
            f.write_str("`: ")?;
        }
        let cause = self.kind().to_string();
        match self.0.repair {
            Some(repair) => write!(f, "{}; {repair}", cause.trim_end_matches('.')),
            None => f.write_str(&cause),
        }
    }
}

/// Why a change to a game was refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError<G: Rules> {
    /// The move is unreadable, ambiguous or illegal.
    #[error(transparent)]
    Move(#[from] ReadMoveError<G::Move, G::MoveError>),
    /// A null move is played in check.
    #[error("a side that is in check cannot pass")]
    NullMoveInCheck,
    /// The start of a game is no move, so it takes no NAG.
    #[error("a NAG needs a move to follow")]
    NagAtStart,
    /// The text is no tag name.
    #[error("{0:?} is no tag name, which is an ASCII letter and then letters, digits or `_`")]
    TagName(String),
    /// The tag says where the game starts, which is decided when it is made.
    #[error("the {0} tag follows from the game's rules and first position, and cannot be changed")]
    StartTag(&'static str),
    /// The text is no value for the `Result` tag.
    #[error("{0:?} is not 1-0, 0-1, 1/2-1/2, *, a forfeit or another score")]
    Result(String),
    /// The game would be too large to read back.
    #[error("the limit is {0}")]
    Limit(Limit),
}

/// A limit on what is read, and on what a game can hold.
///
/// All are far above real use. A later version may raise them.
///
/// ```
/// assert!(plansza::chess::pgn::Limit::Depth.max() >= 10_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes in a word outside tags and comments: 4,096.
    Word,
    /// The bytes in one comment: 1 MiB.
    Comment,
    /// The bytes in the value of one tag: 64 KiB.
    TagValue,
    /// The tags of a game, besides those that the writer may add: 256.
    Tags,
    /// How deep variations nest: 10,000.
    Depth,
    /// The moves of a game, with those of its variations: 1,000,000.
    Moves,
    /// The bytes in all comments of a game, each comment and NAG counting 16 more: 32 MiB.
    Notes,
}

impl Limit {
    /// The largest number that is allowed.
    #[inline]
    pub const fn max(self) -> usize {
        self.max_and_unit().0
    }

    #[inline]
    const fn max_and_unit(self) -> (usize, &'static str) {
        match self {
            Self::Word => (4096, "bytes in a word"),
            Self::Comment => (1 << 20, "bytes in a comment"),
            Self::TagValue => (1 << 16, "bytes in a tag"),
            Self::Tags => (256, "tags in a game"),
            Self::Depth => (10_000, "nested variations"),
            Self::Moves => (1_000_000, "moves in a game"),
            Self::Notes => (32 << 20, "bytes of comments in a game"),
        }
    }

    #[inline]
    pub(crate) fn check(self, amount: usize) -> Result<(), Self> {
        (amount <= self.max()).then_some(()).ok_or(self)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (max, unit) = self.max_and_unit();
        write!(f, "{max} {unit}")
    }
}
