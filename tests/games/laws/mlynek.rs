//! Młynek obeys.

use plansza::{Game, Mlynek, Notation, mlynek};

use super::game::obeys_the_laws;

/// Every step between any points that any board could have: bare, taking one man, and taking two.
fn mlynek_moves() -> Vec<mlynek::Move> {
    let points: Vec<_> = (0..).map_while(mlynek::Point::from_index).collect();
    let mut moves = Vec::new();
    for &to in &points {
        let steps = points.iter().map(|&from| mlynek::Move::step(from, to));
        for step in steps.chain([mlynek::Move::place(to)]) {
            moves.push(step);
            for &man in &points {
                // All pairs would be half a million moves, so the second man only varies.
                let pair = [man, points[moves.len() / 2 % 24]];
                moves.extend(step.taking(man.into()));
                moves.extend(step.taking(pair.into_iter().collect()));
            }
        }
    }
    moves
}

/// Starts from the usual start, and from endings that random play would seldom reach.
fn mlynek_obeys(game: Mlynek, endings: &[&str]) {
    let mut starts = vec![game.start(); endings.len()];
    starts.extend(endings.iter().map(|text| game.read_position(text).unwrap()));
    obeys_the_laws(game, starts, &mlynek_moves(), 24);
}

const MLYNEK_ENDINGS: [&str; 2] = [
    "BB./.../W.W/.....B/W../B../... b 0 0 90 70",
    "BB./.../W.W/.....B/.../WWW/..B b 2 2 0 8",
];

#[test]
fn polish_mlynek_obeys() {
    mlynek_obeys(Mlynek::polish(), &MLYNEK_ENDINGS);
}

#[test]
fn standard_mlynek_obeys() {
    mlynek_obeys(Mlynek::standard(), &MLYNEK_ENDINGS);
}

#[test]
fn lasker_mlynek_obeys() {
    mlynek_obeys(Mlynek::lasker(), &MLYNEK_ENDINGS);
}

#[test]
fn twelve_mens_mlynek_obeys() {
    mlynek_obeys(Mlynek::twelve(), &MLYNEK_ENDINGS);
}

#[test]
fn six_mens_mlynek_obeys() {
    mlynek_obeys(Mlynek::six(), &["BB./W../W..B/..W/.W. b 0 0 0 20"]);
}
