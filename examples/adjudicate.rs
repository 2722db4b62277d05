//! Says of each FEN on standard input who can still mate, or whether there is a perpetual check.
//!
//! ```text
//! $ echo '6k1/p7/8/8/8/8/8/1N4K1 b - -' | cargo run --release --example adjudicate -- mate
//! WB
//! ```

mod common;

use std::{
    io::{self, BufRead, Read, Write},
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

/// No FEN comes near this many bytes.
const LONGEST_LINE: usize = 4096;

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
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = read_line(&mut input)? {
        match read_position(&line) {
            Ok(Some(position)) => writeln!(output, "{}", question.answer(&position))?,
            Ok(None) => {}
            Err(error) => {
                writeln!(output, "error: {error}")?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

/// The next line, or enough of its start to show that it is too long.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input
        .take(LONGEST_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}

/// The position on a line, or `None` if the line is blank.
fn read_position(line: &[u8]) -> common::Result<Option<Position>> {
    if line.len() > LONGEST_LINE {
        return Err(format!("the line is longer than {LONGEST_LINE} bytes").into());
    }
    let text = str::from_utf8(line).map_err(|_| "the line is not UTF-8")?;
    // Editors add a byte-order mark before the text, and DOS a Ctrl-Z after it.
    let fen = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\x1a');
    Ok((!fen.is_empty()).then(|| fen.parse()).transpose()?)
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
