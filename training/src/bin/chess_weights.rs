//! Fits the weights of the chess evaluation to games that it plays against itself.
//!
//! It goes on from the library's weights. Each round plays games with the weights so far, and fits
//! new ones by logistic regression.

#[path = "../../../src/chess/evaluation/terms.rs"]
mod terms;
#[rustfmt::skip]
#[path = "../../../src/chess/evaluation/weights.rs"]
mod weights;

use std::{fmt::Write, fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use fastrand::Rng;
use plansza::{
    Chess, Player, Referee,
    chess::{self, Position},
    search::{Score, Search},
};
use plansza_training::{Adam, Result, WithEvaluation, sigmoid};
use rayon::prelude::*;
use terms::{FULL_PHASE, GROUPS, TERMS};

/// The score at which a player is expected to take 73% of the points.
const SCALE: f32 = 170.0;
const NODES: u64 = 1200;
const RANDOM_PLIES: usize = 6;
const FITTING_STEPS: usize = 200;
/// Pulls the weights of rare terms towards 0.
const DECAY: f32 = 3e-5;
/// Pulls the weights of neighbouring squares, and of like mobilities, towards each other.
const SMOOTHING: f32 = 2e-4;
/// How much of a label is the game's result. The rest is the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.3;
/// A game is given to a player whose score is this high.
const DECISIVE: i32 = 800;

type Weights = [[i16; 2]; TERMS];

/// Remakes the weights of the chess evaluation.
#[derive(Parser)]
struct Arguments {
    /// The number of games in the last of three rounds. Each round before it has half as many.
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    #[arg(long, default_value = "src/chess/evaluation/weights.rs")]
    out: PathBuf,
}

struct Sample {
    counts: Vec<(u16, i16)>,
    /// How much the middle game's weights count.
    phase: f32,
    /// The points that the side to move should expect.
    target: f32,
}

fn main() -> ExitCode {
    plansza_training::exit(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result {
    let mut weights = weights::WEIGHTS;
    // Other weights get other games.
    let first_seed = u64::from(
        weights
            .as_flattened()
            .iter()
            .fold(0_u16, |sum, &it| sum.wrapping_add(it as u16)),
    ) << 40;
    let mut earlier = Vec::new();
    for round in 0..3 {
        let games = (0..arguments.games >> (2 - round)).into_par_iter();
        let samples: Vec<_> = games
            .flat_map_iter(|game| play(&weights, round << 32 | game | first_seed))
            .collect();
        weights = fit(&weights, &Vec::from_iter(earlier.iter().chain(&samples)));
        eprintln!(
            "round {round}: {} new positions, material {:?}",
            samples.len(),
            &weights[..5]
        );
        earlier = samples;
    }
    Ok(fs::write(&arguments.out, source(&weights)?)?)
}

/// The quiet positions of one game.
fn play(weights: &Weights, seed: u64) -> Vec<Sample> {
    let pairs = terms::paired(weights);
    let evaluate = |position: &Position| terms::evaluate(position, &pairs);
    let mut chess = Referee::new(WithEvaluation(Chess::casual(), evaluate));
    let (mut rng, mut quiet) = (Rng::with_seed(seed), Vec::new());
    let search = Search::default().with_nodes(NODES).with_seed(seed);
    let mut far_ahead = None;
    while let Some(choice) = search.choose(&chess) {
        let (position, mut mv) = (*chess.position(), choice.best_move());
        if chess.moves().len() < RANDOM_PLIES {
            mv = rng.choice(chess.legal_moves()).unwrap_or(mv);
        } else if let Score::Estimate(score) = choice.score() {
            let leader = if score > 0 {
                position.turn()
            } else {
                !position.turn()
            };
            if score.abs() >= DECISIVE {
                far_ahead = Some(leader.into());
                break;
            }
            let is_special =
                terms::is_drawish(&position, leader) || position.by_color(!leader).len() == 1;
            if !(is_special
                || position.is_check()
                || position.is_capture(mv)
                || mv.promotion().is_some())
            {
                quiet.push((position, score));
            }
        }
        chess.play(mv).expect("the move is legal");
    }
    let winner = far_ahead.or_else(|| chess.outcome()?.winner());
    let sample = |(position, score): (Position, i32)| {
        let mover = Player::from(position.turn());
        let points = winner.map_or(0.5, |winner| f32::from(winner == mover));
        let mut counts = [0; TERMS];
        terms::count_terms(&position, |term, count| counts[term] += count as i16);
        Sample {
            counts: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            phase: terms::phase(&position) as f32 / FULL_PHASE as f32,
            target: RESULT_SHARE * points + (1.0 - RESULT_SHARE) * sigmoid(score as f32 / SCALE),
        }
    };
    quiet.into_iter().map(sample).collect()
}

fn fit(start: &Weights, samples: &[&Sample]) -> Weights {
    let mut weights = start.map(|pair| pair.map(|weight| f32::from(weight) / SCALE));
    let mut adam = Adam::new(2 * TERMS);
    for step in 0..FITTING_STEPS {
        let parts: Vec<_> = samples
            .par_chunks(8192)
            .map(|part| gradients(&weights, part))
            .collect();
        let mut total = weights.map(|pair| pair.map(|weight| DECAY * weight));
        // The material may be as large as it likes.
        total[..GROUPS[0].1].fill([0.0; 2]);
        for (a, b) in neighbours() {
            for phase in 0..2 {
                let pull = SMOOTHING * (weights[a][phase] - weights[b][phase]);
                total[a][phase] += pull;
                total[b][phase] -= pull;
            }
        }
        for part in &parts {
            for (sum, gradient) in total.as_flattened_mut().iter_mut().zip(part.as_flattened()) {
                *sum += gradient / samples.len() as f32;
            }
        }
        let rate = 0.02 * (1.0 - step as f32 / FITTING_STEPS as f32);
        adam.step(weights.as_flattened_mut(), total.as_flattened_mut(), rate);
    }
    weights.map(|pair| pair.map(|weight| (weight * SCALE).round() as i16))
}

fn neighbours() -> impl Iterator<Item = (usize, usize)> {
    let steps = |first: usize, size, row: usize, step: usize| {
        let terms = (0..size).filter(move |term| term % row + step < row);
        terms.map(move |term| (first + term, first + term + step))
    };
    let [(_, squares), (_, mobilities)] = [GROUPS[1], GROUPS[2]];
    let first = GROUPS[0].1;
    let on_the_board = steps(first, squares, 4, 1).chain(steps(first, squares, 32, 4));
    on_the_board.chain(steps(first + squares, mobilities, 12, 1))
}

fn gradients(weights: &[[f32; 2]; TERMS], samples: &[&Sample]) -> [[f32; 2]; TERMS] {
    let mut gradients = [[0.0; 2]; TERMS];
    for sample in samples {
        let shares = [sample.phase, 1.0 - sample.phase];
        let terms = sample
            .counts
            .iter()
            .map(|&(term, count)| (usize::from(term), f32::from(count)));
        let worth = |(term, count): (usize, f32)| {
            count * (weights[term][0] * shares[0] + weights[term][1] * shares[1])
        };
        let error = sigmoid(terms.clone().map(worth).sum()) - sample.target;
        for (term, count) in terms {
            gradients[term][0] += error * count * shares[0];
            gradients[term][1] += error * count * shares[1];
        }
    }
    gradients
}

fn source(weights: &Weights) -> Result<String> {
    let mut text = String::from(
        "//! Each term's weight in the middle game and in the ending. `chess_weights` in `training/`\n\
         //! writes this file.\n\n\
         pub(super) static WEIGHTS: [[i16; 2]; super::terms::TERMS] = [\n",
    );
    let mut rest = &weights[..];
    for (name, size) in GROUPS {
        writeln!(text, "    // {name}")?;
        for row in rest.split_off(..*size).unwrap_or_default().chunks(8) {
            let pairs = Vec::from_iter(row.iter().map(|pair| format!("{pair:?},")));
            writeln!(text, "    {}", pairs.join(" "))?;
        }
    }
    Ok(text + "];\n")
}
