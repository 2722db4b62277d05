//! The vectors of 64-bit ARM, which the portable path uses there.

#![allow(unsafe_code)]

use core::arch::aarch64::*;

use super::{Register, lanes::operators};

/// This module is compiled only where NEON is enabled.
#[derive(Clone, Copy)]
pub(super) struct Pair(uint64x2_t);

impl Pair {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        // SAFETY: NEON is enabled.
        Self(unsafe { vdupq_n_u64(0) })
    }
}

operators! { Pair:
    // SAFETY: NEON is enabled.
    BitAnd bitand |a, b| Pair(unsafe { vandq_u64(a.0, b.0) });
    // SAFETY: NEON is enabled.
    BitOr bitor |a, b| Pair(unsafe { vorrq_u64(a.0, b.0) });
    // SAFETY: NEON is enabled.
    Sub sub |a, b| Pair(unsafe { vbicq_u64(a.0, b.0) });
}

impl Register for Pair {
    const LANES: usize = 2;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        self.load(&[word; 2])
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        // SAFETY: NEON is enabled, and the slice has two words.
        Self(unsafe { vld1q_u64(words[..2].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: NEON is enabled, and the slice has two words.
        unsafe { vst1q_u64(words[..2].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        // SAFETY: NEON is enabled.
        Self(unsafe { vshlq_u64(self.0, vdupq_n_s64(bits.into())) })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: NEON is enabled.
        Self(unsafe { vaddq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: NEON is enabled.
        Self(unsafe { vsubq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        // SAFETY: NEON is enabled.
        Self(unsafe { vceqzq_u64(self.0) })
    }

    #[inline(always)]
    fn are_all_zero(self) -> bool {
        // SAFETY: NEON is enabled.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u64(self.0)) == 0 }
    }

    #[inline(always)]
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self {
        // SAFETY: NEON is enabled.
        unsafe {
            let mut bytes = vdupq_n_u8(0);
            for set in sets {
                bytes = vaddq_u8(bytes, vcntq_u8(vreinterpretq_u8_u64(set.0)));
            }
            Self(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bytes))))
        }
    }
}
