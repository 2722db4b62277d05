//! A board as the solver sees it: its symmetries, and its points in the order of a row's variables.

use alloc::vec::Vec;
use core::iter;

use crate::mlynek::{Board, Point, PointSet, Symmetry, turns::movegen::AnyView};

pub(crate) struct Geometry {
    pub(crate) board: Board,
    /// The identity is the first.
    pub(crate) symmetries: Vec<Symmetry>,
    /// The points that some men leave free are the variables of their row, in this order.
    pub(crate) order: Vec<Point>,
    /// For each point, those that precede it in `order`.
    earlier: Vec<PointSet>,
}

impl Geometry {
    pub(crate) fn new(board: &Board) -> Self {
        let points = || board.points().iter();
        // Symmetries only save work, so a board with too many to list makes do with the identity,
        // which is the same on every board.
        let symmetries = board.symmetries().map_or_else(
            |_| Board::six().symmetries().expect("they are few")[..1].to_vec(),
            |symmetries| symmetries.to_vec(),
        );

        // Points that trade places stand together, so that turning a row moves few variables into
        // or out of its words. Those that matter least come first, which makes longer runs.
        let mut order: Vec<_> = points().collect();
        order.sort_by_cached_key(|&point| {
            let images = symmetries.iter().map(|symmetry| symmetry.map_point(point));
            (board.neighbors(point).len(), images.min())
        });
        let earlier = |point| order.iter().copied().take_while(|&p| p != point).collect();
        Self {
            board: board.clone(),
            earlier: points().map(earlier).collect(),
            symmetries,
            order,
        }
    }

    /// The number of the variable that stands for a free point in the row of `men`.
    pub(crate) fn variable(&self, men: PointSet, point: Point) -> usize {
        (self.earlier[point.index()] - men).len()
    }

    /// Where some free points, as a set, stand in the row of `men`: a bit for each variable.
    pub(crate) fn index(&self, men: PointSet, points: PointSet) -> usize {
        (points.iter()).fold(0, |index, point| index | 1 << self.variable(men, point))
    }

    /// What the move generator's tables say about mills.
    pub(crate) fn view(&self) -> AnyView<'_> {
        AnyView::new(self.board.tables())
    }

    /// Every slide or flight of `men` on an otherwise empty board: its end, and the men after it.
    pub(crate) fn steps(
        &self,
        men: PointSet,
        flying: bool,
    ) -> impl Iterator<Item = (Point, PointSet)> {
        men.iter().flat_map(move |from| {
            let reach = match flying {
                true => self.board.points(),
                false => self.board.neighbors(from),
            };
            let ends = (reach - men).iter();
            ends.map(move |to| (to, men.without(from).with(to)))
        })
    }
}

/// The cycles in which a symmetry moves `points`, which it must take to themselves.
pub(crate) fn cycles(symmetry: &Symmetry, mut points: PointSet) -> impl Iterator<Item = PointSet> {
    iter::from_fn(move || {
        let start = points.first()?;
        let next = |&point: &Point| Some(symmetry.map_point(point)).filter(|&next| next != start);
        let cycle: PointSet = iter::successors(Some(start), next).collect();
        points -= cycle;
        Some(cycle)
    })
}
