//! The ways to turn a board that change nothing about the game.

use alloc::vec::Vec;
use core::{array, ops::Deref};

use crate::mlynek::{Board, MAX_POINTS, Move, Point, PointSet, Position};

/// Enough for the 3,840 of a five-dimensional cube.
const MAX_SYMMETRIES: usize = 4096;
/// Twice what listing that many takes when no guess is wrong.
const MAX_GUESSES: usize = 2 * MAX_SYMMETRIES * MAX_POINTS;

/// A renumbering of a board's points that takes edges to edges and mills to mills.
///
/// It need not be a motion of the drawing: the nine men's board can also be turned inside out.
/// Points that the board lacks stay where they are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// For each four points, the image of every set of them.
    images: [[u32; 16]; MAX_POINTS / 4],
}

impl Symmetry {
    fn new(image: [Point; MAX_POINTS]) -> Self {
        let images = array::from_fn(|group| {
            array::from_fn(|set| {
                let points = PointSet((set as u32) << (4 * group)).iter();
                points.fold(0, |bits, point| bits | image[point.index()].bit())
            })
        });
        Self { images }
    }

    /// Where a point goes.
    #[inline]
    pub fn map_point(&self, point: Point) -> Point {
        let image = self.images[point.index() / 4][1 << (point.index() % 4)];
        Point::at(image.trailing_zeros() as usize)
    }

    /// Where a set of points goes.
    #[inline]
    pub fn map_points(&self, points: PointSet) -> PointSet {
        let mut bits = 0;
        for (group, images) in self.images.iter().enumerate() {
            bits |= images[(points.0 >> (4 * group)) as usize % 16];
        }
        PointSet(bits)
    }

    /// The position with every man moved. Hands, turn and counters stay.
    #[inline]
    pub fn map_position(&self, position: &Position) -> Position {
        let [us, them] = [position.us(), position.them()];
        position.with_men(self.map_points(us), self.map_points(them))
    }

    /// The move that does in the mapped position what `mv` does in the original.
    pub fn map_move(&self, mv: Move) -> Move {
        let to = self.map_point(mv.to());
        let from = mv.from().map(|from| self.map_point(from));
        let step = from.map_or(Move::place(to), |from| Move::step(from, to));
        // The captures are as many as before, so they fit.
        step.taking(self.map_points(mv.captures())).unwrap_or(step)
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// let board = plansza::mlynek::Board::nine();
    /// let a1 = board.point("a1").unwrap();
    /// for symmetry in board.symmetries()?.iter() {
    ///     assert_eq!(symmetry.inverse().map_point(symmetry.map_point(a1)), a1);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut image = [Point::at(0); MAX_POINTS];
        for point in PointSet(u32::MAX) {
            image[self.map_point(point).index()] = point;
        }
        Self::new(image)
    }
}

/// All the symmetries of a board. It dereferences to a slice, which starts with the identity.
///
/// ```
/// use plansza::mlynek::Mlynek;
/// use plansza::{Game, Notation};
///
/// let game = Mlynek::standard();
/// let symmetries = game.board().symmetries()?;
/// assert_eq!(symmetries.len(), 16);
///
/// let outer = game.read_position("W../.../.../....../.../.../... b 9 8 0 1")?;
/// let inner = game.read_position(".../.../.../....../..W/.../... b 9 8 0 1")?;
/// assert_eq!(symmetries.canonical(&outer), symmetries.canonical(&inner));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetries(Vec<Symmetry>);

impl Symmetries {
    /// The one position that stands for `position` and all its images.
    ///
    /// It is the image in which the mover's men have the lowest [`bits`](PointSet::bits). The other
    /// side's men break a tie. The counters are kept, so use
    /// [`representative`](Self::representative) to key a table.
    #[inline]
    pub fn canonical(&self, position: &Position) -> Position {
        self.to_canonical(position).map_position(position)
    }

    /// The [`canonical`](Self::canonical) position with no quiet plies, at move 1.
    ///
    /// Two positions have equal representatives exactly when they differ only by a symmetry and
    /// their counters, so these can key a solver's table.
    ///
    /// ```
    /// # use plansza::{Game, Mlynek};
    /// let game = Mlynek::standard();
    /// let symmetries = game.board().symmetries()?;
    /// let later = game.start().with_counters(5, 30)?;
    /// assert_eq!(symmetries.representative(&later), game.start());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn representative(&self, position: &Position) -> Position {
        let canonical = self.canonical(position);
        canonical.with_counters(0, 1).unwrap_or(canonical)
    }

    /// A symmetry that takes `position` to its [`canonical`](Self::canonical) form.
    ///
    /// Its [`inverse`](Symmetry::inverse) maps a move of that form back to `position`.
    ///
    /// ```
    /// # use plansza::{Game, Mlynek, Notation};
    /// let game = Mlynek::standard();
    /// let position = game.read_position(".../.../.../....../..W/.../... b 9 8 0 1")?;
    /// let symmetries = game.board().symmetries()?;
    /// let symmetry = symmetries.to_canonical(&position);
    /// for mv in game.legal_moves(&symmetry.map_position(&position)) {
    ///     assert!(game.check(&position, symmetry.inverse().map_move(mv)).is_ok());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_canonical(&self, position: &Position) -> &Symmetry {
        let (us, them) = (position.us(), position.them());
        let (mut best, mut least) = (&self.0[0], us.0);
        for symmetry in &self.0[1..] {
            let image = symmetry.map_points(us).0;
            let wins_tie = || symmetry.map_points(them).0 < best.map_points(them).0;
            if image < least || (image == least && wins_tie()) {
                (best, least) = (symmetry, image);
            }
        }
        best
    }
}

