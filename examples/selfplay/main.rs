//! Plays a game against itself by tree search, and writes training data that `numpy.load` opens.
//!
//! ```text
//! $ cargo run --release --example selfplay -- morris --games 100 --out morris.npz
//! ```

#[path = "../common/mod.rs"]
mod common;
mod npz;
mod tree;

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
    str::FromStr,
};

use clap::{Parser, ValueEnum, value_parser};
use common::{Result, output::Output};
use fastrand::Rng;
use indicatif::ProgressBar;
use plansza::{Chess, Encode, Morris, Outcome, Player, UnknownName};
use rayon::prelude::*;

/// Plays games by tree search, and writes their planes, masks, policies and results for NumPy.
#[derive(Parser)]
struct Arguments {
    game: GameName,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The .npz file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The rule set, if not the game's default
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// How many lines the search tries for each move
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    simulations: u32,
    /// After how many moves a game counts as drawn
    #[arg(long, value_name = "N", default_value = "1000")]
    max_moves: NonZero<usize>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Chess,
    Morris,
}

/// One position of a game, and what the search made of it.
struct Sample<G: Encode> {
    position: G::Position,
    /// Each legal action, with its share of the search.
    policy: Vec<(usize, f32)>,
    played: usize,
}

struct Record<G: Encode> {
    samples: Vec<Sample<G>>,
    /// `None` if the game was cut short.
    outcome: Option<Outcome<G::Reason>>,
}

impl<G: Encode> Record<G> {
    fn score(&self, player: Player) -> i8 {
        self.outcome.map_or(0, |outcome| outcome.score(player))
    }
}

fn main() -> ExitCode {
    let arguments: Arguments = common::arguments();
    common::exit(match arguments.game {
        GameName::Chess => run::<Chess>(&arguments),
        GameName::Morris => run::<Morris>(&arguments),
    })
}

fn run<G>(arguments: &Arguments) -> Result<ExitCode>
where
    G: Encode<Position: Send, Reason: Send> + Default + FromStr<Err = UnknownName> + Sync,
{
    let game = arguments.rules.as_deref().map(G::from_str).transpose()?;
    let game = game.unwrap_or_default();
    let in_file = |error: io::Error| format!("{}: {error}", arguments.out.display());
    let output = Output::open(&arguments.out, None).map_err(in_file)?;

    let threads = arguments.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?;
    let bar = common::progress_bar(arguments.games.into());
    let records = pool.install(|| play_all(&game, arguments, &bar));
    drop(bar);
    output
        .write(&npz::to_bytes(&game, &records)?)
        .map_err(in_file)?;

    let positions: usize = records.iter().map(|record| record.samples.len()).sum();
    let count = |score| {
        records
            .iter()
            .filter(|record| record.score(Player::First) == score)
            .count()
    };
    let (games, [wins, draws, losses]) = (records.len(), [1, 0, -1].map(count));
    writeln!(
        io::stdout(),
        "{games} games, {positions} positions; the first player scored +{wins} ={draws} -{losses}"
    )?;
    Ok(ExitCode::SUCCESS)
}

fn play_all<G>(game: &G, arguments: &Arguments, bar: &ProgressBar) -> Vec<Record<G>>
where
    G: Encode<Position: Send, Reason: Send> + Sync,
{
    let first_seed = Rng::with_seed(arguments.seed).u64(..);
    let numbers = (0..arguments.games).into_par_iter();
    numbers
        .map(|number| {
            play(
                game,
                arguments,
                Rng::with_seed(first_seed ^ u64::from(number)),
            )
        })
        .inspect(|_| bar.inc(1))
        .collect()
}

fn play<G: Encode>(game: &G, arguments: &Arguments, mut rng: Rng) -> Record<G> {
    /// Until then a move is drawn by its share of the search, so that the games differ.
    const VARIED_MOVES: usize = 12;

    let (mut position, mut past, mut samples) = (game.start(), Vec::new(), Vec::new());
    loop {
        let outcome = game.outcome(&position, &past);
        if outcome.is_some() || samples.len() == arguments.max_moves.get() {
            return Record { samples, outcome };
        }
        let total = arguments.simulations;
        let visits = tree::search(game, &position, &past, total, &mut rng);
        let chosen = if samples.len() < VARIED_MOVES {
            let (mut passed, ticket) = (0, rng.u32(..total));
            visits.iter().find(|(_, count)| {
                passed += count;
                passed > ticket
            })
        } else {
            visits.iter().max_by_key(|(_, count)| count)
        };
        let &(mv, _) = chosen.expect("a game that is not over has moves");
        let action = |mv| game.encode_move(&position, mv).expect("the move is legal");
        let share = |&(mv, count): &(_, u32)| (action(mv), count as f32 / total as f32);
        samples.push(Sample {
            position: position.clone(),
            policy: visits.iter().map(share).collect(),
            played: action(mv),
        });
        past.push(position.clone());
        // The search copies the past, so it keeps only the positions that can come again.
        if game.is_irreversible(&position, mv) {
            past.clear();
        }
        game.play_unchecked(&mut position, mv);
    }
}
