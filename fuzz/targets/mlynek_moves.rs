//! Młynek on any board: against the checker, the portable path and the plain reference.
//!
//! The input chooses the rules, then a position, then moves.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Game, Keyed, Notation,
    mlynek::{Mlynek, Move, Position},
};
use plansza_fuzz::{
    Choices, laws,
    mlynek::{self, engine_move},
    reference::{Rules, State},
};

const MOST_PLIES: usize = 40;

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    let (game, rules) = mlynek::rules(choices);
    let (mut position, mut state) = mlynek::position(&game, &rules, choices);
    let (mut past, mut past_states) = (Vec::new(), Vec::new());
    let probes = &mut Choices::new(data);

    // The reference is slow, so on the way it only plays. The last position is examined.
    while !choices.is_empty() && past.len() < MOST_PLIES {
        let mut moves = game.legal_moves(&position);
        if moves.is_empty() {
            break;
        }
        moves.sort_unstable_by_key(|&mv| mlynek::rank(mv));
        let mv = choices.one_of(&moves);
        past.push(position);
        past_states.push(state.clone());
        game.play_unchecked(&mut position, mv);
        state = played(&rules, &state, mv);
    }

    let text = rules.position_text(&state);
    assert_eq!(game.write_position(&position), text);
    let fresh = game.read_position(&text).unwrap();
    assert_eq!((fresh, game.key(&fresh)), (position, game.key(&position)));
    let outcome = game.outcome(&position, &past).map(|outcome| {
        let winner = outcome.winner().map(|player| game.color(player) as usize);
        (winner, outcome.reason().code())
    });
    assert_eq!(outcome, rules.outcome(&state, &past_states), "{text}");

    let legal = laws::agreed_moves(&game, &position, mlynek::rank);
    let mut expected: Vec<_> = rules.moves(&state).iter().map(engine_move).collect();
    expected.sort_unstable_by_key(|&mv| mlynek::rank(mv));
    assert_eq!(legal, expected, "{text}");
    if legal.len() < 200 {
        laws::perft_counts_replies(&game, &position, &legal);
    }
    checker_refuses_the_rest(&game, &position, &legal, probes);
});

/// The reference's next state, with its counters stopped where the engine's stop.
fn played(rules: &Rules, state: &State, mv: Move) -> State {
    let mut next = rules.play(state, &mlynek::reference_move(mv));
    next.quiet_plies = next.quiet_plies.min(Position::MAX_COUNTER);
    next.move_number = next.move_number.min(Position::MAX_COUNTER);
    next
}

/// Tries any move at all, and legal steps with the wrong captures.
fn checker_refuses_the_rest(
    game: &Mlynek,
    position: &Position,
    legal: &[Move],
    choices: &mut Choices,
) {
    laws::check_agrees(game, position, legal, mlynek::any_move(choices));
    if legal.is_empty() {
        return;
    }
    let step = choices.one_of(legal);
    laws::move_reads_back(game, position, step);
    laws::check_agrees(
        game,
        position,
        legal,
        mlynek::with_any_captures(step, choices),
    );

    let step = legal.iter().find(|mv| mv.is_capture()).unwrap_or(&step);
    let theirs = position.on_board(!position.turn());
    for first in theirs {
        for second in theirs.iter().filter(|&second| second >= first) {
            let mv = step.taking([first, second].into_iter().collect()).unwrap();
            let is_accepted = game.check(position, mv).is_ok();
            assert_eq!(is_accepted, legal.contains(&mv), "{mv:?} in {position:?}");
        }
    }
}
