//! The fast path: the plain forms of the common tokens, well inside the buffer.
//!
//! It reads a token exactly as the general path would, or leaves it alone.

use alloc::{boxed::Box, vec};
use std::io::Read;

use memchr::memchr2;

use super::{
    Lexer, Nag, Rules,
    eight_bytes::{TOPS, at_least, below, equal, first, load},
};

/// How many bytes must be at hand: enough for a move number and a clock comment.
const WINDOW: usize = 48;
/// A longer comment is left to the general path, which knows the limit.
const COMMENT_SPAN: usize = 4096;
const SLOTS: usize = 4096;
/// Text that `skim` gives back is read again, so it passes over this much at a time.
const LONGEST_RUN: usize = 256;

/// A tag of its own lets a move's text travel in one register. `Item` and `Token` have one too.
#[repr(u8)]
pub(in crate::pgn) enum Quick<T> {
    Move(T),
    Nag(Nag),
    Comment,
    Open,
    Close,
    Other,
}

impl<R: Read, G: Rules> Lexer<R, G> {
    /// The next token, if it is a plain one. If not, the token is the last that was read.
    ///
    /// Comments are passed over unless they are wanted.
    /// Once the game `has_moves`, a `1.` is not plain: it may begin the next game.
    #[inline(always)]
    pub(in crate::pgn) fn quick(
        &mut self,
        wants_comments: bool,
        has_moves: bool,
    ) -> Quick<G::Text> {
        let mut rest = self.source.rest();
        let all = rest.len();
        let mut passed_comment = None;
        let (token, length) = loop {
            let Some(window) = rest.first_chunk::<WINDOW>() else {
                break (Quick::Other, 0);
            };
            // One blank nearly always comes first, and is taken together with what follows it.
            let (skipped, eight) = match window[0] {
                b' ' | b'\n' | b'\r' => (1, load(window, 1)),
                _ => (0, load(window, 0)),
            };
            rest = &rest[skipped..];
            let eight = match eight as u8 {
                b'{' => match comment_length(rest) {
                    Some(length) if wants_comments => break (Quick::Comment, length),
                    Some(length) => {
                        passed_comment = Some((rest.len(), length));
                        rest = &rest[length..];
                        continue;
                    }
                    None => break (Quick::Other, 0),
                },
                b'A'.. => eight,
                b'1'..=b'9' => {
                    let Some(length) = number_length(eight, has_moves) else {
                        break (Quick::Other, 0);
                    };
                    rest = &rest[length..];
                    match load(window, skipped + length) {
                        eight if eight as u8 >= b'A' && eight as u8 != b'{' => eight,
                        _ => continue,
                    }
                }
                b' ' | b'\n' | b'\r' => continue,
                b'(' if may_offer_draw(eight) => break (Quick::Other, 0),
                b'(' => break (Quick::Open, 1),
                b')' => break (Quick::Close, 1),
                _ => match nag(eight) {
                    Some((nag, length)) => break (Quick::Nag(nag), length),
                    None => break (Quick::Other, 0),
                },
            };
            break self.known.read::<G>(eight, &self.options);
        };
        let taken = if length > 0 {
            Some((rest.len(), length))
        } else {
            passed_comment
        };
        if let Some((left, length)) = taken {
            self.source.advance(all - left, all - left + length);
        }
        token
    }

    /// The fast path for variations that nobody reads.
    ///
    /// Passes over comments and words that can hold no result, up to a bracket or to where a
    /// token starts before any doubt.
    #[inline]
    pub(in crate::pgn) fn skim(&mut self) {
        loop {
            let rest = self.source.rest();
            let Some(run) = rest.first_chunk::<{ LONGEST_RUN + WINDOW }>() else {
                return;
            };
            let mut at = 0;
            // The hyphen of castling is no part of a result.
            while at < LONGEST_RUN && (IS_PLAIN[usize::from(run[at])] || run[at..at + 2] == *b"-O")
            {
                at += 1;
            }
            let length = match run[at] {
                b'{' => match comment_length(&rest[at..]) {
                    Some(length) => {
                        self.source.advance(at, at + length);
                        continue;
                    }
                    None => at,
                },
                // The brackets of `e8(Q)` are part of a word.
                b'(' if !matches!(run[..at], [.., b'1' | b'8']) => at,
                b')' => at,
                // A result starts with a digit, and may hold spaces.
                _ => (run[..at].windows(2))
                    .rposition(|pair| pair[0] == b' ' && pair[1].is_ascii_alphabetic())
                    .unwrap_or(0),
            };
            return self.source.advance(length, length);
        }
    }
}

