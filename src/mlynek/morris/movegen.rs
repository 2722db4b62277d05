//! The legal steps: one generator, and the sinks that visit, list or count them.

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Break, Continue},
};

use super::{Blocked, Morris, Move, Position};
use crate::{
    MoveList,
    cpu::dispatch,
    game::move_list::Refill,
    mlynek::{Point, PointSet, board::Page, turns::movegen::list_points},
};

pub(super) trait Sink {
    type Break;

    fn one(&mut self, mv: Move) -> ControlFlow<Self::Break>;

    /// A move for each of `points`.
    #[inline(always)]
    fn each(
        &mut self,
        points: PointSet,
        move_for: impl Fn(Point) -> Move,
    ) -> ControlFlow<Self::Break> {
        for point in points {
            self.one(move_for(point))?;
        }
        Continue(())
    }
}

impl<B, F: FnMut(Move) -> ControlFlow<B>> Sink for F {
    type Break = B;

    #[inline(always)]
    fn one(&mut self, mv: Move) -> ControlFlow<B> {
        self(mv)
    }
}

impl Sink for Refill<'_, Move> {
    type Break = Infallible;

    #[inline(always)]
    fn one(&mut self, mv: Move) -> ControlFlow<Infallible> {
        self.push(mv);
        Continue(())
    }

    #[inline(always)]
    fn each(
        &mut self,
        points: PointSet,
        move_for: impl Fn(Point) -> Move,
    ) -> ControlFlow<Infallible> {
        list_points(points, self, move_for);
        Continue(())
    }
}

struct Count(usize);

impl Sink for Count {
    type Break = Infallible;

    #[inline(always)]
    fn one(&mut self, _: Move) -> ControlFlow<Infallible> {
        self.0 += 1;
        Continue(())
    }

    #[inline(always)]
    fn each(&mut self, points: PointSet, _: impl Fn(Point) -> Move) -> ControlFlow<Infallible> {
        self.0 += points.len();
        Continue(())
    }
}

dispatch! {
    /// Replaces the contents of `moves` with the legal moves.
    pub(super) fn fill(rules: &Morris, position: &Position, moves: &mut MoveList<Move>) = |_| {
        let mut refill = moves.refill();
        let Continue(()) = rules.offer_moves(position, &mut refill);
        if !refill.finish() {
            fill_on_heap(rules, position, moves);
        }
    };
}

#[cold]
#[inline(never)]
fn fill_on_heap(rules: &Morris, position: &Position, moves: &mut MoveList<Move>) {
    moves.clear();
    rules.list(position, |mv| moves.push(mv));
}

dispatch! {
    pub(super) fn count(rules: &Morris, position: &Position) -> usize = |_| {
        let mut count = Count(0);
        let Continue(()) = rules.offer_moves(position, &mut count);
        count.0
    };
}

impl Morris {
    /// Calls `visit` with each legal move.
    #[inline(always)]
    pub(super) fn list(&self, position: &Position, mut visit: impl FnMut(Move)) {
        let Continue(()) = self.visit_moves::<Infallible>(
            position,
            #[inline(always)]
            |mv| {
                visit(mv);
                Continue(())
            },
        );
    }

    /// Calls `visit` with each legal move, until it breaks.
    #[inline(always)]
    pub(super) fn visit_moves<B>(
        &self,
        position: &Position,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.offer_moves(position, &mut visit)
    }

    /// Whether the side to move is blocked, and the other side is not.
    #[inline(never)]
    pub(super) fn must_pass(&self, position: &Position) -> bool {
        let is_blocked = |position| self.offer_steps(position, &mut |_| Break(())).is_continue();
        let mut passed = *position;
        passed.give_turn_to(!position.turn());
        is_blocked(position) && !is_blocked(&passed)
    }

    /// The step that "no going back" forbids, whether or not it is otherwise legal.
    #[inline(always)]
    pub(super) fn barred_return(&self, position: &Position) -> Option<Move> {
        let last = position.last_mill_step(position.turn())?;
        let (origin, man) = last.from().zip(last.to())?;
        let closing = self.view().completing(position.men.us().without(man));
        (closing.contains(man) && closing.contains(origin)).then_some(Move::step(man, origin))
    }

    #[inline(always)]
    pub(super) fn offer_moves<S: Sink>(
        &self,
        position: &Position,
        sink: &mut S,
    ) -> ControlFlow<S::Break> {
        if position.owed() != 0 {
            sink.each(self.takeable(position), Move::take)
        } else if self.is_decided(position) {
            Continue(())
        } else if self.blocked() == Blocked::Passes && self.must_pass(position) {
            sink.one(Move::PASS)
        } else {
            self.offer_steps(position, sink)
        }
    }

    /// Placements, slides and flights.
    #[inline(always)]
    fn offer_steps<S: Sink>(&self, position: &Position, sink: &mut S) -> ControlFlow<S::Break> {
        let (us, mover) = (position.men.us(), position.men.counters().mover());
        let empty = self.empty_points(position);
        if mover.in_hand() > 0 {
            sink.each(empty, Move::place)?;
            if !self.slide_while_placing() {
                return Continue(());
            }
        }
        let barred = self.barred_return(position).unwrap_or(Move::PASS);
        if self.flies_with(mover.men().into()) {
            for from in us {
                let origin = barred.to().filter(|_| barred.from() == Some(from));
                let targets = origin.map_or(empty, |origin| empty.without(origin));
                sink.each(
                    targets,
                    #[inline(always)]
                    |to| Move::step(from, to),
                )?;
            }
            return Continue(());
        }
        let obstacles = position.men.them() | position.marked();
        for page in self.view().pages {
            let mut edges =
                page.leaving.matches::<false>(us) & page.open.matches::<false>(obstacles);
            if barred != Move::PASS {
                edges &= !edge_of(barred, page);
            }
            while edges != 0 {
                sink.one(Move::sliding(page.moves[edges.trailing_zeros() as usize]))?;
                edges &= edges - 1;
            }
        }
        Continue(())
    }
}

/// The bit of a slide's edge, if it is on this page.
#[cold]
fn edge_of(slide: Move, page: &Page) -> u64 {
    let edge = page.moves.iter().position(|&mv| Move::going(mv) == slide);
    edge.map_or(0, |edge| 1 << edge)
}
