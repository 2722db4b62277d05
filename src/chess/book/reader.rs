//! Looking a position up.

use alloc::{borrow::Cow, vec::Vec};
use core::fmt;
#[cfg(feature = "std")]
use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    sync::{Mutex, PoisonError},
};

use super::record::{Record, decode_move};
use crate::chess::{Move, Position, Setup, SetupError};

/// A Polyglot book, in a file or in memory. Threads can share it.
///
/// A look-up is a binary search, which reads a few dozen entries however large the book is.
///
/// ```no_run
/// use plansza::chess::{Position, book::Book};
///
/// let book = Book::open("book.bin")?;
/// let entries = book.look_up(&Position::start(), None)?;
/// if let Some(best) = entries.iter().max_by_key(|entry| entry.weight()) {
///     println!("bestmove {}", best.mv());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Book<'a> {
    source: Source<'a>,
    records: u64,
}

enum Source<'a> {
    Bytes(Cow<'a, [u8]>),
    #[cfg(feature = "std")]
    File(Mutex<File>),
}

/// A move that a book gives for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    mv: Move,
    weight: u16,
    learn: u32,
}

impl Entry {
    /// The move, which is legal and ready to play, castling included.
    pub fn mv(self) -> Move {
        self.mv
    }

    /// How often to play the move, in proportion to the position's others. It is at least 1.
    pub fn weight(self) -> u16 {
        self.weight
    }

    /// The field that the format leaves to programs that learn. It is usually 0.
    pub fn learn(self) -> u32 {
        self.learn
    }
}

/// Why a book cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The book is not a whole number of entries.
    #[error("not a Polyglot book, or one cut short: its size, {bytes}, is no multiple of 16 bytes")]
    Size {
        /// Its size.
        bytes: u64,
    },
    /// A look-up met keys that are out of order.
    #[error("not a Polyglot book, or a damaged one: its keys are out of order near byte {offset}")]
    Unsorted {
        /// Where the entry that showed it starts.
        offset: u64,
    },
    /// The setup that was looked up is no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The file cannot be opened or read.
    #[cfg(feature = "std")]
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl<'a> Book<'a> {
    /// Opens a book's file, and keeps it open. Entries are read as look-ups need them.
    ///
    /// # Errors
    ///
    /// The file cannot be opened, or has a size that no book has.
    #[cfg(feature = "std")]
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BookError> {
        let mut file = File::open(path)?;
        if file.metadata()?.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        // Unlike the size in the metadata, this fails on a pipe, which cannot be searched.
        let bytes = file.seek(SeekFrom::End(0))?;
        Self::new(bytes, Source::File(Mutex::new(file)))
    }

    /// Takes a book that is in memory or mapped into it, owned or borrowed, without copying it.
    ///
    /// # Errors
    ///
    /// [`BookError::Size`].
    pub fn from_bytes(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, BookError> {
        let bytes = bytes.into();
        Self::new(bytes.len() as u64, Source::Bytes(bytes))
    }

    /// The moves for a position, in the book's order.
    ///
    /// `last_move` is the move that led here, if it is known; [`Position::polyglot_key`] says when
    /// it matters. An entry is left out if its move is illegal, as when two positions share a
    /// key, or if its weight is 0, which is how editors delete one.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or the entries that were read are out of order.
    pub fn look_up(
        &self,
        position: &Position,
        last_move: Option<Move>,
    ) -> Result<Vec<Entry>, BookError> {
        self.entries(position, position.polyglot_key(last_move))
    }

    /// The moves for a FEN, whose en passant square counts as it is written.
    ///
    /// # Errors
    ///
    /// Those of [`look_up`](Self::look_up) and of [`Setup::build`].
    pub fn look_up_setup(&self, setup: &Setup) -> Result<Vec<Entry>, BookError> {
        self.entries(&setup.build()?, setup.polyglot_key()?)
    }

    fn new(bytes: u64, source: Source<'a>) -> Result<Self, BookError> {
        let records = bytes / Record::SIZE as u64;
        match bytes % Record::SIZE as u64 {
            0 => Ok(Self { source, records }),
            _ => Err(BookError::Size { bytes }),
        }
    }

    fn entries(&self, position: &Position, key: u64) -> Result<Vec<Entry>, BookError> {
        let mut entries = Vec::new();
        for index in self.first_at_least(key)?..self.records {
            let record = self.record(index, key, u64::MAX)?;
            if record.key != key {
                break;
            }
            let Record { weight, learn, .. } = record;
            let mv = decode_move(position, record.mv).filter(|_| weight > 0);
            entries.extend(mv.map(|mv| Entry { mv, weight, learn }));
        }
        Ok(entries)
    }

    /// The index of the first record whose key is not below `key`.
    fn first_at_least(&self, key: u64) -> Result<u64, BookError> {
        let (mut start, mut end) = (0, self.records);
        let (mut least, mut most) = (0, u64::MAX);
        while start < end {
            let middle = start.midpoint(end);
            match self.record(middle, least, most)?.key {
                found if found < key => (start, least) = (middle + 1, found),
                found => (end, most) = (middle, found),
            }
        }
        Ok(start)
    }

    /// A record whose key must lie between two that were read on either side of it.
    fn record(&self, index: u64, least: u64, most: u64) -> Result<Record, BookError> {
        let offset = index * Record::SIZE as u64;
        let record = Record::from_bytes(match &self.source {
            Source::Bytes(bytes) => bytes.as_chunks().0[index as usize],
            #[cfg(feature = "std")]
            Source::File(file) => {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                let mut bytes = [0; Record::SIZE];
                file.seek(SeekFrom::Start(offset))?;
                file.read_exact(&mut bytes)?;
                bytes
            }
        });
        let is_in_order = (least..=most).contains(&record.key);
        is_in_order
            .then_some(record)
            .ok_or(BookError::Unsorted { offset })
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} entries)", self.records)
    }
}
