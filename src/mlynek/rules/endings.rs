//! How a game of Młynek ends.

use core::fmt;

use crate::{
    Language, Outcome,
    game::past,
    mlynek::notation::words,
    mlynek::{Color, Mlynek, Position, movegen, position::counters::FEWEST_MEN},
};

/// Why a game of Młynek ended. Where several apply, the earliest here is the one reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// A side has fewer than three men, on the board and in hand together, and loses.
    TooFewMen,
    /// Every point is taken, which draws.
    FullBoard,
    /// The side to move has no move, and loses.
    Blocked,
    /// The same position has stood too often, which draws.
    Repetition,
    /// Too many plies have passed without a placement or a capture, which draws.
    MoveLimit,
}

impl Ending {
    /// The stable code, such as `too-few-men`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::TooFewMen => "too-few-men",
            Self::FullBoard => "full-board",
            Self::Blocked => "blocked",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move-limit",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&words::of(Language::English).ending(*self, None))
    }
}

impl Mlynek {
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
            move |before, after| own(before).occupied() == own(after).occupied(),
        )
    }

    /// [`Game::outcome`](crate::Game::outcome), for a past whose positions `own` unwraps.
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
        } else if self.repetition_limit().is_some_and(is_repeated) {
            Some(Outcome::draw(Ending::Repetition))
        } else if position.quiet_plies() >= self.quiet_limit()? {
            Some(Outcome::draw(Ending::MoveLimit))
        } else {
            None
        }
    }

    /// The endings that leave no move to play.
    pub(crate) fn outcome_without_moves(&self, position: &Position) -> Option<Outcome<Ending>> {
        if movegen::any(self.board.tables(), &self.settings, *position) {
            return None;
        }
        let loss = |loser: Color, ending| Outcome::win(self.player(!loser), ending);
        let is_short = |color: &Color| position.side(*color).men() < FEWEST_MEN;
        Some(match Color::ALL.into_iter().find(is_short) {
            Some(loser) => loss(loser, Ending::TooFewMen),
            None if position.occupied() == self.board.points() => Outcome::draw(Ending::FullBoard),
            None => loss(position.turn(), Ending::Blocked),
        })
    }
}
