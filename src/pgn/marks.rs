//! What movetext holds besides moves and comments: NAGs and the result.

use core::fmt;

use crate::{
    Player,
    text::typography::{is_dash, is_space},
};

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

/// The result that a record gives. It displays as in PGN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: the game goes on, was abandoned, or its result is not known.
    #[default]
    Unknown,
}

impl GameResult {
    pub(super) const ALL: [Self; 4] = [Self::WhiteWins, Self::BlackWins, Self::Draw, Self::Unknown];

    pub(super) fn of(winner: Option<Player>, white: Player) -> Self {
        match winner {
            Some(winner) if winner == white => Self::WhiteWins,
            Some(_) => Self::BlackWins,
            None => Self::Draw,
        }
    }

    /// The result as PGN writes it.
    #[inline]
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        }
    }

    /// Reads a result as people write it, such as `1 - 0`, `0:1` or `½–½`.
    pub(super) fn from_text(text: &str) -> Option<Self> {
        let is_half = |score| matches!(score, "1/2" | "½" | "0.5" | "0,5" | "1⁄2");
        let Some((white, black)) = text.split_once(is_score_separator) else {
            return match text.trim_matches(is_space) {
                "*" => Some(Self::Unknown),
                score => is_half(score).then_some(Self::Draw),
            };
        };
        match (white.trim_matches(is_space), black.trim_matches(is_space)) {
            ("1", "0") => Some(Self::WhiteWins),
            ("0", "1") => Some(Self::BlackWins),
            (white, black) => (is_half(white) && is_half(black)).then_some(Self::Draw),
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What some programs write for a game that both players lost. No [`GameResult`] says that.
pub(super) const FORFEIT: &str = "0-0";

pub(super) fn is_forfeit(text: &str) -> bool {
    let is_nil = |score: &str| score.trim_matches(is_space) == "0";
    (text.split_once(is_score_separator))
        .is_some_and(|(white, black)| is_nil(white) && is_nil(black))
}

pub(super) fn is_score_separator(symbol: char) -> bool {
    symbol == ':' || is_dash(symbol)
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

/// Whether a text is nothing but signs.
pub(super) fn is_signs(mut text: &str) -> bool {
    while !text.is_empty() {
        let Some((sign, _)) = first_sign(text) else {
            return false;
        };
        text = &text[sign.len()..];
    }
    true
}
