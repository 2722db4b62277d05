//! `Game::play_out`.

use std::collections::HashMap;

use plansza::{AnyGame, Chess, Game, Mlynek, Morris, Notation, Playout, Referee, chess::Position};

use crate::common;

fn playouts<P>(start: &P, games: u64) -> Vec<Playout<'_, P>> {
    let playout = |seed| Playout::new(start, seed).with_moves(true);
    (0..games).map(playout).collect()
}

/// The referee must accept every move, and stop where the game did.
fn assert_refereed<G: Game + Clone>(
    game: &G,
    start: &G::Position,
    playouts: &[Playout<G::Position>],
) {
    for played in game.play_out(playouts).unwrap() {
        let mut referee = Referee::from_position(game.clone(), start.clone()).unwrap();
        for &mv in played.moves() {
            referee.play(mv).unwrap();
        }
        assert_eq!(played.length(), played.moves().len());
        assert_eq!(
            played.outcome(),
            game.outcome(referee.position(), referee.past()),
            "{start:?}"
        );
    }
}

#[test]
fn games_under_every_rule_set_end_where_the_referee_says() {
    for name in AnyGame::NAMES {
        for rules in AnyGame::new(name, None).unwrap().rule_sets() {
            let game = AnyGame::new(name, *rules).unwrap();
            let start = game.start();
            assert_refereed(
                &game,
                &start,
                &playouts(&start, 10 * u64::from(common::scale())),
            );
        }
    }
}

#[test]
#[ignore = "needs PLANSZA_TEST_DATA"]
fn games_from_hard_positions_end_where_the_referee_says() {
    for line in common::read_data("chess/dead/positions-even.txt").lines() {
        let start: Position = line.split_once(' ').unwrap().1.parse().unwrap();
        let short = Vec::from_iter(
            playouts(&start, 8)
                .into_iter()
                .map(|it| it.with_max_moves(12)),
        );
        for rules in [Chess::casual(), Chess::fide()] {
            assert_refereed(&rules, &start, &short);
        }
    }
}

/// Holds the first `depth` moves against equal chances at each, by Pearson's test.
fn assert_even<G: Notation>(game: &G, text: &str, depth: usize) {
    const GAMES: u64 = 20_000;
    let start = game.read_position(text).unwrap();
    let short = Vec::from_iter(
        playouts(&start, GAMES)
            .into_iter()
            .map(|it| it.with_max_moves(depth)),
    );
    let mut counts = HashMap::new();
    for played in game.play_out(&short).unwrap() {
        *counts.entry(played.moves().to_vec()).or_insert(0.0) += 1.0;
    }
    assert_eq!(
        counts.len() as u64,
        game.perft(&start, depth as u8),
        "{text}"
    );
    let mut statistic = 0.0;
    for (line, count) in &counts {
        let (mut position, mut expected) = (start.clone(), GAMES as f64);
        for &mv in line {
            expected /= game.count_moves(&position) as f64;
            game.play(&mut position, mv).unwrap();
        }
        statistic += (count - expected).powi(2) / expected;
    }
    // Five standard deviations above the mean.
    let freedom = counts.len() as f64 - 1.0;
    assert!(
        statistic < freedom + 5.0 * (2.0 * freedom).sqrt(),
        "{text}: {statistic}"
    );
}

#[test]
fn chess_moves_are_drawn_evenly() {
    for (fen, depth) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            2,
        ),
        // Castling both ways, en passant from both sides, and promotions with and without a capture.
        ("1n2k3/P7/8/2PpP3/8/8/8/R3K2R w KQ d6 0 1", 1),
        ("r3k2r/8/8/8/2pPp3/8/p7/1N2K3 b kq d3 0 1", 1),
        ("4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1", 1),
        // Only the two captures en passant answer the check.
        ("6B1/8/7Q/2k5/2pPp3/2K5/R7/1R1R4 b - d3 0 1", 1),
    ] {
        assert_even(&Chess::fide(), fen, depth);
    }
}

#[test]
fn morris_steps_are_drawn_evenly() {
    let flying = "WW./B../.../.....W/.../.B./BBB w 0 0 0 20";
    for (game, text, depth) in [
        (
            Morris::standard(),
            ".../.../.../....../.../.../... w 9 9 0 1",
            2,
        ),
        (
            Morris::standard(),
            ".B./.BW/BWB/W.BBW./BWW/..W/BW. w 0 0 0 10",
            2,
        ),
        (Morris::standard(), flying, 2),
        (
            Morris::lasker(),
            "WW./B../.../....../.../.B./BB. w 1 2 0 20",
            1,
        ),
        (
            Morris::lasker(),
            "WW./B../.W./....../.../.B./BB. w 4 2 0 20",
            1,
        ),
        (Morris::morabaraba(), flying, 1),
    ] {
        assert_even(&game, text, depth);
    }
    assert_even(&Mlynek::standard(), flying, 1);
}

#[test]
fn a_game_does_not_depend_on_the_others_in_its_call() {
    for name in AnyGame::NAMES {
        let game = AnyGame::new(name, None).unwrap();
        let start = game.start();
        let all = playouts(&start, 40);
        let parts = all.chunks(13).flat_map(|part| game.play_out(part).unwrap());
        assert_eq!(game.play_out(&all).unwrap(), Vec::from_iter(parts));
        assert_eq!(game.play_out(&[]).unwrap(), []);
    }
}

#[test]
fn a_finished_game_takes_no_move_and_a_short_one_has_no_outcome() {
    let (game, start) = (Chess::casual(), Position::start());
    let mate = "R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1".parse().unwrap();
    let [over, none, three] = [(&mate, 9), (&start, 0), (&start, 3)]
        .map(|(start, moves)| Playout::new(start, 0).with_max_moves(moves));
    let games = game.play_out(&[over, none, three]).unwrap();
    let results = games
        .iter()
        .map(|it| (it.outcome(), it.length(), it.moves().len()));
    assert!(results.eq([(game.outcome(&mate, &[]), 0, 0), (None, 0, 0), (None, 3, 0)]));
}

#[test]
fn a_position_of_other_rules_is_refused() {
    for (game, other) in [
        (Morris::six().into(), Morris::standard().into()),
        (Mlynek::six().into(), Mlynek::standard().into()),
        (
            AnyGame::from(Chess::fide()),
            AnyGame::from(Morris::standard()),
        ),
    ] {
        let (own, foreign) = (game.start(), [other.start()]);
        assert!(
            game.play_out(&[Playout::new(&own, 0), Playout::new(&foreign[0], 0)])
                .is_err()
        );
        assert!(
            game.play_out(&[Playout::new(&own, 0).with_past(&foreign)])
                .is_err()
        );
    }
}
