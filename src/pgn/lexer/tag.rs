//! Tag pairs, as the standard has them and as they are mistyped.

use alloc::{string::String, vec::Vec};
use std::io::Read;

use super::{
    ErrorKind, LOOKAHEAD, Lexer,
    ahead::count_breaks,
    eight_bytes::{at_least, below, equal, first, load, not_letters},
};
use crate::pgn::{
    Limit, Rules,
    tags::{LONGEST_NAME, START_TAGS, Tags, is_name_byte},
};
use crate::text::typography::is_space;

/// Escapes can double a value.
const TAG_SPAN: usize = 2 * Limit::TagValue.max() + 4 * LOOKAHEAD;
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl<R: Read, G: Rules> Lexer<R, G> {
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
        let is_letter = |byte: u8| byte.is_ascii_alphanumeric();
        let word = self.source.span(name, end, is_letter);
        let has_value = self.source.byte(word) != Some(b']');
        let word = &self.source.window()[name..word];
        let is_known = word == b"Event" || any_start_tag(word).is_some();
        match self.source.character(next) {
            _ if is_known && has_value => true,
            None | Some(('"', _)) => first.is_ascii_alphanumeric(),
            Some((next, _)) => QUOTES.contains(&next) && first.is_ascii_uppercase(),
        }
    }

    /// Whether the token starts a line of the form `[Name value]` that a game's other tags or its
    /// moves follow. Before a blank line and more tags, it is a title.
    pub(in crate::pgn) fn is_unquoted_tag(&mut self) -> bool {
        let Ok(end) = self.source.find(*b"\n\r", 0, LOOKAHEAD) else {
            return false;
        };
        let [b'[', b'A'..=b'Z', inside @ .., b']'] = self.source.window()[..end].trim_ascii()
        else {
            return false;
        };
        if !inside.contains(&b' ') || inside.iter().any(|byte| b"[]".contains(byte)) {
            return false;
        }
        let next = self.blanks(end);
        match self.source.byte(next) {
            Some(b'[') => count_breaks(&self.source.window()[end..next]) == 1,
            next => next.is_some(),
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
    pub(in crate::pgn) fn tag(&mut self) -> Result<(String, String), ErrorKind<G>> {
        let start = self.blanks(1);
        let mut end = self.source.span(start, start + LONGEST_NAME, is_name_byte);
        if self.source.byte(end).is_some_and(is_name_byte) {
            // The rest of a name that is too long would pass for the value.
            self.line_end(end)?;
            return Err(ErrorKind::BadTag);
        }
        let loose = self.loose_name_end(start);
        if self.source.byte(loose) == Some(b'"') && self.is_tag_at(0) {
            end = loose;
        }
        let name = String::from_utf8_lossy(&self.source.window()[start..end]);
        let bare =
            name.trim_end_matches(|symbol| is_space(symbol) || ":=\u{fffd}".contains(symbol));
        let name = any_start_tag(bare.as_bytes()).map_or(&*name, |_| bare);
        let is_foreign = |symbol: char| !u8::try_from(symbol).is_ok_and(is_name_byte);
        let name = name.trim_end_matches(is_space).replace(is_foreign, "_");

        let opening = self.blanks(end);
        let value = match self.source.byte(opening) {
            Some(b'"') => match self.quoted_value(opening + 1) {
                Some(value) => value,
                None => self.mistyped_value(opening)?,
            },
            _ => self.mistyped_value(end)?,
        };
        let fits = Limit::TagValue.check(value.len());
        fits.map(|()| (name, value)).map_err(ErrorKind::Limit)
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
                        return Some(String::from_utf8_lossy(&value).into());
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
    fn mistyped_value(&mut self, from: usize) -> Result<String, ErrorKind<G>> {
        let mut end = self.line_end(from)?;
        let line = self.source.window()[from..end].trim_ascii();
        let is_cut = !matches!(line, [.., b']'] | [_, .., b'"']);
        if is_cut {
            let next_line = self.blanks(end);
            let next_end = self.source.find(*b"\n\r", next_line, next_line + LOOKAHEAD);
            let (Ok(next_end) | Err(next_end)) = next_end;
            let next = self.source.window()[next_line..next_end].trim_ascii();
            if !next.ends_with(b"\"]") || next.contains(&b'[') {
                return Err(ErrorKind::BadTag);
            }
            end = next_end;
            self.source.take(end);
        }
        let line = self.source.window()[from..end].trim_ascii();
        let line = line.strip_suffix(b"]").unwrap_or(line);
        let text = String::from_utf8_lossy(line);
        if text.contains(['[', ']']) || text.is_empty() {
            return Err(ErrorKind::BadTag);
        }
        let text = text.trim_matches(is_space).trim_matches(QUOTES);
        Ok(text.lines().collect::<Vec<_>>().join(" "))
    }

    /// Extends the token to the end of the line.
    fn line_end(&mut self, from: usize) -> Result<usize, ErrorKind<G>> {
        match self.source.find(*b"\n\r", from, TAG_SPAN) {
            Err(TAG_SPAN) => {
                let (_, length) = self.overlong(Limit::TagValue, TAG_SPAN);
                self.source.take(length);
                Err(ErrorKind::Limit(Limit::TagValue))
            }
            Ok(end) | Err(end) => {
                self.source.take(end);
                Ok(end)
            }
        }
    }
}

/// The usual spelling of a tag that says where some game starts, if this is one.
#[inline]
pub(in crate::pgn) fn any_start_tag(name: &[u8]) -> Option<&'static str> {
    let is_named = |tag: &&str| tag.as_bytes().eq_ignore_ascii_case(name);
    START_TAGS.into_iter().find(is_named)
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
        let eight = load(window, name + 3 + length);
        let unprintable = below(eight, b' ') | at_least(eight, 0x7f);
        let special = equal(eight, b'"') | equal(eight, b'\\') | unprintable;
        if special != 0 {
            let length = length + first(special);
            let end = name + 3 + length;
            return (window[end..end + 2] == *b"\"]").then_some((name, length));
        }
    }
    None
}
