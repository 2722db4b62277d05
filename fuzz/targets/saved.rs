//! Saved games, boards, rules, positions and moves: what loads is sound, and is saved the same.
//!
//! The input is JSON or postcard, and is offered to every type as both.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{
    Chess, Game, Language, Mlynek, Notation, Referee, chess,
    mlynek::{self, Board},
};
use plansza_fuzz::{
    laws,
    mlynek::rank,
    saving::{self, Saved},
};

fuzz_target!(|data: &[u8]| {
    load(data, game_is_sound::<Chess>);
    load(data, game_is_sound::<Mlynek>);
    load(data, rules_can_be_played);
    load(data, |board: &Board| {
        let game = Mlynek::polish().with_board(board.clone(), 3);
        rules_can_be_played(&game.unwrap());
    });
    load(data, |position: &mlynek::Position| {
        let game = Mlynek::twelve();
        if game.validate(position).is_ok() {
            laws::position_reads_back(&game, position);
            laws::agreed_moves(&game, position, rank);
        }
    });
    load::<mlynek::Move>(data, |_| {});
    load::<Chess>(data, |_| {});
    load::<chess::Position>(data, |_| {});
    load::<chess::Move>(data, |_| {});
});

fn load<T: Saved>(data: &[u8], examine: impl Fn(&T)) {
    let loaded = [
        serde_json::from_slice(data).ok(),
        postcard::from_bytes(data).ok(),
    ];
    for value in loaded.iter().flatten() {
        saving::reads_back(value);
        examine(value);
    }
}

fn game_is_sound<G: Notation + Clone>(referee: &Referee<G>) {
    let game = referee.game();
    laws::position_reads_back(game, referee.start());
    for (position, mv) in referee.positions().iter().zip(referee.moves()) {
        assert!(game.legal_moves(position).contains(mv));
    }
    assert_eq!(referee.legal_moves().is_empty(), referee.is_over());
    if let Some(verdict) = referee.outcome() {
        laws::is_one_line(&verdict.explain(Language::Polish));
    }
    let mut undone = referee.clone();
    while undone.undo().is_ok() {}
    assert_eq!(undone.position(), referee.start());
}

fn rules_can_be_played(game: &Mlynek) {
    let mut position = game.start();
    for ply in 0..8 {
        let moves = game.legal_moves(&position);
        let Some(&mv) = moves.get(ply % 2) else { break };
        laws::move_reads_back(game, &position, mv);
        game.play(&mut position, mv).unwrap();
    }
    laws::position_reads_back(game, &position);
}
