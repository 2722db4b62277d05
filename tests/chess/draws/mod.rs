//! How games of chess end: dead positions, perpetual check, repetition, move limits and time-outs.

use crate::common;
use crate::peak_bytes;

mod adjudicate;
mod blocked;
mod endings;
mod mates;
mod memory;
mod perpetual;
mod referee;
mod suites;

use plansza::{
    Budget, Chess, Game,
    chess::{
        Color, Ending, Position,
        draws::{self, Answer},
    },
};

/// Reads a FEN, which may stop after the side to move or the castling rights.
fn position(fen: &str) -> Position {
    let missing = 4_usize.saturating_sub(fen.split_whitespace().count());
    (fen.to_owned() + &" -".repeat(missing))
        .parse()
        .unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// Whether the rules call a position drawn because nobody can mate.
fn is_called_dead(rules: &Chess, position: &Position) -> bool {
    matches!(
        rules.outcome(position, &[]).map(|outcome| outcome.reason()),
        Some(Ending::Stalemate | Ending::InsufficientMaterial | Ending::DeadPosition)
    )
}

/// What the search says of a mate by `winner`, with the line of a yes replayed.
fn can_mate(start: &Position, winner: Color, budget: Budget) -> Option<bool> {
    match draws::can_mate(start, winner, budget) {
        Answer::Yes(line) => {
            let mut end = *start;
            for mv in line {
                end.play(mv)
                    .unwrap_or_else(|error| panic!("{start}: {error}"));
            }
            assert!(end.is_checkmate() && end.turn() != winner, "{start}: {end}");
            Some(true)
        }
        Answer::No => Some(false),
        Answer::Unknown => None,
    }
}

/// What the search says of a perpetual check, with the proof of a yes verified.
fn has_perpetual(position: &Position, budget: Budget) -> Option<bool> {
    match draws::perpetual_check(position, budget) {
        Answer::Yes(proof) => {
            assert!(proof.verify(position), "{position}");
            Some(true)
        }
        Answer::No => Some(false),
        Answer::Unknown => None,
    }
}
