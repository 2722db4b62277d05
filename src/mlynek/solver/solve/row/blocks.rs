//! The loops over a row's words, compiled for each CPU path.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Not};

use super::Change;
use crate::cpu::dispatch;

/// The first variables of a row pick a bit of a word.
pub(super) const WORD_VARIABLES: usize = 6;
/// The next three pick a word of a block, and the rest pick the block.
pub(super) const BLOCK_VARIABLES: usize = 9;
pub(super) const LANES: usize = 1 << (BLOCK_VARIABLES - WORD_VARIABLES);

/// As many bits as the widest vector holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Block(pub(super) [u64; LANES]);

/// The block whose every word is an expression of its lane, written out so that it is vectorised.
macro_rules! lanes {
    (|$lane:ident| $word:expr) => {
        lanes!($lane, $word, 0 1 2 3 4 5 6 7)
    };
    ($lane:ident, $word:expr, $($number:literal)*) => {
        Block([$({ let $lane: usize = $number; $word }),*])
    };
}

impl Block {
    pub(crate) const EMPTY: Self = Self([0; LANES]);
    pub(super) const FULL: Self = Self([!0; LANES]);

    /// For each variable of a block, the bits in which it is set.
    const VARIABLES: &[Self; BLOCK_VARIABLES] = &{
        let mut blocks = [Self::EMPTY; BLOCK_VARIABLES];
        let mut bit = 0;
        while bit < BLOCK_VARIABLES << BLOCK_VARIABLES {
            let (variable, index) = (bit >> BLOCK_VARIABLES, bit % (1 << BLOCK_VARIABLES));
            blocks[variable].0[index / 64] |= ((index >> variable & 1) as u64) << (index % 64);
            bit += 1;
        }
        blocks
    };

    /// The bits in which the block's own variables allow `change`.
    #[inline(always)]
    fn allowing(change: Change) -> Self {
        let mut allowed = Self::FULL;
        let mut variables = (change.filled | change.empty) % (1 << BLOCK_VARIABLES);
        while variables != 0 {
            let variable = variables.trailing_zeros() as usize;
            let flip = u64::from(change.empty >> variable & 1 == 1).wrapping_neg();
            allowed = allowed & lanes!(|lane| Self::VARIABLES[variable].0[lane] ^ flip);
            variables &= variables - 1;
        }
        allowed
    }

    /// Each bit is read from `offset` bits further on, in the word whose lane differs by `FLIP`.
    #[inline(always)]
    fn read<const FLIP: usize>(&self, offset: usize) -> Self {
        lanes!(|lane| self.0[lane ^ FLIP].rotate_right(offset as u32))
    }

    #[inline(always)]
    fn replace(self, bits: Self, with: Self) -> Self {
        self & !bits | with & bits
    }
}

impl BitAnd for Block {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        lanes!(|lane| self.0[lane] & other.0[lane])
    }
}

impl BitOr for Block {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        lanes!(|lane| self.0[lane] | other.0[lane])
    }
}

impl Not for Block {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        lanes!(|lane| !self.0[lane])
    }
}

/// Calls a function whose constant is a lane's number: only constant shuffles are vectorised.
macro_rules! with_lane_flip {
    ($variables:expr, $function:ident $arguments:tt) => {
        match ($variables >> WORD_VARIABLES) % LANES {
            0 => $function::<0> $arguments,
            1 => $function::<1> $arguments,
            2 => $function::<2> $arguments,
            3 => $function::<3> $arguments,
            4 => $function::<4> $arguments,
            5 => $function::<5> $arguments,
            6 => $function::<6> $arguments,
            _ => $function::<7> $arguments,
        }
    };
}

dispatch! {
    /// Where `change` is allowed, lets the bit that it leads to in `source` set or clear the row's.
    pub(super) fn merge(row: &mut [Block], source: &[Block], change: Change, sets: bool, clears: bool)
        = |_| with_lane_flip!(change.flipped, merge_lanes(row, source, change, sets, clears)),
        vectors: true;
}

