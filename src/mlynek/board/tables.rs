//! The tables that move generation reads, worked out from a board's graph.
//!
//! Every question is put as patterns for a [`PatternTable`]. Each directed edge has a bit in a [`Page`],
//! so all legal slides are one AND. Mills come in layers: layer `n` holds the `n`th mill that a
//! landing or a slide can close, so a bit set in two layers is a double mill.

use alloc::{borrow::Cow, vec};

use super::{
    graph::Graph,
    patterns::{PatternTable, Patterns, SMALL_POINTS},
};
use crate::mlynek::{MAX_POINTS, Move, Point, PointSet};

const PAGE_EDGES: usize = 64;

/// Up to 64 directed edges.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// Given the mover's men: edges that start at one of them and end at none.
    pub(crate) leaving: PatternTable,
    /// Given the other side's men: edges that end at none of them.
    pub(crate) open: PatternTable,
    /// The slide along each edge.
    pub(crate) moves: [Move; PAGE_EDGES],
    /// Both ends of each edge.
    pub(crate) ends: [PointSet; PAGE_EDGES],
    /// Where this page's layers of mills start and end in the board's `slide_mills`.
    pub(crate) layers: (usize, usize),
}

impl Page {
    const EMPTY: Self = Self {
        leaving: PatternTable::EMPTY,
        open: PatternTable::EMPTY,
        moves: [Move::place(Point::at(0)); PAGE_EDGES],
        ends: [PointSet::EMPTY; PAGE_EDGES],
        layers: (0, 0),
    };

    const fn new(graph: &Graph, number: usize, first_layer: usize) -> Self {
        let mut page = Self::EMPTY;
        let (mut leaving, mut open) = (Patterns::NONE, Patterns::NONE);
        let mut slot = 0;
        while let Some((from, to)) = page_edge(graph, number, slot) {
            leaving.set(slot, from.bit(), to.bit());
            open.set(slot, 0, to.bit());
            page.moves[slot] = Move::step(from, to);
            page.ends[slot] = page.moves[slot].ends();
            slot += 1;
        }
        page.leaving = PatternTable::new(&leaving);
        page.open = PatternTable::new(&open);
        page.layers = (first_layer, first_layer + slide_layers(graph, number));
        page
    }
}

const fn page_edge(graph: &Graph, page: usize, slot: usize) -> Option<(Point, Point)> {
    if slot < PAGE_EDGES {
        graph.edge(page * PAGE_EDGES + slot)
    } else {
        None
    }
}

/// The most mills that one slide of a page can close, and at least 1.
const fn slide_layers(graph: &Graph, page: usize) -> usize {
    let (mut layers, mut slot) = (1, 0);
    while let Some((from, to)) = page_edge(graph, page, slot) {
        while graph.partners(to, from.bit(), layers).is_some() {
            layers += 1;
        }
        slot += 1;
    }
    layers
}

/// One layer of the mills that a page's slides close. A man cannot close a mill that he leaves.
const fn slide_table(graph: &Graph, page: usize, layer: usize) -> PatternTable {
    let (mut patterns, mut slot) = (Patterns::NONE, 0);
    while let Some((from, to)) = page_edge(graph, page, slot) {
        if let Some(partners) = graph.partners(to, from.bit(), layer) {
            patterns.set(slot, partners, 0);
        }
        slot += 1;
    }
    PatternTable::new(&patterns)
}

/// Two layers of the mills through each point, one in each half of the word.
const fn point_table(graph: &Graph, pair: usize) -> PatternTable {
    let (mut patterns, mut slot) = (Patterns::NONE, 0);
    while slot < 2 * MAX_POINTS {
        let layer = 2 * pair + slot / MAX_POINTS;
        if let Some(partners) = graph.partners(Point::at(slot), 0, layer) {
            patterns.set(slot, partners, 0);
        }
        slot += 1;
    }
    PatternTable::new(&patterns)
}

/// How many tables of each kind a graph needs. None of the counts is 0.
pub(super) struct Sizes {
    pub(super) point_mills: usize,
    pub(super) pages: usize,
    pub(super) slide_mills: usize,
    small: bool,
}

