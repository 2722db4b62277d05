//! A string of bits: the contents of a page.

use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Default)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub(crate) fn with_capacity(bits: usize) -> Self {
        let words = Vec::with_capacity(bits.div_ceil(64));
        Self { words, len: 0 }
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let (whole, rest) = bytes.as_chunks();
        let mut bits = Self::with_capacity(8 * bytes.len());
        bits.words
            .extend(whole.iter().copied().map(u64::from_le_bytes));
        bits.len = 64 * whole.len();
        rest.iter().for_each(|&byte| bits.push(byte.into(), 8));
        bits
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::from_iter(self.words.iter().flat_map(|word| word.to_le_bytes()));
        bytes.truncate(self.len.div_ceil(8));
        bytes
    }

    /// Appends the lowest `count` bits of `word`. Its other bits must be clear.
    #[inline(always)]
    pub(crate) fn push(&mut self, word: u64, count: usize) {
        let used = self.len % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= word << used;
                if used + count > 64 {
                    self.words.push(word >> (64 - used));
                }
            }
            _ if count > 0 => self.words.push(word),
            _ => {}
        }
        self.len += count;
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.words.shrink_to_fit();
    }

    pub(crate) fn get(&self, index: usize) -> Option<bool> {
        (index < self.len).then(|| self.words[index / 64] >> (index % 64) & 1 == 1)
    }

    /// The number of set bits in `range`.
    pub(crate) fn count(&self, range: Range<usize>) -> usize {
        let ones = |(word, mask): (usize, u64)| (self.words[word] & mask).count_ones() as usize;
        let end = range.end.min(self.len);
        words_in(range.start..end).map(ones).sum()
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }
}

/// The number of each word that a range of bits meets, and its bits that lie in the range.
pub(crate) fn words_in(bits: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (bits.start / 64..bits.end.div_ceil(64)).map(move |word| {
        let before = bits.start.saturating_sub(64 * word);
        let after = (64 * word + 64).saturating_sub(bits.end);
        (word, !0 << before & !0 >> after)
    })
}
