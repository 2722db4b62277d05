//! A long game of Młynek without a capture, in which no position comes twice.

use std::collections::HashSet;

use plansza::{
    Game, Keyed, Mlynek, Notation,
    mlynek::{Move, Position},
};

/// The start and the slides, under the `polish` rules.
pub fn long_walk(plies: usize) -> (Position, Vec<Move>) {
    let game = Mlynek::polish();
    let start = game
        .read_position("B.B/W.W/B.B/W....W/B../W../... b 0 0 0 10")
        .unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut seen = HashSet::from([game.key(&start)]);
    let (mut positions, mut moves) = (vec![start], Vec::new());
    while moves.len() < plies {
        let position = positions[moves.len()];
        let mut slides = game.legal_moves(&position);
        slides.retain(|mv| !mv.is_capture());
        rng.shuffle(&mut slides);
        let fresh = slides.into_iter().find_map(|mv| {
            let mut child = position;
            game.play_unchecked(&mut child, mv);
            (game.has_moves(&child) && seen.insert(game.key(&child))).then_some((mv, child))
        });
        if let Some((mv, child)) = fresh {
            moves.push(mv);
            positions.push(child);
        } else {
            moves.pop();
            positions.pop();
        }
    }
    (start, moves)
}
