//! Checks, counts and rewrites the games of a PGN file.
//!
//! ```text
//! cargo run --release --example pgn -- check games.pgn
//! zstdcat games.pgn.zst | cargo run --release --example pgn -- count -
//! cargo run --release --example pgn -- rewrite old.pgn --encoding windows-1250 > new.pgn
//! ```

mod common;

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
    Position,
    pgn::{self, Encoding, Entry, Event, Reader},
};

/// Checks, counts and rewrites the games of a PGN file.
#[derive(Parser)]
struct Arguments {
    command: Command,
    /// The PGN file, or - for standard input
    file: PathBuf,
    /// The encoding of a file that is not Unicode, such as windows-1250 [default: windows-1252]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Command {
    /// Plays every move and variation; prints each game's number, plies, final FEN and error
    Check,
    /// Plays every main line; prints how many games and errors there are
    Count,
    /// Prints the games in export format as UTF-8; bad games are reported and left out
    Rewrite,
}

fn encoding(name: &str) -> std::result::Result<Encoding, &'static str> {
    Encoding::from_name(name).ok_or("no encoding has this name")
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let (input, bar) = open(arguments)?;
    let input = bar.wrap_read(input);
    let mut reader = match arguments.encoding {
        Some(encoding) => Reader::with_encoding(input, encoding),
        None => Reader::new(input),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let started = Instant::now();
    let (mut games, mut errors) = (0_u64, 0_u64);

    while let Some(entry) = reader.next_entry() {
        games += 1;
        let mut main_line = MainLine::default();
        let read = match arguments.command {
            Command::Check => entry
                .and_then(|entry| main_line.check(entry))
                .map(|()| None),
            Command::Count => entry.and_then(play).map(|()| None),
            Command::Rewrite => entry.and_then(Entry::into_game).map(Some),
        };
        let error = match read {
            Err(error) if error.is_fatal() => {
                return Err(format!("{}: {error}", arguments.file.display()).into());
            }
            Ok(Some(game)) => write!(out, "{game}").map(|()| None)?,
            read => read.err(),
        };
        errors += u64::from(error.is_some());
        if arguments.command == Command::Check {
            let [fen, error] = [or_nothing(main_line.position), or_nothing(error)];
            writeln!(out, "{games}\t{}\t{fen}\t{error}", main_line.plies)?;
        } else if let Some(error) = error {
            // A closed standard error is no reason to stop.
            _ = bar.suspend(|| writeln!(io::stderr(), "{error}"));
        }
    }

    let megabytes = bar.position() as f64 / 1e6;
    bar.finish_and_clear();
    if games == 0 {
        _ = writeln!(
            io::stderr(),
            "{}: there are no games",
            arguments.file.display()
        );
    }
    if arguments.command == Command::Count {
        writeln!(out, "{games} games, {errors} errors")?;
        out.flush()?;
        let seconds = started.elapsed().as_secs_f64();
        _ = writeln!(io::stderr(), "{megabytes:.1} MB in {seconds:.2} s");
        return Ok(ExitCode::SUCCESS);
    }
    out.flush()?;
    Ok(ExitCode::from(u8::from(errors > 0)))
}

/// The input, and a bar that follows its bytes.
fn open(arguments: &Arguments) -> Result<(Box<dyn Read>, ProgressBar)> {
    let (input, length): (Box<dyn Read>, _) = if arguments.file.as_os_str() == "-" {
        (Box::new(io::stdin().lock()), 0)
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

fn play(entry: Entry<'_, impl Read>) -> std::result::Result<(), pgn::Error> {
    let mut replay = entry.replay()?;
    while replay.next_ply()?.is_some() {}
    Ok(())
}

/// How far the main line got.
#[derive(Default)]
struct MainLine {
    plies: usize,
    position: Option<Position>,
}

impl MainLine {
    fn check(&mut self, entry: Entry<'_, impl Read>) -> std::result::Result<(), pgn::Error> {
        let mut replay = entry.replay()?;
        self.position = Some(*replay.position());
        while let Some(event) = replay.next_event()? {
            if matches!(event, Event::Ply(_)) && replay.depth() == 0 {
                self.plies += 1;
                self.position = Some(*replay.position());
            }
        }
        Ok(())
    }
}

fn or_nothing(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}
