//! Illegal moves and foreign positions, and then everything else on the nonsense that they leave.
//!
//! A panic is allowed here, so this target finds memory errors, crashes and hangs only. Run it
//! under AddressSanitizer. The input chooses a game and its start, and then moves.

#![no_main]

use std::{
    hint::black_box,
    ops::ControlFlow,
    panic::{self, AssertUnwindSafe},
};

use libfuzzer_sys::fuzz_target;
use plansza::{
    Budget, Chess, Keyed, Language, MoveList, Notation, Player,
    chess::{Diagram, Position},
    diagram::TextStyle,
    on_each_path,
};
use plansza_fuzz::{Choices, chess, mlynek};

const MOST_MOVES: usize = 48;

// libFuzzer's hook aborts at any panic. Without it, only one that escapes `attempt` does.
fuzz_target!(init: panic::set_hook(Box::new(|_| {})), |data: &[u8]| {
    let choices = &mut Choices::new(data);
    if choices.flag() {
        let game = choices.one_of(&[Chess::casual(), Chess::fide()]);
        let position = abuse(&game, chess::start(choices), chess::any_move, choices);
        query_chess(&position, choices);
    } else {
        let (game, _) = mlynek::rules(choices);
        let (other, rules) = mlynek::rules(choices);
        let (foreign, _) = mlynek::position(&other, &rules, choices);
        let position = abuse(&game, foreign, mlynek::any_move, choices);
        attempt(|| game.predecessors(&position).count());
        attempt(|| game.takeable(&position, mlynek::any_move(choices)));
        attempt(|| game.mobility(&position, position.turn()));
        attempt(|| game.closing_points(&position, position.turn()));
    }
});

fn attempt<T>(work: impl FnOnce() -> T) {
    black_box(panic::catch_unwind(AssertUnwindSafe(work)).ok());
}

/// Plays moves without checking them, and then generates, counts and judges.
fn abuse<G: Notation + Keyed>(
    game: &G,
    mut position: G::Position,
    any_move: fn(&mut Choices) -> G::Move,
    choices: &mut Choices,
) -> G::Position {
    let probe = any_move(choices);
    let mut past = Vec::new();
    while !choices.is_empty() && past.len() < MOST_MOVES {
        past.push(position.clone());
        let mv = any_move(choices);
        attempt(|| game.play_unchecked(&mut position, mv));
    }

    // On the heap the list has the sanitizer's guards at both ends. It outlives any panic.
    let mut moves = Box::new(MoveList::new());
    on_each_path(|| {
        attempt(|| game.generate(&position, &mut moves));
        black_box(moves.to_vec());
        attempt(|| (game.count_moves(&position), game.has_moves(&position)));
        attempt(|| {
            game.for_each_child::<()>(&position, |mv, child| {
                black_box((mv, child));
                ControlFlow::Continue(())
            })
        });
        if moves.len() < 100 {
            attempt(|| game.perft(&position, 2));
        }
    });
    attempt(|| game.outcome(&position, &past));
    attempt(|| game.claimable_draw(&position, &past));
    attempt(|| game.provable_draw(&position, Budget::new(10)));
    attempt(|| Player::ALL.map(|player| game.can_win(&position, player, Budget::new(10))));
    attempt(|| (game.key(&position), game.validate(&position)));
    attempt(|| is_utf8(&game.write_position(&position)));
    for mv in moves.iter().take(2).copied().chain([probe]) {
        attempt(|| {
            let error = game.check(&position, mv).err()?;
            Some(game.explain_error(&error, Language::Polish))
        });
        attempt(|| {
            let text = game.record_move(&position, mv, Language::English);
            is_utf8(&text);
            game.read_move(&position, &text)
        });
    }
    position
}

fn query_chess(position: &Position, choices: &mut Choices) {
    let mut moves = Box::new(MoveList::new());
    on_each_path(|| {
        attempt(|| position.generate_captures(&mut moves));
        attempt(|| position.generate_quiets(&mut moves));
        black_box(moves.to_vec());
    });
    attempt(|| (position.checkers(), position.pinned(position.turn())));
    attempt(|| position.gives_check(chess::any_move(choices)));
    attempt(|| position.after_null_move());
    attempt(|| is_utf8(&Diagram::new(position).to_text(TextStyle::Unicode)));
}

/// A `String` that is not UTF-8 is undefined behaviour that the sanitizer cannot see.
fn is_utf8(text: &str) {
    if str::from_utf8(black_box(text.as_bytes())).is_err() {
        std::process::abort();
    }
}
