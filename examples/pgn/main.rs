//! Checks, counts, rewrites and packs the games of a PGN file.
//!
//! ```text
//! cargo run --release --example pgn -- check games.pgn
//! zstdcat games.pgn.zst | cargo run --release --example pgn -- count - --threads 2
//! cargo run --release --example pgn -- rewrite old.pgn --encoding windows-1250 > new.pgn
//! ```

#[path = "../common/mod.rs"]
mod common;
mod finding;
#[cfg(feature = "packed")]
mod packing;
mod threads;

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, ValueEnum};
use common::Result;
use indicatif::{ProgressBar, ProgressStyle};
use plansza::chess::{
    Letters,
    pgn::{Encoding, Reader},
};

/// Checks, counts, rewrites and packs the games of a PGN file.
#[derive(Parser)]
struct Arguments {
    command: Command,
    /// The PGN file, or - for standard input
    file: PathBuf,
    /// The encoding of a file that is not UTF-8, such as windows-1250
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<Encoding>,
    /// Repairs what it safely can, and names each repair on standard error
    #[arg(long)]
    lenient: bool,
    /// Reads the piece letters of one language alone: en, pl, de, fr, es, it, nl, cs, hu or ru
    #[arg(long, value_name = "CODE")]
    letters: Option<Letters>,
    /// The piece letters that are written
    #[arg(long, value_name = "CODE", default_value = "en")]
    write_letters: Letters,
    /// The number of threads, which changes nothing in the output
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Command {
    /// Plays every move and variation; prints each game's number, plies, final FEN and error
    Check,
    /// Plays every main line; prints how many games and errors there are
    Count,
    /// Prints the games in export format as UTF-8; bad games are reported and left out
    Rewrite,
    /// Writes each game's start, main line and result as packed bytes
    #[cfg(feature = "packed")]
    Pack,
    /// Prints packed games as PGN
    #[cfg(feature = "packed")]
    Unpack,
}

fn encoding(name: &str) -> std::result::Result<Encoding, &'static str> {
    Encoding::from_name(name).ok_or("no encoding has this name")
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let (input, bar) = open(arguments)?;
    let (input, mut out) = (bar.wrap_read(input), BufWriter::new(io::stdout().lock()));
    #[cfg(feature = "packed")]
    if arguments.command == Command::Unpack {
        packing::unpack(input, &mut out, arguments.write_letters)?;
        return Ok(ExitCode::SUCCESS);
    }
    // A closed standard error is no reason to stop.
    let warn = |text: &str| _ = bar.suspend(|| writeln!(io::stderr(), "{text}"));
    let started = Instant::now();
    let (mut games, mut errors) = (0_u64, 0_u64);

    threads::for_each_game(reader(input, arguments), arguments, |finding| {
        games += 1;
        errors += u64::from(finding.error.is_some());
        for repair in finding.repairs {
            warn(&format!("repaired: {repair}"));
        }
        if let Some(refusal) = finding.refusal {
            errors += 1;
            warn(&format!("game {games}: {refusal}"));
        }
        match (finding.error, arguments.command) {
            (Some(error), _) if error.is_fatal() => {
                return Err(format!("{}: {error}", arguments.file.display()).into());
            }
            (error, Command::Check) => {
                let error = error.map_or_else(String::new, |error| error.to_string());
                let reached = String::from_utf8_lossy(&finding.output);
                writeln!(out, "{games}\t{reached}\t{error}")?;
            }
            (Some(error), _) => warn(&error.to_string()),
            (None, _) => out.write_all(&finding.output)?,
        }
        Ok(())
    })?;

    let megabytes = bar.position() as f64 / 1e6;
    bar.finish_and_clear();
    if games == 0 {
        warn(&format!("{}: there are no games", arguments.file.display()));
    }
    if arguments.command == Command::Count {
        writeln!(out, "{games} games, {errors} errors")?;
        out.flush()?;
        let seconds = started.elapsed().as_secs_f64();
        warn(&format!("{megabytes:.1} MB in {seconds:.2} s"));
        return Ok(ExitCode::SUCCESS);
    }
    out.flush()?;
    Ok(ExitCode::from(u8::from(errors > 0)))
}

fn reader<R: Read>(input: R, arguments: &Arguments) -> Reader<R> {
    let mut reader = Reader::with_encoding(input, arguments.encoding.unwrap_or_default());
    if arguments.command != Command::Rewrite {
        reader = reader.moves_only();
    }
    if let Some(letters) = arguments.letters {
        reader = reader.letters(letters);
    }
    if arguments.lenient {
        reader = reader.lenient();
    }
    reader
}

/// The input, and a bar that follows its bytes.
fn open(arguments: &Arguments) -> Result<(Box<dyn Read + Send>, ProgressBar)> {
    let (input, length): (Box<dyn Read + Send>, _) = if arguments.file.as_os_str() == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(&arguments.file);
        let file = file.map_err(|error| format!("{}: {error}", arguments.file.display()))?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    // Where the games themselves scroll by, a bar would only be mixed in with them.
    if arguments.command != Command::Count && io::stdout().is_terminal() {
        return Ok((input, ProgressBar::hidden()));
    }
    let bar = common::progress_bar(length).with_message("reading");
    if length == 0 {
        bar.set_style(ProgressStyle::with_template(
            "{msg} {spinner} {bytes}, {bytes_per_sec}",
        )?);
    }
    Ok((input, bar))
}
