//! Dead positions and perpetual check.
//!
//! [`can_mate`] and [`perpetual_check`] each give an [`Answer`]: yes with a proof, no, or unknown
//! when the [`Budget`](crate::Budget) runs out. A yes or a no is never a guess. Move counters and earlier
//! positions play no part in either question.
//!
//! A game needs neither call. [`Game::outcome`](crate::Game::outcome) runs a quick test for dead
//! positions, and [`Game::can_win`](crate::Game::can_win) and
//! [`Game::provable_draw`](crate::Game::provable_draw) run these searches.
//!
//! ```
//! use plansza::{Budget, chess::{Color, Position, draws::{self, Answer}}};
//!
//! // A knight can mate a king that has a pawn to hem it in, but not one that has a queen.
//! let pawn: Position = "6k1/p7/8/8/8/8/8/1N4K1 b - - 0 1".parse()?;
//! assert!(draws::can_mate(&pawn, Color::White, Budget::default()).is_yes());
//! let queen: Position = "q5k1/8/8/8/8/8/8/1N4K1 b - - 0 1".parse()?;
//! assert_eq!(draws::can_mate(&queen, Color::White, Budget::default()), Answer::No);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// These are the proofs. `chess/rules/endings.rs` judges a game by them, and by the other draws.

pub(super) mod dead;

mod floods;
mod helpmate;
mod perpetual;
mod position_set;

pub use helpmate::can_mate;
pub use perpetual::{Perpetual, perpetual_check};

use super::Position;

/// The answer of a search that may run out of its [`Budget`](crate::Budget).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Answer<Proof> {
    /// It can be done, and this shows how.
    Yes(Proof),
    /// It provably cannot be done.
    No,
    /// The search stopped before it knew.
    Unknown,
}

impl<Proof> Answer<Proof> {
    /// Whether the answer is a proven yes.
    #[inline]
    pub const fn is_yes(&self) -> bool {
        matches!(self, Self::Yes(_))
    }

    /// The proof of a yes.
    #[inline]
    pub fn into_proof(self) -> Option<Proof> {
        match self {
            Self::Yes(proof) => Some(proof),
            Self::No | Self::Unknown => None,
        }
    }
}

/// The quick test lists no more moves than this, so that its lists stay on the stack.
const MOST_MOVES: usize = 128;

// The limits on the searches' memory count on it.
const _: () = assert!(size_of::<Position>() <= 64);

/// What is left of a budget.
struct BudgetLeft(u64);

impl BudgetLeft {
    /// Pays for this many positions, or fails if too few are left.
    #[inline]
    fn spend(&mut self, positions: usize) -> Option<()> {
        self.0 = self.0.checked_sub(positions as u64)?;
        Some(())
    }
}
