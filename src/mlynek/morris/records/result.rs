//! Results, by the colours of Morris.

use core::fmt;

use crate::{mlynek::Color, pgn};

/// The result that a record gives. It displays as in the record, where light is White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0`
    LightWins,
    /// `0-1`
    DarkWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: the game goes on, was abandoned, or its result is not known.
    #[default]
    Unknown,
}

impl GameResult {
    /// The side that won, if one did.
    #[must_use]
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::LightWins => Some(Color::Light),
            Self::DarkWins => Some(Color::Dark),
            Self::Draw | Self::Unknown => None,
        }
    }

    pub(super) fn from_pgn(result: pgn::GameResult) -> Self {
        let mut known = [Self::LightWins, Self::DarkWins, Self::Draw].into_iter();
        known
            .find(|ours| ours.to_pgn() == result)
            .unwrap_or_default()
    }

    pub(super) fn to_pgn(self) -> pgn::GameResult {
        match self {
            Self::LightWins => pgn::GameResult::WhiteWins,
            Self::DarkWins => pgn::GameResult::BlackWins,
            Self::Draw => pgn::GameResult::Draw,
            Self::Unknown => pgn::GameResult::Unknown,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_pgn().fmt(f)
    }
}
