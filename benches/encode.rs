//! Random steps with the mask and the planes, as a learner takes them.
//!
//! `tests/clients/openspiel_speed.py` runs this beside the same loop over OpenSpiel.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use fastrand::Rng;
use plansza::{Chess, Encode, Morris, MoveList};

const TIME: Duration = Duration::from_millis(200);

fn main() {
    // Under `casual`, as in OpenSpiel, a third repetition and 100 quiet plies end the game.
    println!("chess\t{:.1} ns a step", time_steps(&Chess::casual()));
    println!("morris\t{:.1} ns a step", time_steps(&Morris::standard()));
}

/// Plays whole games. A step asks whether the game is over, writes the planes and the mask, and
/// plays a random legal move.
fn time_steps<G: Encode>(game: &G) -> f64 {
    let mut mask = vec![false; game.action_count()];
    let mut planes = vec![0.0; game.plane_shape().iter().product()];
    let (mut rng, mut moves, mut past) = (Rng::with_seed(960), MoveList::new(), Vec::new());
    let (started, mut steps) = (Instant::now(), 0);
    while started.elapsed() < TIME {
        let mut position = game.start();
        while game.outcome(&position, &past).is_none() {
            game.write_planes(&position, black_box(&mut planes))
                .unwrap();
            game.write_mask(&position, black_box(&mut mask)).unwrap();
            game.generate(&position, &mut moves);
            past.push(position.clone());
            game.play_unchecked(&mut position, moves[rng.usize(..moves.len())]);
        }
        steps += past.len();
        past.clear();
    }
    started.elapsed().as_nanos() as f64 / steps as f64
}
