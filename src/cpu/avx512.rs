//! The AVX-512 path, and its intrinsics.

#![allow(unsafe_code)]

use core::{arch::x86_64::*, mem::transmute};

use super::{
    Cpu, Lanes, Register, Vectors, detect,
    lanes::{REVERSED_BYTES, operators},
};

/// An [`Avx2`](super::Avx2) CPU that also has AVX-512 F, BW, VL, VBMI2 and VPOPCNTDQ.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        detect::reaches(detect::AVX512).then_some(Self(()))
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        Some(self)
    }

    #[inline(always)]
    fn register(self) -> Option<impl Register> {
        Some(self.splat(0))
    }

    #[inline(always)]
    fn extract_bits(self, bits: u64, mask: u64) -> Option<u64> {
        // SAFETY: `self` proves BMI2.
        Some(unsafe { _pext_u64(bits, mask) })
    }

    #[inline(always)]
    fn bit_indices(self, bits: u64) -> Option<[u16; 16]> {
        const INDICES: [u8; 64] = {
            let (mut indices, mut index) = ([0; 64], 0);
            while index < 64 {
                indices[index] = index as u8;
                index += 1;
            }
            indices
        };
        // SAFETY: `self` proves AVX-512 with VBMI2, and a vector is plain bits.
        unsafe {
            let bytes = _mm512_maskz_compress_epi8(bits, transmute::<[u8; 64], __m512i>(INDICES));
            let words = _mm256_cvtepu8_epi16(_mm512_castsi512_si128(bytes));
            Some(transmute::<__m256i, [u16; 16]>(words))
        }
    }
}

impl Vectors for Avx512 {
    type Lanes = Wide;
    const IS_WIDE: bool = true;

    #[inline(always)]
    fn load(self, lanes: [u64; 8]) -> Wide {
        // SAFETY: both types are 64 bytes of plain bits.
        Wide(unsafe { transmute::<[u64; 8], __m512i>(lanes) })
    }
}

/// Only an [`Avx512`] makes one, so holding one proves its features.
#[derive(Clone, Copy)]
pub(crate) struct Wide(__m512i);

operators! { Wide:
    // SAFETY: a `Wide` proves AVX-512.
    BitAnd bitand |a, b| Wide(unsafe { _mm512_and_si512(a.0, b.0) });
    // SAFETY: a `Wide` proves AVX-512.
    BitOr bitor |a, b| Wide(unsafe { _mm512_or_si512(a.0, b.0) });
    // SAFETY: a `Wide` proves AVX-512.
    Sub sub |a, b| Wide(unsafe { _mm512_andnot_si512(b.0, a.0) });
}

impl Lanes for Wide {
    #[inline(always)]
    fn shift(self, [a, b, c, d]: [u64; 4]) -> Self {
        let rotations = Avx512(()).load([a, b, c, d, 64 - a, 64 - b, 64 - c, 64 - d]);
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_rolv_epi64(self.0, rotations.0) })
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_shuffle_i64x2(self.0, self.0, 0b01_00_11_10) })
    }

    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_reduce_or_epi64(self.0) as u64 }
    }

    #[inline(always)]
    fn spread(self) -> Self {
        let four = self | self.swap_halves();
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let two = four | Self(_mm512_permutex_epi64(four.0, 0b01_00_11_10));
            two | Self(_mm512_shuffle_epi32(two.0, 0b01_00_11_10))
        }
    }

    #[inline(always)]
    fn count_with(self, other: Self) -> usize {
        // SAFETY: `self` proves AVX-512 with VPOPCNTDQ.
        unsafe {
            let counts =
                _mm512_add_epi64(_mm512_popcnt_epi64(self.0), _mm512_popcnt_epi64(other.0));
            // A lane's count is at most 128, so it fits a byte.
            let bytes = _mm512_cvtepi64_epi8(counts);
            _mm_cvtsi128_si64(_mm_sad_epu8(bytes, _mm_setzero_si128())) as usize
        }
    }
}

impl Register for Wide {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        // SAFETY: `self` proves AVX-512, and the slice has eight words.
        Self(unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: `self` proves AVX-512, and the slice has eight words.
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let count = _mm_cvtsi32_si128(bits.abs());
            Self(if bits >= 0 {
                _mm512_sll_epi64(self.0, count)
            } else {
                _mm512_srl_epi64(self.0, count)
            })
        }
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_maskz_set1_epi64(_mm512_testn_epi64_mask(self.0, self.0), -1) })
    }

    #[inline(always)]
    fn are_all_zero(self) -> bool {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self {
        let mut counts = sets[0].splat(0);
        for set in sets {
            // SAFETY: `set` proves AVX-512 with VPOPCNTDQ.
            counts = counts.wrapping_add(Self(unsafe { _mm512_popcnt_epi64(set.0) }));
        }
        counts
    }

    #[inline(always)]
    fn where_less(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_maskz_set1_epi64(_mm512_cmplt_epi64_mask(self.0, other.0), -1) })
    }

    #[inline(always)]
    fn shifted_left(self, amounts: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sllv_epi64(self.0, amounts.0) })
    }

    #[inline(always)]
    fn shifted_right(self, amounts: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_srlv_epi64(self.0, amounts.0) })
    }

    #[inline(always)]
    fn rotated_left(self, amounts: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_rolv_epi64(self.0, amounts.0) })
    }

    #[inline(always)]
    fn low_product(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_mul_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe {
            _mm512_shuffle_epi8(self.0, self.load([REVERSED_BYTES; 4].as_flattened()).0)
        })
    }
}
