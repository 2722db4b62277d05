//! Looks positions up in a Polyglot opening book, or writes one from a PGN file.
//!
//! ```text
//! $ cargo run --release --example book -- book.bin --from games.pgn
//! $ echo 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' |
//!       cargo run --release --example book -- book.bin
//! e2e4:31 d2d4:24 c2c4:5
//! ```

mod common;

use std::{
    fmt::Display,
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use common::{Result, output::Output};
use plansza::chess::{
    Setup,
    book::{Book, BookError, Builder},
    pgn::Reader,
};

/// For each FEN on standard input, writes one line of the book's moves as uci:weight.
#[derive(Parser)]
struct Arguments {
    /// The Polyglot book
    book: PathBuf,
    /// Instead, write the book from the main lines of these games
    #[arg(long, value_name = "GAMES.pgn")]
    from: Option<PathBuf>,
    /// How many plies of each game go into the book
    #[arg(long, value_name = "N", default_value_t = 20, requires = "from")]
    plies: usize,
}

fn main() -> ExitCode {
    let Arguments { book, from, plies } = common::arguments();
    common::exit(match from {
        Some(games) => write(&book, &games, plies),
        None => look_up(&book),
    })
}

fn look_up(path: &Path) -> Result<ExitCode> {
    let book = Book::open(path).map_err(|error| in_file(path, error))?;
    let (mut output, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    common::for_each_position(|_, fen| {
        match fen.and_then(read_setup) {
            Ok(setup) => {
                let moves = list(&book, &setup).map_err(|error| in_file(path, error))?;
                writeln!(output, "{moves}")?;
            }
            Err(error) => {
                writeln!(output, "error: {error}")?;
                status = ExitCode::FAILURE;
            }
        }
        Ok(())
    })?;
    Ok(status)
}

/// A setup keeps an en passant square that a position forgets, and that the book's key counts.
fn read_setup(fen: &str) -> Result<Setup> {
    let setup: Setup = fen.parse()?;
    setup.build()?;
    Ok(setup)
}

fn list(book: &Book, setup: &Setup) -> std::result::Result<String, BookError> {
    let entries = book.look_up_setup(setup)?.into_iter();
    let words = entries.map(|entry| format!("{}:{}", entry.mv(), entry.weight()));
    Ok(Vec::from_iter(words).join(" "))
}

/// A game that cannot be read is named and left out, and the status is then 1.
fn write(path: &Path, games: &Path, plies: usize) -> Result<ExitCode> {
    let file = File::open(games).map_err(|error| in_file(games, error))?;
    let output = Output::open(path, Some(games)).map_err(|error| in_file(path, error))?;
    let bar = common::progress_bar(file.metadata()?.len());
    let (mut builder, mut status) = (Builder::new(), ExitCode::SUCCESS);
    for game in Reader::new(bar.wrap_read(file)).moves_only() {
        match game {
            Ok(game) => {
                // A null move ends the line.
                let moves = game.main_line().map_while(|node| node.ply()?.to_move());
                let winner = game.result().winner();
                builder.add_game(game.start().position(), moves.take(plies), winner)?;
            }
            Err(error) if error.is_fatal() => return Err(in_file(games, error).into()),
            Err(error) => {
                bar.suspend(|| common::warn(in_file(games, error)));
                status = ExitCode::FAILURE;
            }
        }
    }
    let bytes = builder.to_bytes();
    if bytes.is_empty() {
        return Err(in_file(games, "there is no move to put in a book").into());
    }
    output.write(&bytes).map_err(|error| in_file(path, error))?;
    Ok(status)
}

fn in_file(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}
