//! The fast path: plain moves, their numbers and plain comments, well inside the buffer.
//!
//! It reads a token exactly as the general path would, or leaves it alone.

use alloc::{boxed::Box, vec};

use memchr::memchr2;

use super::{
    Lexer, MoveText,
    packed::{TOPS, at_least, below, first, load},
};

/// How many bytes must be at hand: enough for a move number and a clock comment.
const WINDOW: usize = 48;
/// A longer comment is left to the general path, which knows the limit.
const COMMENT_SPAN: usize = 4096;
const SLOTS: usize = 4096;

pub(in super::super) enum Quick {
    Move(MoveText),
    Comment,
    Other,
}

impl<R> Lexer<R> {
    /// The next token, if it is a plain one. Comments are passed over unless they are wanted.
    #[inline(always)]
    pub(in super::super) fn quick(&mut self, wants_comments: bool) -> Quick {
        let mut rest = self.source.rest();
        let all = rest.len();
        let (token, length) = loop {
            let Some(window) = rest.first_chunk::<WINDOW>() else {
                break (Quick::Other, 0);
            };
            let (word, packed) = (&window[1..], load(window, 1));
            let is_spaced = is_blank(window[0]);
            if is_spaced && word[0] == b'{' {
                rest = &rest[1..];
                match comment_length(rest) {
                    Some(length) if wants_comments => break (Quick::Comment, length),
                    Some(length) => rest = &rest[length..],
                    None => break (Quick::Other, 0),
                }
                continue;
            }
            let start = match window {
                _ if is_spaced && word[0] >= b'A' => 1,
                [_, b'1'..=b'9', ..] if is_spaced => match number_length(packed) {
                    Some(length) => 1 + length,
                    None => break (Quick::Other, 0),
                },
                [b'A'..=b'z', ..] => 0,
                [b'1'..=b'9', ..] => match number_length(load(window, 0)) {
                    Some(length) => length,
                    None => break (Quick::Other, 0),
                },
                _ if is_spaced => {
                    rest = &rest[1..];
                    continue;
                }
                _ => break (Quick::Other, 0),
            };
            rest = &rest[start..];
            if window[start] < b'A' {
                continue;
            }
            break match self.known.read(&window[start..]) {
                Some((text, length)) => (Quick::Move(text), length),
                None => (Quick::Other, 0),
            };
        };
        let start = all - rest.len();
        self.source.advance(start, start + length);
        token
    }
}

#[inline(always)]
fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\n' || byte == b'\r'
}

/// The length of a move number with its dots, and the space after them.
///
/// The cases are spelled out since they are easy to predict, and so need not be waited for.
#[inline(always)]
fn number_length(packed: u64) -> Option<usize> {
    let (digits, after) = match packed.to_le_bytes() {
        [_, b'.', ..] => (1, packed >> 16),
        [_, b'0'..=b'9', b'.', ..] => (2, packed >> 24),
        [_, b'0'..=b'9', b'0'..=b'9', b'.', ..] => (3, packed >> 32),
        _ => return None,
    };
    match after.to_le_bytes() {
        [b' ', ..] => Some(digits + 2),
        [b'.', b'.', b' ', ..] => Some(digits + 4),
        [b'.', ..] => None,
        _ => Some(digits + 1),
    }
}

/// The moves that were read last, by their bytes.
///
/// Games repeat a few thousand words, and a look-up has none of the parser's unpredictable branches.
#[derive(Default)]
pub(super) struct KnownMoves {
    slots: Option<Box<[(u64, MoveText); SLOTS]>>,
    misses: usize,
}

impl KnownMoves {
    /// The move at the start of the bytes, and its length, if a blank ends it.
    #[inline(always)]
    fn read(&mut self, bytes: &[u8]) -> Option<(MoveText, usize)> {
        let packed = load(bytes, 0);
        let ends = below(packed, b'"') | (packed & TOPS);
        let length = first(ends);
        // The byte that ends the word is part of the key, so a hit needs no other test.
        let key = packed & (ends ^ ends.wrapping_sub(1));
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        match &self.slots {
            Some(slots) if slots[slot].0 == key => Some((slots[slot].1, length)),
            _ => Some((self.learn(key, length, slot)?, length)),
        }
    }

    #[inline(never)]
    fn learn(&mut self, key: u64, length: usize, slot: usize) -> Option<MoveText> {
        let bytes = key.to_le_bytes();
        if !is_blank(*bytes.get(length)?) {
            return None;
        }
        let text = MoveText::read_plain(&bytes[..length])?;
        match &mut self.slots {
            Some(slots) => slots[slot] = (key, text),
            // A game or two would not repay the table.
            None if self.misses < 256 => self.misses += 1,
            None => self.slots = vec![(key, text); SLOTS].try_into().ok(),
        }
        Some(text)
    }
}

/// The length of a comment that holds no second `{`.
#[inline(always)]
fn comment_length(bytes: &[u8]) -> Option<usize> {
    // In a short comment, such as a clock time, the first byte above `z` is the closing brace.
    for at in [1, 9, 17, 25, 33] {
        let high = at_least(load(bytes, at), b'{');
        if high != 0 {
            let end = at + first(high);
            if bytes[end] == b'}' {
                return Some(end + 1);
            }
            break;
        }
    }
    let end = 1 + memchr2(b'{', b'}', &bytes[1..bytes.len().min(COMMENT_SPAN)])?;
    (bytes[end] == b'}').then_some(end + 1)
}
