//! How a game of chess ends.

use core::fmt;

use crate::{
    Outcome,
    chess::{
        Chess, Position,
        draws::dead::{self, material},
        notation::english,
    },
    game::past,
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
    /// A variant's own rule has ended the game, as a third check does. Only mate outranks it.
    VariantEnd,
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
            Self::VariantEnd => "variant-end",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(english::ending(*self, &Chess::casual()))
    }
}

/// How many occurrences of a position draw, and how many quiet plies.
pub(crate) type DrawLimits = (usize, u32);

/// The end of a casual game, and a claim under the FIDE Laws (9.2, 9.3).
const FIRST_LIMITS: DrawLimits = (3, 100);
/// The end of a game under the FIDE Laws (9.6).
const LAST_LIMITS: DrawLimits = (5, 150);

impl Chess {
    /// [`Game::outcome`](crate::Game::outcome), for a past whose positions `own` unwraps.
    #[inline(always)]
    pub(crate) fn judge<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> Option<Outcome<Ending>> {
        // Only forced lines need to know more than whether there is a move.
        let moves = if self.fide {
            dead::count_few_moves(position, dead::FEW_MOVES)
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
        if dead::is_blockaded(position) || (self.fide && dead::is_forced_to_die(position, moves)) {
            return Some(Outcome::draw(Ending::DeadPosition));
        }
        self.limit_reached(position, past, own, self.limits())
            .map(Outcome::draw)
    }

    #[inline]
    pub(crate) fn limits(&self) -> DrawLimits {
        if self.fide { LAST_LIMITS } else { FIRST_LIMITS }
    }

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
            position.halfmove_clock(),
            move |earlier| own(earlier).repeats(position),
            move |before, after| own(before).men == own(after).men,
        )
    }

    pub(crate) fn claim_from_record<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
    ) -> Option<Ending> {
        // A mate on the hundredth ply is a mate.
        let is_open = self.fide && position.has_moves();
        is_open.then(|| self.limit_reached(position, past, own, FIRST_LIMITS))?
    }

    #[inline]
    fn limit_reached<T>(
        &self,
        position: &Position,
        past: &[T],
        own: impl Fn(&T) -> &Position + Copy,
        (most_occurrences, most_quiet_plies): DrawLimits,
    ) -> Option<Ending> {
        // Whether the side to move, and the other side, has been in check on each of its turns.
        let mut always_checked = [!self.fide; 2];
        // In a record that goes on past the draw, the latest occurrences decide.
        for (occurrences, cycle) in (2..).zip(self.cycles(position, past, own)) {
            for (side, always) in always_checked.iter_mut().enumerate() {
                *always = *always
                    && cycle
                        .chunks_exact(2)
                        .all(|pair| own(&pair[side]).is_check());
            }
            if occurrences == most_occurrences {
                return Some(if always_checked.contains(&true) {
                    Ending::PerpetualCheck
                } else {
                    Ending::Repetition
                });
            }
        }
        (position.halfmove_clock() >= most_quiet_plies).then_some(Ending::MoveLimit)
    }
}
