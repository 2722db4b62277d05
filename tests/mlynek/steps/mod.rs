//! Morris step by step, through the public API.

use crate::common;
mod plain;
use crate::random;

mod agreement;
mod diagrams;
mod one_truth;
mod queries;
mod refusals;
mod rules;
mod sanmill_games;
mod saving;
mod text;

use plansza::{Game, Morris, Notation, Referee, mlynek::morris::Position};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

/// A game from `position`, or from the start if that is empty, after some turns or steps.
fn game(rules: Morris, position: &str, turns: &str) -> Referee<Morris> {
    let start = match position {
        "" => rules.start(),
        text => rules.read_position(text).unwrap(),
    };
    let mut game = Referee::from_position(rules, start).unwrap();
    for turn in turns.split_whitespace() {
        game.play_turn(turn)
            .unwrap_or_else(|refusal| panic!("{turn}: {refusal}"));
    }
    game
}

fn text(game: &Referee<Morris>) -> String {
    game.game().write_position(game.position())
}

/// Seeded rules of whole turns, on built-in and random boards, each with a position.
fn cases(count: u32) -> impl Iterator<Item = random::Case> {
    let mut runner = TestRunner::new(common::cases(count));
    let (strategy, count) = (random::case(), runner.config().cases);
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// Random games under random settings: the rules, and every position from the first on.
fn random_games(count: u32) -> impl Iterator<Item = (Morris, Vec<Position>)> {
    cases(count).filter_map(
        |random::Case {
             game,
             position,
             mut rng,
             ..
         }| {
            let rules = plain::with_local_rules(game, |bound| rng.usize(..bound));
            rules.validate(&position.into()).ok()?;
            let choices: Vec<_> = (0..80).map(|_| rng.u16(..)).collect();
            let line = common::playout(&rules, position.into(), &choices);
            Some((rules, line))
        },
    )
}
