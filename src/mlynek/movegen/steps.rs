//! The three kinds of step, each numbered so that a set of them is one word.

use crate::mlynek::{Move, Point, PointSet, board::Page};

/// A family of up to 64 steps.
pub(super) trait Steps: Copy {
    const FROM_HAND: bool = false;

    /// The lowest step of a set that is not empty: its move, and the points that the man leaves
    /// and lands on.
    fn lowest(self, set: u64) -> (Move, PointSet);
}

/// Placements, numbered by the point they land on.
#[derive(Clone, Copy)]
pub(super) struct Placements;

impl Steps for Placements {
    const FROM_HAND: bool = true;

    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, PointSet) {
        let to = Point::at(set.trailing_zeros() as usize);
        (Move::place(to), PointSet((set & set.wrapping_neg()) as u32))
    }
}

/// The flights of one man, numbered by the point they land on.
#[derive(Clone, Copy)]
pub(super) struct Flights(pub(super) Point);

impl Steps for Flights {
    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, PointSet) {
        let (placement, landing) = Placements.lowest(set);
        (Move::step(self.0, placement.to()), landing ^ self.0)
    }
}

/// Slides, numbered by their edge.
impl Steps for &Page {
    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, PointSet) {
        let edge = set.trailing_zeros() as usize % self.moves.len();
        (self.moves[edge], self.ends[edge])
    }
}
