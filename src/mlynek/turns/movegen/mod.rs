//! The one move generator, which hands whole sets of steps to a [`Sink`] to be counted, listed or
//! played.

mod mills;
mod sinks;
mod steps;

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Break, Continue},
};

use crate::{
    MoveList,
    cpu::{Cpu, dispatch},
    mlynek::{FEWEST_MEN, Move, PointSet, Position, board::Tables, rules::Settings},
};
use mills::{Closing, View, takeable_pairs};
use sinks::{Count, List, Sink, Visit};
use steps::{Flights, Placements, Steps};

pub(crate) use mills::AnyView;
pub(crate) use steps::list_points;

/// The rules of movement on one board.
#[derive(Clone, Copy)]
struct Generator<'a, const SMALL: bool> {
    view: View<'a, SMALL>,
    settings: &'a Settings,
}

impl<const SMALL: bool> Generator<'_, SMALL> {
    /// Gives `sink` every legal move.
    #[inline(always)]
    fn run<S: Sink>(self, position: Position, sink: &mut S) -> ControlFlow<S::Break> {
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
            sink.taking_two(steps, double, &takeable_pairs(self.view.tables, them))?;
            taking ^= double;
        }
        sink.taking_one(
            steps,
            taking,
            #[inline(always)]
            || self.view.takeable(them),
        )
    }

    #[inline(always)]
    fn count(self, position: Position) -> usize {
        let mut count = Count(0);
        let Continue(()) = self.run(position, &mut count);
        count.0
    }

    #[inline(always)]
    fn visit<B>(
        self,
        position: Position,
        visit: impl FnMut(Move, Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let first = self.settings.first;
        self.run(position, &mut Visit::new(position, first, visit))
    }

    #[inline(always)]
    fn count_replies(self, position: Position) -> u64 {
        let mut replies = 0;
        let Continue(()) = self.visit::<Infallible>(
            position,
            #[inline(always)]
            |_, child| {
                replies += self.count(child) as u64;
                Continue(())
            },
        );
        replies
    }
}

/// Calls `visit` with each legal move and the position after it, until it breaks.
#[inline(always)]
pub(crate) fn visit<B>(
    tables: &Tables,
    settings: &Settings,
    position: Position,
    visit: impl FnMut(Move, Position) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if let Some(view) = View::small(tables) {
        Generator { view, settings }.visit(position, visit)
    } else {
        let view = AnyView::new(tables);
        Generator { view, settings }.visit(position, visit)
    }
}

pub(crate) fn any(tables: &Tables, settings: &Settings, position: Position) -> bool {
    visit(tables, settings, position, |_, _| Break(())).is_break()
}

dispatch! {
    pub(crate) fn count(tables: &Tables, settings: &Settings, position: Position) -> usize = |_| {
        if let Some(view) = View::small(tables) {
            Generator { view, settings }.count(position)
        } else {
            let view = AnyView::new(tables);
            Generator { view, settings }.count(position)
        }
    };
}

dispatch! {
    /// Plays every move and counts the moves after it: perft at depth 2.
    pub(crate) fn count_replies(tables: &Tables, settings: &Settings, position: Position) -> u64 =
        |cpu| count_replies_on(cpu, tables, settings, position);
}

#[inline(always)]
fn count_replies_on<C: Cpu>(_: C, tables: &Tables, settings: &Settings, position: Position) -> u64 {
    if C::ONE_COPY {
        let mut moves = MoveList::new();
        list(tables, settings, position, &mut moves);
        let replies = |&mv| count(tables, settings, position.after(mv, settings.first)) as u64;
        moves.iter().map(replies).sum()
    } else if let Some(view) = View::small(tables) {
        Generator { view, settings }.count_replies(position)
    } else {
        let view = AnyView::new(tables);
        Generator { view, settings }.count_replies(position)
    }
}

dispatch! {
    /// Replaces the contents of `moves` with the legal moves.
    pub(crate) fn list(
        tables: &Tables,
        settings: &Settings,
        position: Position,
        moves: &mut MoveList<Move>,
    ) = |_| {
        // The other cases get a copy of their own, so that this one has registers to spare.
        let is_usual = View::small(tables).is_some()
            && position.counters().mover().men() != FEWEST_MEN
            && !settings.slide_while_placing;
        match is_usual {
            true => fill::<true>(tables, settings, position, moves),
            false => list_any(tables, settings, position, moves),
        }
    };
}

dispatch! {
    fn list_any(
        tables: &Tables,
        settings: &Settings,
        position: Position,
        moves: &mut MoveList<Move>,
    ) = |_| fill::<true>(tables, settings, position, moves);
}

dispatch! {
    /// Replaces the contents of `moves` with the legal moves that take a man.
    pub(crate) fn list_captures(
        tables: &Tables,
        settings: &Settings,
        position: Position,
        moves: &mut MoveList<Move>,
    ) = |_| fill::<false>(tables, settings, position, moves);
}

#[inline(always)]
fn fill<const QUIET: bool>(
    tables: &Tables,
    settings: &Settings,
    position: Position,
    moves: &mut MoveList<Move>,
) {
    let mut list = List::<QUIET>(moves.refill());
    let flow = if let Some(view) = View::small(tables) {
        Generator { view, settings }.run(position, &mut list)
    } else {
        let view = AnyView::new(tables);
        Generator { view, settings }.run(position, &mut list)
    };
    if flow.is_break() || !list.0.finish() {
        fill_one_by_one(tables, settings, position, QUIET, moves);
    }
}

/// For double mills, and for more moves than a list holds without the heap.
#[cold]
#[inline(never)]
fn fill_one_by_one(
    tables: &Tables,
    settings: &Settings,
    position: Position,
    with_quiet: bool,
    moves: &mut MoveList<Move>,
) {
    moves.clear();
    let view = AnyView::new(tables);
    let Continue(()) = Generator { view, settings }.visit::<Infallible>(position, |mv, _| {
        if with_quiet || mv.is_capture() {
            moves.push(mv);
        }
        Continue(())
    });
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use core::ops::ControlFlow::Continue;

    use crate::{Game, cpu::on_each_path, mlynek::Mlynek};

    #[test]
    fn every_cpu_path_gives_the_same_moves_and_counts() {
        for name in Mlynek::NAMES {
            let game = name.parse::<Mlynek>().unwrap();
            let results = on_each_path(|| {
                let mut rng = fastrand::Rng::with_seed(9);
                let (mut position, mut seen) = (game.start(), Vec::new());
                for _ in 0..2000 {
                    let moves = game.legal_moves(&position);
                    let mut visited = Vec::new();
                    let _ = game.for_each_child::<()>(&position, |mv, _| {
                        visited.push(mv);
                        Continue(())
                    });
                    assert_eq!(*moves, visited);
                    let counts = [1, 2, 3].map(|depth| game.perft(&position, depth));
                    seen.push((moves.to_vec(), counts));
                    match rng.choice(moves) {
                        Some(mv) => game.play_unchecked(&mut position, mv),
                        None => position = game.start(),
                    }
                }
                seen
            });
            assert!(results.iter().all(|seen| *seen == results[0]), "{name}");
        }
    }
}
