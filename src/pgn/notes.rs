//! What annotates a move: comments, NAGs, and the signs that stand for NAGs.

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
    pub fn text(self) -> Cow<'a, str> {
        let text = self.lossy_text();
        if matches!(text, Cow::Owned(_)) && str::from_utf8(self.bytes).is_err() {
            self.tags.note_undecoded(&text, None);
        }
        text
    }

    /// The text, for a caller who looks only at its ASCII.
    pub(crate) fn lossy_text(self) -> Cow<'a, str> {
        let bytes = self.bytes.trim_ascii();
        // The strict check is several times as fast.
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        if !bytes.contains(&b'\r') {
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

/// A numeric annotation glyph, such as `$1` for a good move. Signs like `!?` are read as these.
///
/// ```
/// use plansza::chess::pgn::Nag;
///
/// assert_eq!(Nag::BLUNDER, Nag(4));
/// assert_eq!(Nag::BLUNDER.to_string(), "$4");
/// assert_eq!([Nag(0), Nag::DUBIOUS, Nag(7)].map(Nag::sign), [None, Some("?!"), None]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nag(pub u8);

impl Nag {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The sign to show after a move, if this is one of the six NAGs that judge a move.
    pub fn sign(self) -> Option<&'static str> {
        let signs = ["!", "?", "!!", "??", "!?", "?!"];
        signs.get(usize::from(self.0).checked_sub(1)?).copied()
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}

/// Signs that follow a move, with the NAG of each. One with none says nothing that the board does
/// not. Where one sign begins another, the longer is first.
const SIGNS: &[(&str, Option<u8>)] = &[
    ("!!!", Some(3)),
    ("???", Some(4)),
    ("!!", Some(3)),
    ("??", Some(4)),
    ("!?", Some(5)),
    ("?!", Some(6)),
    ("!", Some(1)),
    ("?", Some(2)),
    ("‼", Some(3)),
    ("⁇", Some(4)),
    ("⁉", Some(5)),
    ("⁈", Some(6)),
    ("□", Some(7)),
    ("=/+", Some(15)),
    ("=/∞", Some(44)),
    ("=+", Some(15)),
    ("=", Some(10)),
    ("∞", Some(13)),
    ("~", Some(13)),
    ("+/=", Some(14)),
    ("+=", Some(14)),
    ("⩲", Some(14)),
    ("⩱", Some(15)),
    ("+/-", Some(16)),
    ("±", Some(16)),
    ("-/+", Some(17)),
    ("∓", Some(17)),
    ("+--", Some(20)),
    ("--+", Some(21)),
    ("+-", Some(18)),
    ("-+", Some(19)),
    ("⨀", Some(22)),
    ("⟳", Some(32)),
    ("↑", Some(36)),
    ("→", Some(40)),
    ("⇆", Some(132)),
    ("∆", Some(140)),
    ("⌓", Some(142)),
    ("TN", Some(146)),
    ("e.p.", None),
    ("e.p", None),
    ("ep", None),
    ("+", None),
    ("#", None),
    ("†", None),
    ("‡", None),
    (".", None),
];

/// The sign that begins a text, and its NAG.
pub(super) fn first_sign(text: &str) -> Option<(&'static str, Option<Nag>)> {
    let first = *text.as_bytes().first()?;
    if first.is_ascii_alphanumeric() && !matches!(first, b'T' | b'e') {
        return None;
    }
    let begins = |sign: &str| sign.as_bytes()[0] == first && text.starts_with(sign);
    let (sign, nag) = SIGNS.iter().find(|(sign, _)| begins(sign))?;
    Some((sign, nag.map(Nag)))
}

/// What is left of a text after the signs that begin it.
pub(super) fn after_signs(mut text: &str) -> &str {
    while let Some((sign, _)) = first_sign(text) {
        text = &text[sign.len()..];
    }
    text
}
