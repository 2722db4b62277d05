//! Reading games one after another.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator, str::FromStr};
use std::io::{self, Read};

use super::{Encoding, Entry, Error, Game, Scanner, dialect::Algebraic};
use crate::{chess::Letters, pgn::Input};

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
        Self::of(Input::new(input, None))
    }

    /// A reader that takes whatever is not Unicode to be in this encoding.
    ///
    /// A word that happens to be valid UTF-8 is read as that, so that files joined from many can
    /// be read. This garbles a few 8-bit words, such as `MÍŠA` in Windows-1250.
    pub fn with_encoding(input: R, encoding: Encoding) -> Self {
        Self::of(Input::new(input, Some(encoding)))
    }

    /// A reader that decodes all the input from this encoding, and guesses nothing. Only a
    /// byte-order mark at the very start overrules it.
    pub fn with_exact_encoding(input: R, encoding: Encoding) -> Self {
        Self::of(Input::exact(input, encoding))
    }

    fn of(input: Input<R>) -> Self {
        let scanner = Scanner::new(input, Algebraic::new(None));
        Self { scanner }
    }

    /// Reads the piece letters of this language alone, in place of English and Polish ones.
    ///
    /// ```
    /// use plansza::chess::{Letters, pgn::Reader};
    ///
    /// let mut reader = Reader::new("1. e4 e5 2. Pf3 *".as_bytes()).letters(Letters::Dutch);
    /// let game = reader.next().unwrap()?;
    /// assert!(game.to_string().contains("2. Nf3"));
    /// assert!(game.display_in(Letters::French).to_string().contains("2. Cf3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn letters(mut self, letters: Letters) -> Self {
        self.scanner.set_dialect(Algebraic::new(Some(letters)));
        self
    }

    /// Repairs faults that leave the main line beyond doubt: a stray `}` or `)`, prose or a bad
    /// move in round brackets, and an `x` that takes nothing.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let mut reader = Reader::new("1. e4 e5 (1... c5)) 2. Nxf3 *".as_bytes()).lenient();
    /// assert_eq!(reader.next().unwrap()?.main_line().count(), 3);
    /// let repairs = reader.take_repairs();
    /// assert_eq!([repairs[0].token(), repairs[1].token()], [")", "Nxf3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn lenient(mut self) -> Self {
        self.scanner.is_lenient = true;
        self
    }

    /// The faults that have been repaired in the game last read. Each also displays its repair.
    pub fn take_repairs(&mut self) -> Vec<Error> {
        self.scanner.take_repairs()
    }

    /// Takes the games of about the next `bytes` bytes, as a reader for another thread.
    ///
    /// The parts, and then what is left in this reader, give the games and errors that it would
    /// have given, with the same lines and offsets. Only the games' numbers start from 1 in each:
    /// see [`Error::after_games`]. Parts of a megabyte serve well.
    ///
    /// `None` means that the rest is to be read here: it is short, a game has been left half
    /// read, or no line of the next 16 MiB surely ends one.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let file = "[Event \"?\"]\n1. e4 e5 1-0\n\n".repeat(1000);
    /// let mut reader = Reader::new(file.as_bytes());
    /// let mut threads = Vec::new();
    /// while let Some(part) = reader.split_off(10_000) {
    ///     threads.push(std::thread::spawn(|| part.count()));
    /// }
    /// let in_parts: usize = threads.into_iter().map(|thread| thread.join().unwrap()).sum();
    /// assert_eq!(in_parts + reader.count(), 1000);
    /// ```
    pub fn split_off(&mut self, bytes: usize) -> Option<Reader<io::Empty>> {
        let scanner = self.scanner.split_off(bytes)?;
        Some(Reader { scanner })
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

    /// The [`offset`](Entry::offset) of the game last read, good or bad.
    pub fn offset(&self) -> u64 {
        self.scanner.offset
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

/// Reads a text that holds exactly one game.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::new(text.as_bytes()).scanner.only_record().map(Self)
    }
}
