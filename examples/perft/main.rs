//! Counts move sequences in chess, Młynek and Morris, through the `Game` trait.

#[path = "../common/mod.rs"]
mod common;
mod count;
mod suite;
mod table;
#[cfg(feature = "variants")]
mod variants;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use clap::{Args, Parser, Subcommand, value_parser};
use plansza::{Chess, Language, Mlynek, Morris, Notation, ReadMoveError, chess};

use crate::{
    common::Result,
    count::{Countable, Counter, Leaves},
};

/// Counts the move sequences of a given length. Without a game: chess and Młynek, from the start, by depth.
#[derive(Parser)]
#[command(name = "perft")]
struct Arguments {
    #[command(subcommand)]
    game: Option<Command>,
    /// What is done with the moves of the last ply
    #[arg(long, global = true, value_enum, default_value_t)]
    leaves: Leaves,
    /// The number of threads
    #[arg(long, global = true, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// The size of a transposition table; 0 for none
    #[arg(long, global = true, value_name = "MIB", default_value_t = 0, value_parser = value_parser!(u16).range(..=16_384))]
    hash: u16,
}

#[derive(Subcommand)]
enum Command {
    /// Chess or Chess960
    Chess(ChessJob),
    /// Młynek, or Nine Men's Morris
    Mlynek {
        /// The number of plies, at most 255
        depth: u8,
        #[command(flatten)]
        root: Root,
        /// polish, standard, lasker, twelve or six
        #[arg(long, default_value = "polish")]
        rules: Mlynek,
    },
    /// Morris step by step, where a capture is a ply of its own
    Morris {
        /// The number of steps, at most 255
        depth: u8,
        #[command(flatten)]
        root: Root,
        #[arg(long, default_value = "polish", help = Morris::NAMES.join(", "))]
        rules: Morris,
    },
    #[cfg(feature = "variants")]
    #[command(flatten)]
    Variant(variants::Command),
}

#[derive(Args)]
struct ChessJob {
    /// The number of plies, at most 255
    #[arg(required_unless_present = "suite")]
    depth: Option<u8>,
    #[command(flatten)]
    root: Root,
    /// Read positions as X-FEN, and write castling as king takes rook
    #[arg(long)]
    chess960: bool,
    /// Check a file of `FEN ;D1 20 ;D2 400` lines; status 1 on any mismatch
    #[arg(long, value_name = "FILE", conflicts_with_all = ["depth", "position", "moves", "divide"])]
    suite: Option<PathBuf>,
    /// Skip the suite's counts above this
    #[arg(long, value_name = "N", requires = "suite", conflicts_with = "depth")]
    max_nodes: Option<u64>,
}

#[derive(Args)]
struct Root {
    /// The position, in place of the start
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// Moves to play first
    #[arg(long, value_name = "MOVE", num_args = 1..)]
    moves: Vec<String>,
    /// Print the count of each first move
    #[arg(long)]
    divide: bool,
}

impl Root {
    fn start<G: Notation>(&self, game: &G) -> Result<G::Position> {
        match &self.position {
            Some(text) => Ok(game.read_position(text)?),
            None => Ok(game.start()),
        }
    }
}

impl ChessJob {
    /// `read` takes a position's text, and whether it is X-FEN.
    fn run<G: Countable + Notation>(
        &self,
        counter: &Counter,
        game: &G,
        read: impl Fn(&str, bool) -> std::result::Result<G::Position, chess::PositionError>,
    ) -> Result<ExitCode> {
        let read = |text: &str| Ok(read(text, self.chess960)?);
        if let Some(path) = &self.suite {
            return suite::check(
                counter,
                game,
                path,
                &read,
                self.max_nodes.unwrap_or(u64::MAX),
            );
        }
        let start = game.write_position(&game.start());
        let position = read(self.root.position.as_ref().unwrap_or(&start))?;
        let depth = self.depth.ok_or("no depth is given")?;
        count_from(counter, game, position, &self.root, depth)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn count_from<G: Countable + Notation>(
    counter: &Counter,
    game: &G,
    mut position: G::Position,
    root: &Root,
    depth: u8,
) -> Result {
    // A script may pass a whole line of moves as one argument.
    for turn in root.moves.iter().flat_map(|moves| moves.split_whitespace()) {
        for text in game.split_turn(&position, turn) {
            let mv = game.read_move(&position, text).map_err(|error| {
                let cause = match error {
                    ReadMoveError::Illegal(cause) => {
                        game.explain_typed_error(&position, text, &cause, Language::English)
                    }
                    error => error.to_string(),
                };
                format!("move {turn:?}: {cause}")
            })?;
            game.play_unchecked(&mut position, mv);
        }
    }

    let started = Instant::now();
    let (nodes, by_move) = counter.divide(game, &position, depth)?;
    let seconds = started.elapsed().as_secs_f64();

    let mut out = io::stdout().lock();
    if root.divide {
        let line = |(mv, nodes)| format!("{}: {nodes}\n", game.write_move(&position, mv));
        let mut lines: Vec<_> = by_move.into_iter().map(line).collect();
        lines.sort();
        writeln!(out, "{}", lines.concat())?;
    }
    writeln!(out, "Nodes searched: {nodes}")?;
    let rate = nodes as f64 / seconds / 1e6;
    common::warn(format_args!("{seconds:.6} s, {rate:.0} million a second"));
    Ok(())
}

fn table_by_depth<G: Countable>(counter: &Counter, name: &str, game: &G, deepest: u8) -> Result {
    let mut out = io::stdout().lock();
    writeln!(out, "{name}\ndepth {:>14}", "nodes")?;
    let (started, mut total) = (Instant::now(), 0);
    for depth in 1..=deepest {
        let (nodes, _) = counter.divide(game, &game.start(), depth)?;
        writeln!(out, "{depth:>5} {nodes:>14}")?;
        total += nodes;
    }
    let seconds = started.elapsed().as_secs_f64();
    let rate = total as f64 / seconds / 1e6;
    common::warn(format_args!("{seconds:.2} s, {rate:.0} million a second"));
    Ok(())
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let new_counter = || Counter::new(arguments.leaves, arguments.threads, arguments.hash);
    let chess = Chess::default();
    match &arguments.game {
        None => {
            // An unoptimised build would take minutes over the last row.
            let deepest = if cfg!(debug_assertions) { 5 } else { 7 };
            table_by_depth(&new_counter()?, "Chess", &chess, deepest)?;
            writeln!(io::stdout())?;
            table_by_depth(&new_counter()?, "Młynek", &Mlynek::default(), deepest)?;
        }
        Some(Command::Chess(job)) => {
            return job.run(&new_counter()?, &chess, |text, is_xfen| match is_xfen {
                true => chess::Position::from_xfen(text),
                false => text.parse(),
            });
        }
        #[cfg(feature = "variants")]
        Some(Command::Variant(command)) => return command.run(&new_counter()?),
        Some(Command::Mlynek { depth, root, rules }) => {
            count_from(&new_counter()?, rules, root.start(rules)?, root, *depth)?;
        }
        Some(Command::Morris { depth, root, rules }) => {
            count_from(&new_counter()?, rules, root.start(rules)?, root, *depth)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    common::exit(run(common::arguments()))
}
