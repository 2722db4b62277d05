//! Choosing moves, proving wins and reviewing games.

mod choosing;
mod coach;
mod proving;
mod reviewing;

use plansza::{AnyGame, Game, Notation, Referee};

/// A game by its name and that of its rules, from `position` or the start, after `moves`.
fn game(names: &str, position: &str, moves: &str) -> Referee<AnyGame> {
    let (name, rules) = names.split_once(' ').unwrap();
    let rules = AnyGame::new(name, rules).unwrap();
    let start = match position {
        "" => rules.start(),
        text => rules.read_position(text).unwrap(),
    };
    let mut referee = Referee::from_position(rules, start).unwrap();
    for mv in moves.split_whitespace() {
        referee.play_turn(mv).expect(mv);
    }
    referee
}

/// Paul Morphy's mate in two, which starts with a1a6.
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
