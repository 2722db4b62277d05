//! Draws a board that the crate does not ship, and counts perft on it.

mod common;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use plansza::{
    Game, Notation,
    mlynek::{Board, BoardError, Mlynek},
};

/// Counts perft on three nested pentagons, or on a board from a JSON file.
#[derive(Parser)]
#[command(name = "custom_board")]
struct Arguments {
    /// The greatest depth
    #[arg(default_value_t = 6)]
    depth: u8,
    /// A board in JSON, in place of the pentagons
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The men of each side [default: three eighths of the points]
    #[arg(long)]
    men: Option<usize>,
    /// Print the board as JSON, to start a file from, and count nothing
    #[arg(long)]
    json: bool,
}

/// Three pentagons, one inside another, joined at the middles of their sides: 30 points.
///
/// The rings are `a`, `b` and `c` from the inside, and each is numbered clockwise from the top.
fn pentagons() -> Result<Board, BoardError> {
    const CORNERS: [(i16, i16); 5] = [(0, 10), (10, 2), (6, -8), (-6, -8), (-10, 2)];
    let rings = ['a', 'b', 'c'];
    let name = |ring: char, place: usize| format!("{ring}{}", place % 10);

    let mut board = Board::builder();
    for side in 0..5 {
        let ((x, y), (next_x, next_y)) = (CORNERS[side], CORNERS[(side + 1) % 5]);
        let (corner, middle, next_corner) = (2 * side, 2 * side + 1, 2 * side + 2);
        for (ring, size) in rings.into_iter().zip(1..) {
            board = board
                .point(name(ring, corner), size * x, size * y)
                .point(
                    name(ring, middle),
                    size * (x + next_x) / 2,
                    size * (y + next_y) / 2,
                )
                .line([corner, middle, next_corner].map(|place| name(ring, place)));
        }
        board = board.line(rings.map(|ring| name(ring, middle)));
    }
    board.build()
}

fn load(path: &Path) -> common::Result<Board> {
    Ok(serde_json::from_str(&common::read_text(path)?)?)
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()).map(|()| ExitCode::SUCCESS))
}

fn run(arguments: &Arguments) -> common::Result {
    let board = match &arguments.board {
        Some(path) => load(path).map_err(|error| format!("{}: {error}", path.display()))?,
        None => pentagons()?,
    };
    let mut out = io::stdout().lock();
    if arguments.json {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&board)?)?);
    }

    let (points, edges, mills) = (
        board.points().len(),
        board.edges().count(),
        board.mills().len(),
    );
    let men = arguments.men.unwrap_or((points * 3 / 8).max(3));
    let game = Mlynek::polish().with_board(board, men)?;
    writeln!(
        out,
        "{points} points, {edges} edges, {mills} mills, {men} men a side"
    )?;
    match game.board().symmetries() {
        Ok(symmetries) => writeln!(out, "{} symmetries", symmetries.len())?,
        Err(error) => writeln!(out, "{error}")?,
    }

    let start = game.start();
    writeln!(out, "{}", game.write_position(&start))?;
    for depth in 1..=arguments.depth {
        writeln!(out, "{depth}\t{}", game.perft(&start, depth))?;
    }
    Ok(())
}
