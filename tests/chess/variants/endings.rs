//! How each variant ends, by its rules as Lichess has them.

use plansza::{
    Language, Player, Referee,
    chess::{
        Ending,
        variants::{
            Variant::{self, *},
            VariantChess,
        },
    },
    search::{Proof, Search},
};

use super::{ending, game};

const DEAD: &str = "1/2-1/2 insufficient-material";

#[test]
fn each_variant_has_its_own_win_and_marks_it() {
    for (variant, fen, moves, expected) in [
        (Atomic, "", "Nf3 d5 Ne5 a6 Nxf7#", "1-0 variant-end"),
        // Blowing up the king answers a check.
        (
            Atomic,
            "3qk3/8/8/8/8/8/8/r2RK2r w - -",
            "Rxd8#",
            "1-0 variant-end",
        ),
        (
            Antichess,
            "8/8/8/8/8/8/p7/R7 w - -",
            "Rxa2#",
            "0-1 variant-end",
        ),
        (
            Antichess,
            "8/8/8/8/p7/8/P7/8 w - -",
            "a3#",
            "0-1 variant-end",
        ),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1",
            "Ra8#",
            "1-0 variant-end",
        ),
        (
            ThreeCheck,
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 1+3 0 1",
            "Ra8#",
            "1-0 checkmate",
        ),
        (
            KingOfTheHill,
            "7k/8/8/8/8/4K3/8/8 w - -",
            "Ke4#",
            "1-0 variant-end",
        ),
        (Horde, "7k/7P/8/8/8/8/8/8 b - -", "Kxh7#", "0-1 variant-end"),
        (
            Horde,
            "7k/5P2/5PPP/8/8/8/8/8 w - -",
            "f8=Q#",
            "1-0 checkmate",
        ),
        (
            RacingKings,
            "8/7K/k7/8/8/8/8/8 w - -",
            "Kh8#",
            "1-0 variant-end",
        ),
        (
            RacingKings,
            "8/k6K/8/8/8/8/8/8 w - -",
            "Kh8 Ka8",
            "1/2-1/2 variant-end",
        ),
        (
            RacingKings,
            "8/k6K/8/8/8/8/8/8 w - -",
            "Kh8 Ka6#",
            "1-0 variant-end",
        ),
        (
            RacingKings,
            "8/2k4K/8/8/8/8/8/8 b - -",
            "Kc8#",
            "0-1 variant-end",
        ),
        (
            Crazyhouse,
            "6rk/6pp/8/8/8/8/8/K7[N] w - -",
            "N@f7#",
            "1-0 checkmate",
        ),
    ] {
        let referee = game(variant, fen, moves);
        assert_eq!(ending(&referee), expected, "{variant} {moves}");
        assert_eq!(referee.record(Language::English).join(" "), moves);
        let words = Language::ALL
            .iter()
            .map(|&it| referee.outcome().unwrap().explain(it));
        assert!(
            words
                .into_iter()
                .all(|text| !text.contains("variant") && !text.contains("wariant"))
        );
    }
}

