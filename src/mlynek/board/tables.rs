//! The tables that move generation reads, worked out from a board's graph.
//!
//! Every question is put as patterns for a [`Sieve`]. Each directed edge has a bit in a [`Page`],
//! so all legal slides are one AND. Mills come in layers: layer `n` holds the `n`th mill that a
//! landing or a slide can close, so a bit set in two layers is a double mill.

use alloc::{borrow::Cow, vec::Vec};

use super::{
    graph::Graph,
    sieve::{Patterns, SMALL_POINTS, Sieve},
};
use crate::mlynek::{Move, Point, PointSet, point::MAX_POINTS};

const PAGE_EDGES: usize = 64;

/// Up to 64 directed edges.
#[derive(Clone, Copy)]
pub(in crate::mlynek) struct Page {
    /// Given the mover's men: edges that start at one of them and end at none.
    pub(in crate::mlynek) leaving: Sieve,
    /// Given the other side's men: edges that end at none of them.
    pub(in crate::mlynek) open: Sieve,
    /// The slide along each edge.
    pub(in crate::mlynek) moves: [Move; PAGE_EDGES],
    /// Both ends of each edge, shifted to where a child position keeps the men that moved.
    pub(in crate::mlynek) ends: [u64; PAGE_EDGES],
    /// Where this page's layers of mills start and end in [`Tables::slide_mills`].
    pub(in crate::mlynek) layers: (usize, usize),
}

impl Page {
    const EMPTY: Self = Self {
        leaving: Sieve::EMPTY,
        open: Sieve::EMPTY,
        moves: [Move::place(Point::at(0)); PAGE_EDGES],
        ends: [0; PAGE_EDGES],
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
            page.ends[slot] = page.moves[slot].ends().bits() << MAX_POINTS;
            slot += 1;
        }
        page.leaving = Sieve::new(&leaving);
        page.open = Sieve::new(&open);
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
const fn slide_sieve(graph: &Graph, page: usize, layer: usize) -> Sieve {
    let (mut patterns, mut slot) = (Patterns::NONE, 0);
    while let Some((from, to)) = page_edge(graph, page, slot) {
        if let Some(partners) = graph.partners(to, from.bit(), layer) {
            patterns.set(slot, partners, 0);
        }
        slot += 1;
    }
    Sieve::new(&patterns)
}

/// Two layers of the mills through each point, one in each half of the word.
const fn point_sieve(graph: &Graph, pair: usize) -> Sieve {
    let (mut patterns, mut slot) = (Patterns::NONE, 0);
    while slot < 2 * MAX_POINTS {
        let layer = 2 * pair + slot / MAX_POINTS;
        if let Some(partners) = graph.partners(Point::at(slot), 0, layer) {
            patterns.set(slot, partners, 0);
        }
        slot += 1;
    }
    Sieve::new(&patterns)
}

/// How many tables of each kind a graph needs. None of the counts is 0.
pub(super) struct Sizes {
    pub(super) point_mills: usize,
    pub(super) pages: usize,
    pub(super) slide_mills: usize,
}

impl Sizes {
    pub(super) const fn of(graph: &Graph) -> Self {
        let (mut point_mills, mut point) = (1, 0);
        while point < graph.points {
            while graph
                .partners(Point::at(point), 0, 2 * point_mills)
                .is_some()
            {
                point_mills += 1;
            }
            point += 1;
        }
        let (mut pages, mut slide_mills) = (0, 0);
        while pages == 0 || pages * PAGE_EDGES < graph.edge_count() {
            slide_mills += slide_layers(graph, pages);
            pages += 1;
        }
        Self {
            point_mills,
            pages,
            slide_mills,
        }
    }
}

/// Fills slices of the lengths that [`Sizes`] gives.
const fn fill(
    graph: &Graph,
    point_mills: &mut [Sieve],
    pages: &mut [Page],
    slide_mills: &mut [Sieve],
) {
    let mut pair = 0;
    while pair < point_mills.len() {
        point_mills[pair] = point_sieve(graph, pair);
        pair += 1;
    }
    let (mut page, mut layer) = (0, 0);
    while page < pages.len() {
        pages[page] = Page::new(graph, page, layer);
        let (first, end) = pages[page].layers;
        while layer < end {
            slide_mills[layer] = slide_sieve(graph, page, layer - first);
            layer += 1;
        }
        page += 1;
    }
}

/// All the tables of one board.
pub(in crate::mlynek) struct Tables {
    pub(in crate::mlynek) points: PointSet,
    /// At most 24 points and one table of each kind, like the nine men's board. The generator is
    /// compiled a second time for such boards, with its loops gone.
    pub(in crate::mlynek) small: bool,
    pub(in crate::mlynek) point_mills: Cow<'static, [Sieve]>,
    pub(in crate::mlynek) pages: Cow<'static, [Page]>,
    pub(in crate::mlynek) slide_mills: Cow<'static, [Sieve]>,
}

impl Tables {
    pub(super) fn on_heap(graph: &Graph) -> Self {
        let sizes = Sizes::of(graph);
        let mut point_mills: Vec<_> = alloc::vec![Sieve::EMPTY; sizes.point_mills];
        let mut pages: Vec<_> = alloc::vec![Page::EMPTY; sizes.pages];
        let mut slide_mills: Vec<_> = alloc::vec![Sieve::EMPTY; sizes.slide_mills];
        fill(graph, &mut point_mills, &mut pages, &mut slide_mills);
        Self::new(graph, point_mills.into(), pages.into(), slide_mills.into())
    }

    const fn new(
        graph: &Graph,
        point_mills: Cow<'static, [Sieve]>,
        pages: Cow<'static, [Page]>,
        slide_mills: Cow<'static, [Sieve]>,
    ) -> Self {
        let sizes = Sizes::of(graph);
        Self {
            points: PointSet(u32::MAX >> (MAX_POINTS - graph.points)),
            small: graph.points <= SMALL_POINTS && sizes.point_mills == 1 && sizes.slide_mills == 1,
            point_mills,
            pages,
            slide_mills,
        }
    }
}

/// The tables of a built-in board, as arrays of the lengths that [`Sizes`] gives.
pub(super) struct Arrays<const A: usize, const B: usize, const C: usize> {
    point_mills: [Sieve; A],
    pages: [Page; B],
    slide_mills: [Sieve; C],
}

impl<const A: usize, const B: usize, const C: usize> Arrays<A, B, C> {
    pub(super) const fn new(graph: &Graph) -> Self {
        let (mut point_mills, mut slide_mills) = ([Sieve::EMPTY; A], [Sieve::EMPTY; C]);
        let mut pages = [Page::EMPTY; B];
        fill(graph, &mut point_mills, &mut pages, &mut slide_mills);
        Self {
            point_mills,
            pages,
            slide_mills,
        }
    }

    pub(super) const fn tables(&'static self, graph: &Graph) -> Tables {
        Tables::new(
            graph,
            Cow::Borrowed(&self.point_mills),
            Cow::Borrowed(&self.pages),
            Cow::Borrowed(&self.slide_mills),
        )
    }
}
