//! How a game ends.

use core::fmt;

use super::{Blocked, FullBoard, MillRules, Morris, MoveKind};
use crate::{
    Game, Language, Outcome, Player,
    game::past,
    mlynek::{Color, FEWEST_MEN, morris, words},
};

/// Why a game ended. If several reasons apply, the first in this list is reported.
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
        f.pad(&(words::of(Language::English).ending)(*self, None))
    }
}

impl<K: MoveKind> MillRules<K>
where
    Self: Game<Position = K::Position>,
{
    /// The earlier occurrences of a position, as [`past::cycles`] gives them.
    #[inline]
    pub(crate) fn cycles<'a, T>(
        &self,
        position: &K::Position,
        past: &'a [T],
        own: impl Fn(&T) -> &K::Position + Copy,
    ) -> impl Iterator<Item = &'a [T]> {
        let is_current = move |earlier: &T| self.same_position(own(earlier), position);
        let is_null = move |before: &T, after: &T| {
            let (before, after) = ((*own(before)).into(), (*own(after)).into());
            before.occupied() == after.occupied() && !self.may_pass(&before)
        };
        past::cycles(past, (*position).into().quiet_plies(), is_current, is_null)
    }

    /// [`Game::outcome`], for a past whose positions `own` unwraps.
    #[inline]
    pub(crate) fn judge<T>(
        &self,
        position: &K::Position,
        past: &[T],
        own: impl Fn(&T) -> &K::Position + Copy,
    ) -> Option<Outcome<Ending>> {
        let is_repeated = |limit| {
            let mut earlier = self.cycles(position, past, own);
            earlier.nth(limit as usize - 2).is_some()
        };
        let now = || (*position).into();
        if !self.has_moves(position) {
            Some(self.outcome_without_moves(&now()))
        } else if now().extras.owed != [0; 2] {
            None
        } else if self.repetition_limit().is_some_and(is_repeated) {
            Some(Outcome::draw(Ending::Repetition))
        } else if now().quiet_plies() >= self.quiet_limit_in(&now())? {
            Some(Outcome::draw(Ending::MoveLimit))
        } else {
            None
        }
    }

    fn outcome_without_moves(&self, position: &morris::Position) -> Outcome<Ending> {
        let local = self.kind.local_rules();
        let is_short = |color: &Color| position.men(*color) < FEWEST_MEN.into();
        match Color::ALL.into_iter().find(is_short) {
            Some(loser) => Outcome::win(self.player(!loser), Ending::TooFewMen),
            None if position.occupied() == self.board.points() => match local.full_board {
                FullBoard::FirstLoses => Outcome::win(Player::Second, Ending::FullBoard),
                _ => Outcome::draw(Ending::FullBoard),
            },
            None => match local.blocked {
                Blocked::Loses => Outcome::win(self.player(!position.turn()), Ending::Blocked),
                Blocked::Passes | Blocked::Draws => Outcome::draw(Ending::Blocked),
            },
        }
    }

    #[inline]
    fn quiet_limit_in(&self, position: &morris::Position) -> Option<u32> {
        let has_three = |color| position.on_board(color).len() == FEWEST_MEN.into();
        let is_endgame = |_: &u16| Color::ALL.into_iter().any(has_three);
        let endgame_limit = self.kind.local_rules().endgame_limit.filter(is_endgame);
        endgame_limit.map(u32::from).or(self.quiet_limit())
    }

    #[inline]
    fn may_pass(&self, position: &morris::Position) -> bool {
        self.kind.local_rules().blocked == Blocked::Passes
            && Morris::check(&self.to_kind(), position, morris::Move::PASS).is_ok()
    }
}
