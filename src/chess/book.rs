//! Polyglot opening books: looking a position up, and writing a book from games.
//!
//! ```
//! use plansza::chess::book::{Book, Builder};
//! use plansza::chess::{Color, Position};
//!
//! let start = Position::start();
//! let mut builder = Builder::new();
//! builder.add_game(&start, ["e2e4".parse()?, "c7c5".parse()?], Some(Color::White))?;
//! builder.add_game(&start, ["d2d4".parse()?, "d7d5".parse()?], None)?;
//!
//! let book = Book::from_bytes(builder.to_bytes())?; // or Book::open("book.bin")?
//! let entries = book.look_up(&start, None)?;
//! let moves = Vec::from_iter(entries.iter().map(|entry| (start.san(entry.mv()), entry.weight())));
//! assert_eq!(moves, [("e4".into(), 2), ("d4".into(), 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "std")]
use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    sync::{Mutex, PoisonError},
};

use alloc::{borrow::Cow, collections::BTreeMap, vec::Vec};
use core::{cmp::Reverse, fmt, ops::RangeInclusive};

use super::{CastlingSide, Color, IllegalMove, Kind, Move, Position, PositionError, Setup, Square};

/// A Polyglot book, in a file or in memory. Threads can share it.
///
/// A look-up is a binary search, which reads a few dozen entries however large the book is. The keys
/// must therefore be in order. Opening a book checks that: in full up to 64 MiB, and in a larger
/// book on that many bytes from all its parts.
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
    /// The keys are out of order, as when two books have been joined end to end.
    #[error("not a Polyglot book, or a damaged one: its keys are out of order near byte {offset}")]
    Unsorted {
        /// Where the entry that showed it starts.
        offset: u64,
    },
    /// The setup that was looked up is no position.
    #[error(transparent)]
    Setup(#[from] PositionError),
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
    /// The file cannot be read, has a size that no book has, or is out of order.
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
    /// [`BookError::Size`] or [`BookError::Unsorted`].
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
    /// Castling is understood whether the book writes it as the king taking its rook (`e1h1`) or,
    /// in standard chess, as the king's own move (`e1g1`).
    ///
    /// ```
    /// use plansza::chess::{Position, book::Book, book::Builder};
    ///
    /// let position = Position::start();
    /// let mut builder = Builder::new();
    /// builder.add(&position, None, "e2e4".parse()?, 7)?;
    /// let entries = Book::from_bytes(builder.to_bytes())?.look_up(&position, None)?;
    /// assert_eq!((entries[0].mv(), entries[0].weight()), ("e2e4".parse()?, 7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        if !bytes.is_multiple_of(ENTRY_SIZE as u64) {
            return Err(BookError::Size { bytes });
        }
        let records = bytes / ENTRY_SIZE as u64;
        let book = Self { source, records };
        book.check_order().map(|()| book)
    }

    /// Reads evenly spaced blocks of records, and always the last.
    fn check_order(&self) -> Result<(), BookError> {
        const BLOCK: u64 = 4096;
        const MOST_BLOCKS: u64 = 1024;
        let blocks = self.records.div_ceil(BLOCK);
        let stride = blocks.div_ceil(MOST_BLOCKS).max(1);
        let (mut records, mut least) = (Vec::new(), 0);
        for block in (blocks.saturating_sub(1) % stride..blocks).step_by(stride as usize) {
            let first = block * BLOCK;
            records.resize(BLOCK.min(self.records - first) as usize, [0; ENTRY_SIZE]);
            self.read(first, &mut records)?;
            for (index, &record) in (first..).zip(&records) {
                least = split_record(record, index, least..=u64::MAX)?.0;
            }
        }
        Ok(())
    }

    fn entries(&self, position: &Position, key: u64) -> Result<Vec<Entry>, BookError> {
        let mut entries = Vec::new();
        for index in self.first_at_least(key)?..self.records {
            let (found, rest) = self.record(index, key, u64::MAX)?;
            if found != key {
                break;
            }
            let (weight, learn) = ((rest >> 32) as u16, rest as u32);
            let mv = decode_move(position, (rest >> 48) as u16).filter(|_| weight > 0);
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
            match self.record(middle, least, most)?.0 {
                found if found < key => (start, least) = (middle + 1, found),
                found => (end, most) = (middle, found),
            }
        }
        Ok(start)
    }

    /// The key of a record, and its other bytes. The key must lie between two that were read on either side of it.
    fn record(&self, index: u64, least: u64, most: u64) -> Result<(u64, u64), BookError> {
        let mut record = [[0; ENTRY_SIZE]];
        self.read(index, &mut record)?;
        split_record(record[0], index, least..=most)
    }

    fn read(&self, first: u64, records: &mut [[u8; ENTRY_SIZE]]) -> Result<(), BookError> {
        match &self.source {
            Source::Bytes(bytes) => {
                records.copy_from_slice(&bytes.as_chunks().0[first as usize..][..records.len()]);
            }
            #[cfg(feature = "std")]
            Source::File(file) => {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                file.seek(SeekFrom::Start(first * ENTRY_SIZE as u64))?;
                file.read_exact(records.as_flattened_mut())?;
            }
        }
        Ok(())
    }
}

