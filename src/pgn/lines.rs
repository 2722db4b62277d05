//! Breaking movetext into lines.

use alloc::string::String;
use core::fmt::{self, Write};

use super::tags::START_TAGS;

/// The standard wants fewer than 80 characters on a line.
pub(super) const WIDTH: usize = 79;

/// Fills lines with words, which are never split.
pub(super) struct Lines<'f, 'g> {
    out: &'f mut fmt::Formatter<'g>,
    column: usize,
    pending: String,
    /// Whether the pending word is a `(` that the next one joins.
    is_open: bool,
    /// Whether the pending word needs a space before it, even at the start of a line.
    is_guarded: bool,
}

impl<'f, 'g> Lines<'f, 'g> {
    pub(super) fn new(out: &'f mut fmt::Formatter<'g>) -> Self {
        Self {
            out,
            column: 0,
            pending: String::new(),
            is_open: false,
            is_guarded: false,
        }
    }

    /// Starts a word, for the caller to write.
    pub(super) fn word(&mut self) -> Result<&mut String, fmt::Error> {
        if !core::mem::take(&mut self.is_open) {
            self.flush()?;
        }
        Ok(&mut self.pending)
    }

    pub(super) fn open(&mut self) -> fmt::Result {
        self.word()?.push('(');
        self.is_open = true;
        Ok(())
    }

    pub(super) fn close(&mut self) -> fmt::Result {
        if self.pending.len() >= WIDTH {
            self.flush()?;
        }
        self.pending.push(')');
        Ok(())
    }

    pub(super) fn comment(&mut self, text: &str) -> fmt::Result {
        // Even an indented tag makes a comment look unclosed, if a `{` follows it.
        let may_look_unclosed = text.contains('{') && may_hold_tag(text);
        self.word()?.push('{');
        for (index, paragraph) in text.split("\n\n").enumerate() {
            if index > 0 {
                self.flush()?;
                self.out.write_str("\n\n")?;
                (self.column, self.is_guarded) = (0, starts_oddly(paragraph));
            }
            self.paragraph(paragraph, may_look_unclosed)?;
        }
        self.pending.push('}');
        Ok(())
    }

    /// Readers look for a command such as `[%clk 0:05:00]` on one line. So its words stay together,
    /// and a word that starts oddly stays with the word before it.
    fn paragraph(&mut self, text: &str, may_look_unclosed: bool) -> fmt::Result {
        let mut pieces = text.split(' ');
        let mut last = pieces.next().unwrap_or_default();
        self.pending.push_str(last);
        for piece in pieces {
            let is_command = piece.starts_with("[%");
            let starts_oddly = starts_oddly(piece);
            let is_argument = !is_command && last.starts_with("[%") && !last.ends_with(']');
            let fits = self.pending.len() + piece.len() + 2 < WIDTH;
            let must_join = starts_oddly && may_look_unclosed && !piece.starts_with('%');
            if must_join || (fits && (starts_oddly || is_argument)) {
                self.pending.extend([" ", piece]);
            } else {
                self.word()?.push_str(piece);
                self.is_guarded = starts_oddly;
            }
            last = piece;
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> fmt::Result {
        let width = self.pending.chars().count();
        if self.column > 0 && self.column + 1 + width > WIDTH {
            self.out.write_char('\n')?;
            self.column = 0;
        }
        if core::mem::take(&mut self.is_guarded) | (self.column > 0) {
            self.out.write_char(' ')?;
            self.column += 1;
        }
        self.column += width;
        self.out.write_str(&self.pending)?;
        self.pending.clear();
        Ok(())
    }
}

/// Whether readers would take a line that starts so for an escape or a tag.
fn starts_oddly(text: &str) -> bool {
    text.starts_with(['%', '[', '\u{feff}']) && !text.starts_with("[%")
}

/// A tag has a quote, or one of the names that are known without it.
fn may_hold_tag(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let mut names = START_TAGS.iter().chain(&["Event"]);
    text.contains(['"', '“', '”', '„'])
        || names.any(|name| text.contains(&name.to_ascii_lowercase()))
}
