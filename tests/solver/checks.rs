//! What must hold of every table, however large.

use std::{collections::HashSet, iter};

use fastrand::Rng;
use plansza::{
    Game, Keyed, Notation,
    mlynek::{
        Mlynek, Move, Position,
        solver::{Table, Value},
    },
};

pub fn children(game: &Mlynek, position: &Position) -> Vec<(Move, Position)> {
    let child = |mv| {
        let mut child = *position;
        game.play(&mut child, mv).unwrap();
        (mv, child)
    };
    game.legal_moves(position).into_iter().map(child).collect()
}

/// The value of a position without moves.
pub fn ending(game: &Mlynek, position: &Position) -> Option<Value> {
    let outcome = game
        .outcome(position, &[])
        .filter(|_| !game.has_moves(position))?;
    Some(match outcome.winner() {
        None => Value::Draw,
        Some(winner) if winner == game.turn(position) => Value::Win,
        Some(_) => Value::Loss,
    })
}

/// Men scattered at random, with hands and a turn that can arise. Half have no men in hand.
pub fn scattered(game: &Mlynek, seed: u64) -> impl Iterator<Item = Position> {
    let (mut rng, men) = (Rng::with_seed(seed), game.men());
    let positions = iter::repeat_with(move || {
        let ply = if rng.bool() {
            rng.usize(..2 * men)
        } else {
            2 * men + rng.usize(..2)
        };
        let turn = if ply % 2 == 0 {
            game.first()
        } else {
            !game.first()
        };
        let mut points: Vec<_> = game.board().points().iter().collect();
        rng.shuffle(&mut points);
        let mut sides = [ply.div_ceil(2), ply / 2].map(|placed| {
            let placed = placed.min(men);
            // Mostly few men are lost, but sometimes all that can be.
            let lost = rng.usize(..=placed.min(men - 2)).min(rng.usize(..=men));
            (points.drain(..placed - lost).collect(), men - placed)
        });
        sides.rotate_left(game.first().index());
        let [(dark, dark_hand), (light, light_hand)] = sides;
        let position = Position::new(turn, dark, light).unwrap();
        position.with_hands(dark_hand, light_hand).unwrap()
    });
    positions.filter(|position| game.validate(position).is_ok())
}

/// The value is the best of the children's, and the best move keeps it and puts up a fight.
pub fn follows_from_its_children(game: &Mlynek, table: &Table, position: &Position) {
    let text = game.write_position(position);
    let (value, moves) = (
        table.value(position).unwrap(),
        table.moves(position).unwrap(),
    );
    let children = children(game, position);
    let judged = children
        .iter()
        .map(|(mv, child)| (*mv, !table.value(child).unwrap()));
    assert_eq!(moves, judged.collect::<Vec<_>>(), "{text}");
    let best = moves.iter().map(|&(_, value)| value).max();
    assert_eq!(Some(value), best.or(ending(game, position)), "{text}");

    let Some(mv) = table.best_move(position).unwrap() else {
        return assert!(moves.is_empty(), "{text}");
    };
    assert!(moves.contains(&(mv, value)), "{text}");
    let (_, chosen) = children.iter().find(|(other, _)| *other == mv).unwrap();
    let is_mate = |(_, child): &(Move, Position)| ending(game, child) == Some(Value::Loss);
    let loses_at_once = |child| self::children(game, child).iter().any(is_mate);
    if loses_at_once(chosen) {
        assert!(
            children.iter().all(|(_, child)| loses_at_once(child)),
            "{text}"
        );
    }
    if children.iter().any(is_mate) {
        assert!(is_mate(&(mv, *chosen)), "{text}");
    }
}

/// Plays best moves from a won position to the win, against the table's defence or a random one.
/// No position may come twice. Returns the plies, and the most quiet ones in a row.
pub fn wins(
    game: &Mlynek,
    table: &Table,
    start: &Position,
    mut random: Option<&mut Rng>,
) -> (usize, u32) {
    let text = game.write_position(start);
    let (mut position, mut seen, mut quiet) = (*start, HashSet::new(), 0);
    while game.has_moves(&position) {
        assert!(
            seen.insert(game.key(&position)),
            "a repetition after {text}"
        );
        let mv = match &mut random {
            Some(rng) if position.turn() != start.turn() => {
                rng.choice(game.legal_moves(&position).to_vec())
            }
            _ => table.best_move(&position).unwrap(),
        };
        game.play(&mut position, mv.unwrap()).unwrap();
        quiet = quiet.max(position.quiet_plies());
    }
    let winner = game.outcome(&position, &[]).unwrap().winner();
    assert_eq!(winner, Some(game.turn(start)), "{text}");
    (seen.len(), quiet)
}

/// Scattered positions that are won and not over.
pub fn won(game: &Mlynek, table: &Table, seed: u64) -> impl Iterator<Item = Position> {
    let positions = scattered(game, seed).filter(|position| game.has_moves(position));
    positions.filter(|position| table.value(position).unwrap() == Value::Win)
}
