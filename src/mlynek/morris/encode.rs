//! Morris as numbers, for learning.

use alloc::{vec, vec::Vec};

use super::{Blocked, FullBoard, Morris, Move, PlacingMill, Position};
use crate::{
    Encode, Game, Permutation, WrongLength,
    mlynek::{Point, PointSet, Symmetry},
};

/// OpenSpiel's actions: 600 on 24 points, and one more where a blocked player passes.
///
/// A plane is one row, with a cell for each [`Point`]. There are seven, and more under local rules
/// that need them. A board whose [symmetries](crate::mlynek::Board::symmetries) cannot be listed
/// gives the identity alone.
impl Encode for Morris {
    #[inline]
    fn action_count(&self) -> usize {
        self.numbering().pass() + usize::from(self.blocked() == Blocked::Passes)
    }

    #[inline]
    fn encode_move(&self, position: &Position, mv: Move) -> Option<usize> {
        self.check(position, mv).ok()?;
        Some(self.numbering().action(mv))
    }

    #[inline]
    fn decode_move(&self, position: &Position, action: usize) -> Option<Move> {
        let mv = self.numbering().mv(action, position.owed() != 0)?;
        self.check(position, mv).ok().map(|()| mv)
    }

    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        let planes = 7
            + 3 * usize::from(self.treats_players_differently())
            + 2 * usize::from(self.mills_count_once())
            + 2 * usize::from(self.no_going_back());
        [planes, 1, self.numbering().points]
    }

    fn write_planes(&self, position: &Position, planes: &mut [f32]) -> Result<(), WrongLength> {
        let [count, _, points] = self.plane_shape();
        WrongLength::check(planes, count * points)?;
        let writer = |rest, points| PlaneWriter { rest, points };
        // With the usual number as a constant, every loop over a plane unrolls.
        match points {
            24 => self.write_each_plane(position, writer(planes, 24)),
            _ => self.write_each_plane(position, writer(planes, points)),
        }
        Ok(())
    }

    fn write_mask(&self, position: &Position, mask: &mut [bool]) -> Result<(), WrongLength> {
        WrongLength::check(mask, self.action_count())?;
        mask.fill(false);
        let numbering = self.numbering();
        self.list(
            position,
            #[inline(always)]
            move |mv| {
                // Only a position of another board has a point past the end.
                if let Some(is_legal) = mask.get_mut(numbering.action(mv)) {
                    *is_legal = true;
                }
            },
        );
        Ok(())
    }

    fn symmetries(&self) -> Vec<Permutation> {
        match self.board().symmetries() {
            Ok(symmetries) => symmetries.iter().map(|one| self.permutation(one)).collect(),
            Err(_) => vec![Permutation::identity(self)],
        }
    }
}

impl Morris {
    #[inline]
    fn numbering(&self) -> Numbering {
        // The points count from 0 without a gap.
        let points = self.board().points().bits().trailing_ones() as usize;
        Numbering { points }
    }

    #[inline(always)]
    fn write_each_plane(&self, position: &Position, mut planes: PlaneWriter) {
        let sides @ [us, them] = [position.turn(), !position.turn()];

        planes.mark(position.men.us());
        planes.mark(position.men.them());
        planes.mark(self.empty_points(position));
        for side in sides {
            planes.fill(position.in_hand(side) as f32 / self.men() as f32);
        }
        planes.fill(position.owed().into());
        planes.fill(position.quiet_plies() as f32 / 100.0);

        if self.treats_players_differently() {
            planes.fill((us == self.first()).into());
            planes.fill(position.is_placing().into());
            planes.fill(position.extras.owed[them.index()].into());
        }
        if self.mills_count_once() {
            planes.mark(position.earlier_mills(us));
            planes.mark(position.earlier_mills(them));
        }
        if self.no_going_back() {
            planes.mark_step(position.last_mill_step(us));
            planes.mark_step(position.last_mill_step(them));
        }
    }

    /// Whether it matters, when the placing ends, who began.
    #[inline]
    fn treats_players_differently(&self) -> bool {
        self.full_board() != FullBoard::Draws
            || self.second_slides_first()
            || self.placing_mill() == PlacingMill::CountedLater
    }

    fn permutation(&self, symmetry: &Symmetry) -> Permutation {
        let (back, numbering) = (symmetry.inverse(), self.numbering());
        let source = |action| {
            let mv = numbering.mv(action, false);
            mv.map_or(action, |mv| numbering.action(mv.mapped(&back)))
        };
        // A point's cell and the placement on it have the same number.
        Permutation::from_sources(self, source, source)
    }
}

#[derive(Clone, Copy)]
struct Numbering {
    points: usize,
}

impl Numbering {
    #[inline(always)]
    fn pass(self) -> usize {
        self.points + self.points * self.points
    }

    #[inline(always)]
    fn action(self, mv: Move) -> usize {
        let row = mv.from().map_or(0, |from| from.index() + 1);
        let point = mv.to().or(mv.captured());
        point.map_or(self.pass(), |point| row * self.points + point.index())
    }

    #[inline(always)]
    fn mv(self, action: usize, is_capture: bool) -> Option<Move> {
        if action >= self.pass() {
            return (action == self.pass()).then_some(Move::PASS);
        }
        let point = Point::at(action % self.points);
        Some(match action / self.points {
            0 if is_capture => Move::take(point),
            0 => Move::place(point),
            row => Move::step(Point::at(row - 1), point),
        })
    }
}

/// The cells of four points, for each set of them.
static FOUR_CELLS: [[f32; 4]; 16] = {
    let mut cells = [[0.0; 4]; 16];
    let mut index = 0;
    while index < 16 * 4 {
        let (set, point) = (index / 4, index % 4);
        cells[set][point] = (set >> point & 1) as f32;
        index += 1;
    }
    cells
};

/// The planes that are still to be written.
struct PlaneWriter<'a> {
    rest: &'a mut [f32],
    points: usize,
}

impl<'a> PlaneWriter<'a> {
    #[inline(always)]
    fn next(&mut self) -> &'a mut [f32] {
        let plane = self.rest.split_off_mut(..self.points);
        plane.expect("the shape counts every plane")
    }

    #[inline(always)]
    fn fill(&mut self, value: f32) {
        self.next().fill(value);
    }

    #[inline(always)]
    fn mark(&mut self, points: PointSet) {
        let cells = |group: usize| &FOUR_CELLS[(u64::from(points.0) >> (4 * group)) as usize % 16];
        let (groups, rest) = self.next().as_chunks_mut();
        rest.copy_from_slice(&cells(groups.len())[..rest.len()]);
        for (index, group) in groups.iter_mut().enumerate() {
            *group = *cells(index);
        }
    }

    /// Writes -1 where a man came from, and 1 where he went.
    #[inline(always)]
    fn mark_step(&mut self, step: Option<Move>) {
        let (from, to) = (step.and_then(Move::from), step.and_then(Move::to));
        for (index, cell) in self.next().iter_mut().enumerate() {
            let point = Some(Point::at(index));
            *cell = f32::from(point == to) - f32::from(point == from);
        }
    }
}
