//! The client of UCI engines, which `plansza.chess.engine` gives its names.

use std::{
    ffi::OsString,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use plansza::{
    AnyPosition, Chess, Referee,
    chess::uci::{self, Advantage, EngineError, OptionKind},
};
use pyo3::{exceptions::PyTimeoutError, prelude::*};

use super::{Board, Move, moves::Shared};
use crate::{
    arguments::{Int, Seconds},
    errors::{self, bad_argument, bad_position, os_error},
    interrupt::interruptible,
};

/// Reads the attributes of a `plansza.chess.engine.Limit`.
fn read_limit(given: &Bound<'_, PyAny>) -> PyResult<uci::Limit<'static>> {
    // A match that runs its own clocks lets them fall a little below zero.
    let seconds = |name| -> PyResult<_> {
        let time = given.getattr(name)?;
        let is_negative = !time.is_none() && time.lt(0)?;
        Ok(if is_negative {
            Some(Duration::ZERO)
        } else {
            time.extract::<Option<Seconds>>()?.map(|it| it.0)
        })
    };
    let mut limit = uci::Limit::default();
    if let Some(time) = seconds("time")? {
        limit = limit.with_time(time);
    }
    if let Some(Int(depth)) = given.getattr("depth")?.extract()? {
        limit = limit.with_depth(depth);
    }
    if let Some(Int(nodes)) = given.getattr("nodes")?.extract()? {
        limit = limit.with_nodes(nodes);
    }
    let clocks = [seconds("white_clock")?, seconds("black_clock")?];
    let Some(either) = clocks[0].or(clocks[1]) else {
        return Ok(limit);
    };
    let moves_to_go: Option<Int<usize>> = given.getattr("remaining_moves")?.extract()?;
    Ok(limit.with_times(
        clocks.map(|it| it.unwrap_or(either)),
        [seconds("white_inc")?, seconds("black_inc")?].map(Option::unwrap_or_default),
        moves_to_go.map(|it| it.0),
    ))
}

fn engine_error(cause: EngineError) -> PyErr {
    let message = cause.to_string();
    match cause {
        EngineError::Timeout(_) => PyTimeoutError::new_err(message),
        EngineError::Exited(_) => {
            errors::EngineTerminatedError::new_err((message, "engine-exited"))
        }
        EngineError::NoSuchOption(_) | EngineError::BadValue { .. } => {
            errors::EngineError::new_err((message, "bad-option"))
        }
        _ => errors::EngineError::new_err((message, "engine-fault")),
    }
}

/// The name, the type, the default, the least and the greatest value, and the choices.
type EngineOption = (
    String,
    &'static str,
    String,
    Option<i64>,
    Option<i64>,
    Vec<String>,
);
/// The rank, the depth, the nodes, centipawns or else moves to mate, and the moves.
type Info = (usize, u32, u64, Option<i32>, Option<i64>, Vec<Shared>);

#[pyclass(module = "plansza._native", frozen)]
pub struct Engine(Mutex<Option<uci::Engine>>);

impl Engine {
    /// Call it without the GIL: it waits for any other thread that is using the engine.
    fn ask<T>(&self, ask: impl FnOnce(&mut uci::Engine) -> Result<T, EngineError>) -> PyResult<T> {
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (engine
            .as_mut()
            .ok_or(EngineError::Exited(None))
            .and_then(ask))
        .map_err(engine_error)
    }
}

/// The game as far back as UCI can tell it, which is to the last edit or null move.
fn game_of(board: &Board) -> PyResult<Referee<Chess>> {
    let line = &board.0;
    let after_null = line
        .moves
        .iter()
        .rposition(|&mv| mv == Move::NULL)
        .map_or(0, |ply| ply + 1);
    let first = line.last_break().max(after_null);
    line.standard("an engine")?;
    let AnyPosition::Chess(start) = line.at(first).position else {
        unreachable!("a board stays with its variant")
    };
    let moves = line.moves[first..].iter().map(|mv| mv.on_board);
    Referee::from_record(Chess::fide(), start, moves, None).map_err(bad_position)
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        py: Python<'_>,
        command: Vec<PathBuf>,
        timeout: Seconds,
        folder: Option<PathBuf>,
    ) -> PyResult<Self> {
        let (program, arguments) = command
            .split_first()
            .ok_or_else(|| bad_argument("the command is empty"))?;
        let mut command = Command::new(program);
        command
            .args(arguments.iter().map(OsString::from))
            .stderr(Stdio::null());
        command.current_dir(folder.as_deref().unwrap_or(Path::new(".")));
        match py.detach(|| uci::Engine::spawn(&mut command, timeout.0)) {
            Ok(engine) => Ok(Self(Mutex::new(Some(engine)))),
            Err(EngineError::Start(cause)) => Err(os_error(cause, program)),
            Err(cause) => Err(engine_error(cause)),
        }
    }

    fn describe(&self, py: Python<'_>) -> PyResult<(Option<String>, Vec<EngineOption>)> {
        let describe = |option: &uci::EngineOption| {
            let (kind, range, choices) = match &option.kind {
                OptionKind::Check => ("check", None, Vec::new()),
                OptionKind::Spin { min, max } => ("spin", Some((*min, *max)), Vec::new()),
                OptionKind::Combo(choices) => ("combo", None, choices.clone()),
                OptionKind::Button => ("button", None, Vec::new()),
                _ => ("string", None, Vec::new()),
            };
            let (min, max) = range.unzip();
            (
                option.name.clone(),
                kind,
                option.default.clone(),
                min,
                max,
                choices,
            )
        };
        py.detach(|| {
            self.ask(|it| {
                Ok((
                    it.name().map(String::from),
                    it.options().iter().map(describe).collect(),
                ))
            })
        })
    }

    fn set_option(&self, py: Python<'_>, name: &str, value: &str) -> PyResult<()> {
        py.detach(|| self.ask(|engine| engine.set_option(name, value)))
    }

    fn new_game(&self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| self.ask(uci::Engine::new_game))
    }

    /// The best move and the lines, with their scores for the side to move.
    fn search(
        &self,
        board: &Bound<'_, Board>,
        limit: &Bound<'_, PyAny>,
    ) -> PyResult<Option<(Shared, Vec<Info>)>> {
        let (game, limit) = (game_of(&*board.try_borrow()?)?, read_limit(limit)?);
        let analysis = interruptible(board.py(), |stop| {
            let limit = limit.with_stop(stop);
            self.ask(|engine| engine.analyse(&game, &limit, |_| ControlFlow::Continue(())))
        })??;
        let describe = |info: &uci::Info| {
            let (centipawns, mate) = match info.score.seen_by(game.position().turn()) {
                Advantage::Centipawns(lead) => (Some(lead), None),
                Advantage::MatesIn(moves) => (None, Some(i64::from(moves))),
                Advantage::MatedIn(moves) => (None, Some(-i64::from(moves))),
            };
            let line = info.line.iter().map(|&mv| Shared(mv.into())).collect();
            (info.rank, info.depth, info.nodes, centipawns, mate, line)
        };
        Ok(analysis.map(|it| {
            (
                Shared(it.best_move.into()),
                it.lines.iter().map(describe).collect(),
            )
        }))
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| drop(self.0.lock().unwrap_or_else(PoisonError::into_inner).take()));
    }
}
