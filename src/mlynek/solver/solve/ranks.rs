//! Noting the sweep in which each lost position falls.

use alloc::{vec, vec::Vec};

use rayon::prelude::*;

use super::{layer::Layer, row::holds, stage::Stage, work::Work};
use crate::mlynek::solver::{
    SolveError,
    file::{Bits, Kind, PAGE_BITS, Sides, words_in},
};

const PAGE_WORDS: usize = PAGE_BITS as usize / 64;

/// The ranks of a layer's lost positions.
pub(super) struct Ranks {
    layer: Layer,
    /// The lost positions that have not fallen yet. In one piece, they go back to the system.
    standing: Vec<u64>,
    /// As [`Kind::Ranks`] describes them.
    pages: Vec<Bits>,
}

impl Ranks {
    pub(super) fn new(layer: Layer, lost: &Stage) -> Self {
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
        let pages = self
            .standing
            .par_chunks_mut(PAGE_WORDS)
            .zip(&mut self.pages);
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
        let section = self.layer.section(Kind::Ranks, Sides::NONE);
        work.write(section, self.pages.len(), |page| self.pages[page].clone())
    }
}
