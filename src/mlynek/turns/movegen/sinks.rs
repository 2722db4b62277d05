//! What becomes of generated moves: they are counted, listed, or visited one by one.

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Continue},
};

use super::{
    mills::Pairs,
    steps::{Steps, list_points},
};
use crate::{
    game::move_list::Refill,
    mlynek::{Color, MAX_POINTS, Move, PointSet, Position, turns::position::counters::Counters},
};

/// Receives sets of steps, which may be empty.
pub(super) trait Sink {
    type Break;

    /// Steps that take nothing.
    fn quiet(&mut self, steps: impl Steps, set: u64) -> ControlFlow<Self::Break>;

    /// Steps that take any one man of `takeable`, which a sink need not ask for.
    fn taking_one(
        &mut self,
        steps: impl Steps,
        set: u64,
        takeable: impl FnOnce() -> PointSet,
    ) -> ControlFlow<Self::Break>;

    /// Steps that take any of the `pairs`.
    fn taking_two(
        &mut self,
        steps: impl Steps,
        set: u64,
        pairs: &Pairs,
    ) -> ControlFlow<Self::Break>;
}

/// Counts moves without listing them.
pub(super) struct Count(pub(super) usize);

impl Sink for Count {
    type Break = Infallible;

    #[inline(always)]
    fn quiet(&mut self, _: impl Steps, set: u64) -> ControlFlow<Infallible> {
        self.0 += set.count_ones() as usize;
        Continue(())
    }

    #[inline(always)]
    fn taking_one(
        &mut self,
        _: impl Steps,
        set: u64,
        takeable: impl FnOnce() -> PointSet,
    ) -> ControlFlow<Infallible> {
        if set != 0 {
            self.0 += set.count_ones() as usize * takeable().len();
        }
        Continue(())
    }

    #[inline(always)]
    fn taking_two(&mut self, _: impl Steps, set: u64, pairs: &Pairs) -> ControlFlow<Infallible> {
        for man in pairs.men {
            self.0 += set.count_ones() as usize * pairs.later[man.index()].len();
        }
        Continue(())
    }
}

/// Writes moves into a list: all of them, or without `QUIET` the captures alone.
pub(super) struct List<'a, const QUIET: bool>(pub(super) Refill<'a, Move>);

impl<const QUIET: bool> Sink for List<'_, QUIET> {
    /// A double mill, which is too rare to be worth a fast path.
    type Break = ();

    #[inline(always)]
    fn quiet(&mut self, steps: impl Steps, set: u64) -> ControlFlow<()> {
        if QUIET {
            steps.list(set, &mut self.0);
        }
        Continue(())
    }

    #[inline(always)]
    fn taking_one(
        &mut self,
        steps: impl Steps,
        mut set: u64,
        takeable: impl FnOnce() -> PointSet,
    ) -> ControlFlow<()> {
        if set == 0 {
            return Continue(());
        }
        let takeable = takeable();
        while set != 0 {
            let (mv, _) = steps.lowest(set);
            list_points(
                takeable,
                &mut self.0,
                #[inline(always)]
                |man| mv.taking_one(man),
            );
            set &= set - 1;
        }
        Continue(())
    }

    #[inline(always)]
    fn taking_two(&mut self, _: impl Steps, _: u64, _: &Pairs) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}

/// Hands each move and its child to a closure. Whichever of them it ignores is never computed.
pub(super) struct Visit<F> {
    parent: Position,
    first: Color,
    visit: F,
}

impl<F> Visit<F> {
    #[inline(always)]
    pub(super) fn new(parent: Position, first: Color, visit: F) -> Self {
        Self {
            parent,
            first,
            visit,
        }
    }

    /// What all children share: the men before the step, and the counters before any capture.
    #[inline(always)]
    fn base<S: Steps>(&self, _: S) -> (u64, Counters) {
        let before = self.parent.counters();
        let counters = before.after_step().numbered(before, self.first);
        let counters = if S::FROM_HAND {
            counters.placed()
        } else {
            counters
        };
        (self.parent.men_swapped(), counters)
    }
}

impl<B, F: FnMut(Move, Position) -> ControlFlow<B>> Sink for Visit<F> {
    type Break = B;

    #[inline(always)]
    fn quiet(&mut self, steps: impl Steps, mut set: u64) -> ControlFlow<B> {
        let (men, counters) = self.base(steps);
        while set != 0 {
            let (mv, ends) = steps.lowest(set);
            (self.visit)(mv, Position::from_parts(men ^ ends.bits(), counters))?;
            set &= set - 1;
        }
        Continue(())
    }

    #[inline(always)]
    fn taking_one(
        &mut self,
        steps: impl Steps,
        mut set: u64,
        takeable: impl FnOnce() -> PointSet,
    ) -> ControlFlow<B> {
        if set == 0 {
            return Continue(());
        }
        let ((men, counters), takeable) = (self.base(steps), takeable());
        while set != 0 {
            let (mv, ends) = steps.lowest(set);
            for man in takeable {
                let men = men ^ ends.bits() ^ u64::from(man.bit()) << MAX_POINTS;
                let child = Position::from_parts(men, counters.taken());
                (self.visit)(mv.taking_one(man), child)?;
            }
            set &= set - 1;
        }
        Continue(())
    }

    #[inline(always)]
    fn taking_two(&mut self, steps: impl Steps, mut set: u64, pairs: &Pairs) -> ControlFlow<B> {
        while set != 0 {
            for first in pairs.men {
                for second in pairs.later[first.index()] {
                    let mv = steps.lowest(set).0.taking_two(first, second);
                    (self.visit)(mv, self.parent.after(mv, self.first))?;
                }
            }
            set &= set - 1;
        }
        Continue(())
    }
}
