//! A row: a truth table with a bit for every set of the defender's men.
//!
//! Each point that the attacker leaves free is a variable. A set of them is a number with a bit for
//! each variable, and that number is the set's place in the row. A row is at least one block long;
//! the variables that only fill it up are never set in a set that anybody asks for.

mod blocks;
#[cfg(test)]
mod tests;

use alloc::{vec, vec::Vec};
use core::ops::Deref;

pub(super) use blocks::Block;
use blocks::{BLOCK_VARIABLES, LANES, WORD_VARIABLES};
use smallvec::SmallVec;

use crate::cpu::dispatch;

/// Something that happens to the defender's men, and the sets to which it can happen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    /// The variables that must be set before it.
    filled: usize,
    /// The variables that must be clear before it.
    empty: usize,
    /// Those of both that it flips.
    flipped: usize,
}

impl Change {
    /// Nothing happens, to any set.
    pub(super) const NONE: Self = Self::holding(0);

    /// Nothing happens, to the sets that hold all of `men`.
    pub(super) const fn holding(men: usize) -> Self {
        Self {
            flipped: 0,
            ..Self::remove(men)
        }
    }

    /// Nothing happens, to the sets that leave `point` free.
    pub(super) const fn lacking(point: usize) -> Self {
        Self {
            flipped: 0,
            ..Self::place(point)
        }
    }

    pub(super) const fn slide(from: usize, to: usize) -> Self {
        Self {
            filled: from,
            empty: to,
            flipped: from | to,
        }
    }

    pub(super) const fn place(to: usize) -> Self {
        Self::slide(0, to)
    }

