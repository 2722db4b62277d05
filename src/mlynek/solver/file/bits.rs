//! A string of bits: the contents of a page.

use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Default)]
pub(in crate::mlynek::solver) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub(in crate::mlynek::solver) fn with_capacity(bits: usize) -> Self {
        let words = Vec::with_capacity(bits.div_ceil(64));
        Self { words, len: 0 }
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let (whole, rest) = bytes.as_chunks();
        let mut bits = Self::with_capacity(8 * bytes.len());
        bits.words
            .extend(whole.iter().copied().map(u64::from_le_bytes));
        bits.len = 64 * whole.len();
        rest.iter().for_each(|&byte| bits.push(byte.into(), 8));
        bits
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<_> = self
            .words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .collect();
        bytes.truncate(self.len.div_ceil(8));
        bytes
    }

    /// Appends the lowest `count` bits of `word`, from 1 to 64. Its other bits must be clear.
    #[inline(always)]
    pub(in crate::mlynek::solver) fn push(&mut self, word: u64, count: usize) {
        let used = self.len % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= word << used;
                if used + count > 64 {
                    self.words.push(word >> (64 - used));
                }
            }
            _ => self.words.push(word),
        }
        self.len += count;
    }

    pub(in crate::mlynek::solver) fn shrink_to_fit(&mut self) {
        self.words.shrink_to_fit();
    }

    pub(in crate::mlynek::solver) fn get(&self, index: usize) -> Option<bool> {
        (index < self.len).then(|| self.words[index / 64] >> (index % 64) & 1 == 1)
    }

    /// The number of set bits in `range`.
    pub(in crate::mlynek::solver) fn count(&self, range: Range<usize>) -> usize {
        let ones = |(word, mask): (usize, u64)| (self.words[word] & mask).count_ones() as usize;
        self.masks(range).map(ones).sum()
    }

    /// Asks `keep` about each set bit in `range`, in order, and clears those that it refuses.
    #[inline]
    pub(in crate::mlynek::solver) fn retain(
        &mut self,
        range: Range<usize>,
        mut keep: impl FnMut(usize) -> bool,
    ) {
        for (number, mask) in self.masks(range) {
            let mut word = self.words[number];
            let mut ones = word & mask;
            while ones != 0 {
                let bit = ones.trailing_zeros() as usize;
                word ^= u64::from(!keep(64 * number + bit)) << bit;
                ones &= ones - 1;
            }
            self.words[number] = word;
        }
    }

    /// The number of each word that `range` meets, and its bits that lie in the range.
    fn masks(&self, range: Range<usize>) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (start, end) = (range.start, range.end.min(self.len));
        (start / 64..end.div_ceil(64)).map(move |word| {
            let (before, after) = (
                start.saturating_sub(64 * word),
                (64 * word + 64).saturating_sub(end),
            );
            (word, !0 << before & !0 >> after)
        })
    }
}
