//! How a game of Morris ends.

use crate::{
    Game, Outcome, Player,
    game::past,
    mlynek::{
        Color, Ending,
        morris::{Blocked, DoubleMill, FullBoard, Morris, Move, Position},
        position::counters::FEWEST_MEN,
    },
};

impl Morris {
    /// The earlier occurrences of a position, as [`past::cycles`] gives them.
    #[inline]
    pub(crate) fn cycles<'a, T>(
        &self,
        position: &Position,
        past: &'a [T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> impl Iterator<Item = &'a [T]> {
        past::cycles(
            past,
            position.quiet_plies(),
            move |earlier| own(earlier).repeats(position),
            move |before, after| {
                let is_pass = || self.check(own(before), Move::PASS).is_ok();
                own(before).occupied() == own(after).occupied() && !is_pass()
            },
        )
    }

    /// [`Game::outcome`], for a past whose positions `own` unwraps.
    #[inline]
    pub(crate) fn judge<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> Option<Outcome<Ending>> {
        let is_repeated = |limit| {
            self.cycles(position, past, own)
                .nth(limit as usize - 2)
                .is_some()
        };
        if let Some(outcome) = self.outcome_without_moves(position) {
            Some(outcome)
        } else if position.owed() != 0 {
            None
        } else if self.repetition_limit().is_some_and(is_repeated) {
            Some(Outcome::draw(Ending::Repetition))
        } else if position.quiet_plies() >= self.quiet_limit_in(position)? {
            Some(Outcome::draw(Ending::MoveLimit))
        } else {
            None
        }
    }

    /// The endings that leave no move to play.
    #[inline]
    fn outcome_without_moves(&self, position: &Position) -> Option<Outcome<Ending>> {
        if self.has_moves(position) {
            return None;
        }
        let is_short = |color: &Color| position.men(*color) < FEWEST_MEN.into();
        Some(match Color::ALL.into_iter().find(is_short) {
            Some(loser) => Outcome::win(self.player(!loser), Ending::TooFewMen),
            None if position.occupied() == self.board().points() => match self.full_board() {
                FullBoard::FirstLoses => Outcome::win(Player::Second, Ending::FullBoard),
                _ => Outcome::draw(Ending::FullBoard),
            },
            None => match self.blocked() {
                Blocked::Loses => Outcome::win(!self.turn(position), Ending::Blocked),
                Blocked::Passes | Blocked::Draws => Outcome::draw(Ending::Blocked),
            },
        })
    }

    /// Whether a side has lost by having too few men.
    #[inline(always)]
    pub(in crate::mlynek::morris) fn is_decided(&self, position: &Position) -> bool {
        let counters = position.men.counters();
        // A whole turn takes both its men, and the two games must agree.
        let awaits_second_capture = || {
            self.double_mill() == DoubleMill::TakesTwo
                && position.owed() == 1
                && counters.other().men() == FEWEST_MEN - 1
                && counters.mover().men() >= FEWEST_MEN
        };
        counters.is_short_of_men() && !awaits_second_capture()
    }

    #[inline]
    fn quiet_limit_in(&self, position: &Position) -> Option<u32> {
        let has_three = |color| position.on_board(color).len() == FEWEST_MEN.into();
        let is_endgame = |_: &u32| Color::ALL.into_iter().any(has_three);
        let endgame_limit = self.endgame_limit().filter(is_endgame);
        endgame_limit.or(self.quiet_limit())
    }
}
