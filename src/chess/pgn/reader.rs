//! Reading games one after another.

use core::{fmt, iter::FusedIterator, str::FromStr};
use std::io::Read;

use super::{Encoding, Error, Game, Replay, Scanner, Tags, Tokens, dialect::Algebraic};
use crate::pgn::Charset;

/// Reads the games of a file, a pipe or a byte slice, in constant memory.
///
/// It is an iterator of owned [`Game`]s. A bad game is an [`Error`], and the next is still read.
/// [`next_entry`](Self::next_entry) is faster, and lets the tags decide what else is read. The
/// reader has its own buffer, so it needs no `BufReader`.
///
/// ```
/// use plansza::chess::pgn::Reader;
///
/// let text = "1. e4 e5 1-0  1. e5 *  1. d4 0-1";
/// let games: Vec<_> = Reader::new(text.as_bytes()).collect();
/// assert_eq!(games.len(), 3);
/// assert_eq!(games[1].as_ref().unwrap_err().token(), "e5");
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, UTF-16 and Windows-1252.
    pub fn new(input: R) -> Self {
        let scanner = Scanner::new(input, Charset::default(), Algebraic::new());
        Self { scanner }
    }

    /// A reader that takes whatever is not Unicode to be in this encoding.
    pub fn with_encoding(input: R, encoding: Encoding) -> Self {
        let scanner = Scanner::new(input, Charset::named(encoding), Algebraic::new());
        Self { scanner }
    }

    /// Reads the tags of the next game, after skipping what is left of the last.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let text = r#"[White "Tal"] 1. e4 c5 2. Nf3 *  [White "Petrosian"] 1. d4 *"#;
    /// let mut reader = Reader::new(text.as_bytes());
    /// let mut plies = 0;
    /// while let Some(entry) = reader.next_entry() {
    ///     let entry = entry?;
    ///     if entry.tag("White") == Some("Tal") {
    ///         let mut replay = entry.replay()?;
    ///         while replay.next_ply()?.is_some() {
    ///             plies += 1;
    ///         }
    ///     }
    /// }
    /// assert_eq!(plies, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_entry(&mut self) -> Option<Result<Entry<'_, R>, Error>> {
        let scanner = &mut self.scanner;
        let found = scanner.begin_game();
        found
            .map(|found| found.then_some(Entry { scanner }))
            .transpose()
    }
}

impl<R> Reader<R> {
    /// The input. It has been read further than the games that were handed out.
    pub fn get_ref(&self) -> &R {
        self.scanner.inner()
    }

    /// Gives the input back. What has been read ahead of the games is lost.
    pub fn into_inner(self) -> R {
        self.scanner.into_inner()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_entry()?.and_then(Entry::into_game))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("game", &self.scanner.game)
            .finish_non_exhaustive()
    }
}

/// A game of which only the tags have been read. Drop it to skip the moves.
///
/// It comes from [`Reader::next_entry`].
pub struct Entry<'a, R> {
    scanner: &'a mut Scanner<R>,
}

impl<'a, R: Read> Entry<'a, R> {
    /// The number of the game in the input, from 1. Bad games count.
    pub fn number(&self) -> u64 {
        self.scanner.game
    }

    /// All the tags.
    pub fn tags(&self) -> &Tags {
        &self.scanner.tags
    }

    /// The value of one tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.scanner.tags.get(name)
    }

    /// Reads the rest into an owned game.
    ///
    /// # Errors
    ///
    /// The first fault in the game, its variations included.
    pub fn into_game(self) -> Result<Game, Error> {
        self.scanner.record().map(Game)
    }

    /// Goes on to play the moves one at a time, without keeping them.
    ///
    /// # Errors
    ///
    /// The `FEN` tag is no position, or the `Variant` tag names another game.
    pub fn replay(self) -> Result<Replay<'a, R>, Error> {
        let (_, start) = self.scanner.start()?;
        Ok(Replay::new(self.scanner, start))
    }

    /// Goes on to read the movetext without playing it.
    pub fn tokens(self) -> Tokens<'a, R> {
        Tokens::new(self.scanner)
    }
}

impl<R> fmt::Debug for Entry<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("tags", &self.scanner.tags)
            .finish_non_exhaustive()
    }
}

/// Reads a text that holds exactly one game.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::new(text.as_bytes()).scanner.only_record().map(Self)
    }
}
