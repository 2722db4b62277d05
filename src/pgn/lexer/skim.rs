//! The fast path for variations that nobody reads. It passes over what the general path would.

use super::{
    Lexer, Rules,
    quick::{WINDOW, comment_length},
};

/// What is given back in doubt is read again, and this bounds how often.
const LONGEST_RUN: usize = 256;

impl<R, G: Rules> Lexer<R, G> {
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
