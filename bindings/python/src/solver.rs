//! Solving Morris, and asking the table.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use plansza::{
    AnyGame, AnyMove, Mlynek, Morris,
    mlynek::solver::{self, SolveError, Solver, TableError},
};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyType},
};

use crate::{
    arguments::{Int, Seconds},
    errors::{error, os_error, unknown_name},
    interrupt::{LOOK_EVERY, interruptible},
    opponent,
    referee::Referee,
};

/// The solver reports from its own threads, but only this one may hear Ctrl-C.
#[pyfunction]
pub fn solve(
    path: PathBuf,
    rules: &str,
    threads: Option<Int<usize>>,
    memory: Option<Int<u64>>,
    report: &Bound<'_, PyAny>,
) -> PyResult<()> {
    let mut solver = Solver::new(&rules.parse().map_err(unknown_name)?);
    if let Some(Int(threads)) = threads {
        solver = solver.with_threads(threads);
    }
    if let Some(Int(bytes)) = memory {
        solver = solver.with_memory(bytes);
    }
    let (py, share, is_cancelled) = (report.py(), AtomicU64::new(0), AtomicBool::new(false));
    let watch = |done: f64| {
        share.store(done.to_bits(), Relaxed);
        if is_cancelled.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let solved = thread::scope(|scope| -> PyResult<_> {
        let (work, mut reported) = (scope.spawn(|| solver.solve_watched(&path, watch)), Ok(()));
        while reported.is_ok() && !work.is_finished() {
            py.detach(|| thread::sleep(LOOK_EVERY));
            let done = f64::from_bits(share.load(Relaxed));
            reported = py
                .check_signals()
                .and_then(|()| report.call1((done,)).map(drop));
        }
        is_cancelled.store(reported.is_err(), Relaxed);
        let solved = py.detach(|| work.join());
        reported.map(|()| solved.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    match solved {
        Ok(()) => report.call1((1.0,)).map(drop),
        Err(SolveError::Io(cause)) => Err(os_error(cause, &path)),
        Err(cause) => Err(error("unsolvable", cause)),
    }
}

fn table_error(cause: TableError, path: &Path) -> PyErr {
    let code = match cause {
        TableError::Io(cause) => return os_error(cause, path),
        TableError::OtherRules => "other-rules",
        TableError::Position(_) | TableError::Unreachable => "bad-position",
        _ => "bad-table",
    };
    error(code, format_args!("{}: {cause}", path.display()))
}

/// The solution of a Morris rule set, from a file that `solve` wrote.
#[pyclass(module = "plansza", frozen)]
pub struct Table {
    path: PathBuf,
    rules: Mlynek,
}

/// Evaluates `$body` with the table and the game in their own types. `$widen` makes an `AnyMove`.
///
/// A table opens at once, and opening it is what checks that it fits the game's rules.
macro_rules! ask {
    ($self:ident, $game:ident, |$table:ident, $own:ident, $widen:ident| $body:expr) => {{
        macro_rules! ask_as {
            ($kind:ident, $rules:ident) => {{
                let $own = plansza::Referee::<$kind>::try_from(&$game.referee);
                let ($own, $widen) = ($own.map_err(TableError::Position)?, AnyMove::$kind);
                let $table = solver::Table::open(&$self.path, $rules)?;
                Ok($body)
            }};
        }
        let answer = || match $game.referee.game() {
            AnyGame::Mlynek(rules) => ask_as!(Mlynek, rules),
            AnyGame::Morris(rules) => ask_as!(Morris, rules),
            _ => Err(TableError::OtherRules),
        };
        answer().map_err(|cause| table_error(cause, &$self.path))
    }};
}

#[pymethods]
impl Table {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        let rules = solver::Table::rules_of(&path).map_err(|cause| table_error(cause, &path))?;
        Ok(Self {
            path: std::path::absolute(path)?,
            rules,
        })
    }

    /// The name of the rule set that was solved, if it has one.
    #[getter]
    fn rules(&self) -> Option<&'static str> {
        self.rules.name()
    }

    /// "win", "draw" or "loss" for the player to move. The draws by repetition and by a limit of
    /// moves play no part in it.
    fn value(&self, game: Referee) -> PyResult<&'static str> {
        ask!(self, game, |table, own, _widen| table
            .value(own.position())?
            .code())
    }

    /// Each legal move, with its `value` for the player who makes it.
    fn moves<'py>(&self, py: Python<'py>, game: Referee) -> PyResult<Bound<'py, PyDict>> {
        let values = ask!(self, game, |table, own, widen| {
            let moves = table
                .moves(own.position())?
                .into_iter()
                .filter(|_| !own.is_over());
            Vec::from_iter(moves.map(|(mv, value)| (game.write_move(widen(mv)), value.code())))
        })?;
        values.into_py_dict(py)
    }

    /// A perfect move, or None if the game is over. A search of up to `time` seconds chooses among
    /// those that are equally good.
    #[pyo3(signature = (game, *, time=None))]
    fn best_move(
        &self,
        py: Python<'_>,
        game: Referee,
        time: Option<Seconds>,
    ) -> PyResult<Option<String>> {
        let search = opponent::search(10, time, None, None)?;
        interruptible(py, |stop| {
            let search = search.with_stop(stop);
            ask!(self, game, |table, own, widen| {
                let first = table
                    .choose(&own, &search)?
                    .and_then(|it| it.turn.first().copied());
                first.map(|mv| game.write_move(widen(mv)))
            })
        })?
    }

    /// What `Referee.prove` gives, but sooner.
    fn prove<'py>(
        &self,
        py: Python<'py>,
        game: Referee,
        plies: Int<u8>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let proof = interruptible(py, |stop| {
            let search = plansza::search::Search::default().with_stop(stop);
            ask!(self, game, |table, own, widen| table
                .prove(&own, plies.0, &search)?
                .map(widen))
        })??;
        opponent::win(py, &game, proof)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&Path,)) {
        (py.get_type::<Self>(), (&self.path,))
    }

    fn __repr__(&self) -> String {
        format!("Table({:?})", self.path)
    }
}
