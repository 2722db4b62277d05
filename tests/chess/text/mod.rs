//! Chess as text: positions, moves, refusals and serde.

use crate::common;

mod fen;
mod letters;
mod pitfalls;
mod premoves;
mod properties;
mod reading;
mod refusals;
mod serial;
mod suites;
mod words;
mod writing;

use plansza::chess::Position;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[track_caller]
fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// The position after some moves, played whether or not the game is over.
#[track_caller]
fn after(fen: &str, moves: &str) -> Position {
    let mut position = position(fen);
    for text in moves.split_whitespace() {
        if let Err(error) = position.play_text(text) {
            panic!("{text} in {position}: {error}");
        }
    }
    position
}
