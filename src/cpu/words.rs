//! As many `u64`s as one register holds, each worked on by itself.

use core::ops::{BitAnd, BitOr, Sub};

use super::lanes::NoVectors;

/// One `u64` in each lane. `a - b` is the bits of `a` that `b` lacks.
///
/// Holding a value proves that the CPU can work on it, so even a new one is made from an old one.
pub(crate) trait Words:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// The number of lanes, which divides 8.
    const LANES: usize;
    /// Whether they outrun plain words even where every branch is predicted.
    const ALWAYS_PAY: bool = true;

    fn splat(self, word: u64) -> Self;

    /// The first [`LANES`](Self::LANES) of `words`.
    fn load(self, words: &[u64]) -> Self;

    /// Overwrites the first [`LANES`](Self::LANES) of `words`.
    fn store(self, words: &mut [u64]);

    /// Shifts left by a constant, or right if it is negative.
    fn shifted(self, bits: i32) -> Self;

    fn wrapping_add(self, other: Self) -> Self;

    fn wrapping_sub(self, other: Self) -> Self;

    /// All ones in the lanes that are zero, and zero in the others.
    fn where_zero(self) -> Self;

    fn are_all_zero(self) -> bool;

    /// In each lane, the number of set bits in all of `sets`, which are fewer than 32.
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self;
}

#[rustfmt::skip]
impl Words for NoVectors {
    const LANES: usize = 1;
    fn splat(self, _: u64) -> Self { self }
    fn load(self, _: &[u64]) -> Self { self }
    fn store(self, _: &mut [u64]) {}
    fn shifted(self, _: i32) -> Self { self }
    fn wrapping_add(self, _: Self) -> Self { self }
    fn wrapping_sub(self, _: Self) -> Self { self }
    fn where_zero(self) -> Self { self }
    fn are_all_zero(self) -> bool { match self {} }
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self { sets[0] }
}
