//! Fits the weights of the chess evaluation to games that it plays against itself.
//!
//! It starts from the usual values of the pieces. Each round plays games with the weights so far,
//! and fits new ones by logistic regression.

#[path = "../../../src/chess/evaluation/terms.rs"]
mod terms;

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
const NODES: u64 = 1500;
const RANDOM_PLIES: usize = 8;
const FITTING_STEPS: usize = 400;
/// Pulls the weights of rare terms towards 0.
const DECAY: f32 = 1e-4;

type Weights = [[i16; 2]; TERMS];

/// Remakes the weights of the chess evaluation.
#[derive(Parser)]
struct Arguments {
    /// The number of games in the last round. Each round before it has half as many.
    #[arg(long, default_value_t = 8000)]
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
    let mut weights: Weights = [[0; 2]; TERMS];
    weights[..5].copy_from_slice(&[100, 300, 300, 500, 900].map(|value| [value; 2]));
    let mut earlier = Vec::new();
    for round in 0..5 {
        let games = (0..arguments.games >> (4 - round)).into_par_iter();
        let samples: Vec<_> = games
            .flat_map_iter(|game| play(&weights, round << 32 | game))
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

/// The quiet positions of one game. Each is labelled half by the result and half by the search.
fn play(weights: &Weights, seed: u64) -> Vec<Sample> {
    let evaluate = |position: &Position| terms::evaluate(position, weights);
    let mut chess = Referee::new(WithEvaluation(Chess::casual(), evaluate));
    let (mut rng, mut quiet) = (Rng::with_seed(seed), Vec::new());
    let search = Search::default().with_nodes(NODES).with_seed(seed);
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
    let winner = chess.outcome().and_then(|outcome| outcome.winner());
    let sample = |(position, score): (Position, i32)| {
        let mover = Player::from(position.turn());
        let points = winner.map_or(0.5, |winner| f32::from(winner == mover));
        let mut counts = [0; TERMS];
        terms::count_terms(&position, |term, count| counts[term] += count as i16);
        Sample {
            counts: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            phase: terms::phase(&position) as f32 / FULL_PHASE as f32,
            target: points.midpoint(sigmoid(score as f32 / SCALE)),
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
        for part in &parts {
            for (sum, gradient) in total.as_flattened_mut().iter_mut().zip(part.as_flattened()) {
                *sum += gradient / samples.len() as f32;
            }
        }
        let rate = 0.03 * (1.0 - step as f32 / FITTING_STEPS as f32);
        adam.step(weights.as_flattened_mut(), total.as_flattened_mut(), rate);
    }
    weights.map(|pair| pair.map(|weight| (weight * SCALE).round() as i16))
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
