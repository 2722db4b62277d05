//! Testing eight bytes at once. A test marks a byte by setting its top bit.

const ONES: u64 = u64::from_le_bytes([1; 8]);
pub(super) const TOPS: u64 = ONES << 7;

#[inline(always)]
pub(super) fn load(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap_or_default())
}

/// Marks each byte that is at least `bound`, which is at most 128.
#[inline(always)]
pub(super) fn at_least(eight: u64, bound: u8) -> u64 {
    (((eight | TOPS) - ONES * u64::from(bound)) | eight) & TOPS
}

/// Marks each byte that is below `bound`, which is at most 128.
#[inline(always)]
pub(super) fn below(eight: u64, bound: u8) -> u64 {
    at_least(eight, bound) ^ TOPS
}

/// Marks each byte that is not an ASCII letter.
#[inline(always)]
pub(super) fn not_letters(eight: u64) -> u64 {
    let lower_case = eight | (ONES * 0x20);
    below(lower_case, b'a') | at_least(lower_case, b'z' + 1)
}

/// Marks the first byte that equals `byte`, and perhaps wrongly some after it.
#[inline(always)]
pub(super) fn equal(eight: u64, byte: u8) -> u64 {
    let difference = eight ^ (ONES * u64::from(byte));
    difference.wrapping_sub(ONES) & !difference & TOPS
}

/// The index of the first marked byte, or 8.
#[inline(always)]
pub(super) fn first(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}
