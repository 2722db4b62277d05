//! A layer: the positions of a stage in which the defender has one number of men, as the file has them.

use alloc::vec::Vec;

use super::{
    row::{Block, holds},
    stage::Stage,
};
use crate::{
    cpu::dispatch,
    mlynek::solver::{
        arrangements::subsets,
        file::{Bits, Kind, PAGE_BITS, Section, Sides},
    },
};

/// The positions are numbered row by row, and in a row by their ascending sets.
pub(super) struct Layer {
    men: Sides,
    sets: Vec<u32>,
    positions: u64,
}

impl Layer {
    pub(super) fn new(stage: &Stage, defender: usize) -> Self {
        let sets: Vec<_> = subsets(stage.variables(), defender)
            .map(|set| set as u32)
            .collect();
        let (attacker, positions) = (stage.men(), stage.rows() as u64 * sets.len() as u64);
        let men = Sides { attacker, defender };
        Self {
            men,
            sets,
            positions,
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
            let (from, to) = (
                first.saturating_sub(row * width),
                width.min(end - row * width),
            );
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
