//! NAGs, and the signs that stand for them.

use core::fmt;

/// A numeric annotation glyph, such as `$1` for a good move. Signs like `!?` are read as these.
///
/// ```
/// use plansza::chess::pgn::Nag;
///
/// assert_eq!(Nag::BLUNDER, Nag(4));
/// assert_eq!(Nag::BLUNDER.to_string(), "$4");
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
