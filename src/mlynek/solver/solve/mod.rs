//! Solving a rule set. `docs/solver.md` explains the method.

mod census;
mod cost;
mod frame;
mod layer;
mod placing;
mod ranks;
mod recurrences;
mod row;
mod sliding;
mod stage;
mod work;

use alloc::vec::Vec;
use core::{num::NonZero, ops::ControlFlow};
use std::{io, path::Path, thread};

use cost::Cost;
use rayon::{ThreadPoolBuilder, prelude::*};
use work::{Meter, Work};

use super::{SolveError, arrangements::Arrangements, file::Writer, geometry::Geometry};
use crate::mlynek::Mlynek;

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
        let (rules, threads, memory) = (rules.clone(), cores(), 8 << 30);
        Self {
            rules,
            threads,
            memory,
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
        let (needed, allowed) = (
            cost.memory(self.threads),
            self.memory.min(isize::MAX as u64),
        );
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
            let meter = Meter {
                watch,
                done: 0.0,
                total: cost.effort(),
            };
            let mut work = Work {
                rules,
                geometry,
                arrangements,
                file,
                meter,
            };

            let (lost, censuses) = sliding::solve(&mut work)?;
            placing::solve(&mut work, lost)?;
            work.meter.advance(work.meter.total)?;
            Ok(work.file.finish(arrangements, &censuses)?)
        })
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