impl Sizes {
    pub(super) const fn of(graph: &Graph) -> Self {
        let (mut point_mills, mut point) = (1, 0);
        while point < graph.points {
            let at = Point::at(point);
            while graph.partners(at, 0, 2 * point_mills).is_some() {
                point_mills += 1;
            }
            point += 1;
        }
        let (mut pages, mut slide_mills) = (0, 0);
        while pages == 0 || graph.edge(pages * PAGE_EDGES).is_some() {
            slide_mills += slide_layers(graph, pages);
            pages += 1;
        }
        Self {
            point_mills,
            pages,
            slide_mills,
            small: graph.points <= SMALL_POINTS && point_mills == 1 && slide_mills == 1,
        }
    }
}

/// Fills slices of the lengths that [`Sizes`] gives.
const fn fill(
    graph: &Graph,
    point_mills: &mut [PatternTable],
    pages: &mut [Page],
    slide_mills: &mut [PatternTable],
) {
    let mut pair = 0;
    while pair < point_mills.len() {
        point_mills[pair] = point_table(graph, pair);
        pair += 1;
    }
    let (mut page, mut layer) = (0, 0);
    while page < pages.len() {
        pages[page] = Page::new(graph, page, layer);
        let (first, end) = pages[page].layers;
        while layer < end {
            slide_mills[layer] = slide_table(graph, page, layer - first);
            layer += 1;
        }
        page += 1;
    }
}

/// Tables in arrays of the lengths that [`Sizes`] gives.
pub(crate) struct Arrays<const A: usize, const B: usize, const C: usize> {
    pub(crate) point_mills: [PatternTable; A],
    pub(crate) pages: [Page; B],
    pub(crate) slide_mills: [PatternTable; C],
}

impl<const A: usize, const B: usize, const C: usize> Arrays<A, B, C> {
    pub(super) const fn new(graph: &Graph) -> Self {
        let (mut point_mills, mut slide_mills) =
            ([PatternTable::EMPTY; A], [PatternTable::EMPTY; C]);
        let mut pages = [Page::EMPTY; B];
        fill(graph, &mut point_mills, &mut pages, &mut slide_mills);
        Self {
            point_mills,
            pages,
            slide_mills,
        }
    }
}

/// All the tables of one board.
pub(crate) struct Tables {
    pub(crate) points: PointSet,
    pub(crate) shape: Shape,
}

#[expect(
    clippy::large_enum_variant,
    reason = "a box would cost the generator a register"
)]
#[repr(u8)]
pub(crate) enum Shape {
    /// At most 24 points and one table of each kind, like the nine men's board. The generator is
    /// compiled a second time for such boards, with its loops gone.
    Small(Arrays<1, 1, 1>),
    Large {
        point_mills: Cow<'static, [PatternTable]>,
        pages: Cow<'static, [Page]>,
        slide_mills: Cow<'static, [PatternTable]>,
    },
}

impl Tables {
    pub(super) fn new(graph: &Graph) -> Self {
        let sizes = Sizes::of(graph);
        if sizes.small {
            return Self::small(graph);
        }
        let mut point_mills = vec![PatternTable::EMPTY; sizes.point_mills];
        let mut pages = vec![Page::EMPTY; sizes.pages];
        let mut slide_mills = vec![PatternTable::EMPTY; sizes.slide_mills];
        fill(graph, &mut point_mills, &mut pages, &mut slide_mills);
        let shape = Shape::Large {
            point_mills: point_mills.into(),
            pages: pages.into(),
            slide_mills: slide_mills.into(),
        };
        Self::with_shape(graph, shape)
    }

    pub(super) const fn small(graph: &Graph) -> Self {
        assert!(Sizes::of(graph).small);
        Self::with_shape(graph, Shape::Small(Arrays::new(graph)))
    }

    pub(super) const fn borrowed<const A: usize, const B: usize, const C: usize>(
        graph: &Graph,
        arrays: &'static Arrays<A, B, C>,
    ) -> Self {
        let shape = Shape::Large {
            point_mills: Cow::Borrowed(&arrays.point_mills),
            pages: Cow::Borrowed(&arrays.pages),
            slide_mills: Cow::Borrowed(&arrays.slide_mills),
        };
        Self::with_shape(graph, shape)
    }

    const fn with_shape(graph: &Graph, shape: Shape) -> Self {
        let points = PointSet(u32::MAX >> (MAX_POINTS - graph.points));
        Self { points, shape }
    }
}
