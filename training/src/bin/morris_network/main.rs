//! Trains the network that judges Nine Men's Morris, on the values in the solver's tables.
//!
//! Each round plays noisy games with the network so far. It keeps some of the positions that their
//! searches meet, above all those that the network is unsure of, and learns their true values.

mod learning;
#[path = "../../../../src/mlynek/evaluation/network.rs"]
mod network;

use std::{cell::RefCell, collections::HashSet, fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use fastrand::Rng;
use learning::{Learner, Sample};
use plansza::{
    Game, Keyed, Mlynek, Notation, Referee,
    mlynek::{self, Board, Color, Position, Symmetries, solver::Table},
    search::Search,
};
use plansza_training::{Result, WithEvaluation, sigmoid};
use rayon::prelude::*;

/// For each round, its share of the positions and of the epochs, in percent.
const ROUNDS: [(usize, usize); 3] = [(10, 15), (30, 20), (60, 100)];
const NODES: u64 = 600;
const LONGEST_GAME: usize = 70;
const GAMES_AT_ONCE: u64 = 256;

type Bytes = [u8; network::BYTES];

/// Remakes the Morris network.
#[derive(Parser)]
struct Arguments {
    /// The solver's tables for `standard` and for `polish`
    #[arg(required = true)]
    tables: Vec<PathBuf>,
    /// Never learn the positions that start the lines of this file, nor those one turn later
    #[arg(long, value_name = "FILE")]
    exclude: Option<PathBuf>,
    #[arg(long, default_value_t = 10_000_000)]
    positions: usize,
    #[arg(long, default_value_t = 80)]
    epochs: usize,
    #[arg(long, default_value = "src/mlynek/evaluation/network.bin")]
    out: PathBuf,
}

fn main() -> ExitCode {
    plansza_training::exit(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result {
    let mut tables = Vec::new();
    for path in &arguments.tables {
        let rules = Table::rules_of(path)?;
        if *rules.board() != Board::nine() || rules.men() != 9 || !rules.flying() {
            return Err(format!("{} is not for the nine men's game", path.display()).into());
        }
        tables.push((Table::open(path, &rules)?, rules));
    }
    let symmetries = Board::nine().symmetries()?;
    let mut seen = excluded(arguments, &symmetries)?;
    let mut learners = [false, true].map(Learner::new);
    let (mut bytes, mut games) = (None::<Box<Bytes>>, 0);
    for (positions, epochs) in ROUNDS {
        let wanted = seen.len() + arguments.positions * positions / 100;
        while seen.len() < wanted {
            let (table, rules) = &tables[(games / GAMES_AT_ONCE) as usize % tables.len()];
            let seeds = (games..games + GAMES_AT_ONCE).into_par_iter();
            games += GAMES_AT_ONCE;
            let met = seeds.flat_map_iter(|seed| play(rules, bytes.as_deref(), seed));
            let mut met: Vec<_> = met
                .map(|it| (identity(rules, &it, &symmetries), it))
                .collect();
            met.retain(|&(identity, _)| seen.insert(identity));
            let double_mill_takes = rules.double_mill_takes() as u8;
            let label = |(_, position)| {
                let value = table.value(&position)?;
                Ok(Sample {
                    position,
                    double_mill_takes,
                    value,
                })
            };
            for sample in met.into_par_iter().map(label).collect::<Result<Vec<_>>>()? {
                learners[usize::from(network::is_placing(&sample.position))].add(sample);
            }
        }
        let epochs = (arguments.epochs * epochs).div_ceil(100);
        (learners.par_iter_mut()).for_each(|learner| learner.train(epochs, &symmetries));
        let new = Vec::from_iter(learners.iter().flat_map(Learner::to_bytes));
        let new = bytes.insert(
            new.try_into()
                .map_err(|_| "the network has the wrong size")?,
        );
        learners
            .iter()
            .for_each(|learner| eprintln!("{}", learner.report(new)));
    }
    Ok(fs::write(
        &arguments.out,
        *bytes.ok_or("there was no round")?,
    )?)
}

/// The same for all positions that the network should judge alike.
fn identity(rules: &Mlynek, position: &Position, symmetries: &Symmetries) -> u64 {
    let is_light = position.turn() == Color::Light;
    let position = if is_light {
        *position
    } else {
        position.color_swapped()
    };
    let takes = usize::from(network::is_placing(&position)) * rules.double_mill_takes();
    rules.key(&symmetries.canonical(&position)) ^ takes as u64
}

fn excluded(arguments: &Arguments, symmetries: &Symmetries) -> Result<HashSet<u64>> {
    let text = arguments
        .exclude
        .as_ref()
        .map(fs::read_to_string)
        .transpose()?;
    let mut identities = HashSet::new();
    // The first line names the columns.
    for line in text.unwrap_or_default().lines().skip(1) {
        for rules in [Mlynek::standard(), Mlynek::polish()] {
            let position = rules.read_position(line.split('\t').next().unwrap_or(line))?;
            identities.insert(identity(&rules, &position, symmetries));
            for mv in rules.legal_moves(&position) {
                let mut child = position;
                rules.play_unchecked(&mut child, mv);
                identities.insert(identity(&rules, &child, symmetries));
            }
        }
    }
    Ok(identities)
}

/// Some of the positions that the searches of one game have judged. With no network yet, it counts men.
fn play(rules: &Mlynek, bytes: Option<&Bytes>, seed: u64) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let kept = RefCell::new((rng.fork(), Vec::new()));
    let evaluate = |position: &Position| {
        let lead = position.men(position.turn()) as i32 - position.men(!position.turn()) as i32;
        let score = bytes.map_or(100 * lead, |it| {
            network::evaluate(it, position, rules.double_mill_takes())
        });
        let from_even_odds =
            (score.abs() as f32 / network::SCALE as f32 - network::EVEN_ODDS as f32).abs();
        let doubt = sigmoid(-from_even_odds / 2.0);
        // Placing is the shorter part of a game.
        let chance = (0.003 + 0.06 * doubt)
            * if network::is_placing(position) {
                3.0
            } else {
                1.0
            };
        let (rng, kept) = &mut *kept.borrow_mut();
        kept.extend(Some(*position).filter(|_| rng.f32() < chance));
        score
    };
    let mut mill = Referee::new(WithEvaluation(rules.clone(), evaluate));
    let players = [(); 2].map(|()| Search::new(rng.u8(4..=10)).unwrap_or_default());
    while mill.moves().len() < LONGEST_GAME
        && let Some(choice) = players[mill.turn() as usize]
            .with_nodes(NODES)
            .with_seed(seed)
            .choose(&mill)
    {
        let blunder = rng.choice(mill.legal_moves()).filter(|_| rng.u8(..25) == 0);
        mill.play(blunder.unwrap_or(choice.best_move()))
            .expect("the move is legal");
    }
    kept.take().1
}
