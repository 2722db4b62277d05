//! Reading games one after another.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator, str::FromStr};
use std::io::{self, Read};

use super::{
    Encoding, Error, ErrorKind, ReadBy, Record, Rules, Scanner, Tags,
    input::{CODEC, Input},
    source::{Place, Source},
};

/// Reads the games of a file, a pipe or a byte slice, in constant memory.
///
/// It is an iterator of owned games. A bad game is an [`Error`], and the next is still read.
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
pub struct Reader<R, G: Rules> {
    scanner: Scanner<R, G>,
    partial: Option<Record<G>>,
}

impl<'a, G: Rules> Reader<&'a [u8], G> {
    /// Reads the games in a string. Unlike [`new`](Self::new), it adds no tables of other encodings
    /// to your program, which matters in WebAssembly.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// assert_eq!(Reader::from_text("1. e4 1-0  1. d4 0-1").count(), 2);
    /// ```
    #[must_use]
    pub fn from_text(text: &'a str) -> Self {
        Self::reading(Input::new(text.as_bytes(), Encoding::default(), None))
    }
}

impl<R: Read, G: Rules> Reader<R, G> {
    /// A reader of UTF-8, or of the encoding that a byte-order mark at the start names.
    pub fn new(input: R) -> Self {
        Self::with_encoding(input, Encoding::default())
    }

    /// A reader of this encoding. Only a byte-order mark at the start overrules it.
    pub fn with_encoding(input: R, encoding: Encoding) -> Self {
        Self::reading(Input::new(input, encoding, Some(&CODEC)))
    }

    fn reading(input: Input<R>) -> Self {
        let source = Source::new(input);
        let (scanner, partial) = (Scanner::new(source, G::Options::default()), None);
        Self { scanner, partial }
    }

    pub(crate) fn with_options(mut self, options: G::Options) -> Self {
        self.scanner.lexer.set_options(options);
        self
    }

    /// Leaves out of owned games all comments and NAGs, and the tags that say neither how a game
    /// starts nor how it ends. So a file can be read without knowing its encoding.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let file = b"[White \"R\xe9ti\"] 1. Nf3 {caf\xe9} 1-0";
    /// let game = Reader::new(&file[..]).moves_only().next().unwrap()?;
    /// assert_eq!((game.main_line().count(), game.tag("White")), (1, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn moves_only(mut self) -> Self {
        self.scanner.settings.wants_moves_only = true;
        self
    }

    /// Repairs faults that leave the main line beyond doubt: a stray `}` or `)`, prose or a bad
    /// move in round brackets, an `x` that takes nothing, results that contradict, and bytes in tags
    /// and comments that do not decode.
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
        self.scanner.settings.is_lenient = true;
        self
    }

    /// The faults that have been repaired in the game last read. Each also displays its repair.
    pub fn take_repairs(&mut self) -> Vec<Error<G>> {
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
    pub fn split_off(&mut self, bytes: usize) -> Option<Reader<io::Empty, G>> {
        let (scanner, partial) = (self.scanner.split_off(bytes)?, None);
        Some(Reader { scanner, partial })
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
    pub fn next_entry(&mut self) -> Option<Result<Entry<'_, R, G>, Error<G>>> {
        self.partial = None;
        let scanner = &mut self.scanner;
        let (found, entry) = (scanner.begin_game(), Entry { scanner });
        found.map(|found| found.then_some(entry)).transpose()
    }

    /// After the iterator has given an error among the moves, the game as far as it could be read.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let mut reader = Reader::new("1. e4 e5 2. Ke3 *".as_bytes());
    /// assert!(reader.next().unwrap().is_err());
    /// assert_eq!(reader.partial().unwrap().main_line().count(), 2);
    /// ```
    pub fn partial(&self) -> Option<&Record<G>> {
        self.partial.as_ref()
    }

    /// The [`offset`](Entry::offset) of the game last read, good or bad.
    pub fn offset(&self) -> u64 {
        self.scanner.offset
    }

    /// Gives the input back. What has been read ahead of the games is lost.
    pub fn into_inner(self) -> R {
        self.scanner.lexer.source.input.inner
    }
}

impl<R: Read, G: Rules> Iterator for Reader<R, G> {
    type Item = Result<Record<G>, Error<G>>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.next_entry()?.and_then(|entry| entry.scanner.record());
        Some(read.and_then(|(record, error)| {
            let Some(error) = error else {
                return Ok(record);
            };
            self.partial = Some(record);
            Err(error)
        }))
    }
}

impl<R: Read, G: Rules> FusedIterator for Reader<R, G> {}

impl<R, G: Rules> fmt::Debug for Reader<R, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reader(game {})", self.scanner.game)
    }
}

/// Reads a text that holds exactly one game.
impl<G: Rules> FromStr for Record<G> {
    type Err = Error<G>;

    fn from_str(text: &str) -> Result<Self, Error<G>> {
        let mut reader = Reader::from_text(text);
        let no_game = || Error::new(ErrorKind::NoGame, 1, Place::TOP, "").fatal();
        let record = reader.next().ok_or_else(no_game)??;
        if reader.scanner.begin_game()? {
            return Err(reader.scanner.error(ErrorKind::SecondGame));
        }
        Ok(record)
    }
}

/// A game of which only the tags have been read. Drop it to skip the moves.
///
/// It comes from [`Reader::next_entry`].
pub struct Entry<'a, R, G: Rules> {
    pub(crate) scanner: &'a mut Scanner<R, G>,
}

impl<R: Read, G: Rules> Entry<'_, R, G> {
    /// The number of the game in the input, from 1. Bad games count.
    pub fn number(&self) -> u64 {
        self.scanner.game
    }

    /// How many bytes of the input come before the game: before its first tag or, without tags,
    /// its movetext. A new reader that starts there reads this game first.
    pub fn offset(&self) -> u64 {
        self.scanner.offset
    }

    /// All the tags.
    pub fn tags(&self) -> &Tags {
        &self.scanner.tags
    }

    /// The value of one tag. If it does not decode, this gives `None`, and the reader's next call
    /// gives the error.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.scanner.tags.get(name)
    }

    /// Reads the rest into an owned game.
    ///
    /// ```
    /// use plansza::chess::pgn::Reader;
    ///
    /// let mut reader = Reader::new("[White \"Tal\"] 1. e4 c5 *".as_bytes());
    /// let entry = reader.next_entry().unwrap()?;
    /// assert_eq!(entry.tag("White"), Some("Tal"));
    /// assert_eq!(entry.into_game()?.main_line().count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault in the game, its variations included.
    pub fn into_game(self) -> Result<Record<G>, Error<G>> {
        self.into_record()
    }

    pub(crate) fn into_record<H: ReadBy<G>>(self) -> Result<Record<H>, Error<G>> {
        let (record, error) = self.scanner.record()?;
        error.map_or(Ok(record), Err)
    }
}

impl<R, G: Rules> fmt::Debug for Entry<'_, R, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.scanner.tags).finish()
    }
}
