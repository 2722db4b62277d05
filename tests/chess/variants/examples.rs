//! The variants on the examples' command lines.

use crate::common::run_example;

#[test]
fn perft_counts_each_variant() {
    let fen = "2k5/8/8/8/8/8/8/4K3[PNBRQpnbrq] w - - 0 1";
    assert_eq!(
        run_example("perft", &["crazyhouse", "2", "--position", fen], ""),
        "Nodes searched: 75353\n"
    );
    assert_eq!(
        run_example("perft", &["racing-kings", "2"], ""),
        "Nodes searched: 421\n"
    );
}

#[test]
fn pgn_goes_by_each_game_s_variant_tag() {
    let file =
        "[Variant \"Horde\"]\n1. a5 *\n\n[Event \"?\"]\n1. e4 *\n\n[Variant \"KOTH\"]\n1. e4 *\n";
    let checked = run_example("pgn", &["check", "-"], file);
    assert!(
        checked.starts_with("1\t1\trnbqkbnr/pppppppp/8/PPP2PP1/1PPPPPPP/"),
        "{checked}"
    );
    assert_eq!(
        run_example("pgn", &["count", "-"], file),
        "3 games, 0 errors\n"
    );
    assert!(run_example("pgn", &["rewrite", "-"], file).contains("[Variant \"King of the Hill\"]"));
}

#[test]
fn the_referee_and_the_coach_play_a_variant() {
    let request =
        r#"{"game": "atomic", "chess960": true, "moves": ["Nf3", "d5", "Ne5", "a6", "Nxf7"]}"#;
    let reply = run_example("referee", &[], request);
    assert!(
        reply.contains(r#""outcome":{"winner":"white","reason":"variant-end"}"#),
        "{reply}"
    );
    assert!(reply.contains(" b HA - 0 3"));
    let position = "6rk/6pp/8/8/8/8/8/K7[N] w - -";
    assert_eq!(
        run_example("coach", &["prove", "crazyhouse", "--plies", "1"], position),
        "1\tN@f7\n"
    );
    let game = "[Variant \"Atomic\"]\n1. Nf3 d5 2. Ne5 a6 3. Nxf7# 1-0";
    assert!(
        run_example("coach", &["review", "-", "--nodes", "3000"], game).contains("1. Nf3 d5 $")
    );
}
