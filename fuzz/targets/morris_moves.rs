//! Morris under any settings and on any board: against the checker and the plain rules.
//!
//! The input chooses the rules, then a position, then steps.

#![no_main]

#[path = "../../tests/mlynek/steps/plain.rs"]
mod plain;

use libfuzzer_sys::fuzz_target;
use plansza::{Game, mlynek::morris::Move};
use plansza_fuzz::{Choices, laws, mlynek, saving};

const MOST_STEPS: usize = 60;

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    let (turns, reference) = mlynek::rules(choices);
    let mut position = mlynek::position(&turns, &reference, choices).0.into();
    let game = plain::with_local_rules(turns, |bound| choices.below(bound));
    if game.validate(&position).is_err() {
        return;
    }
    let (mut plain, mut past) = (plain::PlainGame::new(&game, &position), Vec::new());
    let mut legal = plain.compare(&position, &past);
    while !legal.is_empty() && !choices.is_empty() && past.len() < MOST_STEPS {
        let mv = choices.one_of(&legal);
        past.push(position);
        game.play(&mut position, mv).unwrap();
        plain.play(mv);
        legal = plain.compare(&position, &past);
    }

    laws::position_reads_back(&game, &position);
    saving::reads_back(&position);
    let probes = &mut Choices::new(data);
    let (a, b) = (mlynek::point(probes), mlynek::point(probes));
    for mv in [Move::place(a), Move::step(a, b), Move::take(b), Move::PASS] {
        laws::check_agrees(&game, &position, &legal, mv);
    }
});