#[inline(always)]
fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b')')
}

/// Whether a `(` may be that of `(=)`, with any blanks inside.
#[inline(always)]
fn may_offer_draw(eight: u64) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'{' | b'\n' | b'\r');
    let [_, first, second, ..] = eight.to_le_bytes();
    !is_plain(if first == b' ' { second } else { first })
}

#[inline(never)]
fn nag(eight: u64) -> Option<(Nag, usize)> {
    let (number, length) = match eight.to_le_bytes() {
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
fn signed_move<G: Rules>(eight: u64, options: &G::Options) -> Option<(G::Text, usize)> {
    let length = first(equal(eight, b'!') | equal(eight, b'?'));
    let bytes = eight.to_le_bytes();
    let word = bytes
        .get(..length)
        .filter(|word| word.iter().all(u8::is_ascii_graphic))?;
    nag(eight.checked_shr(8 * length as u32)?)?;
    Some((G::read_plain(options, word)?, length))
}

/// The length of a move number with its dots, and the space after them.
///
/// The cases are spelled out since they are easy to predict, and so need not be waited for.
#[inline(always)]
fn number_length(eight: u64, has_moves: bool) -> Option<usize> {
    let (digits, after) = match eight.to_le_bytes() {
        [first, b'.', next, ..] if (first == b'1') & (next != b'.') & has_moves => return None,
        [_, b'.', ..] => (1, eight >> 16),
        [_, b'0'..=b'9', b'.', ..] => (2, eight >> 24),
        [_, b'0'..=b'9', b'0'..=b'9', b'.', ..] => (3, eight >> 32),
        _ => return None,
    };
    match after.to_le_bytes() {
        [b' ', ..] => Some(digits + 2),
        [b'.', b'.', b' ', ..] => Some(digits + 4),
        [b'.', b'.', b'A'..=b'z', ..] => Some(digits + 3),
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
    fn read<G: Rules<Text = T>>(&mut self, eight: u64, options: &G::Options) -> (Quick<T>, usize) {
        let ends = below(eight, b'"') | equal(eight, b')') | (eight & TOPS);
        let length = first(ends);
        // The byte that ends the word is part of the key, so a hit needs no other test.
        let key = eight & (ends ^ ends.wrapping_sub(1));
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        match &self.slots {
            Some(slots) if slots[slot].0 == key => (Quick::Move(slots[slot].1.clone()), length),
            _ => self.parse::<G>(eight, key, length, slot, options),
        }
    }

    #[inline(never)]
    fn parse<G: Rules<Text = T>>(
        &mut self,
        eight: u64,
        key: u64,
        length: usize,
        slot: usize,
        options: &G::Options,
    ) -> (Quick<T>, usize) {
        let plain = self
            .learn::<G>(key, length, slot, options)
            .zip(Some(length));
        let found = plain.or_else(|| signed_move::<G>(eight, options));
        found.map_or((Quick::Other, 0), |(text, length)| {
            (Quick::Move(text), length)
        })
    }

    fn learn<G: Rules<Text = T>>(
        &mut self,
        key: u64,
        length: usize,
        slot: usize,
        options: &G::Options,
    ) -> Option<T> {
        let bytes = key.to_le_bytes();
        if !ends_word(*bytes.get(length)?) {
            return None;
        }
        let text = G::read_plain(options, &bytes[..length])?;
        match &mut self.slots {
            Some(slots) => slots[slot] = (key, text.clone()),
            // A game or two would not repay the table.
            None if self.misses < 128 => self.misses += 1,
            None => self.slots = vec![(key, text.clone()); SLOTS].try_into().ok(),
        }
        Some(text)
    }
}

/// The length of a comment that holds no second `{`.
#[inline(always)]
fn comment_length(bytes: &[u8]) -> Option<usize> {
    // A length that is guessed need not be waited for, and a clock is the commonest comment.
    const CLOCK: usize = "{ [%clk 0:03:00] }".len();
    let holds_no_brace = |at| at_least(load(bytes, at), b'{') == 0;
    if bytes[CLOCK - 1] == b'}' && holds_no_brace(1) && holds_no_brace(9) {
        return Some(CLOCK);
    }
    // In a short comment, the first byte above `z` is the closing brace.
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
