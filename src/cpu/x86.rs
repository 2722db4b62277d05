//! The x86-64 paths, and their intrinsics.

#![allow(unsafe_code)]

use core::{arch::x86_64::*, mem::transmute};

use super::{Cpu, Vectors, detect};

/// A CPU with POPCNT, LZCNT, BMI1, BMI2 and AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        (detect::level() >= detect::AVX2).then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        Some(self)
    }
}

impl Vectors for Avx2 {
    type Lanes = [__m256i; 2];

    const COUNTS_CHEAPLY: bool = false;

    #[inline(always)]
    fn load(self, lanes: [u64; 8]) -> Self::Lanes {
        // SAFETY: both types are 64 bytes of plain bits.
        unsafe { transmute(lanes) }
    }

    #[inline(always)]
    fn and(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn or(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_or_si256(a[0], b[0]), _mm256_or_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn shift(self, lanes: Self::Lanes, [a, b, c, d]: [u64; 4]) -> Self::Lanes {
        let [amounts, _] = self.load([a, b, c, d, 0, 0, 0, 0]);
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                _mm256_sllv_epi64(lanes[0], amounts),
                _mm256_srlv_epi64(lanes[1], amounts),
            ]
        }
    }

    #[inline(always)]
    fn union(self, lanes: Self::Lanes) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let four = _mm256_or_si256(lanes[0], lanes[1]);
            let two = _mm_or_si128(
                _mm256_castsi256_si128(four),
                _mm256_extracti128_si256(four, 1),
            );
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    #[inline(always)]
    fn count<const N: usize>(self, lanes: [Self::Lanes; N]) -> usize {
        let mut count = 0;
        for lanes in lanes {
            // SAFETY: both types are 64 bytes of plain bits.
            for word in unsafe { transmute::<Self::Lanes, [u64; 8]>(lanes) } {
                count += word.count_ones() as usize;
            }
        }
        count
    }
}

/// An [`Avx2`] CPU that also has AVX-512 F, BW, VL, VBMI2 and VPOPCNTDQ.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        (detect::level() >= detect::AVX512).then_some(Self(()))
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        Some(self)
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
        // SAFETY: `self` proves AVX-512 with VBMI2, and the vectors are plain bits.
        unsafe {
            let bytes = _mm512_maskz_compress_epi8(bits, transmute::<[u8; 64], __m512i>(INDICES));
            let words = _mm256_cvtepu8_epi16(_mm512_castsi512_si128(bytes));
            Some(transmute::<__m256i, [u16; 16]>(words))
        }
    }
}

impl Vectors for Avx512 {
    type Lanes = __m512i;

    const COUNTS_CHEAPLY: bool = true;

    #[inline(always)]
    fn load(self, lanes: [u64; 8]) -> __m512i {
        // SAFETY: both types are 64 bytes of plain bits.
        unsafe { transmute(lanes) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn shift(self, lanes: __m512i, [a, b, c, d]: [u64; 4]) -> __m512i {
        let amounts = self.load([a, b, c, d, 64 - a, 64 - b, 64 - c, 64 - d]);
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_rolv_epi64(lanes, amounts) }
    }

    #[inline(always)]
    fn union(self, lanes: __m512i) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_reduce_or_epi64(lanes) as u64 }
    }

    #[inline(always)]
    fn count<const N: usize>(self, lanes: [__m512i; N]) -> usize {
        // SAFETY: `self` proves AVX-512 with VPOPCNTDQ.
        unsafe {
            const { assert!(N * 64 < 256, "each lane's count must fit a byte") };
            let mut counts = _mm512_setzero_si512();
            for lanes in lanes {
                counts = _mm512_add_epi64(counts, _mm512_popcnt_epi64(lanes));
            }
            let bytes = _mm512_cvtepi64_epi8(counts);
            _mm_cvtsi128_si64(_mm_sad_epu8(bytes, _mm_setzero_si128())) as usize
        }
    }
}