#[test]
fn positions_are_drawn_at_once_only_by_the_variant_s_own_test() {
    for (variant, fen, expected) in [
        (Crazyhouse, "k7/8/8/8/8/8/8/K7 w - - 200 200", ""),
        (Crazyhouse, "7k/5Q2/6K1/8/8/8/8/8[p] b - -", ""),
        (KingOfTheHill, "k7/8/8/8/8/8/8/K7 w - -", ""),
        (
            KingOfTheHill,
            "k7/8/8/8/8/8/8/K7 w - - 150 200",
            "1/2-1/2 move-limit",
        ),
        (RacingKings, "8/8/k7/8/8/8/8/K7 w - -", ""),
        (ThreeCheck, "k7/8/8/8/8/8/8/K7 w - -", DEAD),
        (ThreeCheck, "k7/8/8/8/8/8/8/KN6 w - -", ""),
        // A blockade that is dead in chess.
        (ThreeCheck, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", ""),
        (Atomic, "k7/8/8/8/8/8/8/K7 w - -", DEAD),
        (Atomic, "k7/8/8/8/8/8/8/KR6 w - -", DEAD),
        (Atomic, "k7/8/8/8/8/8/8/KNN5 w - -", DEAD),
        (Atomic, "k7/8/8/8/8/8/8/KNNN4 w - -", ""),
        (Atomic, "k7/8/8/8/8/8/8/KQ6 w - -", ""),
        (Atomic, "kn6/8/8/8/8/8/8/KN6 w - -", ""),
        (Atomic, "kb6/8/8/8/8/8/8/KB6 w - -", DEAD),
        (Atomic, "kb6/8/8/8/8/8/8/K1B5 w - -", ""),
        (Atomic, "k7/8/8/8/8/8/8/KBB5 w - -", ""),
        (Atomic, "k7/8/8/4p3/4P3/8/8/KB6 w - -", DEAD),
        (Atomic, "k7/8/8/4p3/4P3/8/8/K1B5 w - -", ""),
        (Atomic, "k7/8/8/3pp3/3PP3/8/8/K7 w - -", ""),
        (Antichess, "1b6/8/8/8/8/8/8/1B6 w - -", DEAD),
        (Antichess, "1b6/8/8/4p3/4P3/8/8/1B6 w - -", DEAD),
        (Antichess, "1b6/8/8/3p4/3P4/8/8/1B6 w - -", ""),
        (Antichess, "1b6/8/8/8/8/8/8/2B5 w - -", ""),
        (Horde, "7k/8/8/8/8/p7/P7/8 w - -", "1/2-1/2 stalemate"),
        (Horde, "7k/8/8/8/8/p7/P7/8 b - -", DEAD),
        (Horde, "7k/8/8/8/8/p7/P7/r7 b - -", ""),
    ] {
        assert_eq!(ending(&game(variant, fen, "")), expected, "{variant} {fen}");
    }
}

#[test]
fn a_time_out_is_a_draw_if_the_other_side_cannot_win() {
    // Whether White can win, and whether Black can.
    for (variant, fen, expected) in [
        (Crazyhouse, "k7/8/8/8/8/8/8/K7 w - -", [true, true]),
        (KingOfTheHill, "k7/8/8/8/8/8/8/KQ6 w - -", [true, true]),
        (RacingKings, "8/8/k7/8/8/8/8/K7 w - -", [true, true]),
        (Atomic, "k7/8/8/8/8/8/8/KQ6 w - -", [true, false]),
        (ThreeCheck, "kn6/8/8/8/8/8/8/K7 w - -", [false, true]),
        (Antichess, "n7/8/8/8/8/8/8/7N w - -", [true, false]),
        (Antichess, "n7/8/8/8/8/8/8/N7 w - -", [false, true]),
        (Antichess, "8/8/8/8/8/8/8/N6N b - -", [false, true]),
        (Horde, "k7/8/8/8/8/8/8/6NB b - -", [false, true]),
        (Horde, "k7/8/8/8/8/8/8/6PN w - -", [true, true]),
        (Horde, "kn6/8/8/8/8/8/8/6Q1 w - -", [true, true]),
    ] {
        let wins = |player: Player| {
            let mut referee = game(variant, fen, "");
            _ = referee.time_out(!player);
            referee.outcome().unwrap().winner() == Some(player)
        };
        assert_eq!(Player::ALL.map(wins), expected, "{variant} {fen}");
    }
}

#[test]
fn a_repetition_in_crazyhouse_spans_captures_and_drops() {
    let cycle = "Kxe2 Kxe7 P@e6+ Ke8 Ke1 P@e3 e7 e2 ";
    let mut referee = game(
        Crazyhouse,
        "4k3/4P3/8/8/8/8/4p3/4K3[] w - -",
        &cycle.repeat(2),
    );
    assert_eq!(referee.claim_draw(), Ok(Ending::Repetition));
}

#[test]
fn checks_keep_positions_apart_and_perpetual_check_is_a_repetition() {
    let fen = "6k1/8/8/8/8/8/8/K4Q2 w - -";
    let checks = game(ThreeCheck, fen, "Qg1+ Kf8 Qf1+ Kg8");
    assert_eq!(
        plansza::Game::occurrences(checks.game(), checks.position(), checks.past()),
        1
    );

    let played = game(KingOfTheHill, fen, &"Qg1+ Kf8 Qf1+ Kg8 ".repeat(2));
    let casual = VariantChess::casual(KingOfTheHill);
    let casual = Referee::from_record(casual, *played.start(), played.moves().to_vec(), None);
    assert_eq!(ending(&casual.unwrap()), "1/2-1/2 repetition");
}

#[test]
fn the_opponent_finds_each_variant_s_win() {
    for (variant, fen, plies) in [
        (Crazyhouse, "6rk/6pp/8/8/8/8/8/K7[N] w - -", 1),
        (
            Atomic,
            "rnbqkbnr/1pp1pppp/p7/3pN3/8/8/PPPPPPPP/RNBQKB1R w KQkq -",
            1,
        ),
        (Antichess, "r7/8/8/8/8/8/8/1R6 w - -", 2),
        (ThreeCheck, "4k3/8/8/8/8/8/8/Q3K3 w - - 2+3", 3),
        (KingOfTheHill, "7k/8/8/8/8/8/4K3/8 w - -", 3),
        (Horde, "7k/5P2/5PPP/8/8/8/8/8 w - -", 1),
        (RacingKings, "8/8/7K/8/k7/8/8/8 w - -", 3),
    ] {
        let (mut referee, search) = (game(variant, fen, ""), Search::default().with_nodes(5_000));
        assert!(
            matches!(search.prove(&referee, 3), Proof::Win(win) if win.plies == plies),
            "{variant}"
        );
        for _ in 0..plies {
            referee
                .play(search.choose(&referee).unwrap().best_move())
                .unwrap();
        }
        assert!(ending(&referee).starts_with("1-0"), "{variant}");
    }
}

#[test]
fn the_opponent_beats_the_lowest_level_from_either_side() {
    for &variant in Variant::ALL {
        let mut score = 0;
        for strong in Player::ALL {
            let mut referee = Referee::new(VariantChess::casual(variant));
            while !referee.is_over() {
                let level = if referee.turn() == strong { 10 } else { 1 };
                let search = Search::new(level).unwrap().with_nodes(600);
                referee
                    .play(search.choose(&referee).unwrap().best_move())
                    .unwrap();
            }
            score += plansza::Outcome::from(referee.outcome().unwrap()).score(strong);
        }
        assert!(score > 0, "{variant}: {score}");
    }
}
