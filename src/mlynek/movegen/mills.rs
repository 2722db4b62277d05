//! What a board's tables say about mills, slides and the men that may be taken.

use crate::mlynek::{
    Point, PointSet,
    board::{Page, Sieve, Tables},
    point::MAX_POINTS,
};

/// A board's tables. With `SMALL`, which only a small board may have, each loop runs once.
#[derive(Clone, Copy)]
pub(in crate::mlynek) struct View<'a, const SMALL: bool> {
    pub(super) points: PointSet,
    pub(super) pages: &'a [Page],
    point_mills: &'a [Sieve],
    slide_mills: &'a [Sieve],
}

/// The view that suits every board.
pub(in crate::mlynek) type AnyView<'a> = View<'a, false>;

/// Of some points or edges, those that close at least one mill and those that close at least two.
#[derive(Clone, Copy, Default)]
pub(super) struct Closing {
    pub(super) one: u64,
    pub(super) two: u64,
}

impl Closing {
    #[inline(always)]
    fn add(&mut self, layer: u64) {
        self.two |= self.one & layer;
        self.one |= layer;
    }
}

impl<'a, const SMALL: bool> View<'a, SMALL> {
    #[inline(always)]
    pub(in crate::mlynek) fn new(tables: &'a Tables) -> Self {
        #[inline(always)]
        fn all<T, const SMALL: bool>(tables: &[T]) -> &[T] {
            if SMALL { &tables[..1] } else { tables }
        }
        Self {
            points: tables.points,
            pages: all::<_, SMALL>(&tables.pages),
            point_mills: all::<_, SMALL>(&tables.point_mills),
            slide_mills: all::<_, SMALL>(&tables.slide_mills),
        }
    }

    /// The points, empty or not, at which a man would stand in a mill with two of `men`.
    #[inline(always)]
    pub(super) fn landings(self, men: PointSet) -> Closing {
        let mut closing = Closing::default();
        for sieve in self.point_mills {
            let layers = sieve.matches::<SMALL>(men);
            closing.add(layers & u64::from(u32::MAX));
            closing.add(layers >> MAX_POINTS);
        }
        closing
    }

    /// The edges of `page`, usable or not, along which one of `men` would slide into a mill.
    #[inline(always)]
    pub(super) fn slides(self, page: &Page, men: PointSet) -> Closing {
        let (first, end) = if SMALL { (0, 1) } else { page.layers };
        let mut closing = Closing::default();
        for sieve in &self.slide_mills[first..end] {
            closing.add(sieve.matches::<SMALL>(men));
        }
        closing
    }

    /// The points, empty or not, that make a mill with two of `men`.
    #[inline(always)]
    pub(in crate::mlynek) fn completing(self, men: PointSet) -> PointSet {
        PointSet(self.landings(men).one as u32)
    }

    /// How many mills a man on `point` makes with `men`, counting no further than two.
    #[inline(always)]
    pub(in crate::mlynek) fn mills_at(self, point: Point, men: PointSet) -> usize {
        let Closing { one, two } = self.landings(men);
        ((one >> point.index() & 1) + (two >> point.index() & 1)) as usize
    }

    /// Those of `men` that stand in no mill, or all of them if there are none such.
    #[inline(always)]
    pub(in crate::mlynek) fn takeable(self, men: PointSet) -> PointSet {
        let exposed = men - self.completing(men);
        if exposed.is_empty() { men } else { exposed }
    }

    /// For each point, the later points with which it makes a pair that a double mill may take.
    ///
    /// The first capture may break a mill or leave nothing but mills, so safety is judged again.
    #[inline(never)]
    pub(super) fn takeable_pairs(self, men: PointSet) -> [PointSet; MAX_POINTS] {
        let mut later = [PointSet::EMPTY; MAX_POINTS];
        for first in self.takeable(men) {
            for second in self.takeable(men.without(first)) {
                later[first.min(second).index()] |= first.max(second).into();
            }
        }
        later
    }
}
