//! What the vector instructions of any CPU must do.

use core::ops::{BitAnd, BitOr, Sub};

/// A CPU's vector instructions.
pub(crate) trait Vectors: Copy {
    type Lanes: Lanes;
    /// Whether one register holds all eight lanes.
    const IS_WIDE: bool = false;

    fn load(self, lanes: [u64; 8]) -> Self::Lanes;

    #[inline(always)]
    fn splat(self, word: u64) -> Self::Lanes {
        self.load([word; 8])
    }
}

/// Eight sets of bits, in two halves of four. `a - b` is the bits of `a` that `b` lacks.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// Shifts the first half left and the second right, each by these amounts. What enters at the
    /// far end is unspecified.
    fn shift(self, amounts: [u64; 4]) -> Self;

    fn swap_halves(self) -> Self;

    /// The bits that are set in any lane.
    fn union(self) -> u64;

    /// The [`union`](Self::union), in every lane.
    fn spread(self) -> Self;

    /// The number of set bits in `self` and in `other`, in all lanes.
    fn count_with(self, other: Self) -> usize;
}

/// What a CPU without vectors names as their type. It has no value.
#[derive(Clone, Copy)]
pub(crate) enum NoVectors {}

/// Implements the operators of [`Lanes`].
macro_rules! operators {
    ($type:ty: $($trait:ident $method:ident |$a:pat_param, $b:pat_param| $body:expr;)*) => {$(
        impl core::ops::$trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    )*};
}

#[allow(unused_imports, reason = "some targets have no vectors")]
pub(super) use operators;

operators!(NoVectors: BitAnd bitand |a, _| a; BitOr bitor |a, _| a; Sub sub |a, _| a;);

impl Vectors for NoVectors {
    type Lanes = Self;

    fn load(self, _: [u64; 8]) -> Self {
        self
    }
}

#[rustfmt::skip]
impl Lanes for NoVectors {
    fn shift(self, _: [u64; 4]) -> Self { self }
    fn swap_halves(self) -> Self { self }
    fn union(self) -> u64 { match self {} }
    fn spread(self) -> Self { self }
    fn count_with(self, _: Self) -> usize { match self {} }
}

/// One `u64` in each lane. `a - b` is the bits of `a` that `b` lacks.
///
/// Holding a value proves that the CPU can work on it, so even a new one is made from an old one.
pub(crate) trait Register:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// The number of lanes, which divides 8.
    const LANES: usize;
    /// Whether they outrun plain words even where every branch is predicted.
    const IS_ALWAYS_FASTER: bool = true;

    #[inline(always)]
    fn lanes(self) -> usize {
        Self::LANES
    }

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
impl Register for NoVectors {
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
