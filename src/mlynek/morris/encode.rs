//! Morris as numbers, for learning.

use alloc::{vec, vec::Vec};

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Continue},
};

use super::{Blocked, FullBoard, Morris, Move, PlacingMill, Position, movegen::Sink};
use crate::{
    Encode, Game, Permutation, WrongLength,
    cpu::dispatch,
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
        legal_move(self, position, action)
    }

    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        let planes = 7
            + 3 * usize::from(self.treats_players_differently())
            + 2 * usize::from(self.mills_count_once())
            + 2 * usize::from(self.no_going_back());
        [planes, 1, self.numbering().points]
    }

    #[inline]
    fn write_planes(&self, position: &Position, planes: &mut [f32]) -> Result<(), WrongLength> {
        WrongLength::check(planes, self.plane_shape().iter().product())?;
        fill_planes(self, position, planes);
        Ok(())
    }

    #[inline]
    fn write_mask(&self, position: &Position, mask: &mut [bool]) -> Result<(), WrongLength> {
        WrongLength::check(mask, self.action_count())?;
        fill_mask(self, position, mask);
        Ok(())
    }

    fn symmetries(&self) -> Vec<Permutation> {
        match self.board().symmetries() {
            Ok(symmetries) => symmetries.iter().map(|one| self.permutation(one)).collect(),
            Err(_) => vec![Permutation::identity(self)],
        }
    }
}

// With the usual number of points as a constant, loops over a row unroll and nothing is divided.

dispatch! {
    fn legal_move(rules: &Morris, position: &Position, action: usize) -> Option<Move> = |_| {
        let mv = match rules.numbering() {
            USUAL => USUAL.mv(action, position.owed() != 0),
            numbering => numbering.mv(action, position.owed() != 0),
        }?;
        rules.check_move(position, mv).ok().map(|()| mv)
    };
}

dispatch! {
    fn fill_planes(rules: &Morris, position: &Position, rest: &mut [f32]) = |_| {
        match rules.numbering() {
            USUAL => rules.write_each_plane(position, PlaneWriter { rest, points: USUAL.points }),
            Numbering { points } => rules.write_each_plane(position, PlaneWriter { rest, points }),
        }
    }, registers: true;
}

dispatch! {
    fn fill_mask(rules: &Morris, position: &Position, mask: &mut [bool]) = |_| {
        if rules.numbering() == USUAL && mask.len() == USUAL.pass() {
            MaskWriter::write(rules, position, &mut mask[..USUAL.pass()], USUAL);
        } else {
            MaskWriter::write(rules, position, mask, rules.numbering());
        }
    }, registers: true;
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

#[derive(Clone, Copy, PartialEq)]
struct Numbering {
    points: usize,
}

const USUAL: Numbering = Numbering { points: 24 };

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
        let (action, points) = (action as u32, self.points as u32);
        let point = Point::at((action % points) as usize);
        Some(match (action / points) as usize {
            0 if is_capture => Move::take(point),
            0 => Move::place(point),
            row => Move::step(Point::at(row - 1), point),
        })
    }
}

/// Sets the cell of each point: to `on` if it is one of `points`, and otherwise to zero.
#[inline(always)]
fn spread<T: Copy + Default>(points: PointSet, on: T, cells: &mut [T]) {
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = if points.contains(Point::at(index)) {
            on
        } else {
            T::default()
        };
    }
}

struct MaskWriter<'a> {
    mask: &'a mut [bool],
    numbering: Numbering,
}

impl<'a> MaskWriter<'a> {
    #[inline(always)]
    fn write(rules: &Morris, position: &Position, mask: &'a mut [bool], numbering: Numbering) {
        mask.fill(false);
        let Continue(()) = rules.offer_moves(position, &mut Self { mask, numbering });
    }
}

// Only a position of another board has a point past the end.
impl Sink for MaskWriter<'_> {
    type Break = Infallible;

    #[inline(always)]
    fn one(&mut self, mv: Move) -> ControlFlow<Infallible> {
        if let Some(is_legal) = self.mask.get_mut(self.numbering.action(mv)) {
            *is_legal = true;
        }
        Continue(())
    }

    /// These moves are one row of actions.
    #[inline(always)]
    fn each(
        &mut self,
        points: PointSet,
        move_for: impl Fn(Point) -> Move,
    ) -> ControlFlow<Infallible> {
        let first = self.numbering.action(move_for(Point::at(0)));
        if let Some(row) = self.mask.get_mut(first..first + self.numbering.points) {
            spread(points, true, row);
        }
        Continue(())
    }
}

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
        spread(points, 1.0, self.next());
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