#[inline(always)]
fn merge_lanes<const FLIP: usize>(
    row: &mut [Block],
    source: &[Block],
    change: Change,
    sets: bool,
    clears: bool,
) {
    let allowed = Block::allowing(change);
    let [sets, clears] = [sets, clears].map(|does| u64::from(does).wrapping_neg());
    let settable = lanes!(|lane| allowed.0[lane] & sets);
    let kept = lanes!(|lane| !(allowed.0[lane] & clears));
    // The flipped variables have known values, so flipping them adds a constant to the index.
    let offset = (change.flipped & change.empty).wrapping_sub(change.flipped & change.filled);
    let fixed = (change.filled | change.empty) >> BLOCK_VARIABLES;
    let (free, mut subset) = ((row.len() - 1) & !fixed, 0);
    loop {
        let index = subset | change.filled >> BLOCK_VARIABLES;
        let read = source[index ^ change.flipped >> BLOCK_VARIABLES].read::<FLIP>(offset);
        row[index] = row[index] & (read | kept) | read & settable;
        subset = subset.wrapping_sub(free) & free;
        if subset == 0 {
            return;
        }
    }
}

dispatch! {
    /// Exchanges a variable inside the blocks with a later one.
    pub(super) fn swap(row: &mut [Block], low: usize, high: usize) = |_| {
        let both = 1_usize << low | 1 << high;
        if high < BLOCK_VARIABLES {
            with_lane_flip!(both, swap_inside_blocks(row, low, high));
        } else {
            with_lane_flip!(both, swap_between_blocks(row, low, high));
        }
    }, vectors: true;
}

#[inline(always)]
fn swap_inside_blocks<const FLIP: usize>(row: &mut [Block], low: usize, high: usize) {
    let offset = (1 << high) - (1 << low);
    let (low, high) = (Block::VARIABLES[low], Block::VARIABLES[high]);
    let (only_low, only_high) = (low & !high, high & !low);
    for block in row {
        let later = block.read::<FLIP>(offset);
        let earlier = block.read::<FLIP>(offset.wrapping_neg());
        *block = block.replace(only_low, later).replace(only_high, earlier);
        one_block_at_a_time();
    }
}

#[inline(always)]
fn swap_between_blocks<const FLIP: usize>(row: &mut [Block], low: usize, high: usize) {
    let (distance, offset) = (1 << (high - BLOCK_VARIABLES), 1_usize << low);
    let low = Block::VARIABLES[low];
    for pair in row.chunks_exact_mut(2 * distance) {
        let (without, with) = pair.split_at_mut(distance);
        for (without, with) in without.iter_mut().zip(with) {
            let later = with.read::<FLIP>(offset.wrapping_neg());
            *with = with.replace(!low, without.read::<FLIP>(offset));
            *without = without.replace(low, later);
            one_block_at_a_time();
        }
    }
}

/// A block is a vector already. This keeps the compiler from vectorising a loop across blocks.
#[inline(always)]
fn one_block_at_a_time() {
    core::hint::black_box(());
}

dispatch! {
    /// The blocks of `source` in a new order: bit `n` of a block's new number has the weight
    /// `strides[n]` in its old one.
    pub(super) fn gather(source: &[Block], strides: &[usize]) -> Vec<Block> = |_| {
        // Counting up flips the lowest zero of a number and all the ones below it.
        let (mut carries, mut flipped) = ([0; 32], 0);
        for (carry, stride) in carries.iter_mut().zip(strides) {
            flipped ^= stride;
            *carry = flipped;
        }
        let (mut row, mut old) = (Vec::with_capacity(1 << strides.len()), 0);
        for new in 0..1_usize << strides.len() {
            row.push(source[old]);
            old ^= carries[new.trailing_ones() as usize % carries.len()];
        }
        row
    }, vectors: true;
}
