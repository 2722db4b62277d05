//! What a rule set decides besides its board.

use super::{MillRules, Mlynek, MoveKind};
use crate::mlynek::{Board, Color, FEWEST_MEN};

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

impl<K: MoveKind> MillRules<K> {
    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The number of men that each side starts with.
    #[inline]
    pub const fn men(&self) -> usize {
        self.settings.men as usize
    }

    /// The colour that makes the first move.
    #[inline]
    pub const fn first(&self) -> Color {
        self.settings.first
    }

    /// Whether a side with men in hand may move a man on the board.
    #[inline]
    pub const fn slide_while_placing(&self) -> bool {
        self.settings.slide_while_placing
    }

    /// How many times a position must stand to draw the game, if repetition draws at all.
    #[inline]
    pub fn repetition_limit(&self) -> Option<u32> {
        self.settings.repetition_limit.map(u32::from)
    }

    /// How many plies without a placement or a capture draw the game, if any number does.
    #[inline]
    pub fn quiet_limit(&self) -> Option<u32> {
        self.settings.quiet_limit.map(u32::from)
    }

    /// The same settings on another board, with `men` men a side.
    ///
    /// # Errors
    ///
    /// As for [`with_men`](Self::with_men).
    ///
    /// ```
    /// # use plansza::{Mlynek, mlynek::Board};
    /// assert_eq!(Mlynek::standard().with_board(Board::twelve(), 12)?, Mlynek::twelve());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_board(self, board: Board, men: usize) -> Result<Self, RulesError> {
        Self { board, ..self }.with_men(men)
    }

    /// Sets the number of men that each side starts with.
    ///
    /// # Errors
    ///
    /// They are fewer than three, or both sides' men do not fit on the board together.
    ///
    /// ```
    /// # use plansza::Mlynek;
    /// assert_eq!(Mlynek::standard().with_men(12)?.men(), 12);
    /// assert!(Mlynek::standard().with_men(13).is_err());
    /// # Ok::<(), plansza::mlynek::RulesError>(())
    /// ```
    pub fn with_men(mut self, men: usize) -> Result<Self, RulesError> {
        let points = self.board.points().len();
        if men < FEWEST_MEN.into() {
            return Err(RulesError::TooFewMen { men });
        }
        if men > points / 2 {
            return Err(RulesError::TooManyMen { men, points });
        }
        self.settings.men = men as u8;
        Ok(self)
    }

    /// Sets the colour that makes the first move.
    #[must_use]
    pub const fn with_first(mut self, first: Color) -> Self {
        self.settings.first = first;
        self
    }

    /// Sets how many times a position must stand to draw the game. `None` lifts the rule.
    ///
    /// # Errors
    ///
    /// The limit is not from 2 to 255.
    pub fn with_repetition_limit(mut self, limit: Option<u32>) -> Result<Self, RulesError> {
        let check = |limit| match u8::try_from(limit) {
            Ok(times @ 2..) => Ok(times),
            _ => Err(RulesError::RepetitionLimit { limit }),
        };
        self.settings.repetition_limit = limit.map(check).transpose()?;
        Ok(self)
    }

    /// Sets how many plies without a placement or a capture draw the game. `None` lifts the rule.
    ///
    /// # Errors
    ///
    /// The limit is not from 1 to 65,535.
    pub fn with_quiet_limit(mut self, limit: Option<u32>) -> Result<Self, RulesError> {
        self.settings.quiet_limit = limit.map(check_quiet_limit).transpose()?;
        Ok(self)
    }
}

impl Mlynek {
    /// Whether a side with three men may move a man to any empty point.
    #[inline]
    pub const fn flying(&self) -> bool {
        self.settings.flying
    }

    /// The number of men taken by a move that closes two mills or more: 1 or 2.
    #[inline]
    pub const fn double_mill_takes(&self) -> usize {
        self.settings.double_mill_takes as usize
    }

    /// Sets whether a side with three men may move a man to any empty point.
    #[must_use]
    pub const fn with_flying(mut self, flying: bool) -> Self {
        self.settings.flying = flying;
        self
    }

    /// Sets the number of men taken by a move that closes two mills or more.
    ///
    /// # Errors
    ///
    /// It is neither 1 nor 2.
    pub fn with_double_mill_takes(mut self, men: usize) -> Result<Self, RulesError> {
        if !matches!(men, 1 | 2) {
            return Err(RulesError::DoubleMillTakes { men });
        }
        self.settings.double_mill_takes = men as u8;
        Ok(self)
    }

    /// Sets whether a side with men in hand may move a man on the board.
    #[must_use]
    pub const fn with_slide_while_placing(mut self, allowed: bool) -> Self {
        self.settings.slide_while_placing = allowed;
        self
    }
}

pub(crate) fn check_quiet_limit(limit: u32) -> Result<u16, RulesError> {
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
