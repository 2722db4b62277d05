//! Noting the sweep in which each lost position falls.

use alloc::vec::Vec;

use rayon::prelude::*;

use super::{layer::Layer, row::holds, stage::Stage, work::Work};
use crate::mlynek::solver::{
    SolveError,
    file::{Bits, Kind, Sides},
};

/// The ranks of a layer's lost positions, page by page.
pub(super) struct Ranks {
    layer: Layer,
    pages: Vec<Page>,
}

struct Page {
    /// The lost positions that have not fallen yet. It is emptied when all have.
    standing: Bits,
    /// As [`Kind::Ranks`] describes them.
    ranks: Bits,
}

impl Ranks {
    pub(super) fn new(layer: Layer, lost: &Stage) -> Self {
        let pages = (0..layer.pages()).into_par_iter().map(|page| Page {
            standing: layer.page(lost, page),
            ranks: Bits::default(),
        });
        let pages = pages.collect();
        Self { layer, pages }
    }

    /// Notes a sweep, after which the positions of `fallen` have fallen.
    pub(super) fn note(&mut self, fallen: &Stage) {
        let pages = self.pages.par_iter_mut().enumerate();
        pages.for_each(|(number, Page { standing, ranks })| {
            let (mut start, mut any_stands) = (0, false);
            for (row, sets) in self.layer.runs(number) {
                let (row, run) = (fallen.row(row), start..start + sets.len());
                standing.retain(run, |position| {
                    let stands = !holds(row, sets[position - start] as usize);
                    ranks.push(stands.into(), 1);
                    any_stands |= stands;
                    stands
                });
                start += sets.len();
            }
            if !any_stands {
                *standing = Bits::default();
            }
            ranks.shrink_to_fit();
        });
    }

    pub(super) fn save(self, work: &mut Work) -> Result<(), SolveError> {
        let section = self.layer.section(Kind::Ranks, Sides::NONE);
        work.write(section, self.pages.len(), |page| {
            self.pages[page].ranks.clone()
        })
    }
}
