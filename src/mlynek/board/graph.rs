//! Which points are joined, and which form mills.
//!
//! Everything here is `const`, so the built-in boards take the same route as a user's, but at
//! compile time.

use crate::mlynek::{MAX_POINTS, Point};

pub(crate) const MAX_MILLS: usize = 256;

/// A board without its names and coordinates. Sets of points are plain bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Graph {
    pub(super) points: usize,
    pub(super) neighbors: [u32; MAX_POINTS],
    /// Ascending, so that equal boards compare equal.
    mills: [u32; MAX_MILLS],
    mill_count: usize,
}

impl Graph {
    pub(super) const fn new(points: usize) -> Self {
        Self {
            points,
            neighbors: [0; MAX_POINTS],
            mills: [0; MAX_MILLS],
            mill_count: 0,
        }
    }

    pub(super) const fn join(&mut self, a: Point, b: Point) {
        self.neighbors[a.index()] |= b.bit();
        self.neighbors[b.index()] |= a.bit();
    }

    /// Adds a mill that the graph lacks and has room for.
    pub(super) const fn add_mill(&mut self, mill: u32) {
        let mut place = self.mill_count;
        while place > 0 && self.mills[place - 1] > mill {
            self.mills[place] = self.mills[place - 1];
            place -= 1;
        }
        self.mills[place] = mill;
        self.mill_count += 1;
    }

    pub(super) const fn mills(&self) -> &[u32] {
        self.mills.split_at(self.mill_count).0
    }

    /// The other two points of the `nth` mill through `point` that avoids the points `avoid`.
    pub(super) const fn partners(&self, point: Point, avoid: u32, mut nth: usize) -> Option<u32> {
        let (bit, mut index) = (point.bit(), 0);
        while index < self.mill_count {
            let mill = self.mills[index];
            if mill & bit != 0 && mill & avoid == 0 {
                if nth == 0 {
                    return Some(mill ^ bit);
                }
                nth -= 1;
            }
            index += 1;
        }
        None
    }

    /// The start and the end of the `nth` directed edge.
    ///
    /// Edges are ordered by their ends, so a point with very many mills burdens few pages.
    pub(super) const fn edge(&self, mut nth: usize) -> Option<(Point, Point)> {
        let mut to = 0;
        while to < self.points {
            let mut starts = self.neighbors[to];
            let count = starts.count_ones() as usize;
            if nth < count {
                while nth > 0 {
                    starts &= starts - 1;
                    nth -= 1;
                }
                return Some((Point::at(starts.trailing_zeros() as usize), Point::at(to)));
            }
            nth -= count;
            to += 1;
        }
        None
    }
}
