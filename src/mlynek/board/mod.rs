//! The graph that a game is played on.

mod builder;
mod built_in;
mod graph;
mod patterns;
pub(super) mod point;
mod tables;

use alloc::{borrow::Cow, sync::Arc, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
    ptr,
};

use super::MAX_POINTS;
use graph::Graph;

pub use builder::{BoardBuilder, BoardError};
pub(super) use patterns::PatternTable;
pub use point::{Point, PointSet, PointSetIter};
pub(super) use tables::{Page, Shape, Tables};
#[cfg(feature = "serde")]
pub(super) use {builder::MAX_LINES, graph::MAX_MILLS};

/// Named points, the edges along which men slide, and the mills.
///
/// A board is cheap to clone. Two boards are equal when their names, coordinates, edges and mills
/// are, however they were drawn. [`BoardBuilder`] makes new ones.
///
/// ```
/// use plansza::mlynek::Board;
///
/// let board = Board::nine();
/// assert_eq!((board.points().len(), board.edges().count(), board.mills().len()), (24, 32, 16));
///
/// let corner = board.point("a1").unwrap();
/// let next: Vec<_> = board.neighbors(corner).iter().filter_map(|p| board.name(p)).collect();
/// assert_eq!(next, ["a4", "d1"]);
/// ```
#[derive(Clone)]
pub struct Board(Storage);

#[derive(Clone)]
enum Storage {
    BuiltIn(&'static Layout),
    Custom(Arc<Layout>),
}

struct Layout {
    /// In reading order.
    places: Cow<'static, [Place]>,
    graph: Graph,
    tables: Tables,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Place {
    name: Cow<'static, str>,
    x: i16,
    y: i16,
}

impl Board {
    /// The nine men's board: three squares joined at the middles of their sides, `a1` to `g7`.
    #[inline]
    pub const fn nine() -> Self {
        Self(Storage::BuiltIn(&built_in::NINE))
    }

    /// The twelve men's board: the nine men's, with four diagonals that are mills too.
    #[inline]
    pub const fn twelve() -> Self {
        Self(Storage::BuiltIn(&built_in::TWELVE))
    }

    /// The six men's board: two squares, `a1` to `e5`, whose eight sides are the only mills.
    #[inline]
    pub const fn six() -> Self {
        Self(Storage::BuiltIn(&built_in::SIX))
    }

    /// Starts to draw a board.
    pub fn builder() -> BoardBuilder {
        BoardBuilder::default()
    }

    /// All the points. They are numbered from 0, without gaps.
    #[inline]
    pub fn points(&self) -> PointSet {
        self.tables().points
    }

    /// The point with this name, in upper or lower case.
    ///
    /// ```
    /// let board = plansza::mlynek::Board::nine();
    /// assert_eq!(board.name(board.point("D2").unwrap()), Some("d2"));
    /// assert_eq!(board.point("d4"), None);
    /// ```
    pub fn point(&self, name: &str) -> Option<Point> {
        find(&self.layout().places, name)
    }

    /// The name of a point, or `None` if the board lacks it.
    pub fn name(&self, point: Point) -> Option<&str> {
        Some(&self.layout().places.get(point.index())?.name)
    }

    /// Where a point is drawn, or `None` if the board lacks it. `x` grows to the right and `y`
    /// upwards; on the built-in boards `a1` is (0, 0).
    pub fn coordinates(&self, point: Point) -> Option<(i16, i16)> {
        let place = self.layout().places.get(point.index())?;
        Some((place.x, place.y))
    }

    /// The points that share an edge with `point`.
    #[inline]
    pub fn neighbors(&self, point: Point) -> PointSet {
        PointSet(self.layout().graph.neighbors[point.index()])
    }

    /// Every edge once, as its two ends in reading order. With [`coordinates`](Self::coordinates),
    /// this is all that it takes to draw the board.
    ///
    /// ```
    /// let board = plansza::mlynek::Board::nine();
    /// let (a7, d7) = board.edges().next().unwrap();
    /// assert_eq!([a7, d7].map(|end| board.coordinates(end)), [Some((0, 6)), Some((3, 6))]);
    /// ```
    pub fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.points().iter().flat_map(move |from| {
            let later = self.neighbors(from).iter().filter(move |&to| to > from);
            later.map(move |to| (from, to))
        })
    }

    /// Every mill, as its three points.
    pub fn mills(&self) -> impl ExactSizeIterator<Item = PointSet> {
        self.layout().graph.mills().iter().copied().map(PointSet)
    }

    /// Each point's name and coordinates, in reading order.
    #[cfg(any(feature = "diagram", feature = "pgn", feature = "serde"))]
    pub(super) fn drawn_points(&self) -> impl Iterator<Item = (&str, i16, i16)> {
        let places = self.layout().places.iter();
        places.map(|place| (&*place.name, place.x, place.y))
    }

    /// Lines that draw the board again: one for each mill, then one for each edge that is left.
    pub(super) fn lines(&self) -> impl Iterator<Item = Vec<&str>> {
        let line_through = |mill: PointSet| {
            let mut line = Vec::from_iter(mill);
            let is_middle = |&point: &Point| (self.neighbors(point) & mill).len() == 2;
            let middle = line.iter().position(is_middle);
            line.swap(1, middle.unwrap_or(1));
            line
        };
        let mut lines = Vec::from_iter(self.mills().map(line_through));
        for (a, b) in self.edges() {
            let mut drawn = lines.iter().flat_map(|line| line.windows(2));
            if !drawn.any(|edge| edge == [a, b] || edge == [b, a]) {
                lines.push([a, b].into());
            }
        }
        let names = |line: Vec<_>| line.into_iter().filter_map(|at| self.name(at)).collect();
        lines.into_iter().map(names)
    }

    /// The number of points in each row, from the top.
    pub(super) fn rank_lengths(&self) -> impl Iterator<Item = usize> {
        let ranks = self.layout().places.chunk_by(|a, b| a.y == b.y);
        ranks.map(<[Place]>::len)
    }

    #[inline(always)]
    pub(super) fn tables(&self) -> &Tables {
        &self.layout().tables
    }

    /// A board that equals a built-in one shares its tables.
    fn new(places: Vec<Place>, graph: Graph) -> Self {
        let mut built_in = [Self::nine(), Self::twelve(), Self::six()].into_iter();
        let same =
            |board: &Self| board.layout().graph == graph && *board.layout().places == *places;
        built_in.find(same).unwrap_or_else(|| {
            Self(Storage::Custom(Arc::new(Layout {
                places: places.into(),
                graph,
                tables: Tables::new(&graph),
            })))
        })
    }

    #[inline(always)]
    fn layout(&self) -> &Layout {
        match &self.0 {
            Storage::BuiltIn(layout) => layout,
            Storage::Custom(layout) => layout,
        }
    }
}

fn find(places: &[Place], name: &str) -> Option<Point> {
    let mut places = places.iter().take(MAX_POINTS);
    let index = places.position(|place| place.name.eq_ignore_ascii_case(name));
    index.map(Point::at)
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (self.layout(), other.layout());
        ptr::eq(a, b) || (a.graph == b.graph && a.places == b.places)
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.layout().places, &self.layout().graph).hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.lines()).finish()
    }
}
