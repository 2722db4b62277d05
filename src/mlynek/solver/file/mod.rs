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
mod header;
mod reader;
mod writer;

pub(super) use bits::{Bits, words_in};
pub(super) use catalogue::Catalogue;
pub(super) use reader::Reader;
pub(super) use writer::Writer;

/// The positions in a page.
pub(super) const PAGE_BITS: u64 = 1 << 15;

/// A number of men for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sides {
    pub(super) attacker: usize,
    pub(super) defender: usize,
}

impl Sides {
    pub(super) const NONE: Self = Self {
        attacker: 0,
        defender: 0,
    };
}

/// What a section says of its positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// A bit for each: the attacker is to move, and wins.
    Wins,
    /// A bit for each: the defender is to move, and loses.
    Lost,
    /// For the same page of `Lost`, a bit for each lost position: it outlasts the first sweep.
    /// Then a bit for each that does: it outlasts the second. And so on.
    Ranks,
}

impl Kind {
    /// Whether the file has it. What it lacks follows from a search of three plies at most, in
    /// which the attacker moves once, so that few rows are read. The last rounds of placing have
    /// the most positions, and only every other one is kept.
    pub(super) fn is_kept(self, hands: Sides) -> bool {
        match self {
            Self::Wins => !matches!(hands.defender, 0 | 2),
            Self::Lost | Self::Ranks => hands == Sides::NONE,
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
        let fields = [
            self.kind as usize,
            hands.attacker,
            hands.defender,
            men.attacker,
            men.defender,
        ];
        fields
            .iter()
            .fold(0, |code, &field| code << 6 | field as u32)
    }
}
