//! What is wrong with a record, and where, in the terms that all games share.

use alloc::{
    boxed::Box,
    string::{String, ToString},
};
use core::fmt::{self, Write};
use std::io;

use super::{Limit, scanner::Repair, source::Place, tags::breaks_line};

/// How many characters of a token an error keeps.
const TOKEN_LENGTH: usize = 80;

/// The causes that need no rules. Each game's public `ErrorKind` has them all, and explains them.
#[derive(Debug)]
pub(crate) enum Fault {
    Io(io::Error),
    Compressed(&'static str),
    Binary,
    NoGame,
    SecondGame,
    BadTag,
    Unreadable,
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    MisplacedVariation,
    Truncated,
    Limit(Limit),
}

/// The contents of a public error, whose cause is a `K`.
#[derive(Debug)]
pub(crate) struct Details<K> {
    pub(crate) kind: K,
    pub(crate) game: u64,
    pub(crate) place: Place,
    pub(crate) token: Box<str>,
    pub(crate) is_fatal: bool,
    pub(super) repair: Option<Repair>,
}

impl<K> Details<K> {
    #[cold]
    pub(super) fn new(kind: impl Into<K>, game: u64, place: Place, token: &str) -> Self {
        let line = token.split(['\n', '\r']).next().unwrap_or_default();
        Self {
            kind: kind.into(),
            game,
            place,
            token: String::from_iter(line.chars().take(TOKEN_LENGTH)).into(),
            is_fatal: false,
            repair: None,
        }
    }

    pub(super) fn fatal(mut self) -> Self {
        self.is_fatal = true;
        self
    }
}

impl<K: fmt::Display> fmt::Display for Details<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { line, column } = self.place;
        write!(f, "game {}, line {line}, column {column}: ", self.game)?;
        if !self.token.is_empty() {
            f.write_char('`')?;
            for symbol in self.token.chars() {
                // The token must not move a terminal's cursor.
                if breaks_line(symbol) {
                    write!(f, "{}", symbol.escape_default())?;
                } else {
                    f.write_char(symbol)?;
                }
            }
            f.write_str("`: ")?;
        }
        let Some(repair) = self.repair else {
            return write!(f, "{}", self.kind);
        };
        let cause = self.kind.to_string();
        write!(f, "{}; {}", cause.trim_end_matches('.'), repair.describe())
    }
}
