//! The same tables, asked step by step.

use std::collections::HashSet;

use plansza::{
    Game, Notation,
    mlynek::{
        self,
        morris::{Morris, Position},
        solver::{Table, TableError, Value},
    },
};

use crate::{
    checks::{scattered, won},
    games::{grid, solve},
};

/// Minimax over the steps of a turn, down to the answers for whole turns. Checks each on the way,
/// and counts those that were asked while two captures were owed.
fn check(
    game: &Morris,
    steps: &Table<Morris>,
    turns: &Table,
    position: &Position,
    doubles: &mut u32,
) -> Value {
    let mut expected = Vec::new();
    for mv in game.legal_moves(position) {
        let mut child = *position;
        game.play(&mut child, mv).unwrap();
        expected.push(match mlynek::Position::try_from(child) {
            Ok(whole) => (mv, !turns.value(&whole).unwrap()),
            Err(_) => (mv, check(game, steps, turns, &child, doubles)),
        });
    }
    let (text, value) = (
        game.write_position(position),
        steps.value(position).unwrap(),
    );
    assert_eq!(steps.moves(position).unwrap(), expected, "{text}");
    match steps.best_move(position).unwrap() {
        Some(best) => assert!(expected.contains(&(best, value)), "{text}"),
        None => assert!(expected.is_empty(), "{text}"),
    }
    assert!(expected.iter().all(|&(_, other)| other <= value), "{text}");
    *doubles += u32::from(position.captures_owed(position.turn()) == 2);
    value
}

#[test]
fn steps_are_worth_what_their_turns_are() {
    let (solved, game, mut doubles) = (solve(&grid()), Morris::from(grid()), 0);
    let steps = Table::open(&solved.path, &game).unwrap();
    for position in scattered(&solved.game, 13).take(500) {
        let value = check(&game, &steps, &solved.table, &position.into(), &mut doubles);
        assert_eq!(value, solved.table.value(&position).unwrap());
    }
    assert!(doubles > 0);
}

#[test]
fn best_steps_win_without_a_repetition() {
    let (solved, game) = (solve(&grid()), Morris::from(grid()));
    let steps = Table::open(&solved.path, &game).unwrap();
    for start in won(&solved.game, &solved.table, 14).take(100) {
        let (mut position, mut seen) = (Position::from(start), HashSet::new());
        while let Some(mv) = steps.best_move(&position).unwrap() {
            assert!(seen.insert(position.with_counters(0, 1).unwrap()));
            game.play(&mut position, mv).unwrap();
        }
        let winner = game.outcome(&position, &[]).unwrap().winner();
        assert_eq!(winner, Some(solved.game.turn(&start)));
    }
}

#[test]
fn local_rules_and_impossible_turns_are_refused() {
    let (solved, game) = (solve(&grid()), Morris::from(grid()));
    let local = game.clone().with_mills_protect(false);
    assert!(matches!(
        Table::open(&solved.path, &local),
        Err(TableError::OtherRules)
    ));

    let limited = game.with_endgame_limit(Some(10)).unwrap();
    let steps = Table::open(&solved.path, &limited).unwrap();
    let value = |text| steps.value(&limited.read_position(text).unwrap());
    // Dark has placed a man, and takes two of light's four.
    assert_eq!(value("BBBBWW.... b 1 2 0 4 b-takes:2").unwrap(), Value::Win);
    for text in [
        "BBBBWWW... b 1 2 0 4 b-takes:3",
        "BBB.WWW... b 1 1 0 4 b-takes:1",
    ] {
        assert!(
            matches!(value(text), Err(TableError::Unreachable)),
            "{text}"
        );
    }
}
