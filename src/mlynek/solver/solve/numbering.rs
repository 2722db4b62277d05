//! The file's order for the positions of a group in which the defender has one number of men.

use alloc::{vec, vec::Vec};

use rayon::prelude::*;

use super::{
    Bits, Block, Group, Kind, PAGE_BITS, Section, Sides, SolveError, Work, row::holds, subsets,
    words_in,
};
use crate::cpu::dispatch;

/// The positions are numbered row by row, and in a row by their ascending sets.
pub(super) struct Numbering {
    men: Sides,
    sets: Vec<u32>,
    positions: u64,
}

impl Numbering {
    pub(super) fn new(group: &Group, defender: usize) -> Self {
        let sets = Vec::from_iter(subsets(group.variables(), defender).map(|set| set as u32));
        let attacker = group.men();
        Self {
            men: Sides { attacker, defender },
            positions: group.rows() as u64 * sets.len() as u64,
            sets,
        }
    }

    pub(super) fn section(&self, kind: Kind, hands: Sides) -> Section {
        let men = self.men;
        Section { kind, hands, men }
    }

    pub(super) fn pages(&self) -> usize {
        self.positions.div_ceil(PAGE_BITS) as usize
    }

    /// A page's positions in order, as runs of sets in one row.
    pub(super) fn runs(&self, page: usize) -> impl Iterator<Item = (usize, &[u32])> {
        let (width, first) = (self.sets.len() as u64, page as u64 * PAGE_BITS);
        let end = self.positions.min(first + PAGE_BITS);
        (first / width..end.div_ceil(width)).map(move |row| {
            let from = first.saturating_sub(row * width);
            let to = width.min(end - row * width);
            (row as usize, &self.sets[from as usize..to as usize])
        })
    }

    pub(super) fn page(&self, group: &Group, page: usize) -> Bits {
        let mut bits = Bits::with_capacity(PAGE_BITS as usize);
        for (row, sets) in self.runs(page) {
            pick(group.row(row), sets, &mut bits);
        }
        bits
    }
}

dispatch! {
    fn pick(row: &[Block], sets: &[u32], bits: &mut Bits) = |_| {
        for sets in sets.chunks(64) {
            let mut word = 0;
            for &set in sets.iter().rev() {
                word = word << 1 | u64::from(holds(row, set as usize));
            }
            bits.push(word, sets.len());
        }
    };
}

const PAGE_WORDS: usize = PAGE_BITS as usize / 64;

/// The ranks of a section's lost positions: the sweep in which each is found to be lost.
pub(super) struct Ranks {
    numbering: Numbering,
    /// The lost positions that no sweep has found yet. In one piece, they go back to the system.
    pending: Vec<u64>,
    /// As [`Kind::Ranks`] describes them.
    pages: Vec<Bits>,
}

impl Ranks {
    pub(super) fn new(lost: &Group, defender: usize) -> Self {
        let numbering = Numbering::new(lost, defender);
        let mut pending = vec![0; numbering.pages() * PAGE_WORDS];
        let pages = pending.par_chunks_mut(PAGE_WORDS).enumerate();
        pages.for_each(|(page, pending)| {
            let lost = numbering.page(lost, page);
            pending[..lost.words().len()].copy_from_slice(lost.words());
        });
        let pages = vec![Bits::default(); numbering.pages()];
        Self {
            numbering,
            pending,
            pages,
        }
    }

    /// Notes a sweep, by the end of which the positions of `found` are known to be lost.
    pub(super) fn note(&mut self, found: &Group) {
        let pending = self.pending.par_chunks_mut(PAGE_WORDS);
        let pages = pending.zip(&mut self.pages);
        pages.enumerate().for_each(|(page, (pending, ranks))| {
            if pending == [0; PAGE_WORDS] {
                return;
            }
            let mut start = 0;
            for (row, sets) in self.numbering.runs(page) {
                let row = found.row(row);
                for (word, in_run) in words_in(start..start + sets.len()) {
                    let (mut left, mut later, mut count) = (pending[word] & in_run, 0, 0);
                    while left != 0 {
                        let bit = left.trailing_zeros() as usize;
                        let is_found =
                            u64::from(holds(row, sets[64 * word + bit - start] as usize));
                        pending[word] ^= is_found << bit;
                        later |= (is_found ^ 1) << count;
                        (left, count) = (left & (left - 1), count + 1);
                    }
                    ranks.push(later, count);
                }
                start += sets.len();
            }
            ranks.shrink_to_fit();
        });
    }

    pub(super) fn save(self, work: &mut Work) -> Result<(), SolveError> {
        let section = self.numbering.section(Kind::Ranks, Sides::default());
        work.write(section, self.pages.len(), |page| self.pages[page].clone())
    }
}
