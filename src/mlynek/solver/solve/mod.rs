//! Solving a rule set. `docs/reference/solver-method.md` explains the method.

mod census;
mod cost;
mod group;
mod numbering;
mod placing;
mod recurrences;
mod row;
mod sliding;

use alloc::vec::Vec;
use core::{
    num::NonZero,
    ops::{ControlFlow, RangeInclusive},
};
use std::{io, path::Path, thread};

use rayon::{ThreadPoolBuilder, prelude::*};

use super::{
    Census, FEWEST_MEN, SolveError,
    arrangements::{Arrangements, Image, members, subsets},
    file::{Bits, Kind, PAGE_BITS, Section, Sides, Writer, words_in},
    geometry::{Geometry, cycles},
};
use crate::mlynek::{Mlynek, Point, PointSet};
use cost::Cost;
use group::{Group, RowBoard};
use numbering::Numbering;
use recurrences::before_losing;
use row::{Block, Change, Row};

/// Solves a rule set from its start, and writes the file that a [`Table`](super::Table) reads.
///
/// The nine men's games take a few minutes and under 4 GiB of memory, and `six` a moment.
/// Rules that allow sliding while placing are not supported.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use plansza::mlynek::Mlynek;
/// use plansza::mlynek::solver::{SolveError, Solver};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("six.table");
/// let small = Solver::new(&Mlynek::polish()).with_memory(1 << 30);
/// assert!(matches!(small.solve(&path), Err(SolveError::TooLarge { .. })));
///
/// let solver = Solver::new(&Mlynek::six().with_men(4)?).with_threads(2);
/// solver.solve_watched(&path, |done| {
///     println!("{:.0}%", 100.0 * done);
///     ControlFlow::Continue(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Mlynek,
    threads: usize,
    memory: u64,
}

impl Solver {
    /// A solver that may use every core and 8 GiB of memory.
    pub fn new(rules: &Mlynek) -> Self {
        Self {
            rules: rules.clone(),
            threads: cores(),
            memory: 8 << 30,
        }
    }

    /// Sets the most threads to use: at least one, and no more than there are cores.
    ///
    /// The table is the same with any number.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads.clamp(1, cores());
        self
    }

    /// Sets the most bytes of memory to use. Rules that need more are refused at once.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.memory = bytes;
        self
    }

    /// The bytes of memory that solving needs: an estimate that errs on the high side.
    ///
    /// ```
    /// use plansza::{Mlynek, mlynek::solver::Solver};
    ///
    /// assert!(Solver::new(&Mlynek::six()).memory_needed() < 1 << 30);
    /// ```
    pub fn memory_needed(&self) -> u64 {
        Cost::new(&self.rules, &Geometry::new(self.rules.board())).memory(self.threads)
    }

    /// Solves the game. The table replaces the file at `path` only when it is whole. Symbolic links
    /// are followed, and on Unix the file keeps its mode.
    ///
    /// # Errors
    ///
    /// The rules are not supported or need too much memory, or the file cannot be written. A
    /// read-only file, a pipe and a device are refused before any work.
    pub fn solve(&self, path: impl AsRef<Path>) -> Result<(), SolveError> {
        self.solve_watched(path, |_| ControlFlow::Continue(()))
    }

    /// As [`solve`](Self::solve), but often tells `watch` how much is done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// As for `solve`, or [`SolveError::Cancelled`] as soon as `watch` breaks.
    pub fn solve_watched(
        &self,
        path: impl AsRef<Path>,
        mut watch: impl FnMut(f64) -> ControlFlow<()> + Send,
    ) -> Result<(), SolveError> {
        self.run(path.as_ref(), &mut watch)
    }

    fn run(
        &self,
        path: &Path,
        watch: &mut (dyn FnMut(f64) -> ControlFlow<()> + Send),
    ) -> Result<(), SolveError> {
        let (rules, geometry) = (&self.rules, &Geometry::new(self.rules.board()));
        let cost = Cost::new(rules, geometry);
        let needed = cost.memory(self.threads);
        let allowed = self.memory.min(isize::MAX as u64);
        if rules.slide_while_placing() {
            return Err(SolveError::SlideWhilePlacing { needed });
        }
        if needed > allowed {
            return Err(SolveError::TooLarge { needed, allowed });
        }

        let file = Writer::create(path, rules)?;
        let threads = ThreadPoolBuilder::new().num_threads(self.threads).build();
        threads.map_err(io::Error::other)?.install(|| {
            let men = (0..=rules.men()).into_par_iter();
            let arrangements: &Vec<_> = &men.map(|men| Arrangements::new(geometry, men)).collect();
            let mut work = Work {
                rules,
                geometry,
                arrangements,
                file,
                watch,
                done: 0.0,
                total: cost.effort(),
            };

            let (lost, censuses) = sliding::solve(&mut work)?;
            placing::solve(&mut work, lost)?;
            work.advance(work.total)?;
            Ok(work.file.finish(arrangements, &censuses)?)
        })
    }
}

