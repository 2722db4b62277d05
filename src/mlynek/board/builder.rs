//! Drawing a board, and refusing a bad one.

use alloc::{
    collections::BTreeSet,
    string::{String, ToString},
    vec::Vec,
};
use core::cmp::Reverse;

use super::{
    Board, Place, find,
    graph::{Graph, MAX_MILLS},
};
use crate::mlynek::{FEWEST_MEN, MAX_POINTS, Point, PointSet};

/// Room for the fewest men of both sides.
const MIN_POINTS: usize = 2 * FEWEST_MEN as usize;
/// More than the 496 edges that the largest board can have.
pub(crate) const MAX_LINES: usize = 1024;
const MAX_NAME: usize = 16;

/// Sets of three points, each as its bits.
type Triples = BTreeSet<u32>;

/// Draws a [`Board`]: its points first, then the lines through them.
///
/// Men slide between points that follow each other on a line. Any three points that follow each
/// other on a line are a mill, unless [`mills`](Self::mills) names the mills.
///
/// A board has 6 to 32 points, at most 1,024 lines and at most 256 mills.
///
/// ```
/// use plansza::mlynek::Board;
///
/// let ladder = Board::builder()
///     .point("a2", 0, 1).point("b2", 1, 1).point("c2", 2, 1)
///     .point("a1", 0, 0).point("b1", 1, 0).point("c1", 2, 0)
///     .line(["a2", "b2", "c2"])
///     .line(["a1", "b1", "c1"])
///     .line(["b1", "b2"])
///     .build()?;
/// assert_eq!((ladder.edges().count(), ladder.mills().len()), (5, 2));
/// # Ok::<(), plansza::mlynek::BoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct BoardBuilder {
    places: Vec<Place>,
    lines: Vec<Vec<String>>,
    mills: Option<Vec<[String; 3]>>,
}

impl BoardBuilder {
    /// Adds a point. `x` grows to the right and `y` upwards.
    ///
    /// A name is 1 to 16 ASCII letters and digits, starts with a letter, and holds no `x`, which
    /// marks a capture. Names that differ only in case are the same name.
    pub fn point(mut self, name: impl Into<String>, x: i16, y: i16) -> Self {
        let name = name.into().into();
        self.places.push(Place { name, x, y });
        self
    }

    /// Adds a line through two or more points, in the order in which it meets them.
    ///
    /// It need not be straight, and it may overlap other lines.
    pub fn line(mut self, points: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let names = points.into_iter().map(Into::into).collect();
        self.lines.push(names);
        self
    }

    /// Names all the mills, for a board on which some lines are only for sliding.
    ///
    /// Each is three points that follow each other on a line, given in any order.
    ///
    /// ```
    /// # use plansza::mlynek::Board;
    /// let names = ["a", "b", "c", "d", "e", "f"];
    /// let row = (0..).zip(names).fold(Board::builder(), |row, (x, name)| row.point(name, x, 0));
    /// assert_eq!(row.line(names).mills([["c", "a", "b"]]).build()?.mills().len(), 1);
    /// # Ok::<(), plansza::mlynek::BoardError>(())
    /// ```
    pub fn mills(mut self, mills: impl IntoIterator<Item = [impl Into<String>; 3]>) -> Self {
        self.mills = Some(mills.into_iter().map(|mill| mill.map(Into::into)).collect());
        self
    }

    /// Checks the drawing and works out the board's tables.
    ///
    /// The tables take about 33 KiB for a board like the nine men's. They grow with the edges, and
    /// with the mills through a point.
    ///
    /// # Errors
    ///
    /// The first fault found, with the names involved.
    pub fn build(mut self) -> Result<Board, BoardError> {
        check_places(&self.places)?;
        self.places.sort_by_key(|place| (Reverse(place.y), place.x));
        at_most(MAX_LINES, "lines", self.lines.len())?;

        let mut graph = Graph::new(self.places.len());
        let mut triples = BTreeSet::new();
        for (index, names) in self.lines.iter().enumerate() {
            let points = self.distinct_points(names)?;
            if points.len() < 2 {
                return Err(BoardError::ShortLine { index });
            }
            for pair in points.windows(2) {
                graph.join(pair[0], pair[1]);
            }
            triples.extend(points.windows(3).map(bits));
        }

        let mills = match &self.mills {
            Some(named) => self.named_mills(named, &triples)?,
            None => triples,
        };
        at_most(MAX_MILLS, "mills", mills.len())?;
        for mill in mills {
            graph.add_mill(mill);
        }
        Ok(Board::new(self.places, graph))
    }

