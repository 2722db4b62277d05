//! How a game of chess ends.

use core::{fmt, iter};

use crate::{
    Budget, Language, Outcome,
    chess::{
        Chess, Color, Position,
        draws::{
            self,
            dead::{material, quick},
        },
        notation::words,
    },
    game::past::{self, last},
};

/// Why a game of chess ended. Where several apply, the earliest here is the one reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// Neither side has the men for a mate.
    InsufficientMaterial,
    /// No legal moves lead to mate, for another reason than the material.
    DeadPosition,
    /// One side gives check for ever.
    PerpetualCheck,
    /// The same position has stood too often.
    Repetition,
    /// Too many moves have passed without a capture or a pawn move.
    MoveLimit,
}

impl Ending {
    /// The stable code, such as `insufficient-material`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient-material",
            Self::DeadPosition => "dead-position",
            Self::PerpetualCheck => "perpetual-check",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move-limit",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(words::of(Language::English).ending(*self, &Chess::casual()))
    }
}

/// When repetition and quiet moves draw.
struct Limits {
    occurrences: usize,
    quiet_plies: u32,
}

/// The end of a casual game, and a claim under the FIDE Laws (9.2, 9.3).
const FIRST_LIMITS: Limits = Limits {
    occurrences: 3,
    quiet_plies: 100,
};
/// The end of a game under the FIDE Laws (9.6).
const LAST_LIMITS: Limits = Limits {
    occurrences: 5,
    quiet_plies: 150,
};

impl Chess {
    #[inline(always)]
    pub(super) fn judge(
        &self,
        position: &Position,
        past: &[Position],
        occurrences: impl FnOnce() -> usize,
    ) -> Option<Outcome<Ending>> {
        // Only forced lines need to know more than whether there is a move.
        let moves = if self.fide {
            quick::count_few_moves(position, quick::FEW_MOVES)
        } else {
            usize::from(position.has_moves())
        };
        if moves == 0 {
            return Some(if position.is_check() {
                Outcome::win((!position.turn()).into(), Ending::Checkmate)
            } else {
                Outcome::draw(Ending::Stalemate)
            });
        }
        if material::is_insufficient(position) {
            return Some(Outcome::draw(Ending::InsufficientMaterial));
        }
        if quick::is_blockaded(position) || (self.fide && quick::is_forced_to_die(position, moves))
        {
            return Some(Outcome::draw(Ending::DeadPosition));
        }
        let limits = if self.fide { LAST_LIMITS } else { FIRST_LIMITS };
        self.limit_reached(position, past, occurrences(), limits)
            .map(Outcome::draw)
    }

    pub(super) fn claim_from_record(
        &self,
        position: &Position,
        past: &[Position],
    ) -> Option<Ending> {
        // A mate on the hundredth ply is a mate.
        let is_open = self.fide && position.has_moves();
        is_open.then(|| {
            self.limit_reached(position, past, occurrences(position, past), FIRST_LIMITS)
        })?
    }

    pub(super) fn claim_by_search(&self, position: &Position, budget: Budget) -> Option<Ending> {
        let cannot_mate = |color| !self.might_mate(position, color, budget);
        if !position.has_moves() {
            None
        } else if material::is_insufficient(position) {
            Some(Ending::InsufficientMaterial)
        } else if Color::ALL.into_iter().all(cannot_mate) {
            Some(Ending::DeadPosition)
        } else {
            let is_perpetual = !self.fide && draws::perpetual_check(position, budget).is_yes();
            is_perpetual.then_some(Ending::PerpetualCheck)
        }
    }

    pub(super) fn might_mate(&self, position: &Position, color: Color, budget: Budget) -> bool {
        !draws::can_mate(position, color, budget).is_no()
    }

    #[inline]
    fn limit_reached(
        &self,
        position: &Position,
        past: &[Position],
        occurrences: usize,
        limits: Limits,
    ) -> Option<Ending> {
        if occurrences >= limits.occurrences {
            let is_perpetual = !self.fide && one_side_always_checked(position, past);
            return Some(if is_perpetual {
                Ending::PerpetualCheck
            } else {
                Ending::Repetition
            });
        }
        (position.halfmove_clock() >= limits.quiet_plies).then_some(Ending::MoveLimit)
    }
}

/// The positions that can come again: those since the last capture or pawn move.
#[inline]
fn recent<'a>(position: &Position, past: &'a [Position]) -> &'a [Position] {
    last(past, position.halfmove_clock() as usize)
}

#[inline]
pub(super) fn occurrences(position: &Position, past: &[Position]) -> usize {
    past::occurrences(recent(position, past), |earlier| earlier.repeats(position))
}

/// The quiet end of `past` that follows its last null move, which is a ply in which no man moved.
#[cold]
pub(super) fn since_null_move<'a>(position: &Position, past: &'a [Position]) -> &'a [Position] {
    let recent = recent(position, past);
    let afters = iter::once(position).chain(recent.iter().rev());
    let plies = recent.iter().rev().zip(afters);
    let real = plies.take_while(|(before, after)| before.men != after.men);
    last(recent, real.count())
}

/// Whether one side has been in check on each of its turns since the position first stood.
#[cold]
fn one_side_always_checked(position: &Position, past: &[Position]) -> bool {
    // Only a record that goes on past the move limit has a longer cycle.
    let recent = last(recent(position, past), FIRST_LIMITS.quiet_plies as usize);
    let Some(first) = recent.iter().position(|earlier| earlier.repeats(position)) else {
        return false;
    };
    let turns = |side| recent[first..].iter().skip(side).step_by(2);
    (0..2).any(|side| turns(side).all(Position::is_check))
}
