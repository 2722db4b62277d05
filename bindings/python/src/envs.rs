//! Many games at once. `plansza._learning` makes the arrays that are filled here.

use std::collections::HashMap;

use numpy::{
    Element, PyArray1, PyArray3, PyArrayDyn, PyArrayMethods, PyReadonlyArray1,
    PyReadwriteArrayDyn as Writable, PyUntypedArrayMethods,
};
use plansza::{
    AnyGame, Encode, Game, Notation, Player, Playout,
    batch::{Envs, EnvsError, Outputs, Planes},
};
use pyo3::prelude::*;

use crate::{
    arguments::{Int, seed_or_random},
    arrays,
    errors::{bad_argument, bad_position, illegal, unknown_name},
    interrupt::interruptible,
    referee::Referee,
};

/// Games in their own types, which step faster than an `AnyGame`.
enum Games {
    Chess(Envs<plansza::Chess>),
    Morris(Envs<plansza::Morris>),
}

macro_rules! each {
    ($games:expr, $envs:ident => $body:expr) => {
        match $games {
            Games::Chess($envs) => $body,
            Games::Morris($envs) => $body,
        }
    };
}

/// Getting the GIL back can take milliseconds, so a shorter step keeps it.
const GAMES_WORTH_THE_GIL: usize = 2048;

struct Arrays<'py>(
    Writable<'py, f32>,
    Writable<'py, bool>,
    Writable<'py, u8>,
    Writable<'py, f32>,
    Writable<'py, bool>,
    Writable<'py, bool>,
);

impl<'py> FromPyObject<'_, 'py> for Arrays<'py> {
    type Error = PyErr;

    fn extract(step: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        fn take<'py, T: Element>(
            step: &Bound<'py, PyAny>,
            index: usize,
        ) -> PyResult<Writable<'py, T>> {
            let array = step.get_item(index)?.cast_into::<PyArrayDyn<T>>().ok();
            let array = array
                .filter(|it| it.is_c_contiguous())
                .and_then(|it| it.try_readwrite().ok());
            array.ok_or_else(|| bad_argument("`out` must hold arrays that an earlier step gave"))
        }
        Ok(Self(
            take(&step, 0)?,
            take(&step, 1)?,
            take(&step, 2)?,
            take(&step, 3)?,
            take(&step, 4)?,
            take(&step, 5)?,
        ))
    }
}

impl Arrays<'_> {
    fn outputs(&mut self) -> PyResult<Outputs<'_>> {
        Ok(Outputs {
            planes: Planes::Floats(self.0.as_slice_mut()?),
            masks: self.1.as_slice_mut()?,
            players: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            terminated: self.4.as_slice_mut()?,
            truncated: self.5.as_slice_mut()?,
        })
    }
}

fn envs_error(cause: EnvsError) -> PyErr {
    match cause {
        EnvsError::IllegalAction { .. } => illegal("illegal-action", cause),
        EnvsError::NoActions => arrays::no_actions(),
        EnvsError::GameOver | EnvsError::Position(_) => bad_position(cause),
        _ => bad_argument(cause),
    }
}