/// So many pages are made at once.
const PAGES_AT_ONCE: usize = 2048;

/// What every part of a solving shares: the game, the file and the caller's `watch`.
struct Work<'a> {
    rules: &'a Mlynek,
    geometry: &'a Geometry,
    /// By the number of men.
    arrangements: &'a [Arrangements],
    file: Writer,
    /// Tells the caller how far the work is. Effort is counted in bytes of rows worked out.
    watch: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
    done: f64,
    total: f64,
}

/// The numbers of men that a side with `hand` more can have on the board while the game goes on.
fn men_on_board(rules: &Mlynek, hand: usize) -> RangeInclusive<usize> {
    FEWEST_MEN.saturating_sub(hand)..=rules.men() - hand
}

impl<'a> Work<'a> {
    fn advance(&mut self, effort: f64) -> Result<(), SolveError> {
        self.done += effort;
        match (self.watch)((self.done / self.total).min(1.0)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(SolveError::Cancelled),
        }
    }

    fn empty_group(&self, men: usize) -> Result<Group<'a>, SolveError> {
        Group::empty(self.geometry, &self.arrangements[men])
    }

    /// Replaces each row with what `rule` makes of its board, its number and the row itself.
    fn update(
        &mut self,
        group: &mut Group,
        rule: impl Fn(&RowBoard, usize, &[Block]) -> Row + Sync,
    ) -> Result<(), SolveError> {
        let (geometry, arrangements) = (group.geometry, group.arrangements);
        for batch in group.batches() {
            let effort = group.bytes(batch.len());
            group.batch_mut(batch).for_each(|(number, row)| {
                let board = RowBoard::new(geometry, arrangements.list[number]);
                row.copy_from_slice(&rule(&board, number, row));
            });
            self.advance(effort as f64)?;
        }
        Ok(())
    }

    /// [`before_losing`] for each row of a group.
    fn before_losing(
        &mut self,
        unchanged: &Group<'a>,
        after: Option<&Group>,
    ) -> Result<Group<'a>, SolveError> {
        let mut before = self.empty_group(unchanged.men())?;
        self.update(&mut before, |board, row, _| {
            before_losing(board, unchanged.row(row), after)
        })?;
        Ok(before)
    }

    /// Writes the positions of a group, if the file keeps those of this kind.
    fn save(&mut self, kind: Kind, hands: Sides, group: &Group) -> Result<(), SolveError> {
        if kind.is_kept(hands) {
            for defender in men_on_board(self.rules, hands.defender) {
                let numbering = Numbering::new(group, defender);
                let page = |page| numbering.page(group, page);
                self.write(numbering.section(kind, hands), numbering.pages(), page)?;
            }
        }
        Ok(())
    }

    fn write(
        &mut self,
        section: Section,
        pages: usize,
        page: impl Fn(usize) -> Bits + Sync,
    ) -> Result<(), SolveError> {
        self.file.begin(section);
        for first in (0..pages).step_by(PAGES_AT_ONCE) {
            let numbers = (first..pages.min(first + PAGES_AT_ONCE)).into_par_iter();
            self.file.append(numbers.map(&page))?;
            self.advance(0.0)?;
        }
        Ok(())
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