impl Deref for Symmetries {
    type Target = [Symmetry];

    #[inline]
    fn deref(&self) -> &[Symmetry] {
        &self.0
    }
}

/// Why a board's symmetries were not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymmetryError {
    /// There are too many to list. A board on which all points are alike can have 32 factorial.
    #[error("the board has more than {limit} symmetries")]
    TooMany {
        /// The most that are listed.
        limit: usize,
    },
    /// So many points look alike that the search gave up.
    #[error("the board is too regular for its symmetries to be found quickly")]
    GaveUp,
}

impl Board {
    /// The symmetry that exchanges left and right in the drawing, if the board has it.
    ///
    /// ```
    /// use plansza::mlynek::Board;
    ///
    /// let board = Board::nine();
    /// let image = board.mirror().unwrap().map_point(board.point("b2").unwrap());
    /// assert_eq!(board.name(image), Some("f2"));
    /// ```
    pub fn mirror(&self) -> Option<Symmetry> {
        let place = |point| self.coordinates(point).map(|(x, y)| (i32::from(x), y));
        let columns = self.points().iter().filter_map(place).map(|(x, _)| x);
        let twice_the_middle = columns.clone().min()? + columns.max()?;
        let mut image = array::from_fn(Point::at);
        for point in self.points() {
            let opposite = place(point).map(|(x, y)| (twice_the_middle - x, y));
            let mut points = self.points().iter();
            image[point.index()] = points.find(|&other| place(other) == opposite)?;
        }
        let mirror = Symmetry::new(image);
        let map = |point| mirror.map_point(point);
        let keeps_edge = |(a, b)| self.neighbors(map(a)).contains(map(b));
        let keeps_mill = |mill| self.mills().any(|other| other == mirror.map_points(mill));
        (self.edges().all(keeps_edge) && self.mills().all(keeps_mill)).then_some(mirror)
    }

    /// Finds the symmetries from the edges and the mills. Keep the result: each call searches.
    ///
    /// # Errors
    ///
    /// The board has more than 4,096 symmetries, or is so regular that the search reaches its
    /// fixed limit of work.
    pub fn symmetries(&self) -> Result<Symmetries, SymmetryError> {
        let mut search = Search::new(self);
        let candidates = array::from_fn(|index| search.alike(Point::at(index)));
        search.extend(self.points(), &candidates)?;
        // The identity is the least renumbering.
        search.found.sort_unstable();
        let found = search.found.into_iter();
        Ok(Symmetries(found.map(Symmetry::new).collect()))
    }
}

/// For each point, the points that it may still go to.
type Candidates = [PointSet; MAX_POINTS];

/// Guesses the image of one point after another, and strikes out what each guess forbids.
struct Search<'a> {
    board: &'a Board,
    /// For two points, the third points of the mills that they share.
    thirds: [[PointSet; MAX_POINTS]; MAX_POINTS],
    image: [Point; MAX_POINTS],
    found: Vec<[Point; MAX_POINTS]>,
    guesses: usize,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board) -> Self {
        let mut thirds = [[PointSet::EMPTY; MAX_POINTS]; MAX_POINTS];
        for mill in board.mills() {
            for a in mill {
                for b in mill.without(a) {
                    thirds[a.index()][b.index()] |= mill.without(a).without(b);
                }
            }
        }
        Self {
            board,
            thirds,
            image: array::from_fn(Point::at),
            found: Vec::new(),
            guesses: 0,
        }
    }

    /// The points that share a mill with `point`.
    fn partners(&self, point: Point) -> PointSet {
        let thirds = self.thirds[point.index()].iter();
        thirds.fold(PointSet::EMPTY, |all, &some| all | some)
    }

    /// The points with as many edges and mills as `point`.
    fn alike(&self, point: Point) -> PointSet {
        let degrees = |point| {
            let mills = self.board.mills().filter(|mill| mill.contains(point));
            (self.board.neighbors(point).len(), mills.count())
        };
        let (wanted, points) = (degrees(point), self.board.points().iter());
        points.filter(|&other| degrees(other) == wanted).collect()
    }

    /// Records every way to map the `open` points.
    fn extend(&mut self, open: PointSet, candidates: &Candidates) -> Result<(), SymmetryError> {
        let choices = |point: &Point| candidates[point.index()].len();
        let Some(point) = open.iter().min_by_key(choices) else {
            let limit = MAX_SYMMETRIES;
            if self.found.len() == limit {
                return Err(SymmetryError::TooMany { limit });
            }
            self.found.push(self.image);
            return Ok(());
        };
        for image in candidates[point.index()] {
            self.guesses += 1;
            if self.guesses > MAX_GUESSES {
                return Err(SymmetryError::GaveUp);
            }
            self.image[point.index()] = image;
            let open = open.without(point);
            self.extend(open, &self.narrow(*candidates, open, point))?;
        }
        Ok(())
    }

    /// What is left to the `open` points once `point` has its image.
    fn narrow(&self, mut candidates: Candidates, open: PointSet, point: Point) -> Candidates {
        // The points of `set`, and no others, must go to `images`.
        let mut require = |set: PointSet, images: PointSet| {
            if (set | images).is_empty() {
                return;
            }
            for other in open {
                if set.contains(other) {
                    candidates[other.index()] &= images;
                } else {
                    candidates[other.index()] -= images;
                }
            }
        };
        let image = self.image[point.index()];
        require(point.into(), image.into());
        require(self.board.neighbors(point), self.board.neighbors(image));
        require(self.partners(point), self.partners(image));
        for earlier in self.board.points() - open {
            let images = self.thirds[image.index()][self.image[earlier.index()].index()];
            require(self.thirds[point.index()][earlier.index()], images);
        }
        candidates
    }
}
