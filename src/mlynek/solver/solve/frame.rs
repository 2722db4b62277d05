//! The board around one arrangement of the attacker's men, in terms of its row's variables.

use core::cell::OnceCell;

use smallvec::SmallVec;

use super::row::{Change, Row};
use crate::mlynek::{Point, PointSet, solver::geometry::Geometry};

pub(super) struct Frame<'a> {
    pub(super) geometry: &'a Geometry,
    /// The attacker's men.
    pub(super) men: PointSet,
    /// The point of each variable.
    pub(super) points: SmallVec<[Point; 32]>,
    /// The mills that the defender can close.
    pub(super) mills: SmallVec<[usize; 32]>,
    all_in_mills: OnceCell<Row>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(geometry: &'a Geometry, men: PointSet) -> Self {
        let mills = geometry.board.mills().filter(|mill| !mill.intersects(men));
        Self {
            geometry,
            men,
            points: geometry.free_points(men).collect(),
            mills: mills.map(|mill| geometry.index(men, mill)).collect(),
            all_in_mills: OnceCell::new(),
        }
    }

    pub(super) fn empty_row(&self) -> Row {
        Row::empty(self.points.len())
    }

    pub(super) fn full_row(&self) -> Row {
        Row::full(self.points.len())
    }

    /// Each variable, as the set of it alone.
    pub(super) fn variables(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.points.len()).map(|variable| 1 << variable)
    }

    /// The set of all variables.
    pub(super) fn all(&self) -> usize {
        (1 << self.points.len()) - 1
    }

    /// The set of one free point.
    pub(super) fn variable(&self, point: Point) -> usize {
        1 << self.geometry.variable(self.men, point)
    }

    pub(super) fn neighbors(&self, variable: usize) -> impl Iterator<Item = usize> {
        let point = self.points[variable.trailing_zeros() as usize];
        let neighbors = self.geometry.board.neighbors(point) - self.men;
        neighbors.iter().map(|point| self.variable(point))
    }

    pub(super) fn mills_through(&self, variable: usize) -> impl Iterator<Item = usize> {
        (self.mills.iter().copied()).filter(move |mill| mill & variable != 0)
    }

    pub(super) fn is_takeable(&self, man: usize, set: usize) -> bool {
        let closed = |&mill: &usize| if mill & !set == 0 { mill } else { 0 };
        let in_mills = self
            .mills
            .iter()
            .map(closed)
            .fold(0, |men, mill| men | mill);
        man & in_mills == 0 || in_mills == set
    }

    /// The sets in which every man stands in a mill, so that none is safe.
    pub(super) fn all_in_mills(&self) -> &Row {
        self.all_in_mills.get_or_init(|| {
            let (nothing, everything) = (self.empty_row(), self.full_row());
            let (mut all, mut in_mill) = (self.full_row(), self.empty_row());
            for man in self.variables() {
                in_mill.assign(&nothing, Change::holding(man));
                for mill in self.mills_through(man) {
                    in_mill.assign(&everything, Change::holding(mill));
                }
                all.and(&in_mill, Change::holding(man));
            }
            all
        })
    }
}
