//! The vectors of WebAssembly, which the portable path uses where `simd128` is enabled.

use core::arch::wasm32::*;

use super::{Register, lanes::operators};

#[derive(Clone, Copy)]
pub(super) struct Pair(v128);

impl Pair {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self(u64x2(0, 0))
    }
}

operators! { Pair:
    BitAnd bitand |a, b| Pair(v128_and(a.0, b.0));
    BitOr bitor |a, b| Pair(v128_or(a.0, b.0));
    Sub sub |a, b| Pair(v128_andnot(a.0, b.0));
}

impl Register for Pair {
    const LANES: usize = 2;
    // In node on x86-64, the registers are too few and counting bits is emulated.
    const IS_ALWAYS_FASTER: bool = false;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        Self(u64x2(words[0], words[1]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[..2].copy_from_slice(&[
            u64x2_extract_lane::<0>(self.0),
            u64x2_extract_lane::<1>(self.0),
        ]);
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        Self(if bits >= 0 {
            u64x2_shl(self.0, bits.unsigned_abs())
        } else {
            u64x2_shr(self.0, bits.unsigned_abs())
        })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(u64x2_eq(self.0, Self::zero().0))
    }

    #[inline(always)]
    fn are_all_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self {
        let mut bytes = Self::zero().0;
        for set in sets {
            bytes = u8x16_add(bytes, u8x16_popcnt(set.0));
        }
        let halves = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(bytes));
        Self(u64x2_shr(u64x2_add(halves, u64x2_shl(halves, 32)), 32))
    }
}
