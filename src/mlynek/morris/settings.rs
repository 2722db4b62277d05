//! The settings that only single steps have.

use super::{Blocked, DoubleMill, FullBoard, Morris, PlacingMill};
use crate::mlynek::{FEWEST_MEN, MAX_POINTS, RulesError, rules::check_quiet_limit};

impl Morris {
    /// The number of men, on the board and in hand, at or below which a side may move a man to
    /// any empty point. `None` if nobody flies.
    #[inline]
    pub fn flying_at(&self) -> Option<usize> {
        self.settings.flying.then_some(self.kind.flying_at.into())
    }

    /// What a step takes that closes two mills or more.
    #[inline]
    pub const fn double_mill(&self) -> DoubleMill {
        match (self.kind.man_for_each_mill, self.settings.double_mill_takes) {
            (true, _) => DoubleMill::TakesOneEach,
            (false, 1) => DoubleMill::TakesOne,
            (false, _) => DoubleMill::TakesTwo,
        }
    }

    /// Whether a man in a mill is safe while his side has a man in none.
    #[inline]
    pub const fn mills_protect(&self) -> bool {
        self.kind.mills_protect
    }

    /// What a mill does while men are being placed.
    #[inline]
    pub const fn placing_mill(&self) -> PlacingMill {
        self.kind.placing_mill
    }

    /// What happens when the placing ends with a man on every point.
    #[inline]
    pub const fn full_board(&self) -> FullBoard {
        self.kind.full_board
    }

    /// What becomes of a player who has no step.
    #[inline]
    pub const fn blocked(&self) -> Blocked {
        self.kind.blocked
    }

    /// Whether the second player is on turn when the placing ends.
    #[inline]
    pub const fn second_slides_first(&self) -> bool {
        self.kind.second_slides_first
    }

    /// Whether a man that has just moved into a mill is barred from going straight back. The bar
    /// lasts one turn, and applies only if the return would leave a mill and close another.
    #[inline]
    pub const fn no_going_back(&self) -> bool {
        self.kind.no_going_back
    }

    /// Whether a mill takes nothing if all its points have been in its side's earlier mills.
    #[inline]
    pub const fn mills_count_once(&self) -> bool {
        self.kind.mills_count_once
    }

    /// The quiet limit while either side has three men on the board, if it has one of its own.
    #[inline]
    pub fn endgame_limit(&self) -> Option<u32> {
        self.kind.endgame_limit.map(u32::from)
    }

    /// Sets [`flying_at`](Self::flying_at). The usual number is 3, and `None` lifts the rule.
    ///
    /// # Errors
    ///
    /// The number is not from 3 to 16.
    ///
    /// ```
    /// # use plansza::Morris;
    /// assert_eq!(Morris::standard().with_flying_at(Some(4))?.flying_at(), Some(4));
    /// # Ok::<(), plansza::mlynek::RulesError>(())
    /// ```
    pub fn with_flying_at(mut self, men: Option<usize>) -> Result<Self, RulesError> {
        self.settings.flying = men.is_some();
        let men = men.unwrap_or(FEWEST_MEN.into());
        if !(FEWEST_MEN.into()..=MAX_POINTS / 2).contains(&men) {
            return Err(RulesError::FlyingAt { men });
        }
        self.kind.flying_at = men as u8;
        Ok(self)
    }

    /// Sets what a step takes that closes two mills or more.
    #[must_use]
    pub fn with_double_mill(mut self, rule: DoubleMill) -> Self {
        self.settings.double_mill_takes = if rule == DoubleMill::TakesTwo { 2 } else { 1 };
        self.kind.man_for_each_mill = rule == DoubleMill::TakesOneEach;
        self
    }

    /// Sets whether a side with men in hand may move a man on the board.
    ///
    /// # Errors
    ///
    /// The second player slides first, or mills are counted later.
    pub fn with_slide_while_placing(mut self, allowed: bool) -> Result<Self, RulesError> {
        self.settings.slide_while_placing = allowed;
        self.checked()
    }

    /// Sets whether a man in a mill is safe while his side has a man in none.
    #[must_use]
    pub const fn with_mills_protect(mut self, applies: bool) -> Self {
        self.kind.mills_protect = applies;
        self
    }

    /// Sets what a mill does while men are being placed.
    ///
    /// # Errors
    ///
    /// Mills are to be counted later, but men slide while placing, the second player slides first,
    /// or a full board is not a draw.
    ///
    /// ```
    /// # use plansza::mlynek::morris::{Morris, PlacingMill};
    /// assert!(Morris::standard().with_placing_mill(PlacingMill::CountedLater).is_ok());
    /// assert!(Morris::lasker().with_placing_mill(PlacingMill::CountedLater).is_err());
    /// ```
    pub fn with_placing_mill(mut self, rule: PlacingMill) -> Result<Self, RulesError> {
        self.kind.placing_mill = rule;
        self.checked()
    }

    /// Sets what happens when the placing ends with a man on every point.
    ///
    /// # Errors
    ///
    /// It is not a draw, and mills are counted later.
    pub fn with_full_board(mut self, rule: FullBoard) -> Result<Self, RulesError> {
        self.kind.full_board = rule;
        self.checked()
    }

    /// Sets what becomes of a player who has no step.
    #[must_use]
    pub const fn with_blocked(mut self, rule: Blocked) -> Self {
        self.kind.blocked = rule;
        self
    }

    /// Sets whether the second player is on turn when the placing ends.
    ///
    /// # Errors
    ///
    /// Men slide while placing, or mills are counted later.
    pub fn with_second_slides_first(mut self, applies: bool) -> Result<Self, RulesError> {
        self.kind.second_slides_first = applies;
        self.checked()
    }

    /// Sets [`no_going_back`](Self::no_going_back).
    #[must_use]
    pub const fn with_no_going_back(mut self, applies: bool) -> Self {
        self.kind.no_going_back = applies;
        self
    }

    /// Sets [`mills_count_once`](Self::mills_count_once).
    #[must_use]
    pub const fn with_mills_count_once(mut self, applies: bool) -> Self {
        self.kind.mills_count_once = applies;
        self
    }

    /// Sets the quiet limit while either side has three men on the board. With `None` the usual
    /// one holds throughout.
    ///
    /// # Errors
    ///
    /// The limit is not from 1 to 65,535.
    ///
    /// ```
    /// # use plansza::Morris;
    /// let game = Morris::twelve().with_no_going_back(true).with_endgame_limit(Some(10))?;
    /// assert_eq!(game, Morris::morabaraba());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_endgame_limit(mut self, limit: Option<u32>) -> Result<Self, RulesError> {
        self.kind.endgame_limit = limit.map(check_quiet_limit).transpose()?;
        Ok(self)
    }

    /// Refuses the mixes in which one setting leaves another without a meaning.
    fn checked(self) -> Result<Self, RulesError> {
        let counts_mills = self.placing_mill() == PlacingMill::CountedLater;
        if self.slide_while_placing() && self.second_slides_first() {
            Err(RulesError::FirstSlideWhilePlacing)
        } else if counts_mills && self.slide_while_placing() {
            Err(RulesError::CountedMillsWhileSliding)
        } else if counts_mills && self.second_slides_first() {
            Err(RulesError::FirstSlideAfterCountedMills)
        } else if counts_mills && self.full_board() != FullBoard::Draws {
            Err(RulesError::FullBoardAfterCountedMills)
        } else {
            Ok(self)
        }
    }
}
