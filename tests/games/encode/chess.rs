//! Chess, with the numbers worked out from the manual.

use plansza::{Chess, Encode, chess::Position};

use super::{action, planes};

#[test]
fn an_action_is_a_way_and_an_origin() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let promoting = "r1r1k3/1P6/8/8/8/8/8/4K3 w - - 0 1";
    let centre = "1k6/8/8/8/4Q3/8/8/K7 w - - 0 1";
    for (fen, mv, way, origin) in [
        (start, "e2e3", 0, 12),
        (start, "e2e4", 1, 12),
        (start, "g1h3", 56, 6),
        (start, "g1f3", 63, 6),
        (centre, "e4h7", 7 + 2, 28),
        (centre, "e4f4", 14, 28),
        (centre, "e4h1", 21 + 2, 28),
        (centre, "e4e2", 28 + 1, 28),
        (centre, "e4d3", 35, 28),
        (centre, "e4a4", 42 + 3, 28),
        (centre, "e4a8", 49 + 3, 28),
        (promoting, "b7b8q", 0, 49),
        (promoting, "b7a8n", 64, 49),
        (promoting, "b7b8b", 68, 49),
        (promoting, "b7c8r", 72, 49),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O", 14 + 1, 4),
        ("4k3/8/8/8/8/8/8/R3K2R w HA - 0 1", "O-O", 14 + 1, 4),
        ("4k3/8/8/8/8/8/8/R3K2R w HA - 0 1", "O-O-O", 42 + 1, 4),
        ("4k3/8/8/8/8/8/8/1R2KR2 w FB - 0 1", "O-O", 14, 4),
        ("4k3/8/8/8/8/8/8/1R2KR2 w FB - 0 1", "O-O-O", 42 + 2, 4),
        ("4k3/8/8/8/8/8/8/RK5R w HA - 0 1", "O-O", 14 + 5, 1),
    ] {
        let (game, expected) = (Chess::fide(), 64 * way + origin);
        assert_eq!(action(&game, fen, mv), expected, "{mv} in {fen}");

        let white: Position = fen.parse().unwrap();
        let mv = white.read_move(mv).unwrap();
        assert_eq!(game.decode_move(&white, expected), Some(mv));
        let black = game.decode_move(&white.color_swapped(), expected);
        assert_eq!(black, Some(mv.color_swapped()));
    }
}

#[test]
fn the_planes_show_the_movers_side() {
    #[rustfmt::skip]
    let expected = [
        "36", "1", "2", "7", "3", "4",
        "35", "57", "58", "56", "55", "60",
        "7 56", "43", "all 0", "all 1",
    ];
    let white = "rnb1k3/7q/8/3pP3/8/8/8/1NBQK2R w Kq d6 0 9";
    let black = "1nbqk2r/8/8/8/3Pp3/8/7Q/RNB1K3 b Qk d3 0 9";
    assert_eq!(planes(&Chess::fide(), white), expected);
    assert_eq!(planes(&Chess::fide(), black), expected);
    let quiet = planes(&Chess::fide(), "4k3/8/8/8/8/8/8/R3K3 w - - 25 40");
    assert_eq!(quiet[12..], ["all 0", "all 0", "all 0.25", "all 1"]);
}
