//! The three kinds of step, each numbered so that a set of them is one word.

use crate::mlynek::{Move, Point, board::Page, point::MAX_POINTS};

/// A family of up to 64 steps.
pub(super) trait Steps: Copy {
    const FROM_HAND: bool = false;

    /// The lowest step of a set that is not empty: its move, and the bits that it flips in the men
    /// of the child position.
    fn lowest(self, set: u64) -> (Move, u64);
}

/// Placements, numbered by the point they land on.
#[derive(Clone, Copy)]
pub(super) struct Placements;

impl Steps for Placements {
    const FROM_HAND: bool = true;

    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, u64) {
        let to = Point::at(set.trailing_zeros() as usize);
        (Move::place(to), (set & set.wrapping_neg()) << MAX_POINTS)
    }
}

/// The flights of one man, numbered by the point they land on.
#[derive(Clone, Copy)]
pub(super) struct Flights(pub(super) Point);

impl Steps for Flights {
    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, u64) {
        let (landing, flips) = Placements.lowest(set);
        let lifted = u64::from(self.0.bit()) << MAX_POINTS;
        (Move::step(self.0, landing.to()), flips | lifted)
    }
}

/// Slides, numbered by their edge.
impl Steps for &Page {
    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, u64) {
        let edge = set.trailing_zeros() as usize % self.moves.len();
        (self.moves[edge], self.ends[edge])
    }
}
