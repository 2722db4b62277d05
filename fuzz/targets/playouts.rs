//! Random games: the same on every CPU path, legal, and over exactly where `outcome` says.
//!
//! The input chooses a game and a position, then moves that make a past, then the seeds.

#![no_main]

#[path = "../../tests/mlynek/steps/plain.rs"]
#[allow(dead_code)]
mod plain;

use libfuzzer_sys::fuzz_target;
use plansza::{Chess, Game, Morris, Playout, on_each_path};
use plansza_fuzz::{Choices, chess, mlynek};

fuzz_target!(|data: &[u8]| {
    let choices = &mut Choices::new(data);
    if choices.flag() {
        let game = choices.one_of(&[Chess::casual(), Chess::fide()]);
        let mut start = chess::start(choices);
        for _ in 0..choices.below(6) {
            start = chess::edited(&start, choices).unwrap_or(start);
        }
        play(&game, start, choices);
    } else {
        let (turns, reference) = mlynek::rules(choices);
        let start = mlynek::position(&turns, &reference, choices).0.into();
        // Most local rules have no lanes.
        let game = match choices.below(4) {
            0 => plain::with_local_rules(turns, |bound| choices.below(bound)),
            choice => Morris::from(turns).with_mills_protect(choice > 1),
        };
        if game.validate(&start).is_ok() {
            play(&game, start, choices);
        }
    }
});

fn play<G: Game>(game: &G, start: G::Position, choices: &mut Choices) {
    let mut line = vec![start];
    for _ in 0..choices.below(24) {
        let mut next = line[line.len() - 1].clone();
        if game.has_moves(&next) {
            let mv = choices.one_of(&game.legal_moves(&next));
            game.play_unchecked(&mut next, mv);
            line.push(next);
        }
    }
    let requests = Vec::from_iter((0..=choices.below(40)).map(|number| {
        let ply = line.len() - 1 - choices.below(line.len());
        (ply, number << 8 | choices.below(256), choices.below(64) ^ 8)
    }));
    let playouts = Vec::from_iter(requests.iter().map(|&(ply, seed, max_moves)| {
        let playout = Playout::new(&line[ply], seed as u64).with_past(&line[..ply + seed % 2]);
        playout.with_max_moves(max_moves).with_moves(true)
    }));
    let paths = on_each_path(|| game.play_out(&playouts).unwrap());
    assert!(paths.iter().all(|games| *games == paths[0]));

    for (played, &(ply, _, max_moves)) in paths[0].iter().zip(&requests) {
        let (mut position, mut past) = (line[ply].clone(), line[..ply].to_vec());
        for &mv in played.moves() {
            assert_eq!(game.outcome(&position, &past), None);
            past.push(position.clone());
            game.play(&mut position, mv).unwrap();
        }
        assert_eq!(played.outcome(), game.outcome(&position, &past));
        assert!(played.length() == played.moves().len() && played.length() <= max_moves);
        assert!(played.outcome().is_some() || played.length() == max_moves);
    }
}
