//! What a rule set decides besides its board.

use crate::mlynek::Color;

/// The settings of a rule set, which its constructors have checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Settings {
    pub(crate) men: u8,
    pub(crate) first: Color,
    pub(crate) flying: bool,
    pub(crate) double_mill_takes: u8,
    pub(crate) slide_while_placing: bool,
    pub(crate) repetition_limit: Option<u8>,
    pub(crate) quiet_limit: Option<u16>,
}

pub(crate) fn quiet_limit(limit: u32) -> Result<u16, RulesError> {
    match u16::try_from(limit) {
        Ok(plies @ 1..) => Ok(plies),
        _ => Err(RulesError::QuietLimit { limit }),
    }
}

/// Why some settings make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Both sides would have lost before the first move.
    #[error("a side needs at least 3 men, not {men}")]
    TooFewMen {
        /// The number asked for.
        men: usize,
    },
    /// Both sides' men do not fit on the board together.
    #[error("{men} men a side do not fit on {points} points")]
    TooManyMen {
        /// The number asked for.
        men: usize,
        /// The number of points on the board.
        points: usize,
    },
    /// A double mill would take neither one man nor two.
    #[error("a double mill takes 1 or 2 men, not {men}")]
    DoubleMillTakes {
        /// The number asked for.
        men: usize,
    },
    /// The repetition limit is out of range.
    #[error("the repetition limit must be from 2 to 255, not {limit}")]
    RepetitionLimit {
        /// The limit asked for.
        limit: u32,
    },
    /// The quiet limit is out of range.
    #[error("the quiet limit must be from 1 to 65535 plies, not {limit}")]
    QuietLimit {
        /// The limit asked for.
        limit: u32,
    },
    /// The number of men at which a side flies is out of range.
    #[error("a side can fly at from 3 to 16 men, not at {men}")]
    FlyingAt {
        /// The number asked for.
        men: usize,
    },
    /// The second player is to slide first, but anyone may slide from the start.
    #[error("the second player cannot slide first where men slide while placing")]
    FirstSlideWhilePlacing,
    /// Mills are to be counted after the placing, but slides would take during it.
    #[error("mills cannot be counted after the placing where men slide while placing")]
    CountedMillsWhileSliding,
    /// The second player is to slide first, but makes the last capture for counted mills.
    #[error("the second player cannot slide first where mills are counted after the placing")]
    FirstSlideAfterCountedMills,
    /// A full board is to be judged, but the captures for counted mills always open it.
    #[error("a full board needs no rule where mills are counted after the placing")]
    FullBoardAfterCountedMills,
}
