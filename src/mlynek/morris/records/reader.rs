//! Reading records one after another.

use core::{fmt, iter::FusedIterator, str::FromStr};
use std::io::Read;

use super::{Encoding, Error, Record, dialect::Points};
use crate::{
    Morris,
    pgn::{Input, Scanner},
};

/// Reads the records of a file, a pipe or a byte slice, one at a time.
///
/// A bad record is an [`Error`], and the next is still read. The reader has its own buffer.
///
/// ```
/// use plansza::{Morris, mlynek::morris::records::Reader};
///
/// let file = "1. a5 c4 1-0  1. d7 *";
/// let records: Vec<_> = Reader::new(file.as_bytes()).rules(Morris::six()).collect();
/// assert!(records[0].is_ok());
/// assert_eq!(records[1].as_ref().unwrap_err().token(), "d7");
/// ```
pub struct Reader<R> {
    scanner: Scanner<R, Points>,
    partial: Option<Record>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, UTF-16 and Windows-1252.
    pub fn new(input: R) -> Self {
        Self::of(Input::new(input, None))
    }

    /// A reader that takes each word that is not valid UTF-8 to be in this encoding.
    pub fn with_encoding(input: R, encoding: Encoding) -> Self {
        Self::of(Input::new(input, Some(encoding)))
    }

    /// A reader that decodes all the input from this encoding, unless a byte-order mark starts it.
    pub fn with_exact_encoding(input: R, encoding: Encoding) -> Self {
        Self::of(Input::exact(input, encoding))
    }

    fn of(input: Input<R>) -> Self {
        Self {
            scanner: Scanner::new(input, Points(Morris::standard())),
            partial: None,
        }
    }

    /// Sets the rules of records whose tags name none: `Variant` is missing or `Custom`, and there
    /// is no `RuleSet`. Without this they are [`Morris::standard`].
    #[must_use]
    pub fn rules(mut self, rules: Morris) -> Self {
        self.scanner.set_dialect(Points(rules));
        self
    }
}

impl<R> Reader<R> {
    /// After an error among the moves, the record as far as it could be read.
    pub fn partial(&self) -> Option<&Record> {
        self.partial.as_ref()
    }

    /// The input. It has been read further than the records that were handed out.
    pub fn get_ref(&self) -> &R {
        self.scanner.inner()
    }

    /// Gives the input back. What has been read ahead of the records is lost.
    pub fn into_inner(self) -> R {
        self.scanner.into_inner()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.partial = None;
        let begun = self.scanner.begin_game().map(|found| found.then_some(()));
        let read = begun
            .transpose()?
            .and_then(|()| self.scanner.partial_record());
        Some(read.and_then(|(record, end)| match end {
            Ok(()) => Ok(Record(record)),
            Err(error) => {
                self.partial = Some(Record(record));
                Err(error)
            }
        }))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("record", &self.scanner.game)
            .finish_non_exhaustive()
    }
}

/// Reads a text that holds exactly one record. If it names no rules, they are `standard`.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::new(text.as_bytes()).scanner.only_record().map(Self)
    }
}
