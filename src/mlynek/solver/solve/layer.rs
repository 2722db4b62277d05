//! A layer: the positions of a stage in which the defender has one number of men, as the file has them.

use alloc::{vec, vec::Vec};

use rayon::prelude::*;

use super::{
    Bits, Block, Kind, PAGE_BITS, Section, Sides, SolveError, Stage, Work, row::holds, subsets,
    words_in,
};
use crate::cpu::dispatch;

/// The positions are numbered row by row, and in a row by their ascending sets.
pub(super) struct Layer {
    men: Sides,
    sets: Vec<u32>,
    positions: u64,
}

impl Layer {
    pub(super) fn new(stage: &Stage, defender: usize) -> Self {
        let sets = Vec::from_iter(subsets(stage.variables(), defender).map(|set| set as u32));
        let attacker = stage.men();
        Self {
            men: Sides { attacker, defender },
            positions: stage.rows() as u64 * sets.len() as u64,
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

    pub(super) fn page(&self, stage: &Stage, page: usize) -> Bits {
        let mut bits = Bits::with_capacity(PAGE_BITS as usize);
        for (row, sets) in self.runs(page) {
            pick(stage.row(row), sets, &mut bits);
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

/// The ranks of a layer's lost positions: the sweep in which each is found to be lost.
pub(super) struct Ranks {
    layer: Layer,
    /// The lost positions that have not fallen yet. In one piece, they go back to the system.
    standing: Vec<u64>,
    /// As [`Kind::Ranks`] describes them.
    pages: Vec<Bits>,
}

impl Ranks {
    pub(super) fn new(lost: &Stage, defender: usize) -> Self {
        let layer = Layer::new(lost, defender);
        let mut standing = vec![0; layer.pages() * PAGE_WORDS];
        let pages = standing.par_chunks_mut(PAGE_WORDS).enumerate();
        pages.for_each(|(page, standing)| {
            let lost = layer.page(lost, page);
            standing[..lost.words().len()].copy_from_slice(lost.words());
        });
        let pages = vec![Bits::default(); layer.pages()];
        Self {
            layer,
            standing,
            pages,
        }
    }

    /// Notes a sweep, after which the positions of `fallen` have fallen.
    pub(super) fn note(&mut self, fallen: &Stage) {
        let standing = self.standing.par_chunks_mut(PAGE_WORDS);
        let pages = standing.zip(&mut self.pages);
        pages.enumerate().for_each(|(page, (standing, ranks))| {
            if standing == [0; PAGE_WORDS] {
                return;
            }
            let mut start = 0;
            for (row, sets) in self.layer.runs(page) {
                let row = fallen.row(row);
                for (word, in_run) in words_in(start..start + sets.len()) {
                    let (mut left, mut outlasting, mut count) = (standing[word] & in_run, 0, 0);
                    while left != 0 {
                        let bit = left.trailing_zeros() as usize;
                        let fell = u64::from(holds(row, sets[64 * word + bit - start] as usize));
                        standing[word] ^= fell << bit;
                        outlasting |= (fell ^ 1) << count;
                        (left, count) = (left & (left - 1), count + 1);
                    }
                    ranks.push(outlasting, count);
                }
                start += sets.len();
            }
            ranks.shrink_to_fit();
        });
    }

    pub(super) fn save(self, work: &mut Work) -> Result<(), SolveError> {
        let section = self.layer.section(Kind::Ranks, Sides::default());
        work.write(section, self.pages.len(), |page| self.pages[page].clone())
    }
}
