//! The two paths for CPUs with AVX2, and their intrinsics.

#![allow(unsafe_code)]

use core::{arch::x86_64::*, mem::transmute};

use super::{
    Cpu, Lanes, Register, Row, Vectors, detect,
    lanes::{NoVectors, REVERSED_BYTES, operators},
};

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
    fn register(self) -> Option<impl Register> {
        Scalar(()).register()
    }

    #[inline(always)]
    fn extract_bits(self, bits: u64, mask: u64) -> Option<u64> {
        // SAFETY: `self` proves BMI2.
        Some(unsafe { _pext_u64(bits, mask) })
    }

    #[inline(always)]
    fn pick<const ROWS: usize>(
        self,
        items: &[Row; ROWS],
        among: u64,
        bits: u64,
    ) -> Option<[(Row, usize); ROWS]> {
        let wanted = self.extract_bits(bits, among)?;
        let mut picked = [([0; 8], 0); ROWS];
        for row in 0..ROWS {
            let wanted = (wanted >> (8 * row)) as usize % 256;
            // SAFETY: `self` proves AVX2, and a vector is plain bits.
            let front = unsafe {
                let shuffle = transmute::<Row, __m128i>(SHUFFLES.0[wanted]);
                let items = transmute::<Row, __m128i>(items[row]);
                transmute::<__m128i, Row>(_mm_shuffle_epi8(items, shuffle))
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
            let left = _mm256_sllv_epi64(self.0, amounts);
            Self(left, _mm256_srlv_epi64(self.1, amounts))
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

/// Holding one proves AVX2.
#[derive(Clone, Copy)]
struct Quad(__m256i);

operators! { Quad:
    // SAFETY: a `Quad` proves AVX2.
    BitAnd bitand |a, b| Quad(unsafe { _mm256_and_si256(a.0, b.0) });
    // SAFETY: a `Quad` proves AVX2.
    BitOr bitor |a, b| Quad(unsafe { _mm256_or_si256(a.0, b.0) });
    // SAFETY: a `Quad` proves AVX2.
    Sub sub |a, b| Quad(unsafe { _mm256_andnot_si256(b.0, a.0) });
}

impl Register for Quad {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        // SAFETY: `self` proves AVX2, and the slice has four words.
        Self(unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: `self` proves AVX2, and the slice has four words.
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let count = _mm_cvtsi32_si128(bits.abs());
            Self(if bits >= 0 {
                _mm256_sll_epi64(self.0, count)
            } else {
                _mm256_srl_epi64(self.0, count)
            })
        }
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, self.splat(0).0) })
    }

    #[inline(always)]
    fn are_all_zero(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self {
        // The number of set bits in each of the 16 nibbles, once for each half of the register.
        const ONES: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
        let zero = sets[0].splat(0);
        let table = zero.load([ONES; 2].as_flattened());
        let mut bytes = zero;
        for set in sets {
            for nibbles in [set, set.shifted(-4)] {
                let nibbles = nibbles & zero.splat(0x0f0f_0f0f_0f0f_0f0f);
                // SAFETY: `set` proves AVX2.
                bytes = Self(unsafe {
                    _mm256_add_epi8(bytes.0, _mm256_shuffle_epi8(table.0, nibbles.0))
                });
            }
        }
        // SAFETY: `bytes` proves AVX2.
        Self(unsafe { _mm256_sad_epu8(bytes.0, zero.0) })
    }

    #[inline(always)]
    fn where_less(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpgt_epi64(other.0, self.0) })
    }

    #[inline(always)]
    fn shifted_left(self, amounts: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sllv_epi64(self.0, amounts.0) })
    }

    #[inline(always)]
    fn shifted_right(self, amounts: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srlv_epi64(self.0, amounts.0) })
    }

    #[inline(always)]
    fn rotated_left(self, amounts: Self) -> Self {
        self.shifted_left(amounts) | self.shifted_right(self.splat(64).wrapping_sub(amounts))
    }

    #[inline(always)]
    fn low_product(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_mul_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            _mm256_shuffle_epi8(self.0, self.load([REVERSED_BYTES; 2].as_flattened()).0)
        })
    }
}

/// A CPU with the features of [`Avx2`], for code in which lanes do not pay.
#[derive(Clone, Copy)]
pub(crate) struct Scalar(());

impl Scalar {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        detect::reaches(detect::SCALAR).then_some(Self(()))
    }
}

impl Cpu for Scalar {
    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        None::<NoVectors>
    }

    /// These mostly shift every lane alike, which is quick on any chip with AVX2.
    #[inline(always)]
    fn register(self) -> Option<impl Register> {
        // SAFETY: `self` proves AVX2.
        Some(Quad(unsafe { _mm256_setzero_si256() }))
    }
}
