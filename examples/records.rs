//! Checks and rewrites Morris records from PlayOK and Sanmill.
//!
//! ```text
//! cargo run --example records -- check games.txt
//! cargo run --example records -- rewrite playok.txt > sanmill.pgn
//! ```

mod common;

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, ValueEnum};
use common::Result;
use plansza::{
    Morris,
    mlynek::morris::{
        FullBoard,
        records::{Encoding, Reader, Record},
    },
};

/// Checks and rewrites Morris records from PlayOK and Sanmill.
#[derive(Parser)]
struct Arguments {
    command: Command,
    /// The file of records, or - for standard input
    file: PathBuf,
    /// The rule set of records that do not say theirs [default: standard, but not for `Custom` ones]
    #[arg(long, value_name = "NAME")]
    rules: Option<Morris>,
    /// Repairs what it safely can, and names each repair on standard error
    #[arg(long)]
    lenient: bool,
    /// The encoding of a file that is not UTF-8, such as windows-1250
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = |name: &str| Encoding::from_name(name).ok_or("no encoding has this name"))]
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Command {
    /// Prints each record's number, rule set, main-line steps, result and error
    Check,
    /// Prints the records in Sanmill's form; bad ones are reported and left out
    Rewrite,
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let path = arguments.file.display();
    let input: Box<dyn Read> = if arguments.file.as_os_str() == "-" {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(&arguments.file).map_err(|error| format!("{path}: {error}"))?)
    };
    let mut reader = Reader::with_encoding(input, arguments.encoding.unwrap_or_default());
    if let Some(rules) = &arguments.rules {
        reader = reader.rules(rules.clone());
    }
    if arguments.lenient {
        reader = reader.lenient();
    }
    if matches!(arguments.command, Command::Check) {
        reader = reader.moves_only();
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut number, mut status) = (0_u64, ExitCode::SUCCESS);

    while let Some(read) = reader.next() {
        number += 1;
        for repair in reader.take_repairs() {
            _ = writeln!(io::stderr(), "repaired: {repair}");
        }
        if read.is_err() {
            status = ExitCode::FAILURE;
        }
        match (read, arguments.command) {
            (Err(error), _) if error.is_fatal() => return Err(format!("{path}: {error}").into()),
            (Ok(record), Command::Check) => writeln!(out, "{number}\t{}\t", summary(&record))?,
            (Err(error), Command::Check) => {
                let summary = reader.partial().map_or("\t0\t*".into(), summary);
                writeln!(out, "{number}\t{summary}\t{error}")?;
            }
            (Ok(record), Command::Rewrite) => write!(out, "{record}")?,
            // A closed standard error is no reason to stop.
            (Err(error), Command::Rewrite) => _ = writeln!(io::stderr(), "{error}"),
        }
    }
    if number == 0 {
        _ = writeln!(io::stderr(), "{path}: there are no records");
    }
    out.flush()?;
    Ok(status)
}

fn summary(record: &Record) -> String {
    // Sanmill's twelve men's game differs from ours only in who loses on a full board.
    let rules = record.rules();
    let drawing = || rules.clone().with_full_board(FullBoard::Draws).ok()?.name();
    let name = rules.name().or_else(drawing).unwrap_or("custom");
    let steps = record.main_line().count();
    format!("{name}\t{steps}\t{}", record.result())
}
