//! Generating, checking and playing moves, and judging the outcome, never touch the heap.

use std::{hint::black_box, ops::ControlFlow};

use fastrand::Rng;
use plansza::{Chess, Game, Mlynek, Morris, MoveList, chess::Position};

use crate::peak_bytes::peak_bytes;

fn assert_games_allocate_nothing<G: Game>(game: &G, start: &G::Position) {
    const PLIES: usize = 400;
    let mut rng = Rng::with_seed(960);
    for _ in 0..20 {
        let (mut position, mut past) = (start.clone(), Vec::with_capacity(PLIES));
        while past.len() < PLIES && (1..=256).contains(&game.count_moves(&position)) {
            let allocations = peak_bytes(|| {
                let mut moves = MoveList::new();
                game.generate(&position, &mut moves);
                black_box((
                    game.outcome(&position, &past),
                    game.claimable_draw(&position, &past),
                ));
                let _ = game.for_each_child(&position, |_, child| {
                    black_box(child);
                    ControlFlow::<()>::Continue(())
                });
                past.push(position.clone());
                game.play(&mut position, moves[rng.usize(..moves.len())])
                    .unwrap();
                // The last position's moves are illegal now, for many different reasons.
                for &mv in &moves {
                    let _ = black_box(game.check(&position, mv));
                }
            });
            assert_eq!(allocations, 0, "{:?}", past.last());
        }
    }
}

#[test]
fn the_counter_sees_a_list_that_spills() {
    assert!(peak_bytes(|| drop(black_box(MoveList::from_iter(0..1000)))) > 0);
}

#[test]
fn chess_allocates_nothing() {
    let locked = "8/2k5/8/1p2p2p/1P2P2P/8/5K2/8 w - - 0 1".parse().unwrap();
    for chess in [Chess::casual(), Chess::fide()] {
        for start in [Position::start(), Position::chess960(0).unwrap(), locked] {
            assert_games_allocate_nothing(&chess, &start);
        }
    }
}

#[test]
fn mlynek_allocates_nothing() {
    for name in ["polish", "standard", "lasker", "twelve", "six"] {
        let mlynek = name.parse::<Mlynek>().unwrap();
        assert_games_allocate_nothing(&mlynek, &mlynek.start());
    }
}

#[test]
fn morris_allocates_nothing() {
    for name in Morris::NAMES {
        let morris = name.parse::<Morris>().unwrap();
        assert_games_allocate_nothing(&morris, &morris.start());
    }
}
