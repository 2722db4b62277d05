//! Results, and the scores that tournaments give beyond PGN's four.

use core::fmt;

use crate::{
    Player,
    text::typography::{is_dash, is_space},
};

/// The result that a record gives. It displays as in PGN.
///
/// A forfeit such as `+:-` is a win. A score that is neither a win nor a draw, such as `0-0` or
/// `1/2-0`, is `Unknown`. The `Result` tag keeps both kinds as they were written.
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
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        }
    }

    /// Reads one of the four as people write it, such as `1 - 0`, `0:1` or `½–½`.
    pub(super) fn from_text(text: &str) -> Option<Self> {
        match Score::read(text) {
            Some(score) => score.is_standard().then(|| score.result()),
            None => (text.trim_matches(is_space) == "*").then_some(Self::Unknown),
        }
    }

    pub(super) fn score(self) -> Option<Score> {
        let halves = match self {
            Self::WhiteWins => [2, 0],
            Self::BlackWins => [0, 2],
            Self::Draw => [1, 1],
            Self::Unknown => return None,
        };
        let says_more = false;
        Some(Score { halves, says_more })
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What White and Black were awarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    /// Half points. Two scores agree if these do.
    pub(super) halves: [u8; 2],
    /// Whether the text says more than the points, as a forfeit's does.
    says_more: bool,
}

impl Score {
    /// Reads figures such as `1-0`, `½:0` or `1F-0F`, or a forfeit's signs such as `+:-`. A remark
    /// may follow, as in `1-0 (time)`.
    pub(super) fn read(text: &str) -> Option<Self> {
        if let Some(usual) = GameResult::ALL.iter().find(|usual| usual.as_str() == text) {
            return usual.score();
        }
        let remark = text.find(|symbol: char| symbol == '(' || symbol.is_ascii_lowercase());
        let text = &text[..remark.unwrap_or(text.len())];
        let figure = |side: &str| match side.trim_matches(is_space).trim_end_matches('F') {
            "0" | "0.0" => Some(0),
            "1/2" | "½" | "0.5" | "0,5" | "1⁄2" => Some(1),
            "1" | "1.0" => Some(2),
            _ => None,
        };
        let in_figures = match text.split_once(is_score_separator) {
            Some((white, black)) => figure(white).zip(figure(black)),
            None => (figure(text) == Some(1)).then_some((1, 1)),
        };
        let halves = in_figures.or_else(|| read_signs(text))?.into();
        let says_more = in_figures.is_none() || remark.is_some() || text.contains('F');
        Some(Self { halves, says_more })
    }

    pub(super) fn result(self) -> GameResult {
        let agrees =
            |result: &GameResult| result.score().is_some_and(|it| it.halves == self.halves);
        GameResult::ALL.into_iter().find(agrees).unwrap_or_default()
    }

    /// Whether a [`GameResult`] says all that this does.
    pub(super) fn is_standard(self) -> bool {
        self.result().score() == Some(self)
    }

    /// What the `Result` tag holds for this score, which was read from `text`.
    pub(super) fn spelling(self, text: &str) -> &str {
        match (self.halves, self.says_more) {
            _ if self.is_standard() => self.result().as_str(),
            ([0, 0], false) => "0-0",
            _ => text.trim_matches(is_space),
        }
    }
}

fn read_signs(text: &str) -> Option<(u8, u8)> {
    let halves = |sign| match sign {
        '+' => Some(2),
        _ => is_dash(sign).then_some(0),
    };
    let mut signs = text.chars().filter(|&symbol| !is_space(symbol));
    let sides = (halves(signs.next()?)?, halves(signs.next_back()?)?);
    let is_forfeit = match signs.next() {
        Some(between) => between == '/' || is_score_separator(between),
        // Two dashes are a null move, or a tag without a value.
        None => sides != (0, 0),
    };
    (is_forfeit && signs.next().is_none() && sides != (2, 2)).then_some(sides)
}

pub(super) fn is_score_separator(symbol: char) -> bool {
    symbol == ':' || is_dash(symbol)
}
