//! Choosing moves, proving wins and reviewing games.

mod choosing;
mod coach;
mod proving;
mod reviewing;

use plansza::{AnyGame, Referee};

/// A game by its name and that of its rules, from `position` or the start, after `moves`.
fn game(names: &str, position: &str, moves: &str) -> Referee<AnyGame> {
    let (name, rules) = names.split_once(' ').unwrap();
    crate::room::game(AnyGame::new(name, rules).unwrap(), position, moves)
}

/// Paul Morphy's mate in two, which starts with a1a6.
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