    pub(super) const fn remove(man: usize) -> Self {
        Self::slide(man, 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row(Vec<Block>);

impl Row {
    /// The number of blocks in a row.
    pub(super) const fn width(variables: usize) -> usize {
        1 << variables.saturating_sub(BLOCK_VARIABLES)
    }

    pub(super) fn empty(variables: usize) -> Self {
        Self(vec![Block::EMPTY; Self::width(variables)])
    }

    pub(super) fn full(variables: usize) -> Self {
        Self(vec![Block::FULL; Self::width(variables)])
    }

    /// The sets of fewer than so many men.
    pub(super) fn fewer_than(variables: usize, men: usize) -> Self {
        let mut row = Self::empty(variables);
        let words = row.0.iter_mut().flat_map(|block| &mut block.0);
        let real_bits = !0 >> 64_usize.saturating_sub(1 << variables.min(WORD_VARIABLES));
        for (word, number) in words.zip(0..1_usize << variables.saturating_sub(WORD_VARIABLES)) {
            let sizes = men.saturating_sub(number.count_ones() as usize);
            *word = BY_SIZE.iter().take(sizes).sum::<u64>() & real_bits;
        }
        row
    }

    pub(super) fn copy_of(blocks: &[Block]) -> Self {
        Self(blocks.to_vec())
    }

    /// Adds the sets that `change` turns into one of `source`.
    pub(super) fn or(&mut self, source: &[Block], change: Change) {
        blocks::merge(&mut self.0, source, change, true, false);
    }

    /// Drops the sets that `change` turns into one that `source` lacks.
    pub(super) fn and(&mut self, source: &[Block], change: Change) {
        blocks::merge(&mut self.0, source, change, false, true);
    }

    /// Does both: wherever `change` can happen, `source` alone decides.
    pub(super) fn assign(&mut self, source: &[Block], change: Change) {
        blocks::merge(&mut self.0, source, change, true, true);
    }

    pub(super) fn put(&mut self, set: usize, bit: bool) {
        let word = &mut self.0[set >> BLOCK_VARIABLES].0[(set >> WORD_VARIABLES) % LANES];
        *word = *word & !(1 << (set % 64)) | u64::from(bit) << (set % 64);
    }

    /// The sets that the row has and `old` lacks, or `None` if they are more than `most`.
    pub(super) fn gains(&self, old: &[Block], most: usize) -> Option<Vec<u32>> {
        let mut sets = Vec::new();
        for (number, (&new, &old)) in self.iter().zip(old).enumerate() {
            let gained = (new & !old).0;
            if gained == [0; LANES] {
                continue;
            }
            for (mut word, lane) in gained.into_iter().zip(0..) {
                while word != 0 {
                    let first = (number << BLOCK_VARIABLES) as u32 + 64 * lane;
                    sets.push(first + word.trailing_zeros());
                    word &= word - 1;
                }
            }
            if sets.len() > most {
                return None;
            }
        }
        Some(sets)
    }

    /// `source` with its variables renumbered: `origins` gives the old number of each new one.
    ///
    /// An old variable that is left out is read as clear. Where a new one that has no origin is
    /// set, the row is meaningless.
    pub(super) fn renumbered(
        source: &[Block],
        origins: impl Iterator<Item = Option<usize>>,
    ) -> Self {
        /// From here on, numbers stand for variables without an origin.
        const NEW: usize = 64;
        let numbered = |(origin, new): (Option<_>, _)| origin.unwrap_or(new);
        let mut wanted: SmallVec<[usize; 32]> = origins.zip(NEW..).map(numbered).collect();
        let width = Self::width(wanted.len());
        wanted.extend(NEW + wanted.len()..NEW + BLOCK_VARIABLES);
        // Whole blocks are copied, so their variables must all go somewhere that is read as clear.
        for old in 0..BLOCK_VARIABLES {
            if !wanted.contains(&old) {
                match wanted.iter_mut().find(|origin| **origin >= NEW) {
                    Some(unused) => *unused = old,
                    None => wanted.push(old),
                }
            }
        }

        // Copying puts the later variables in their places. One that belongs inside the blocks
        // waits in the place of one that must come out.
        let mut held: SmallVec<[usize; 32]> = (0..BLOCK_VARIABLES).collect();
        let mut strides = SmallVec::<[usize; 32]>::new();
        for &(mut old) in &wanted[BLOCK_VARIABLES..] {
            while old < BLOCK_VARIABLES {
                old = wanted[old];
            }
            held.push(old);
            let stride = (old < NEW).then(|| 1 << (old - BLOCK_VARIABLES));
            strides.push(stride.unwrap_or(0));
        }
        let mut row = blocks::gather(source, &strides);

        for place in (0..wanted.len()).rev() {
            let mut in_blocks = 0..place.min(BLOCK_VARIABLES);
            if let Some(low) = in_blocks.find(|&low| held[low] == wanted[place]) {
                blocks::swap(&mut row, low, place);
                held.swap(low, place);
            }
        }
        row.truncate(width);
        Self(row)
    }
}

impl Deref for Row {
    type Target = [Block];

    fn deref(&self) -> &[Block] {
        &self.0
    }
}

/// Whether a row holds a set.
#[inline(always)]
pub(super) fn holds(row: &[Block], set: usize) -> bool {
    row[set >> BLOCK_VARIABLES].0[(set >> WORD_VARIABLES) % LANES] >> (set % 64) & 1 == 1
}

dispatch! {
    /// Adds the number of the row's sets of each size to that size's count.
    pub(super) fn count_by_size(row: &[Block], counts: &mut [u64]) = |_| {
        for (number, word) in row.iter().flat_map(|block| block.0).enumerate() {
            let counts = &mut counts[number.count_ones() as usize..][..BY_SIZE.len()];
            for (count, sets) in counts.iter_mut().zip(BY_SIZE) {
                *count += u64::from((word & sets).count_ones());
            }
        }
    }, vectors: true;
}

/// The bits of a word, by the number of the word's own variables that are set in them.
const BY_SIZE: [u64; WORD_VARIABLES + 1] = {
    let (mut sizes, mut set) = ([0; WORD_VARIABLES + 1], 0_u32);
    while set < 64 {
        sizes[set.count_ones() as usize] |= 1 << set;
        set += 1;
    }
    sizes
};
