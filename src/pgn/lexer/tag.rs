//! Tag pairs, as the standard has them and as they are mistyped.

use alloc::{string::String, vec::Vec};
use std::io::Read;

use super::{
    Fault, LOOKAHEAD, Lexer,
    packed::{at_least, below, equal, first, load, not_letters},
};
use crate::pgn::{
    Dialect, Limit,
    tags::{LONGEST_NAME, Tags, is_name_byte},
};
use crate::text::typography::is_space;

/// Escapes can double a value.
const TAG_SPAN: usize = 2 * Limit::TagValue.max() + 4 * LOOKAHEAD;
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl<R: Read, D: Dialect> Lexer<R, D> {
    /// Reads `[Name "value"]` if it is plain ASCII, needs no escape and is at hand.
    #[inline]
    pub(in crate::pgn) fn quick_tag(&mut self, tags: &mut Tags) -> bool {
        let window = self.source.window();
        let Some((name, value)) = plain_tag(window) else {
            return false;
        };
        let length = name + value + 5;
        let is_stored = tags.push_plain(&window[..length], name);
        self.source.take(if is_stored { length } else { 0 });
        is_stored
    }

    /// Whether the `[` at this offset opens a tag, and not a remark in square brackets.
    pub(in crate::pgn) fn is_tag_at(&mut self, bracket: usize) -> bool {
        if plain_tag(&self.source.window()[bracket..]).is_some() {
            return true;
        }
        let name = self.blanks(bracket + 1);
        let end = self.loose_name_end(name);
        let next = self.blanks(end);
        let Some(first) = self.source.byte(name) else {
            return true;
        };
        let is_event = self.source.has_at(name, b"Event") && self.blanks(name + 5) > name + 5;
        match self.source.character(next) {
            _ if is_event => true,
            None | Some(('"', _)) => first.is_ascii_alphanumeric(),
            Some((next, _)) => QUOTES.contains(&next) && first.is_ascii_uppercase(),
        }
    }

    /// The end of a name that may hold spaces and any letter.
    fn loose_name_end(&mut self, start: usize) -> usize {
        let mut at = start;
        while at < start + LONGEST_NAME
            && let Some((symbol, length)) = self.source.character(at)
            && match u8::try_from(symbol) {
                Ok(byte @ ..0x80) => is_name_byte(byte) || b" \t./".contains(&byte),
                _ => !QUOTES.contains(&symbol),
            }
        {
            at += length;
        }
        at
    }

    /// Reads the tag at the start of the token, however it is written.
    ///
    /// A tag that cannot be read takes the rest of its line with it.
    pub(in crate::pgn) fn tag(&mut self) -> Result<(String, String), Fault> {
        let start = self.blanks(1);
        let mut end = self.source.span(start, start + LONGEST_NAME, is_name_byte);
        if self.source.byte(end).is_some_and(is_name_byte) {
            // The rest of a name that is too long would pass for the value.
            self.line_end(end)?;
            return Err(Fault::BadTag);
        }
        let loose = self.loose_name_end(start);
        if self.source.byte(loose) == Some(b'"') && self.is_tag_at(0) {
            end = loose;
        }
        let name = self
            .source
            .charset()
            .decode(&self.source.window()[start..end]);
        let is_foreign = |symbol: char| !u8::try_from(symbol).is_ok_and(is_name_byte);
        let name = name.trim_end_matches(is_space).replace(is_foreign, "_");

        let mut opening = self.blanks(end);
        let value = if self.source.byte(opening) == Some(b'"') {
            self.quoted_value(opening + 1)
        } else {
            opening = end;
            None
        };
        let value = match value {
            Some(value) => value,
            None => self.mistyped_value(opening)?,
        };
        Limit::TagValue.check(value.len()).map_err(Fault::Limit)?;
        Ok((name, value))
    }

    fn blanks(&mut self, from: usize) -> usize {
        let mut at = from;
        while at < from + LOOKAHEAD
            && let Some((symbol, length)) = self.source.character(at)
            && is_space(symbol)
        {
            at += length;
        }
        at
    }

    /// A value that ends at a quote before `]`. A quote anywhere else is taken as text.
    fn quoted_value(&mut self, mut at: usize) -> Option<String> {
        let (mut value, mut has_bare_quote) = (Vec::new(), false);
        while at < TAG_SPAN {
            let mut byte = self.source.byte(at)?;
            at += 1;
            match byte {
                b'\n' | b'\r' => return None,
                b'\\' if matches!(self.source.byte(at), Some(b'"' | b'\\')) => {
                    byte = self.source.byte(at)?;
                    at += 1;
                }
                b'"' => {
                    let bracket = self.blanks(at);
                    if self.source.byte(bracket) == Some(b']') {
                        // With a stray quote, a bracket shows that this tag ran into the next.
                        if has_bare_quote && value.iter().any(|byte| b"[]".contains(byte)) {
                            return None;
                        }
                        self.source.take(bracket + 1);
                        return Some(self.source.charset().decode(&value).into());
                    }
                    has_bare_quote = true;
                }
                _ => {}
            }
            value.push(byte);
        }
        None
    }

    /// A value that fills its line but lacks a quote or the bracket, or was wrapped on to the next.
    fn mistyped_value(&mut self, from: usize) -> Result<String, Fault> {
        let mut end = self.line_end(from)?;
        let line = self.source.window()[from..end].trim_ascii();
        let is_cut = !matches!(line, [.., b']'] | [_, .., b'"']);
        if is_cut {
            let next_line = self.blanks(end);
            let next_end = self.source.find(*b"\n\r", next_line, next_line + LOOKAHEAD);
            let (Ok(next_end) | Err(next_end)) = next_end;
            let next = self.source.window()[next_line..next_end].trim_ascii();
            if !next.ends_with(b"\"]") || next.contains(&b'[') {
                return Err(Fault::BadTag);
            }
            end = next_end;
            self.source.take(end);
        }
        let line = self.source.window()[from..end].trim_ascii();
        let line = line.strip_suffix(b"]").unwrap_or(line);
        let text = self.source.charset().decode(line);
        if text.contains(['[', ']']) || text.is_empty() {
            return Err(Fault::BadTag);
        }
        let text = text.trim_matches(is_space).trim_matches(QUOTES);
        Ok(text.lines().collect::<Vec<_>>().join(" "))
    }

    /// Extends the token to the end of the line.
    fn line_end(&mut self, from: usize) -> Result<usize, Fault> {
        match self.source.find(*b"\n\r", from, TAG_SPAN) {
            Err(TAG_SPAN) => {
                let (_, length) = self.overlong(Limit::TagValue, TAG_SPAN);
                self.source.take(length);
                Err(Fault::Limit(Limit::TagValue))
            }
            Ok(end) | Err(end) => {
                self.source.take(end);
                Ok(end)
            }
        }
    }
}

/// The lengths of the name and the value of a tag that starts with `[`.
#[inline]
fn plain_tag(bytes: &[u8]) -> Option<(usize, usize)> {
    let window = bytes.first_chunk::<128>()?;
    let name = match first(not_letters(load(window, 1))) {
        0 => return None,
        8 => 8 + first(not_letters(load(window, 9))),
        short => short,
    };
    if window[name + 1..name + 3] != *b" \"" {
        return None;
    }
    for length in (0..96).step_by(8) {
        let packed = load(window, name + 3 + length);
        let unprintable = below(packed, b' ') | at_least(packed, 0x7f);
        let special = equal(packed, b'"') | equal(packed, b'\\') | unprintable;
        if special != 0 {
            let length = length + first(special);
            let end = name + 3 + length;
            return (window[end..end + 2] == *b"\"]").then_some((name, length));
        }
    }
    None
}