    fn named_mills(&self, named: &[[String; 3]], triples: &Triples) -> Result<Triples, BoardError> {
        let mut mills = BTreeSet::new();
        for names in named {
            let mill = bits(&self.distinct_points(names)?);
            let points = names.clone();
            if !triples.contains(&mill) {
                return Err(BoardError::MillOffLine { points });
            }
            if !mills.insert(mill) {
                return Err(BoardError::RepeatedMill { points });
            }
        }
        Ok(mills)
    }

    fn distinct_points(&self, names: &[String]) -> Result<Vec<Point>, BoardError> {
        let mut points = Vec::new();
        for name in names {
            let Some(point) = find(&self.places, name) else {
                return Err(BoardError::UnknownPoint { name: quote(name) });
            };
            if points.contains(&point) {
                return Err(BoardError::RepeatedOnLine { name: quote(name) });
            }
            points.push(point);
        }
        Ok(points)
    }
}

fn at_most(limit: usize, things: &'static str, found: usize) -> Result<(), BoardError> {
    let too_many = BoardError::TooMany { things, limit };
    (found <= limit).then_some(()).ok_or(too_many)
}

fn bits(points: &[Point]) -> u32 {
    points.iter().copied().collect::<PointSet>().0
}

/// A name for an error, which must stay short whatever the input.
fn quote(name: &str) -> String {
    name.chars().take(2 * MAX_NAME).collect()
}

fn is_name(name: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() && !byte.eq_ignore_ascii_case(&b'x');
    name.len() <= MAX_NAME
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.bytes().all(allowed)
}

fn check_places(places: &[Place]) -> Result<(), BoardError> {
    at_most(MAX_POINTS, "points", places.len())?;
    for (index, Place { name, x, y }) in places.iter().enumerate() {
        let earlier = &places[..index];
        if !is_name(name) {
            return Err(BoardError::BadName { name: quote(name) });
        }
        if find(earlier, name).is_some() {
            return Err(BoardError::RepeatedPoint { name: quote(name) });
        }
        if let Some(other) = earlier.iter().find(|other| (other.x, other.y) == (*x, *y)) {
            let points = [other.name.to_string(), name.to_string()];
            return Err(BoardError::SameCoordinates { points });
        }
    }
    if places.len() < MIN_POINTS {
        return Err(BoardError::TooFewPoints { limit: MIN_POINTS });
    }
    Ok(())
}

/// Why a drawing is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is no room for three men of each colour.
    #[error("a board needs at least {limit} points")]
    TooFewPoints {
        /// The fewest allowed.
        limit: usize,
    },
    /// There are too many points, lines or mills.
    #[error("a board can have at most {limit} {things}")]
    TooMany {
        /// `points`, `lines` or `mills`.
        things: &'static str,
        /// The most allowed.
        limit: usize,
    },
    /// A name could not be read back from a move's text.
    #[error(
        "{name:?} cannot name a point: use a letter, then letters and digits, at most {MAX_NAME} in all and no x"
    )]
    BadName {
        /// The name, cut short if it is very long.
        name: String,
    },
    /// Two points have the same name, ignoring case.
    #[error("two points are named {name:?}")]
    RepeatedPoint {
        /// The later name.
        name: String,
    },
    /// Two points are drawn in the same place.
    #[error("the points {} have the same coordinates", points.join(" and "))]
    SameCoordinates {
        /// Their names.
        points: [String; 2],
    },
    /// A line or a mill names a point that the board lacks.
    #[error("no point is named {name:?}")]
    UnknownPoint {
        /// The name, cut short if it is very long.
        name: String,
    },
    /// A line or a mill names one point twice.
    #[error("a line or a mill names the point {name:?} twice")]
    RepeatedOnLine {
        /// The name.
        name: String,
    },
    /// A line has fewer than two points.
    #[error("the line at index {index} has fewer than two points")]
    ShortLine {
        /// Which line, counted from 0.
        index: usize,
    },
    /// The points of a mill do not follow each other on any line.
    #[error("the mill {} does not lie on a line", points.join("-"))]
    MillOffLine {
        /// Their names.
        points: [String; 3],
    },
    /// A mill is named twice.
    #[error("the mill {} is named twice", points.join("-"))]
    RepeatedMill {
        /// The names of its points.
        points: [String; 3],
    },
}
