//! The fast path: plain moves, their numbers and short comments, well inside the buffer.
//!
//! It reads a token exactly as the general path would, or leaves it alone.

use super::{Lexer, MoveText};

/// A longer comment is left to the general path, which searches with vectors.
const COMMENT_SPAN: usize = 128;
const ONES: u64 = u64::from_le_bytes([1; 8]);
pub(super) const TOPS: u64 = ONES << 7;

pub(in super::super) enum Quick {
    Move(MoveText),
    Comment,
    Other,
}

impl<R> Lexer<R> {
    #[inline(always)]
    pub(in super::super) fn quick(&mut self) -> Quick {
        let bytes = self.source.rest();
        let mut at = 0;
        let (token, length) = loop {
            let Some(chunk) = chunk_at(bytes, at) else {
                return Quick::Other;
            };
            // One blank nearly always comes first, so it is passed over without a branch.
            let blank = usize::from(chunk[0] == b' ');
            at += blank;
            let [_, word @ .., _] = *chunk;
            let word = if blank == 1 { &word } else { &chunk[..8] };
            let packed = u64::from_le_bytes(word.try_into().unwrap_or_default());
            match word[0] {
                b'{' => match comment_length(&bytes[at..]) {
                    Some(length) => break (Quick::Comment, length),
                    None => return Quick::Other,
                },
                b'A'.. => {
                    let length = first(below(packed, b'"') | (packed & TOPS));
                    if !matches!(word.get(length), Some(b' ' | b'\n' | b'\r')) {
                        return Quick::Other;
                    }
                    match MoveText::read_plain(&word[..length]) {
                        Some(text) => break (Quick::Move(text), length),
                        None => return Quick::Other,
                    }
                }
                b'1'..=b'9' => match number_length(packed) {
                    Some(length) => at += length,
                    None => return Quick::Other,
                },
                b' ' | b'\n' | b'\r' => at += 1,
                _ => return Quick::Other,
            }
        };
        self.source.advance(at, at + length);
        token
    }
}

#[inline(always)]
fn chunk_at(bytes: &[u8], at: usize) -> Option<&[u8; 10]> {
    bytes.get(at..)?.first_chunk()
}

/// The length of a move number with its dots.
#[inline(always)]
fn number_length(packed: u64) -> Option<usize> {
    let digits = first(!below(packed ^ (ONES * u64::from(b'0')), 10) & TOPS);
    let after = packed.checked_shr(8 * digits as u32)?;
    let dots = first(after ^ (ONES * u64::from(b'.')));
    (dots > 0).then_some(digits + dots)
}

/// The length of a comment that holds no second `{`.
#[inline(always)]
fn comment_length(bytes: &[u8]) -> Option<usize> {
    let at = find_either(&bytes[1..], *b"{}", COMMENT_SPAN)? + 1;
    (bytes[at] == b'}').then_some(at + 1)
}

/// Finds one of two bytes nearby, eight at a time. It may give up early near the end.
#[inline(always)]
pub(super) fn find_either(bytes: &[u8], [a, b]: [u8; 2], span: usize) -> Option<usize> {
    let (words, _) = bytes.as_chunks();
    for (index, word) in words.iter().take(span / 8).enumerate() {
        let packed = u64::from_le_bytes(*word);
        let found = equal(packed, a) | equal(packed, b);
        if found != 0 {
            return Some(8 * index + first(found));
        }
    }
    None
}

/// Sets the top bit of each byte that is below `bound`, which is at most 128.
#[inline(always)]
pub(super) fn below(packed: u64, bound: u8) -> u64 {
    !(((packed | TOPS) - ONES * u64::from(bound)) | packed) & TOPS
}

/// Sets the top bit of the first byte that equals `byte`. Later bytes may be marked wrongly.
#[inline(always)]
pub(super) fn equal(packed: u64, byte: u8) -> u64 {
    let difference = packed ^ (ONES * u64::from(byte));
    difference.wrapping_sub(ONES) & !difference & TOPS
}

/// The index of the first byte that is not zero, or 8.
#[inline(always)]
pub(super) fn first(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}
