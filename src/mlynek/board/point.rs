//! Points, and sets of them.

use core::fmt;

/// The number of bits in a [`PointSet`].
pub(crate) const MAX_POINTS: usize = 32;

/// A place where a man can stand.
///
/// A board numbers its points from 0 in reading order: top row first, left to right. Names belong
/// to the [`Board`](crate::mlynek::Board).
///
/// ```
/// use plansza::mlynek::{Board, Point};
///
/// assert_eq!(Board::nine().point("a7"), Point::from_index(0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The point with this number, or `None` if no board can have it.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < MAX_POINTS {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The point's number.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares callers a bounds check.
        self.0 as usize % MAX_POINTS
    }

    /// For numbers that are known to be in range.
    #[inline(always)]
    pub(crate) const fn at(index: usize) -> Self {
        Self((index % MAX_POINTS) as u8)
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.index()
    }
}

/// A set of points. `&`, `|`, `^` and `-` combine sets, and iteration is in reading order.
///
/// ```
/// use plansza::mlynek::{Board, PointSet};
///
/// let board = Board::nine();
/// let top: PointSet = ["a7", "d7", "g7"].iter().filter_map(|name| board.point(name)).collect();
/// assert_eq!((board.points() - top).len(), 21);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u32);

impl PointSet {
    /// The set in which bit `n` stands for point `n`, or `None` if no board has such a point.
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits >> MAX_POINTS == 0 {
            Some(Self(bits as u32))
        } else {
            None
        }
    }

    /// The first point in reading order.
    #[inline(always)]
    pub const fn first(self) -> Option<Point> {
        match self.0 {
            0 => None,
            bits => Some(Point::at(bits.trailing_zeros() as usize)),
        }
    }

    /// The set with `point` added.
    #[inline]
    #[must_use]
    pub const fn with(self, point: Point) -> Self {
        Self(self.0 | point.bit())
    }

    /// The set with `point` removed.
    #[inline]
    #[must_use]
    pub const fn without(self, point: Point) -> Self {
        Self(self.0 & !point.bit())
    }
}

crate::game::bit_set!(PointSet, Point, PointSetIter);

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> Self {
        Self(point.bit())
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indices = self.iter().map(Point::index);
        f.debug_set().entries(indices).finish()
    }
}