#[pyclass(module = "plansza._native")]
pub struct Batch {
    games: Games,
    /// The text of the start of each game that has its own.
    starts: HashMap<usize, String>,
    rng: fastrand::Rng,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        game: &str,
        rules: Option<&str>,
        count: Int<usize>,
        max_moves: Int<usize>,
        seed: Option<Int<u64>>,
    ) -> PyResult<Self> {
        let games = match AnyGame::new(game, rules).map_err(unknown_name)? {
            AnyGame::Chess(game) => Envs::new(game, count.0, max_moves.0).map(Games::Chess),
            AnyGame::Morris(game) => Envs::new(game, count.0, max_moves.0).map(Games::Morris),
            _ => Err(EnvsError::NoActions),
        };
        let rng = fastrand::Rng::with_seed(seed_or_random(seed));
        Ok(Self {
            games: games.map_err(envs_error)?,
            starts: HashMap::new(),
            rng,
        })
    }

    fn sizes(&self) -> ([usize; 3], usize) {
        each!(&self.games, envs => (envs.game().plane_shape(), envs.game().action_count()))
    }

    fn observe(&mut self, mut arrays: Arrays<'_>) -> PyResult<()> {
        each!(&mut self.games, envs => envs.observe(&mut arrays.outputs()?)).map_err(envs_error)
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        let (given, mut outputs) = (actions.as_array(), arrays.outputs()?);
        let actions = Vec::from_iter(given.iter().map(|&it| it.try_into().unwrap_or(usize::MAX)));
        let mut step = || each!(&mut self.games, envs => envs.step(&actions, &mut outputs));
        let is_long = actions.len() >= GAMES_WORTH_THE_GIL;
        (if is_long { py.detach(step) } else { step() }).map_err(|cause| match cause {
            EnvsError::IllegalAction { index, .. } => illegal(
                "illegal-action",
                format_args!("action {} is illegal in game {index}", given[index]),
            ),
            _ => envs_error(cause),
        })
    }

    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        each!(&self.games, envs => PyArray1::from_iter(py, envs.positions().map(|position| {
            let mv = self.rng.choice(envs.game().legal_moves(position));
            let action = mv.and_then(|mv| envs.game().encode_move(position, mv));
            action.expect("a game that goes on has an action") as i64
        })))
    }

    fn restart(&mut self, index: Int<usize>, position: Option<&str>) -> PyResult<()> {
        each!(&mut self.games, envs => {
            let game = envs.game();
            let start = position.map_or(Ok(game.start()), |text| game.read_position(text));
            envs.restart(index.0, start.map_err(bad_position)?).map_err(envs_error)?;
        });
        self.starts.remove(&index.0);
        self.starts
            .extend(position.map(|text| (index.0, text.into())));
        Ok(())
    }

    fn reset(&mut self) -> PyResult<()> {
        (0..each!(&self.games, envs => envs.positions().len())).try_for_each(|index| {
            self.restart(Int(index), self.starts.get(&index).cloned().as_deref())
        })
    }

    fn positions(&self) -> Vec<String> {
        each!(&self.games, envs => {
            envs.positions().map(|position| envs.game().write_position(position)).collect()
        })
    }

    fn final_planes<'py>(
        &self,
        py: Python<'py>,
        index: Int<usize>,
    ) -> PyResult<Option<(Bound<'py, PyArray3<f32>>, u8)>> {
        each!(&self.games, envs => {
            if index.0 >= envs.positions().len() {
                return Err(envs_error(EnvsError::NoSuchGame { index: index.0 }));
            }
            let Some((position, _)) = envs.finished(index.0) else {
                return Ok(None);
            };
            let player = envs.game().turn(position) as u8;
            Ok(Some((arrays::planes(py, envs.game(), position)?, player)))
        })
    }
}

const MOST_GAMES: usize = 1 << 28;
/// Between two looks for Ctrl-C.
const GAMES_AT_ONCE: usize = 1024;

type Played<'py> = (
    Bound<'py, PyArray1<i8>>,
    Bound<'py, PyArray1<i64>>,
    Bound<'py, PyArray1<bool>>,
    Option<Vec<Vec<String>>>,
);

#[pyfunction]
pub fn play_out<'py>(
    py: Python<'py>,
    start: Referee,
    count: Int<usize>,
    seed: Option<Int<u64>>,
    max_moves: Option<Int<usize>>,
    keeps_moves: bool,
) -> PyResult<Played<'py>> {
    let (referee, game) = (&start.referee, start.referee.game());
    if count.0 > MOST_GAMES {
        return Err(bad_argument(format_args!(
            "the limit is {MOST_GAMES} games"
        )));
    } else if referee.is_over() {
        return Err(envs_error(EnvsError::GameOver));
    }
    let mut rng = fastrand::Rng::with_seed(seed_or_random(seed));
    let mut playout = || {
        Playout::new(referee.position(), rng.u64(..))
            .with_past(referee.past())
            .with_max_moves(max_moves.map_or(plansza::Referee::<AnyGame>::MAX_MOVES, |it| it.0))
            .with_moves(keeps_moves)
    };
    let (mut scores, mut lengths, mut ends, mut moves) = (vec![], vec![], vec![], vec![]);
    let played = interruptible(py, |stop| {
        while scores.len() < count.0 && !stop() {
            let part = (count.0 - scores.len()).min(GAMES_AT_ONCE);
            for played in game.play_out(&Vec::from_iter((0..part).map(|_| playout())))? {
                scores.push(played.outcome().map_or(0, |it| it.score(Player::First)));
                lengths.push(played.length() as i64);
                ends.push(played.outcome().is_some());
                moves.extend(keeps_moves.then(|| start.write_line(played.moves())));
            }
        }
        Ok(())
    })?;
    played.map_err(|cause: plansza::ForeignPosition| bad_position(cause))?;
    Ok((
        PyArray1::from_vec(py, scores),
        PyArray1::from_vec(py, lengths),
        PyArray1::from_vec(py, ends),
        keeps_moves.then_some(moves),
    ))
}
