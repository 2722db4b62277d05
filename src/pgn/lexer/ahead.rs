//! Looking past the token, which stays as it is.

use std::io::Read;

use super::{COMMENT_SPAN, GameResult, LOOKAHEAD, Lexer, Rules, is_blank};

/// How far the end of some prose is looked for.
const PROSE_SPAN: usize = 8 * 1024;

impl<R: Read, G: Rules> Lexer<R, G> {
    /// The first offset from `at` that holds no space or tab, nor a line break if so asked.
    pub(super) fn skip_ahead(&mut self, mut at: usize, across_lines: bool) -> usize {
        for _ in 0..LOOKAHEAD {
            match self.source.character(at) {
                Some(('\n' | '\r', _)) if !across_lines => break,
                Some((symbol, length)) if is_blank(symbol) => at += length,
                _ => break,
            }
        }
        at
    }

    /// The first such byte after the token.
    pub(in crate::pgn) fn peek(&mut self, across_lines: bool) -> Option<u8> {
        let at = self.skip_ahead(self.source.token().len(), across_lines);
        self.source.byte(at)
    }

    /// Whether the token is the last of its line, or at least the last before a tag.
    pub(in crate::pgn) fn ends_line(&mut self) -> bool {
        self.ends_line_at(self.source.token().len())
    }

    pub(in crate::pgn) fn ends_line_at(&mut self, offset: usize) -> bool {
        let next = self.skip_ahead(offset, false);
        matches!(self.source.byte(next), None | Some(b'\n' | b'\r' | b'['))
    }

    /// Whether a comment follows the token, with no blank line before it.
    pub(in crate::pgn) fn has_comment_next(&mut self) -> bool {
        let end = self.skip_ahead(self.source.token().len(), false);
        let next = self.source.look_ahead(|source| {
            let line = end + usize::from(source.byte(end) == Some(b'\r'));
            let line = line + usize::from(source.byte(line) == Some(b'\n'));
            let start = source.span(line, line + LOOKAHEAD, |byte| b" \t".contains(&byte));
            source.byte(start)
        });
        matches!(next, Some(b'{' | b';'))
    }

    pub(in crate::pgn) fn has_dots_next(&mut self) -> bool {
        let at = self.skip_ahead(self.source.token().len(), true);
        matches!(self.source.character(at), Some(('.' | '…', _)))
    }

    /// Whether nothing but comments stands between an offset and whatever follows the game.
    pub(in crate::pgn) fn ends_game(&mut self, mut at: usize) -> bool {
        loop {
            let next = self.skip_ahead(at, true);
            let breaks = count_breaks(&self.source.window()[at..next]);
            let closers = match self.source.byte(next) {
                None | Some(b'[' | b'%') => return true,
                Some(b'{') => *b"}}",
                Some(b';') => *b"\n\r",
                Some(b'1') => return breaks > 0 && self.source.has_at(next, b"1."),
                // A title.
                Some(byte) => {
                    return breaks > 1 && (byte.is_ascii_alphabetic() || !byte.is_ascii());
                }
            };
            match self.source.find(closers, next, COMMENT_SPAN) {
                Ok(end) => at = end + usize::from(closers == *b"}}"),
                Err(stop) => return stop < COMMENT_SPAN,
            }
        }
    }

    /// The offset of the unmatched `closer`, `)` or `}`, that ends prose within this game.
    pub(in crate::pgn) fn prose_end(&mut self, from: usize, closer: u8) -> Option<usize> {
        let (mut at, mut line, mut depth) = (from, from, 0_usize);
        while at < from + PROSE_SPAN {
            match self.source.byte(at)? {
                b'{' if closer == b'}' => return None,
                b'{' => {
                    at = self.source.find(*b"{}", at + 1, from + PROSE_SPAN).ok()?;
                    self.source.byte(at).filter(|&byte| byte == b'}')?;
                }
                byte if byte == closer && depth == 0 => return Some(at),
                b'(' if closer == b')' => depth += 1,
                b')' if closer == b')' => depth -= 1,
                b'[' if self.is_tag_at(at) => return None,
                b'\n' | b'\r' if ends_in_result(&self.source.window()[line..at]) => return None,
                b'\n' | b'\r' => line = at,
                _ => {}
            }
            at += 1;
        }
        None
    }
}

pub(in crate::pgn) fn ends_in_result(line: &[u8]) -> bool {
    let last_word = line.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next();
    let last_word = last_word.and_then(|word| str::from_utf8(word).ok());
    last_word.and_then(GameResult::from_text).is_some()
}

pub(super) fn count_breaks(blanks: &[u8]) -> usize {
    let count = |end| blanks.iter().filter(|&&byte| byte == end).count();
    count(b'\n').max(count(b'\r'))
}
