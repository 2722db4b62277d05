//! Each move's value, and best moves.

use std::collections::HashMap;

use fastrand::Rng;
use plansza::{
    Game, Keyed, Notation,
    mlynek::{Mlynek, Position, solver::Table},
};

use crate::{
    checks::{children, follows_from_its_children, scattered, wins, won},
    common::scale,
    games::{self, SIX, solve},
};

/// Follows the best moves against every defence. `done` says of each position that was met whether
/// all its lines have ended, so one that is met again before that is a repetition.
fn wins_every_line(game: &Mlynek, table: &Table, won: &Position, done: &mut HashMap<u64, bool>) {
    if let Some(&has_ended) = done.get(&game.key(won)) {
        return assert!(has_ended, "{} repeats", game.write_position(won));
    }
    done.insert(game.key(won), false);
    let mut lost = *won;
    game.play(&mut lost, table.best_move(won).unwrap().unwrap())
        .unwrap();
    let replies = children(game, &lost);
    if replies.is_empty() {
        assert_eq!(
            game.outcome(&lost, &[]).unwrap().winner(),
            Some(game.turn(won))
        );
    }
    for (_, child) in replies {
        wins_every_line(game, table, &child, done);
    }
    done.insert(game.key(won), true);
}

#[test]
fn small_boards_are_played_perfectly() {
    let games = games::small().into_iter().map(|(_, game)| game);
    for game in games.chain([games::star()]) {
        let (table, mut done) = (solve(&game).table, HashMap::new());
        for position in scattered(&game, 2).take(200 * scale() as usize) {
            follows_from_its_children(&game, &table, &position);
        }
        for position in won(&game, &table, 3).take(20 * scale() as usize) {
            wins_every_line(&game, &table, &position, &mut done);
        }
    }
}

#[test]
fn the_values_of_six_follow_from_their_children() {
    let game = Mlynek::six();
    for position in scattered(&game, 4).take(300 * scale() as usize) {
        follows_from_its_children(&game, &SIX, &position);
    }
}

#[test]
fn best_moves_win_at_six() {
    let (game, mut rng) = (Mlynek::six(), Rng::with_seed(5));
    for position in won(&game, &SIX, 6).take(100 * scale() as usize) {
        wins(&game, &SIX, &position, None);
        wins(&game, &SIX, &position, Some(&mut rng));
    }
}
