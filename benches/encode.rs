//! Random steps with the mask and the planes, as a learner takes them.
//!
//! `tests/clients/openspiel_speed.py` runs this beside the same steps in OpenSpiel.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use fastrand::Rng;
use plansza::{
    Chess, Encode, Morris,
    batch::{Envs, Outputs, Planes},
};

const STEPS: usize = 400_000;
const MAX_MOVES: usize = 2000;

fn main() {
    // Under `casual`, as in OpenSpiel, a third repetition and 100 quiet plies end the game.
    for games in [16, 256] {
        for (form, as_bytes) in [("floats", false), ("bytes", true)] {
            let chess = time_steps(Chess::casual(), games, as_bytes);
            println!("chess\t{games} games, {form}\t{chess:.1} ns a step");
            let morris = time_steps(Morris::standard(), games, as_bytes);
            println!("morris\t{games} games, {form}\t{morris:.1} ns a step");
        }
    }
}

/// A network would choose the actions, so choosing them is not timed.
fn time_steps<G: Encode>(game: G, games: usize, as_bytes: bool) -> f64 {
    let [planes, rows, columns] = game.plane_shape();
    let all_cells = games * planes * rows * columns;
    let (mut floats, mut cells) = (vec![0.0; all_cells], vec![0; all_cells]);
    let mut scales = vec![0.0; games * planes];
    let mut outputs = Outputs {
        masks: &mut vec![false; games * game.action_count()],
        planes: match as_bytes {
            true => Planes::Bytes {
                cells: &mut cells,
                scales: &mut scales,
            },
            false => Planes::Floats(&mut floats),
        },
        players: &mut vec![0; games],
        rewards: &mut vec![0.0; 2 * games],
        terminated: &mut vec![false; games],
        truncated: &mut vec![false; games],
    };
    let mut envs = Envs::new(game, games, MAX_MOVES).unwrap();

    // The actions are found in a rehearsal, and then played again from the start.
    let (mut rng, mut script) = (Rng::with_seed(960), Vec::new());
    while script.len() < STEPS {
        script.extend(envs.positions().map(|position| {
            let mv = rng.choice(envs.game().legal_moves(position)).unwrap();
            envs.game().encode_move(position, mv).unwrap()
        }));
        envs.step(&script[script.len() - games..], &mut outputs)
            .unwrap();
    }
    let mut best = Duration::MAX;
    for _ in 0..3 {
        (0..games).for_each(|index| envs.restart(index, envs.game().start()).unwrap());
        let started = Instant::now();
        for actions in script.chunks(games) {
            envs.step(actions, black_box(&mut outputs)).unwrap();
        }
        best = best.min(started.elapsed());
    }
    best.as_nanos() as f64 / script.len() as f64
}
