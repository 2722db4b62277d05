//! Plays games in which every legal move is equally likely, and counts the results.
//!
//! ```text
//! $ cargo run --release --example playouts -- morris --rules standard --games 1000000
//! ```

mod common;

use std::{
    io::{self, Write},
    ops::Range,
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, value_parser};
use common::Result;
use plansza::{AnyGame, AnyPosition, Game, Notation, Player, Playout};
use rayon::prelude::*;

/// Plays random games. The last line gives the first player's wins, the draws, the second player's
/// wins and the moves played.
#[derive(Parser)]
struct Arguments {
    #[arg(help = AnyGame::NAMES.join(", "))]
    game: String,
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: u64,
    /// The rule set, if not the game's default
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// The position, in place of the start
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// The same seed gives the same games, on any CPU and any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// First print the moves of each game on a line
    #[arg(long)]
    show: bool,
}

/// Enough games to keep the lanes full.
const GAMES_A_CALL: u64 = 2048;

#[derive(Default)]
struct Tally {
    /// The first player's wins, the draws and the second player's wins.
    results: [u64; 3],
    moves: u64,
    /// A line for each game, if they are shown.
    lines: String,
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let game = AnyGame::new(&arguments.game, arguments.rules.as_deref())?;
    let start = arguments
        .position
        .as_deref()
        .map(|text| game.read_position(text));
    let start = start.transpose()?.unwrap_or_else(|| game.start());
    let threads = u64::from(arguments.threads);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.into());
    let (pool, started) = (pool.build()?, Instant::now());

    // Lines that are shown come in order, so only a call's worth for each thread waits in memory.
    let calls_at_once = if arguments.show {
        threads
    } else {
        16 * threads
    };
    let calls = (0..arguments.games).step_by(GAMES_A_CALL as usize);
    let mut calls =
        calls.map(|first| first..arguments.games.min(first.saturating_add(GAMES_A_CALL)));
    let bar = common::progress_bar(arguments.games);
    let mut total = Tally::default();
    while let next @ [_, ..] = &Vec::from_iter(calls.by_ref().take(calls_at_once as usize))[..] {
        let tallies = next
            .par_iter()
            .map(|numbers| play(&game, &start, arguments, numbers.clone()));
        for tally in pool.install(|| tallies.collect::<Result<Vec<_>>>())? {
            if arguments.show {
                bar.suspend(|| io::stdout().write_all(tally.lines.as_bytes()))?;
            }
            total.results = [0, 1, 2].map(|result| total.results[result] + tally.results[result]);
            total.moves += tally.moves;
            bar.inc(tally.results.iter().sum());
        }
    }
    drop(bar);

    let ([first, draws, second], moves) = (total.results, total.moves);
    writeln!(io::stdout(), "{first}\t{draws}\t{second}\t{moves}")?;
    let seconds = started.elapsed().as_secs_f64();
    let speed = moves as f64 / seconds / 1e6;
    common::warn(format_args!(
        "{seconds:.3} s, {speed:.1} million moves a second"
    ));
    Ok(ExitCode::SUCCESS)
}

fn play(
    game: &AnyGame,
    start: &AnyPosition,
    arguments: &Arguments,
    numbers: Range<u64>,
) -> Result<Tally> {
    // Mixing keeps the games of one `--seed` apart from those of the next.
    let first_seed = fastrand::Rng::with_seed(arguments.seed).u64(..);
    let playout = |number| Playout::new(start, first_seed ^ number).with_moves(arguments.show);
    let mut tally = Tally::default();
    for played in game.play_out(&Vec::from_iter(numbers.map(playout)))? {
        let outcome = played
            .outcome()
            .ok_or("a game went on past the most moves that a game can have")?;
        tally.results[(1 - outcome.score(Player::First)) as usize] += 1;
        tally.moves += played.length() as u64;
        if arguments.show {
            let mut position = *start;
            let words = played.moves().iter().map(|&mv| {
                let word = game.write_move(&position, mv);
                game.play_unchecked(&mut position, mv);
                word
            });
            tally.lines += &(Vec::from_iter(words).join(" ") + "\n");
        }
    }
    Ok(tally)
}
