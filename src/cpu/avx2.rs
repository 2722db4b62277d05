//! The AVX2 path, and its intrinsics.

#![allow(unsafe_code)]

use core::{arch::x86_64::*, mem::transmute};

use super::{Cpu, Lanes, Row, Vectors, detect, lanes::operators};

/// A CPU with POPCNT, LZCNT, BMI1, BMI2 and AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        detect::reaches(detect::AVX2).then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        Some(self)
    }

    #[inline(always)]
    fn pick<const ROWS: usize>(
        self,
        items: &[Row; ROWS],
        among: u64,
        bits: u64,
    ) -> Option<[(Row, usize); ROWS]> {
        // SAFETY: `self` proves BMI2.
        let wanted = unsafe { _pext_u64(bits, among) };
        let mut picked = [([0; 8], 0); ROWS];
        for row in 0..ROWS {
            let wanted = (wanted >> (8 * row)) as usize % 256;
            // SAFETY: `self` proves AVX2, and a vector is plain bits.
            let front = unsafe {
                let shuffle = transmute::<Row, __m128i>(SHUFFLES.0[wanted]);
                transmute::<__m128i, Row>(_mm_shuffle_epi8(
                    transmute::<Row, __m128i>(items[row]),
                    shuffle,
                ))
            };
            picked[row] = (front, wanted.count_ones() as usize);
        }
        Some(picked)
    }
}

#[repr(align(16))]
struct Shuffles([Row; 256]);

/// For each set of eight items, the byte shuffle that brings them to the front.
static SHUFFLES: Shuffles = {
    let (mut table, mut index) = ([[0; 8]; 256], 0_usize);
    while index < 256 * 8 {
        let (wanted, item) = (index / 8, index % 8);
        if wanted >> item & 1 == 1 {
            let place = (wanted % (1 << item)).count_ones() as usize;
            table[wanted][place] = u16::from_le_bytes([2 * item as u8, 2 * item as u8 + 1]);
        }
        index += 1;
    }
    Shuffles(table)
};

impl Vectors for Avx2 {
    type Lanes = Halves;

    #[inline(always)]
    fn load(self, lanes: [u64; 8]) -> Halves {
        // SAFETY: both types are 64 bytes of plain bits.
        let [low, high] = unsafe { transmute::<[u64; 8], [__m256i; 2]>(lanes) };
        Halves(low, high)
    }
}

/// Only an [`Avx2`] makes one, so holding one proves AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Halves(__m256i, __m256i);

operators! { Halves:
    // SAFETY: a `Halves` proves AVX2.
    BitAnd bitand |a, b| unsafe { Halves(_mm256_and_si256(a.0, b.0), _mm256_and_si256(a.1, b.1)) };
    // SAFETY: a `Halves` proves AVX2.
    BitOr bitor |a, b| unsafe { Halves(_mm256_or_si256(a.0, b.0), _mm256_or_si256(a.1, b.1)) };
    // SAFETY: a `Halves` proves AVX2.
    Sub sub |a, b| unsafe { Halves(_mm256_andnot_si256(b.0, a.0), _mm256_andnot_si256(b.1, a.1)) };
}

impl Lanes for Halves {
    #[inline(always)]
    fn shift(self, amounts: [u64; 4]) -> Self {
        // SAFETY: `self` proves AVX2, and a vector is plain bits.
        unsafe {
            let amounts = transmute::<[u64; 4], __m256i>(amounts);
            Self(
                _mm256_sllv_epi64(self.0, amounts),
                _mm256_srlv_epi64(self.1, amounts),
            )
        }
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        Self(self.1, self.0)
    }

    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_extract_epi64(self.spread().0, 0) as u64 }
    }

    #[inline(always)]
    fn spread(self) -> Self {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let four = _mm256_or_si256(self.0, self.1);
            let two = _mm256_or_si256(four, _mm256_permute4x64_epi64(four, 0b01_00_11_10));
            let one = _mm256_or_si256(two, _mm256_shuffle_epi32(two, 0b01_00_11_10));
            Self(one, one)
        }
    }

    #[inline(always)]
    fn count_with(self, other: Self) -> usize {
        // SAFETY: both types are 128 bytes of plain bits.
        let words =
            unsafe { transmute::<[__m256i; 4], [u64; 16]>([self.0, self.1, other.0, other.1]) };
        let mut count = 0;
        for word in words {
            count += word.count_ones() as usize;
        }
        count
    }
}
