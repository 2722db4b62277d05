//! The lanes against their plain twin, move for move.

use alloc::{collections::BTreeSet, format, vec, vec::Vec};

use fastrand::Rng;

use super::MorrisKernel;
use crate::{
    Game, Playout,
    batch::twin::assert_same_games,
    game::random::Random,
    mlynek::{
        Board, Phase,
        morris::{Blocked, DoubleMill, FullBoard, Morris, Move, Position},
    },
};

/// Flights come first, then placements or captures, then slides by their distance.
fn choose(game: &Morris, position: &Position, random: u32) -> Move {
    let mut moves = game.legal_moves(position);
    let flies = game.flying_at() >= Some(position.men(position.turn()));
    moves.sort_by_key(|mv| match (mv.from(), mv.to()) {
        (Some(from), Some(to)) if flies => (0, from.index(), false, to),
        (Some(from), Some(to)) => (
            2,
            from.index().abs_diff(to.index()),
            from > to,
            from.min(to),
        ),
        (_, to) => (1, 0, false, to.or(mv.captured()).unwrap()),
    });
    moves[Random::below(random, moves.len())]
}

/// Plays games from the start, and then from anywhere in them. Returns the codes of the endings.
fn play(game: &Morris, games: u64, max_moves: usize) -> BTreeSet<&'static str> {
    assert!(MorrisKernel::new(game).is_some());
    let choose = |position: &Position, random| choose(game, position, random);
    let playout = |start, seed| {
        Playout::new(start, seed)
            .with_max_moves(max_moves)
            .with_moves(true)
    };
    let start = game.start();
    let mut played = assert_same_games(
        game,
        &Vec::from_iter((0..games).map(|seed| playout(&start, seed))),
        choose,
    );

    let lines = Vec::from_iter(played.iter().map(|played| {
        let mut line = vec![start];
        for &mv in played.moves() {
            let mut next = line[line.len() - 1];
            game.play_unchecked(&mut next, mv);
            line.push(next);
        }
        line
    }));
    let resumed = lines.iter().zip(games..).map(|(line, seed)| {
        let ply = (line.len() - 1).saturating_sub(seed as usize % 7 * (seed as usize % 5));
        playout(&line[ply], seed).with_past(&line[..ply + seed as usize % 2])
    });
    played.extend(assert_same_games(game, &Vec::from_iter(resumed), choose));
    played
        .iter()
        .filter_map(|game| Some(game.outcome()?.reason().code()))
        .collect()
}

#[test]
fn games_under_the_named_rules_are_the_same() {
    let mut endings = BTreeSet::new();
    for name in ["polish", "standard", "lasker", "twelve", "six"] {
        endings.extend(play(&name.parse().unwrap(), 400, usize::MAX));
    }
    let all = [
        "blocked",
        "full-board",
        "move-limit",
        "repetition",
        "too-few-men",
    ];
    assert_eq!(endings, all.into());
}

#[test]
fn games_on_any_board_are_the_same() {
    let (mut rng, mut boards) = (Rng::with_seed(23), 0);
    while boards < 300 {
        let names = Vec::from_iter((0..rng.i16(6..=32)).map(|point| format!("p{point}")));
        let mut builder = Board::builder();
        for (name, x) in names.iter().zip(0..) {
            builder = builder.point(name, x, 0);
        }
        let mut mills = BTreeSet::new();
        for _ in 0..rng.usize(1..3 * names.len()) {
            let mut line = rng.choose_multiple(names.iter().map(|name| name.as_str()), 3);
            line.sort_unstable();
            builder = builder.line(line.clone());
            mills.extend(rng.bool().then(|| [line[0], line[1], line[2]]));
        }
        let Ok(board) = builder.mills(mills).build() else {
            continue;
        };
        let game = Morris::standard()
            .with_board(board, rng.usize(3..=names.len() / 2))
            .and_then(|game| game.with_flying_at(rng.bool().then_some(3)))
            .and_then(|game| game.with_slide_while_placing(rng.bool()))
            .and_then(|game| {
                game.with_repetition_limit(rng.choice([2, 3, 5, 0]).filter(|&n| n > 0))
            })
            .and_then(|game| game.with_quiet_limit(rng.bool().then(|| rng.u32(1..80))))
            .and_then(|game| {
                game.with_full_board([FullBoard::Draws, FullBoard::FirstLoses][rng.usize(..2)])
            })
            .unwrap()
            .with_double_mill([DoubleMill::TakesOne, DoubleMill::TakesTwo][rng.usize(..2)])
            .with_blocked([Blocked::Loses, Blocked::Draws][rng.usize(..2)])
            .with_mills_protect(rng.bool());
        play(&game, rng.u64(1..40), 700);
        boards += 1;
    }
}

#[test]
fn a_stopped_counter_hides_no_repetition() {
    let game = Morris::six();
    let start =
        crate::Notation::read_position(&game, "WB./B../W..B/..W/B.W w 0 0 65530 9").unwrap();
    assert_eq!(game.phase(&start, start.turn()), Phase::Sliding);
    let playouts = Vec::from_iter((0..200).map(|seed| Playout::new(&start, seed)));
    let games = assert_same_games(&game, &playouts, |position, random| {
        choose(&game, position, random)
    });
    assert!(
        games
            .iter()
            .any(|game| game.outcome().is_some_and(|end| end.is_draw()))
    );
}
