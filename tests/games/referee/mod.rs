//! The referee, on both games.

use crate::common;

mod events;
mod long_games;
mod properties;
mod records;
mod saving;
mod words;

use plansza::{Notation, Player, Referee};

/// Four plies that lead back to the start of a game of chess.
const KNIGHTS_OUT_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";
const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";

/// A game from `position` (the usual start if it is empty), after `moves`.
fn game<G: Notation>(rules: G, position: &str, moves: &str) -> Referee<G> {
    let start = match position {
        "" => rules.start(),
        text => rules.read_position(text).unwrap(),
    };
    let mut referee = Referee::from_position(rules, start).unwrap();
    for mv in moves.split_whitespace() {
        if let Err(refusal) = referee.play_text(mv) {
            panic!("{mv}: {refusal}");
        }
    }
    referee
}

fn ending<G: Notation>(referee: &Referee<G>) -> Option<(Option<Player>, &'static str)> {
    referee
        .outcome()
        .map(|outcome| (outcome.winner(), outcome.code()))
}
