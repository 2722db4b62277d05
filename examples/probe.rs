//! Asks Syzygy's endgame tables about positions.
//!
//! ```text
//! $ echo '8/8/8/8/8/2k5/8/K6R w - - 0 1' | cargo run --release --features syzygy --example probe -- syzygy
//! ```

mod common;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use common::Result;
use plansza::chess::{Position, syzygy::Tablebase};

/// Reads a FEN a line, and prints its WDL (-2 to 2), its DTZ and a best move or `-`, split by tabs.
///
/// The first two leave the halfmove clock aside, and the move heeds it. A line that cannot be answered
/// gets `error`, a tab and the cause.
#[derive(clap::Parser)]
struct Arguments {
    /// The folders that hold the .rtbw and .rtbz files
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
}

fn answer(tables: &Tablebase, fen: &str) -> Result<String> {
    let position: Position = fen.parse()?;
    let (wdl, dtz) = (tables.wdl(&position)?, tables.dtz(&position)?);
    let best = tables
        .best_move(&position)?
        .map_or("-".into(), |mv| mv.to_string());
    Ok(format!("{}\t{dtz}\t{best}", wdl as i8))
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let tables = Tablebase::open(&arguments.folders)?;
    common::for_each_position(|_, line| {
        let text = line.and_then(|fen| answer(&tables, fen));
        let text = text.unwrap_or_else(|error| format!("error\t{error}"));
        Ok(writeln!(io::stdout(), "{text}")?)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}
