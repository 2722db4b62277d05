//! The table's file. All numbers are little-endian.
//!
//! | Part | Contents |
//! | --- | --- |
//! | Header | 16 bytes of magic; the version and the checksum of the rules, each a `u32`; the number of pages and where the index starts, each a `u64`; a CRC-32 of all that |
//! | Pages | Each a zstd frame, and a CRC-32 of the rules' checksum, the page's number and the frame |
//! | Index | Where each page starts, and where the last one ends, each a `u64` |
//!
//! The last page is the [`Catalogue`]. The others belong to [`Section`]s.

mod bits;
mod catalogue;
mod reader;
mod writer;

pub(super) use bits::{Bits, words_in};
pub(super) use catalogue::Catalogue;
pub(super) use reader::Reader;
pub(super) use writer::Writer;

use alloc::vec::Vec;

use super::{Census, TableError, arrangements::Arrangements};
use crate::mlynek::{Board, Color, Mlynek, Point, PointSet};

/// The positions in a page.
pub(super) const PAGE_BITS: u64 = 1 << 15;

/// A number of men for each side. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sides {
    pub(super) attacker: usize,
    pub(super) defender: usize,
}

/// What a section says of its positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// A bit for each: the attacker is to move, and wins.
    Wins,
    /// A bit for each: the defender is to move, and loses.
    Lost,
    /// For the same page of `Lost`, a bit for each lost position: the first sweep did not find it.
    /// Then a bit for each of those: nor did the second. And so on.
    Ranks,
}

impl Kind {
    /// Whether the file has it. What it lacks follows from a search of three plies at most, in
    /// which the attacker moves once, so that few rows are read. The last rounds of placing have
    /// the most positions, and only every other one is kept.
    pub(super) fn is_kept(self, hands: Sides) -> bool {
        match self {
            Self::Wins => !matches!(hands.defender, 0 | 2),
            Self::Lost | Self::Ranks => hands == Sides::default(),
        }
    }
}

/// The pages of all positions with the same numbers of men. They are numbered by the row of the
/// attacker's arrangement, and then by the ordinal of the defender's set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Section {
    pub(super) kind: Kind,
    pub(super) hands: Sides,
    /// On the board.
    pub(super) men: Sides,
}

impl Section {
    /// Its name in the catalogue.
    fn code(self) -> u32 {
        let (hands, men) = (self.hands, self.men);
        let counts = [hands.attacker, hands.defender, men.attacker, men.defender];
        (counts.iter()).fold(self.kind as u32, |code, &count| code << 6 | count as u32)
    }
}

const MAGIC: &[u8; 16] = b"plansza mlynek\0\n";
const VERSION: u32 = 1;

/// The start of the file.
#[derive(Clone, Copy)]
struct Header {
    /// The checksum of the rules.
    rules: u32,
    pages: u64,
    /// Where the index starts.
    index: u64,
}

impl Header {
    const BYTES: usize = 44;

    fn to_bytes(self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION, self.rules].map(u32::to_le_bytes).as_flattened());
        bytes.extend(self.pages.to_le_bytes());
        bytes.extend(self.index.to_le_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads the first [`BYTES`](Self::BYTES) of a file, or all of a shorter one.
    fn from_bytes(bytes: &[u8]) -> Result<Self, TableError> {
        let (magic, rest) = bytes.split_at(MAGIC.len().min(bytes.len()));
        if magic.is_empty() || !MAGIC.starts_with(magic) {
            return Err(TableError::NotATable);
        }
        let mut fields = Fields(rest);
        match fields.u32().ok_or(TableError::Cut)? {
            VERSION => {}
            found => return Err(TableError::Version { found }),
        }
        let header = Self::read(&mut fields).filter(|_| bytes.len() == Self::BYTES);
        let header = header.ok_or(TableError::Cut)?;
        let is_sound = header.to_bytes() == bytes;
        is_sound.then_some(header).ok_or(TableError::Damaged)
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self {
            rules: fields.u32()?,
            pages: fields.u64()?,
            index: fields.u64()?,
        })
    }

    /// It also fails for a sound page in the wrong place or the wrong table, so the index needs
    /// no checksum of its own.
    fn checksum(&self, page: u64, frame: &[u8]) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.rules);
        hasher.update(&page.to_le_bytes());
        hasher.update(frame);
        hasher.finalize().to_le_bytes()
    }
}

/// Bytes that are yet to be read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn u32(&mut self) -> Option<u32> {
        self.bytes(4)?.try_into().ok().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Option<u64> {
        self.bytes(8)?.try_into().ok().map(u64::from_le_bytes)
    }

    /// A count, and then that many items.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.u32()?).map(|_| item(self)).collect()
    }
}
