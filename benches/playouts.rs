//! Random games by `play_out`, against the loop that a user would write. The two are timed in
//! alternation, and each keeps its best round, so that their ratio holds on a busy machine too.

use std::{hint::black_box, time::Instant};

use fastrand::Rng;
use plansza::{Chess, Game, Mlynek, Morris, MoveList, Playout, chess::Position};

const GAMES: u64 = 2000;
const ROUNDS: u64 = 10;

/// Judges each position, lists its moves and plays one at random. Returns the number of moves.
fn plain_loop<G: Game>(game: &G, start: &G::Position, round: u64) -> usize {
    let (mut rng, mut moves, mut past) = (Rng::with_seed(round), MoveList::new(), Vec::new());
    let play = |_| {
        let mut position = start.clone();
        past.clear();
        while game.outcome(&position, &past).is_none() {
            game.generate(&position, &mut moves);
            past.push(position.clone());
            game.play_unchecked(&mut position, moves[rng.usize(..moves.len())]);
        }
        past.len()
    };
    (0..GAMES).map(play).sum()
}

fn play_out<G: Game>(game: &G, start: &G::Position, round: u64) -> usize {
    let playouts = (0..GAMES).map(|number| Playout::new(start, round * GAMES + number));
    let games = game.play_out(&Vec::from_iter(playouts)).unwrap();
    games.iter().map(|game| game.length()).sum()
}

fn compare<G: Game>(name: &str, game: G, start: Option<G::Position>) {
    let (start, game) = black_box((start.unwrap_or_else(|| game.start()), game));
    let mut best = [f64::INFINITY; 2];
    for round in 0..ROUNDS {
        for (best, way) in best.iter_mut().zip([plain_loop, play_out]) {
            let started = Instant::now();
            let moves = way(&game, &start, round);
            *best = best.min(started.elapsed().as_nanos() as f64 / moves as f64);
        }
    }
    let [plain, called] = best;
    let ratio = plain / called;
    println!("{name:<16} loop {plain:5.1} ns a move, play_out {called:5.1} ns: {ratio:.2}x");
}

fn main() {
    compare("chess casual", Chess::casual(), None);
    compare("chess fide", Chess::fide(), None);
    compare("Chess960 casual", Chess::casual(), Position::chess960(0));
    compare("Morris standard", Morris::standard(), None);
    compare("Morris polish", Morris::polish(), None);
    compare("Morris twelve", Morris::twelve(), None);
    compare("Mlynek standard", Mlynek::standard(), None);
}
