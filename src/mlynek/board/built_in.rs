//! The boards that come with the crate, built at compile time.

use alloc::borrow::Cow;

use super::{
    Layout, Place,
    graph::Graph,
    tables::{Arrays, Sizes, Tables},
};
use crate::mlynek::Point;

pub(super) static NINE: Layout = {
    const GRAPH: Graph = graph(&THREE_SQUARES, TWELVE_LINES.split_at(16).0);
    layout(&THREE_SQUARES_PLACES, GRAPH, Tables::small(&GRAPH))
};

pub(super) static TWELVE: Layout = {
    const GRAPH: Graph = graph(&THREE_SQUARES, TWELVE_LINES);
    const SIZES: Sizes = Sizes::of(&GRAPH);
    static ARRAYS: Arrays<{ SIZES.point_mills }, { SIZES.pages }, { SIZES.slide_mills }> =
        Arrays::new(&GRAPH);
    let tables = Tables::borrowed(&GRAPH, &ARRAYS);
    layout(&THREE_SQUARES_PLACES, GRAPH, tables)
};

pub(super) static SIX: Layout = {
    const GRAPH: Graph = graph(&TWO_SQUARES, SIX_LINES);
    layout(&TWO_SQUARES_PLACES, GRAPH, Tables::small(&GRAPH))
};

static THREE_SQUARES_PLACES: [Place; 24] = places(&THREE_SQUARES);
static TWO_SQUARES_PLACES: [Place; 16] = places(&TWO_SQUARES);

type Lines = &'static [&'static [&'static str]];

#[rustfmt::skip]
const THREE_SQUARES: [&str; 24] = [
    "a7",             "d7",             "g7",
          "b6",       "d6",       "f6",
                "c5", "d5", "e5",
    "a4", "b4", "c4",       "e4", "f4", "g4",
                "c3", "d3", "e3",
          "b2",       "d2",       "f2",
    "a1",             "d1",             "g1",
];

/// The nine men's board has the first 16: all but the diagonals.
#[rustfmt::skip]
const TWELVE_LINES: Lines = &[
    // The sides of the squares.
    &["a7", "d7", "g7"], &["g7", "g4", "g1"], &["g1", "d1", "a1"], &["a1", "a4", "a7"],
    &["b6", "d6", "f6"], &["f6", "f4", "f2"], &["f2", "d2", "b2"], &["b2", "b4", "b6"],
    &["c5", "d5", "e5"], &["e5", "e4", "e3"], &["e3", "d3", "c3"], &["c3", "c4", "c5"],
    // The lines that join their middles.
    &["d7", "d6", "d5"], &["g4", "f4", "e4"], &["d1", "d2", "d3"], &["a4", "b4", "c4"],
    // The diagonals.
    &["a7", "b6", "c5"], &["g7", "f6", "e5"], &["g1", "f2", "e3"], &["a1", "b2", "c3"],
];

#[rustfmt::skip]
const TWO_SQUARES: [&str; 16] = [
    "a5",       "c5",       "e5",
          "b4", "c4", "d4",
    "a3", "b3",       "d3", "e3",
          "b2", "c2", "d2",
    "a1",       "c1",       "e1",
];

#[rustfmt::skip]
const SIX_LINES: Lines = &[
    &["a5", "c5", "e5"], &["e5", "e3", "e1"], &["e1", "c1", "a1"], &["a1", "a3", "a5"],
    &["b4", "c4", "d4"], &["d4", "d3", "d2"], &["d2", "c2", "b2"], &["b2", "b3", "b4"],
    &["c5", "c4"], &["e3", "d3"], &["c1", "c2"], &["a3", "b3"],
];

/// The letter and the digit of a name are its coordinates: `a1` is (0, 0).
const fn place(text: &'static str) -> Place {
    let (name, bytes) = (Cow::Borrowed(text), text.as_bytes());
    let (x, y) = ((bytes[0] - b'a') as i16, (bytes[1] - b'1') as i16);
    Place { name, x, y }
}

const fn places<const N: usize>(names: &[&'static str; N]) -> [Place; N] {
    let mut places = [const { place("a1") }; N];
    let mut index = 0;
    while index < N {
        // A constant may not drop a `Cow`, though this one owns nothing.
        core::mem::forget(core::mem::replace(&mut places[index], place(names[index])));
        index += 1;
    }
    places
}

const fn point(names: &[&str], name: &str) -> Point {
    let mut index = 0;
    while !names[index].eq_ignore_ascii_case(name) {
        index += 1;
    }
    Point::at(index)
}

/// Every line of three points is a mill.
const fn graph(names: &[&str], mut lines: Lines) -> Graph {
    let mut graph = Graph::new(names.len());
    while let [line, later_lines @ ..] = lines {
        let (first, second) = (point(names, line[0]), point(names, line[1]));
        graph.join(first, second);
        if let [_, _, third] = line {
            let third = point(names, third);
            graph.join(second, third);
            graph.add_mill(first.bit() | second.bit() | third.bit());
        }
        lines = later_lines;
    }
    graph
}

const fn layout(places: &'static [Place], graph: Graph, tables: Tables) -> Layout {
    let places = Cow::Borrowed(places);
    Layout {
        places,
        graph,
        tables,
    }
}
