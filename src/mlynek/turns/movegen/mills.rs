//! What a board's tables say about mills, slides and the men that may be taken.

use crate::mlynek::{
    MAX_POINTS, Point, PointSet,
    board::{Page, PatternTable, Shape, Tables},
};

/// A board's tables. With `SMALL`, which only a small board may have, each loop runs once.
#[derive(Clone, Copy)]
pub(crate) struct View<'a, const SMALL: bool> {
    pub(super) tables: &'a Tables,
    pub(crate) pages: &'a [Page],
    point_mills: &'a [PatternTable],
    slide_mills: &'a [PatternTable],
}

/// The view that suits every board.
pub(crate) type AnyView<'a> = View<'a, false>;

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

impl<'a> View<'a, true> {
    /// `None` if the board is not small.
    #[inline(always)]
    pub(super) fn small(tables: &'a Tables) -> Option<Self> {
        matches!(tables.shape, Shape::Small(_)).then(|| Self::new(tables))
    }
}

impl<'a, const SMALL: bool> View<'a, SMALL> {
    #[inline(always)]
    pub(crate) fn new(tables: &'a Tables) -> Self {
        let (point_mills, pages, slide_mills): (&[_], &[_], &[_]) = match &tables.shape {
            Shape::Small(arrays) => (&arrays.point_mills, &arrays.pages, &arrays.slide_mills),
            Shape::Large {
                point_mills,
                pages,
                slide_mills,
            } => (point_mills, pages, slide_mills),
        };
        Self {
            tables,
            pages,
            point_mills,
            slide_mills,
        }
    }

    /// The points, empty or not, at which a man would stand in a mill with two of `men`.
    #[inline(always)]
    pub(super) fn landings(self, men: PointSet) -> Closing {
        let mut closing = Closing::default();
        for table in self.point_mills {
            let layers = table.matches::<SMALL>(men);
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
        for table in &self.slide_mills[first..end] {
            closing.add(table.matches::<SMALL>(men));
        }
        closing
    }

    /// The points, empty or not, that make a mill with two of `men`.
    #[inline(always)]
    pub(crate) fn completing(self, men: PointSet) -> PointSet {
        PointSet(self.landings(men).one as u32)
    }

    /// How many mills a man on `point` makes with `men`, counting no further than two.
    #[inline(always)]
    pub(crate) fn mills_at(self, point: Point, men: PointSet) -> usize {
        let Closing { one, two } = self.landings(men);
        let landing = u64::from(point.bit());
        usize::from(one & landing != 0) + usize::from(two & landing != 0)
    }

    /// Those of `men` that stand in no mill, or all of them if there are none such.
    #[inline(always)]
    pub(crate) fn takeable(self, men: PointSet) -> PointSet {
        let exposed = men - self.completing(men);
        if exposed.is_empty() { men } else { exposed }
    }
}

/// The pairs of men that a double mill may take.
pub(super) struct Pairs {
    pub(super) men: PointSet,
    /// For each man, the later men with whom he makes a pair.
    pub(super) later: [PointSet; MAX_POINTS],
}

/// The first capture may break a mill or leave nothing but mills, so safety is judged again.
#[cold]
#[inline(never)]
pub(super) fn takeable_pairs(tables: &Tables, men: PointSet) -> Pairs {
    let (view, mut later) = (AnyView::new(tables), [PointSet::EMPTY; MAX_POINTS]);
    for first in view.takeable(men) {
        for second in view.takeable(men.without(first)) {
            later[first.min(second).index()] |= first.max(second);
        }
    }
    Pairs { men, later }
}
