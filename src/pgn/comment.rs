//! Comments as they are read, and as they are kept.

use alloc::{borrow::Cow, string::String};
use core::fmt;

use super::{encoding::Charset, tags::breaks_line};

/// A comment in the reader's buffer. It costs nothing until it is looked at.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    bytes: &'a [u8],
    charset: Charset,
}

impl<'a> Comment<'a> {
    #[inline]
    pub(super) fn new(bytes: &'a [u8], charset: Charset) -> Self {
        Self { bytes, charset }
    }

    #[inline]
    pub(super) fn decoded(text: &'a str) -> Self {
        Self::new(text.as_bytes(), Charset::default())
    }

    /// The text, without its braces and the blanks inside them. Its lines end in `\n`.
    #[must_use]
    pub fn text(self) -> Cow<'a, str> {
        let text = self.charset.decode(self.bytes.trim_ascii());
        if !text.contains('\r') {
            return text;
        }
        let text: String = text.replace("\r\n", "\n").replace('\r', "\n");
        text.into()
    }
}

impl fmt::Display for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text(), f)
    }
}

/// A comment as it can be written and read back: one space between words, and no `}`.
pub(crate) fn clean_comment(text: &str) -> String {
    let is_gap = |symbol: char| symbol == ' ' || breaks_line(symbol);
    let mut cleaned = String::with_capacity(text.len());
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        if !cleaned.is_empty() {
            cleaned.push(' ');
        }
        cleaned.push_str(word);
    }
    if cleaned.contains('}') {
        cleaned = cleaned.replace('}', ")");
    }
    cleaned
}
