//! Comments as they are read, and as they are kept.

use alloc::{borrow::Cow, string::String};
use core::fmt;

use super::{Tags, tags::breaks_line};

/// A comment in the reader's buffer. It costs nothing until it is looked at.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    pub(super) bytes: &'a [u8],
    /// Those of its game, which note that undecodable text was asked for.
    pub(super) tags: &'a Tags,
}

impl<'a> Comment<'a> {
    /// The text, without its braces and the blanks inside them. Its lines end in `\n`.
    ///
    /// Bytes that do not decode come as U+FFFD, and asking for them makes the game end in
    /// [`Undecodable`](super::ErrorKind::Undecodable), unless the reader is lenient.
    #[must_use]
    pub fn text(self) -> Cow<'a, str> {
        let text = self.lossy_text();
        if matches!(text, Cow::Owned(_)) && str::from_utf8(self.bytes).is_err() {
            self.tags.note_undecoded(&text, None);
        }
        text
    }

    /// The text, for a caller who looks only at its ASCII.
    pub(crate) fn lossy_text(self) -> Cow<'a, str> {
        let text = String::from_utf8_lossy(self.bytes.trim_ascii());
        if !text.contains('\r') {
            return text;
        }
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    }
}

impl fmt::Display for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.lossy_text(), f)
    }
}

/// A comment as it can be written and read back: one space between words, one blank line between
/// paragraphs, and no `}`.
pub(crate) fn clean_comment(text: &str) -> String {
    let is_gap = |symbol: char| symbol == ' ' || breaks_line(symbol);
    let after_last_brace = text.rfind('{').map_or(usize::MAX, |at| text.len() - at);
    let (mut cleaned, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find(|symbol| !is_gap(symbol)) {
        let gap;
        (gap, rest) = rest.split_at(start);
        if !cleaned.is_empty() {
            // A line that starts as a tag does, and a `{` after it, make a comment look unclosed.
            let may_start_line =
                !rest.starts_with(['[', '\u{feff}']) || rest.len() < after_last_brace;
            let starts_paragraph = may_start_line && holds_blank_line(gap);
            cleaned.push_str(if starts_paragraph { "\n\n" } else { " " });
        }
        let word;
        (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        cleaned.push_str(word);
    }
    if cleaned.contains('}') {
        cleaned = cleaned.replace('}', ")");
    }
    cleaned
}

fn holds_blank_line(gap: &str) -> bool {
    let is_twice = |end| gap.matches(end).nth(1).is_some();
    gap.len() > 1 && (is_twice('\n') || is_twice('\r') || gap.contains('\u{2029}'))
}
