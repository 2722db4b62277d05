//! The one move generator. It hands whole sets of steps to a [`Sink`].

use core::ops::ControlFlow::{self, Continue};

use super::{
    mills::{Closing, View, takeable_pairs},
    sinks::Sink,
    steps::{Flights, Placements, Steps},
};
use crate::mlynek::{
    PointSet, Position, position::counters::FEWEST_MEN, rules::settings::Settings,
};

/// The rules of movement on one board.
#[derive(Clone, Copy)]
pub(super) struct Generator<'a, const SMALL: bool> {
    pub(super) view: View<'a, SMALL>,
    pub(super) settings: &'a Settings,
}

impl<const SMALL: bool> Generator<'_, SMALL> {
    /// Gives `sink` every legal move.
    #[inline(always)]
    pub(super) fn run<S: Sink>(self, position: Position, sink: &mut S) -> ControlFlow<S::Break> {
        let Self { view, settings } = self;
        if position.counters().is_short_of_men() {
            return Continue(());
        }
        let (us, them, mover) = (position.us(), position.them(), position.counters().mover());
        let empty = (view.tables.points - us - them).bits();

        if mover.in_hand() > 0 {
            self.offer(Placements, empty, view.landings(us), them, sink)?;
            if !settings.slide_while_placing {
                return Continue(());
            }
        }
        if mover.men() == FEWEST_MEN && settings.flying {
            for from in us {
                let closing = view.landings(us.without(from));
                self.offer(Flights(from), empty, closing, them, sink)?;
            }
        } else {
            for page in view.pages {
                let slides = page.leaving.matches::<SMALL>(us) & page.open.matches::<SMALL>(them);
                self.offer(page, slides, view.slides(page, us), them, sink)?;
            }
        }
        Continue(())
    }

    /// Sorts the steps of `set` by how many of `them` each must take.
    #[inline(always)]
    fn offer<S: Sink>(
        self,
        steps: impl Steps,
        set: u64,
        closing: Closing,
        them: PointSet,
        sink: &mut S,
    ) -> ControlFlow<S::Break> {
        // No more men are owed than stand on the board.
        let mut taking = if them.is_empty() {
            0
        } else {
            set & closing.one
        };
        sink.quiet(steps, set ^ taking)?;

        let double = set & closing.two;
        if double != 0 && self.settings.double_mill_takes == 2 && them.len() >= 2 {
            sink.taking_two(steps, double, them, &takeable_pairs(self.view.tables, them))?;
            taking ^= double;
        }
        sink.taking_one(
            steps,
            taking,
            #[inline(always)]
            || self.view.takeable(them),
        )
    }
}
