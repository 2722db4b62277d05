//! Random games of `standard`, in steps and in whole turns. The two are timed in alternation, and
//! each keeps its best round, so that their ratio holds on a busy machine too.

use std::time::Instant;

use fastrand::Rng;
use plansza::{Game, Mlynek, Morris, MoveList};

const GAMES: usize = 200;
const ROUNDS: u64 = 200;

/// Judges each position, lists its moves and plays one at random. Returns millions of turns a second.
fn speed<G: Game>(game: &G, seed: u64) -> f64 {
    let (mut rng, mut moves, mut past) = (Rng::with_seed(seed), MoveList::new(), Vec::new());
    let (started, mut turns) = (Instant::now(), 0);
    for _ in 0..GAMES {
        let mut position = game.start();
        past.clear();
        while game.outcome(&position, &past).is_none() {
            game.generate(&position, &mut moves);
            past.push(position.clone());
            let player = game.turn(&position);
            game.play_unchecked(&mut position, moves[rng.usize(..moves.len())]);
            turns += u32::from(game.turn(&position) != player);
        }
    }
    f64::from(turns) / started.elapsed().as_secs_f64() / 1e6
}

fn main() {
    let (turns, steps) = std::hint::black_box((Mlynek::standard(), Morris::standard()));
    let (mut mlynek, mut morris) = (0.0_f64, 0.0_f64);
    for seed in 0..ROUNDS {
        mlynek = mlynek.max(speed(&turns, seed));
        morris = morris.max(speed(&steps, seed));
    }
    println!("Mlynek  {mlynek:.1} million turns a second");
    println!("Morris  {morris:.1} million turns a second");
    println!("ratio   {:.2}", morris / mlynek);
}
