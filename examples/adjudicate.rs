//! Says of each FEN on standard input who can still mate, or whether there is a perpetual check.
//!
//! ```text
//! $ echo '6k1/p7/8/8/8/8/8/1N4K1 b - -' | cargo run --release --example adjudicate -- mate
//! WB
//! ```

mod common;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Args, Parser};
use plansza::{
    Budget, Chess, Game,
    chess::{
        Color, Ending, Move, Position,
        draws::{self, Answer},
    },
};

/// Reads one FEN a line on standard input, and writes one answer a line. Blank lines are skipped.
#[derive(Parser)]
#[command(arg_required_else_help = false)]
enum Question {
    /// Who can still mate, the other side helping: W or B if that side can, - if not, ? if unknown
    Mate {
        /// Run only the test that ends a game under the FIDE Laws, and print only what it proved
        #[arg(long, conflicts_with = "proof")]
        quick: bool,
        /// Add a tab and White's mating line in UCI, then a tab and Black's
        #[arg(long)]
        proof: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Whether the side to move can check for ever: yes, no or unknown
    Perpetual {
        #[command(flatten)]
        limit: Limit,
    },
}

#[derive(Args)]
struct Limit {
    /// The most positions that one search may examine
    #[arg(long, value_name = "N", default_value_t = Budget::default().positions())]
    budget: u64,
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}

fn run(question: &Question) -> common::Result<ExitCode> {
    let (mut output, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    common::for_each_position(|_, fen| {
        match fen.and_then(|fen| Ok(fen.parse()?)) {
            Ok(position) => writeln!(output, "{}", question.answer(&position))?,
            Err(error) => {
                writeln!(output, "error: {error}")?;
                status = ExitCode::FAILURE;
            }
        }
        Ok(())
    })?;
    Ok(status)
}

impl Question {
    fn answer(&self, position: &Position) -> String {
        match self {
            Self::Mate { quick: true, .. } => quick_marks(position).to_owned(),
            Self::Mate { proof, limit, .. } => {
                let budget = Budget::new(limit.budget);
                let [white, black] = Color::ALL.map(|side| draws::can_mate(position, side, budget));
                let marks = format!("{}{}", mark(&white, 'W'), mark(&black, 'B'));
                if *proof {
                    format!("{marks}\t{}\t{}", uci(white), uci(black))
                } else {
                    marks
                }
            }
            Self::Perpetual { limit } => {
                match draws::perpetual_check(position, Budget::new(limit.budget)) {
                    Answer::Yes(_) => "yes",
                    Answer::No => "no",
                    Answer::Unknown => "unknown",
                }
                .to_owned()
            }
        }
    }
}

fn quick_marks(position: &Position) -> &'static str {
    let outcome = Chess::fide().outcome(position, &[]);
    match outcome.map(|outcome| outcome.reason()) {
        Some(Ending::Checkmate) if position.turn() == Color::Black => "W-",
        Some(Ending::Checkmate) => "-B",
        Some(Ending::Stalemate | Ending::InsufficientMaterial | Ending::DeadPosition) => "--",
        _ => "??",
    }
}

fn mark(answer: &Answer<Vec<Move>>, letter: char) -> char {
    match answer {
        Answer::Yes(_) => letter,
        Answer::No => '-',
        Answer::Unknown => '?',
    }
}

fn uci(answer: Answer<Vec<Move>>) -> String {
    let line = answer.into_proof().unwrap_or_default();
    line.iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
