//! The legal steps.

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Break, Continue},
};

use super::{Blocked, Morris, Move, Position};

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
        if position.owed() != 0 {
            let mut captures = self.takeable(position).iter().map(Move::take);
            captures.try_for_each(visit)
        } else if self.is_decided(position) {
            Continue(())
        } else if self.blocked() == Blocked::Passes && self.must_pass(position) {
            visit(Move::PASS)
        } else {
            self.visit_steps(position, visit)
        }
    }

    /// Whether the side to move is blocked, and the other side is not.
    #[inline(never)]
    pub(super) fn must_pass(&self, position: &Position) -> bool {
        let is_blocked = |position| self.visit_steps(position, |_| Break(())).is_continue();
        let mut passed = *position;
        passed.give_turn_to(!position.turn());
        is_blocked(position) && !is_blocked(&passed)
    }

    /// The step that "no going back" forbids, whether or not it is otherwise legal.
    #[inline(always)]
    pub(super) fn barred_return(&self, position: &Position) -> Option<Move> {
        let last = position.last_mill_step(position.turn())?;
        let (origin, man) = last.from().zip(last.to())?;
        let closing = self.base.view().completing(position.men.us().without(man));
        (closing.contains(man) && closing.contains(origin)).then_some(Move::step(man, origin))
    }

    /// Placements, slides and flights.
    #[inline(always)]
    fn visit_steps<B>(
        &self,
        position: &Position,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (us, mover) = (position.men.us(), position.men.counters().mover());
        let empty = self.empty_points(position);
        if mover.in_hand() > 0 {
            for to in empty {
                visit(Move::place(to))?;
            }
            if !self.slide_while_placing() {
                return Continue(());
            }
        }
        let barred = self.barred_return(position).unwrap_or(Move::PASS);
        if self.flies_with(mover.men().into()) {
            for from in us {
                for to in empty {
                    if Move::step(from, to) != barred {
                        visit(Move::step(from, to))?;
                    }
                }
            }
            return Continue(());
        }
        let obstacles = position.men.them() | position.marked();
        for page in self.board().tables().pages() {
            let mut edges =
                page.leaving.matches::<false>(us) & page.open.matches::<false>(obstacles);
            while edges != 0 {
                let slide = Move::going(page.moves[edges.trailing_zeros() as usize]);
                if slide != barred {
                    visit(slide)?;
                }
                edges &= edges - 1;
            }
        }
        Continue(())
    }
}
