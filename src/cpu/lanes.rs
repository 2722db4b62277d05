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
    /// The number of lanes: a power of two, and at most 8 in one of the CPU's own registers.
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

    /// All ones in the lanes where `self` is less than `other`, as signed numbers.
    #[inline(always)]
    fn where_less(self, other: Self) -> Self {
        lane_by_lane(self, other, |a, b| {
            u64::from((a as i64) < b as i64).wrapping_neg()
        })
    }

    /// Shifts each lane by its own amount. One of 64 or more gives zero.
    #[inline(always)]
    fn shifted_left(self, amounts: Self) -> Self {
        lane_by_lane(
            self,
            amounts,
            |word, by| if by < 64 { word << by } else { 0 },
        )
    }

    #[inline(always)]
    fn shifted_right(self, amounts: Self) -> Self {
        lane_by_lane(
            self,
            amounts,
            |word, by| if by < 64 { word >> by } else { 0 },
        )
    }

    /// Rotates each lane by its own amount, which is below 64.
    #[inline(always)]
    fn rotated_left(self, amounts: Self) -> Self {
        lane_by_lane(self, amounts, |word, by| word.rotate_left(by as u32))
    }

    /// The product of the low halves of two lanes.
    #[inline(always)]
    fn low_product(self, other: Self) -> Self {
        lane_by_lane(self, other, |a, b| {
            u64::from(a as u32) * u64::from(b as u32)
        })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        lane_by_lane(self, self, |word, _| word.swap_bytes())
    }

    /// `yes` in the lanes where `self` is all ones, and `no` where it is zero.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        (yes & self) | (no - self)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        (self | other) - (self & other)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(self.splat(1))
    }
}

/// For the operations that a CPU has no instruction for, or none that we have timed.
#[inline(always)]
fn lane_by_lane<W: Register>(a: W, b: W, operation: impl Fn(u64, u64) -> u64) -> W {
    let (mut words, mut others) = ([0; 8], [0; 8]);
    a.store(&mut words);
    b.store(&mut others);
    for lane in 0..W::LANES {
        words[lane] = operation(words[lane], others[lane]);
    }
    a.load(&words)
}

/// The byte shuffle that reverses both words of 16 bytes.
#[cfg(all(target_arch = "x86_64", feature = "std"))]
pub(super) const REVERSED_BYTES: [u64; 2] = [0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f];

/// A register of one lane, which every CPU has.
#[derive(Clone, Copy)]
pub(crate) struct Word(pub(crate) u64);

operators! { Word:
    BitAnd bitand |a, b| Word(a.0 & b.0);
    BitOr bitor |a, b| Word(a.0 | b.0);
    Sub sub |a, b| Word(a.0 & !b.0);
}

impl Register for Word {
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        Self(word)
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        Self(words[0])
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self.0;
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        Self(if bits >= 0 {
            self.0 << bits
        } else {
            self.0 >> -bits
        })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(u64::from(self.0 == 0).wrapping_neg())
    }

    #[inline(always)]
    fn are_all_zero(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sets.iter().map(|set| u64::from(set.0.count_ones())).sum())
    }
}