/// The key of the record at `index`, which must be among `keys`, and its other bytes.
fn split_record(
    record: [u8; ENTRY_SIZE],
    index: u64,
    keys: RangeInclusive<u64>,
) -> Result<(u64, u64), BookError> {
    let bits = u128::from_be_bytes(record);
    let (key, offset) = ((bits >> 64) as u64, index * ENTRY_SIZE as u64);
    let parts = keys.contains(&key).then_some((key, bits as u64));
    parts.ok_or(BookError::Unsorted { offset })
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} entries)", self.records)
    }
}

/// A book in the making. The weights that one move gets in one position add up.
///
/// ```
/// use plansza::chess::{Position, book::Builder};
///
/// let start = Position::start();
/// let mut builder = Builder::new();
/// builder.add(&start, None, start.read_move("e4")?, 3)?;
/// builder.add(&start, None, start.read_move("d4")?, 1)?;
/// assert_eq!(builder.to_bytes().len(), 2 * 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Builder {
    /// By key and encoded move.
    weights: BTreeMap<(u64, u16), u64>,
}

impl Builder {
    /// A book without entries.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds to the weight of one move. `last_move` is as for [`Book::look_up`].
    ///
    /// # Errors
    ///
    /// The move is illegal.
    #[inline]
    pub fn add(
        &mut self,
        position: &Position,
        last_move: Option<Move>,
        mv: Move,
        weight: u32,
    ) -> Result<(), IllegalMove> {
        position.check(mv)?;
        if weight > 0 {
            let place = (position.polyglot_key(last_move), encode_move(position, mv));
            let sum = self.weights.entry(place).or_default();
            *sum = sum.saturating_add(weight.into());
        }
        Ok(())
    }

    /// Adds the moves of a game, or as many of them as should be in the book.
    ///
    /// As is Polyglot's custom, the winner's moves weigh 2 and the loser's nothing. Without a
    /// winner, each weighs 1.
    ///
    /// ```
    /// use plansza::chess::{Color, Position, book::Builder};
    ///
    /// let position = Position::start();
    /// let mut builder = Builder::new();
    /// builder.add_game(&position, ["e2e4".parse()?, "e7e5".parse()?], Some(Color::White))?;
    /// assert_eq!(builder.to_bytes().len(), 16); // Only the winner's move has an entry.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A move is illegal. None of the game is then added.
    pub fn add_game(
        &mut self,
        start: &Position,
        moves: impl IntoIterator<Item = Move>,
        winner: Option<Color>,
    ) -> Result<(), IllegalMove> {
        let (mut position, mut plies) = (*start, Vec::new());
        for mv in moves {
            plies.push((position, mv));
            position.play(mv)?;
        }
        let mut last_move = None;
        for (position, mv) in plies {
            let weight = winner.map_or(1, |winner| 2 * u32::from(winner == position.turn()));
            self.add(&position, last_move.replace(mv), mv, weight)?;
        }
        Ok(())
    }

    /// The book's file, with each position's heaviest move first.
    ///
    /// Where a weight passes 65,535, those of its position shrink in proportion, rounding up.
    #[must_use]
    #[inline]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.iter();
        let mut moves = Vec::from_iter(weights.map(|(&(key, mv), &sum)| (key, Reverse(sum), mv)));
        moves.sort_unstable();
        let mut bytes = Vec::with_capacity(moves.len() * ENTRY_SIZE);
        for of_position in moves.chunk_by(|a, b| a.0 == b.0) {
            let (_, Reverse(heaviest), _) = of_position[0];
            let limit = u128::from(u16::MAX);
            for &(key, Reverse(sum), mv) in of_position {
                let weight = (u128::from(sum) * limit).div_ceil(limit.max(heaviest.into())) as u16;
                let bits = u128::from(key) << 64 | u128::from(mv) << 48 | u128::from(weight) << 32;
                bytes.extend(bits.to_be_bytes());
            }
        }
        bytes
    }
}

/// An entry is stored big-endian, as 8 bytes of key, 2 of move, 2 of weight and 4 for learning.
/// Entries are in the order of their keys.
const ENTRY_SIZE: usize = 16;

/// Six bits of target, six of origin, and a promotion from 1 for a knight to 4 for a queen.
///
/// The move is legal. Castling is always the king taking its rook.
fn encode_move(position: &Position, mv: Move) -> u16 {
    let castling = position.castling_of(mv);
    let to = castling.map_or(mv.to(), |castling| castling.rook);
    let promotion = mv.promotion().map_or(0, Kind::index);
    (promotion << 12 | mv.from().index() << 6 | to.index()) as u16
}

/// The legal move that the bits spell, if any. Some books castle with `e1g1`, which is read too.
fn decode_move(position: &Position, bits: u16) -> Option<Move> {
    let bits = u32::from(bits);
    let (from, to) = (Square::wrapping(bits >> 6), Square::wrapping(bits));
    let (us, side) = (position.turn(), CastlingSide::of(from, to));
    let mv = match bits as usize >> 12 & 7 {
        0 if from == position.king(us) && position.castling_rook(us, side) == Some(to) => {
            position.castling_move(side)?
        }
        0 => Move::new(from, to),
        promotion => Move::new(from, to).with_promotion(*Kind::ALL.get(promotion)?),
    };
    position.is_legal(mv).then_some(mv)
}
