//! Masks, planes and action numbers never touch the heap.

use crate::peak_bytes;

use peak_bytes::peak_bytes;
use plansza::{Chess, Encode, Game, Morris, chess::Position};

use super::common;

fn assert_nothing_is_allocated<G: Encode>(game: &G, start: G::Position) {
    let mut mask = vec![false; game.action_count()];
    let mut planes = vec![0.0; game.plane_shape().iter().product()];
    for position in common::playout(game, start, &Vec::from_iter(0..200)) {
        let bytes = peak_bytes(|| {
            game.write_planes(&position, &mut planes).unwrap();
            game.write_mask(&position, &mut mask).unwrap();
            for action in (0..mask.len()).filter(|&action| mask[action] || action % 50 == 0) {
                let mv = game.decode_move(&position, action);
                std::hint::black_box(mv.map(|mv| game.encode_move(&position, mv)));
            }
        });
        assert_eq!(bytes, 0, "{position:?}");
    }
}

#[test]
fn encoding_allocates_nothing() {
    assert!(peak_bytes(|| Chess::fide().symmetries()) > 0);
    for start in [Position::start(), Position::chess960(0).unwrap()] {
        assert_nothing_is_allocated(&Chess::fide(), start);
    }
    for name in Morris::NAMES {
        let game: Morris = name.parse().unwrap();
        assert_nothing_is_allocated(&game, game.start());
    }
}
