//! The fast path: the plain forms of the common tokens, well inside the buffer.
//!
//! It reads a token exactly as the general path would, or leaves it alone.

use alloc::{boxed::Box, vec};

use memchr::memchr2;

use super::{
    Dialect, Lexer, Nag,
    packed::{TOPS, at_least, below, equal, first, load},
};

/// How many bytes must be at hand: enough for a move number and a clock comment.
const WINDOW: usize = 48;
/// A longer comment is left to the general path, which knows the limit.
const COMMENT_SPAN: usize = 4096;
const SLOTS: usize = 4096;

pub(in crate::pgn) enum Quick<T> {
    Move(T),
    Nag(Nag),
    Comment,
    Open,
    Close,
    Other,
}

impl<R, D: Dialect> Lexer<R, D> {
    /// The next token, if it is a plain one. If not, nothing is passed over.
    ///
    /// Once the game `has_moves`, a `1.` is not plain: it may begin the next game.
    #[inline(always)]
    pub(in crate::pgn) fn quick(&mut self, has_moves: bool) -> Quick<D::Text> {
        let mut rest = self.source.rest();
        let all = rest.len();
        let (token, length) = loop {
            let Some(window) = rest.first_chunk::<WINDOW>() else {
                return Quick::Other;
            };
            // One blank nearly always comes first, and is taken together with what follows it.
            let (skipped, packed) = match window[0] {
                b' ' | b'\n' | b'\r' => (1, load(window, 1)),
                _ => (0, load(window, 0)),
            };
            rest = &rest[skipped..];
            let packed = match packed as u8 {
                b'{' => match comment_length(rest) {
                    Some(length) => break (Quick::Comment, length),
                    None => return Quick::Other,
                },
                b'A'.. => packed,
                b'1' if has_moves && is_first_number(packed) => return Quick::Other,
                b'1'..=b'9' => {
                    let Some(length) = number_length(packed) else {
                        return Quick::Other;
                    };
                    rest = &rest[length..];
                    match load(window, skipped + length) {
                        packed if packed as u8 >= b'A' && packed as u8 != b'{' => packed,
                        _ => continue,
                    }
                }
                b' ' | b'\n' | b'\r' => continue,
                b'(' if may_offer_draw(packed) => return Quick::Other,
                b'(' => break (Quick::Open, 1),
                b')' => break (Quick::Close, 1),
                _ => match nag(packed) {
                    Some((nag, length)) => break (Quick::Nag(nag), length),
                    None => return Quick::Other,
                },
            };
            break match self.known.read(packed, &self.dialect) {
                Some((text, length)) => (Quick::Move(text), length),
                None => return Quick::Other,
            };
        };
        let start = all - rest.len();
        self.source.advance(start, start + length);
        token
    }

    /// Passes over words that can hold no result, up to a bracket or the last blank before doubt.
    #[inline]
    pub(in crate::pgn) fn skip_plain_words(&mut self) {
        let rest = self.source.rest();
        let rest = &rest[..rest.len().min(256)];
        let plain = rest
            .iter()
            .take_while(|&&byte| IS_PLAIN[usize::from(byte)])
            .count();
        let length = match rest.get(plain) {
            Some(b'(' | b')' | b'{') => plain,
            // A result starts with a digit, and may hold spaces.
            _ => (rest[..plain].windows(2))
                .rposition(|pair| pair[0] == b' ' && pair[1].is_ascii_alphabetic())
                .unwrap_or(0),
        };
        self.source.advance(length, length);
    }
}

static IS_PLAIN: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric()
            || matches!(
                byte,
                b' ' | b'\n' | b'\r' | b'.' | b'+' | b'#' | b'=' | b'!' | b'?' | b'$'
            );
        byte += 1;
    }
    table
};

#[inline(always)]
fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b')')
}

#[inline(always)]
fn is_first_number(packed: u64) -> bool {
    matches!(packed.to_le_bytes(), [b'1', b'.', next, ..] if next != b'.')
}

/// Whether a `(` may be that of `(=)`, with any blanks inside.
#[inline(always)]
fn may_offer_draw(packed: u64) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'{' | b'\n' | b'\r');
    let [_, first, second, ..] = packed.to_le_bytes();
    !is_plain(if first == b' ' { second } else { first })
}

#[inline(never)]
fn nag(packed: u64) -> Option<(Nag, usize)> {
    let (number, length) = match packed.to_le_bytes() {
        [b'$', ones @ b'0'..=b'9', end, ..] if ends_word(end) => (ones - b'0', 2),
        [b'$', tens @ b'0'..=b'9', ones @ b'0'..=b'9', end, ..] if ends_word(end) => {
            (10 * (tens - b'0') + (ones - b'0'), 3)
        }
        [b'!', end, ..] if ends_word(end) => (1, 1),
        [b'?', end, ..] if ends_word(end) => (2, 1),
        [b'!', b'!', end, ..] if ends_word(end) => (3, 2),
        [b'?', b'?', end, ..] if ends_word(end) => (4, 2),
        [b'!', b'?', end, ..] if ends_word(end) => (5, 2),
        [b'?', b'!', end, ..] if ends_word(end) => (6, 2),
        _ => return None,
    };
    Some((Nag(number), length))
}

/// A move that a sign such as `!?` ends, and its length without the sign.
#[inline(never)]
fn signed_move<D: Dialect>(packed: u64, dialect: &D) -> Option<(D::Text, usize)> {
    let length = first(equal(packed, b'!') | equal(packed, b'?'));
    let bytes = packed.to_le_bytes();
    let word = bytes
        .get(..length)
        .filter(|word| word.iter().all(u8::is_ascii_graphic))?;
    nag(packed.checked_shr(8 * length as u32)?)?;
    Some((dialect.read_plain(word)?, length))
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
pub(super) struct KnownMoves<T> {
    slots: Option<Box<[(u64, T); SLOTS]>>,
    misses: usize,
}

impl<T: Clone> KnownMoves<T> {
    pub(super) fn new() -> Self {
        let (slots, misses) = (None, 0);
        Self { slots, misses }
    }

    /// The move at the start of eight bytes, and its length.
    #[inline(always)]
    fn read(&mut self, packed: u64, dialect: &impl Dialect<Text = T>) -> Option<(T, usize)> {
        let ends = below(packed, b'"') | equal(packed, b')') | (packed & TOPS);
        let length = first(ends);
        // The byte that ends the word is part of the key, so a hit needs no other test.
        let key = packed & (ends ^ ends.wrapping_sub(1));
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        match &self.slots {
            Some(slots) if slots[slot].0 == key => Some((slots[slot].1.clone(), length)),
            _ => match self.learn(key, length, slot, dialect) {
                Some(text) => Some((text, length)),
                None => signed_move(packed, dialect),
            },
        }
    }

    #[inline(never)]
    fn learn(
        &mut self,
        key: u64,
        length: usize,
        slot: usize,
        dialect: &impl Dialect<Text = T>,
    ) -> Option<T> {
        let bytes = key.to_le_bytes();
        if !ends_word(*bytes.get(length)?) {
            return None;
        }
        let text = dialect.read_plain(&bytes[..length])?;
        match &mut self.slots {
            Some(slots) => slots[slot] = (key, text.clone()),
            // A game or two would not repay the table.
            None if self.misses < 256 => self.misses += 1,
            None => self.slots = vec![(key, text.clone()); SLOTS].try_into().ok(),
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
