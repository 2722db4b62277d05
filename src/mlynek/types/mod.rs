//! The words of Młynek: colours, points, sets of points and moves.

mod color;
mod moves;
pub(super) mod point;

pub use color::Color;
pub use moves::Move;
pub use point::{Point, PointSet, PointSetIter};
