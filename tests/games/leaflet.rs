//! One test for each rule that the Polish leaflet states, under the default rule sets.

use plansza::{Notation, Player, Referee};

const DRAW: Option<Player> = None;
const FIRST_WINS: Option<Player> = Some(Player::First);
const SECOND_WINS: Option<Player> = Some(Player::Second);

/// A game from `position` (the usual start if it is empty), after `moves`.
fn game<G: Notation + Default>(position: &str, moves: &str) -> Referee<G> {
    let mut referee = Referee::<G>::default();
    if !position.is_empty() {
        let start = referee.game().read_position(position).unwrap();
        referee = Referee::from_position(G::default(), start).unwrap();
    }
    for mv in moves.split_whitespace() {
        if let Err(refusal) = referee.play_text(mv) {
            panic!("{mv}: {refusal}");
        }
    }
    referee
}

/// The legal moves that begin with `prefix`, without it, in order.
fn moves_from<G: Notation>(referee: &Referee<G>, prefix: &str) -> String {
    let write = |mv| referee.game().write_move(referee.position(), mv);
    let all: Vec<_> = referee.legal_moves().into_iter().map(write).collect();
    let mut rests: Vec<_> = all
        .iter()
        .filter_map(|mv| mv.strip_prefix(prefix))
        .collect();
    rests.sort_unstable();
    rests.join(" ")
}

fn allows<G: Notation>(referee: &Referee<G>, mv: &str) -> bool {
    match referee.read_move(mv) {
        Ok(_) => true,
        Err(refusal) if matches!(refusal.kind(), plansza::RefusalKind::Illegal(_)) => false,
        Err(refusal) => panic!("{mv}: {refusal}"),
    }
}

/// A field of the position's text. The first is the board.
fn field<G: Notation>(referee: &Referee<G>, index: usize) -> String {
    let text = referee.game().write_position(referee.position());
    text.split(' ').nth(index).unwrap().into()
}

fn ending<G: Notation>(referee: &Referee<G>) -> Option<(Option<Player>, &'static str)> {
    referee
        .outcome()
        .map(|outcome| (outcome.winner(), outcome.code()))
}

mod chess {
    use plansza::{
        Chess,
        chess::{Bitboard, Color, Kind, Position, Square},
    };

    use super::*;

    const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

    fn chess(position: &str, moves: &str) -> Referee<Chess> {
        game(position, moves)
    }

    #[test]
    fn each_player_has_a_light_corner_on_the_right() {
        assert!(Bitboard::LIGHT.contains(Square::H1) && Bitboard::LIGHT.contains(Square::A8));
        assert!(Bitboard::DARK.contains(Square::A1) && Bitboard::DARK.contains(Square::H8));
    }

    #[test]
    fn each_side_has_sixteen_men() {
        for color in Color::ALL {
            let count = |kind| Position::start().pieces(color, kind).len();
            let kinds = [
                Kind::King,
                Kind::Queen,
                Kind::Rook,
                Kind::Bishop,
                Kind::Knight,
                Kind::Pawn,
            ];
            assert_eq!(kinds.map(count), [1, 1, 2, 2, 2, 8]);
        }
    }

    #[test]
    fn the_men_are_set_up_as_pictured() {
        assert_eq!(
            field(&chess("", ""), 0),
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
        );
    }

    #[test]
    fn white_moves_first() {
        assert!(allows(&chess("", ""), "e2e4") && !allows(&chess("", ""), "e7e5"));
        assert!(allows(&chess("", "e4"), "e7e5") && !allows(&chess("", "e4"), "d2d4"));
    }

    #[test]
    fn the_king_moves_one_square_in_any_direction() {
        let game = chess("7k/7p/8/8/3K4/8/8/8 w - - 0 1", "");
        assert_eq!(moves_from(&game, "d4"), "c3 c4 c5 d3 d5 e3 e4 e5");
    }

    #[test]
    fn the_queen_moves_any_distance_along_lines_and_diagonals() {
        let game = chess("6k1/8/8/8/3Q4/8/8/1K6 w - - 0 1", "");
        let squares =
            "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 d8 e3 e4 e5 f2 f4 f6 g1 g4 g7 h4 h8";
        assert_eq!(moves_from(&game, "d4"), squares);
    }

    #[test]
    fn the_rook_moves_any_distance_along_ranks_and_files() {
        let game = chess("6k1/8/8/8/3R4/8/8/1K6 w - - 0 1", "");
        assert_eq!(
            moves_from(&game, "d4"),
            "a4 b4 c4 d1 d2 d3 d5 d6 d7 d8 e4 f4 g4 h4"
        );
    }

    #[test]
    fn the_bishop_moves_any_distance_along_diagonals() {
        let game = chess("6k1/7p/8/8/3B4/8/8/1K6 w - - 0 1", "");
        assert_eq!(
            moves_from(&game, "d4"),
            "a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7 h8"
        );
    }

    #[test]
    fn two_bishops_keep_to_light_squares_and_two_to_dark() {
        let bishops = Position::start().by_kind(Kind::Bishop);
        assert_eq!((bishops & Bitboard::LIGHT).len(), 2);
        assert_eq!((bishops & Bitboard::DARK).len(), 2);
        let game = chess("", "e4 e5 d4 d5");
        assert_eq!(moves_from(&game, "f1"), "a6 b5 c4 d3 e2");
        assert_eq!(moves_from(&game, "c1"), "d2 e3 f4 g5 h6");
    }

    #[test]
    fn the_knight_moves_in_an_l() {
        let game = chess("6k1/7p/8/8/3N4/8/8/1K6 w - - 0 1", "");
        assert_eq!(moves_from(&game, "d4"), "b3 b5 c2 c6 e2 e6 f3 f5");
    }

    #[test]
    fn only_the_knight_jumps_over_men() {
        let game = chess("", "");
        assert_eq!(moves_from(&game, "b1"), "a3 c3");
        for square in ["a1", "c1", "d1", "e1"] {
            assert_eq!(moves_from(&game, square), "");
        }
        assert_eq!(moves_from(&chess("", "Nf3 a6"), "f2"), "");
    }

    #[test]
    fn a_pawn_moves_one_square_straight_ahead() {
        assert_eq!(moves_from(&chess("", "e3 e6"), "e3"), "e4");
        assert_eq!(moves_from(&chess("", "e3 e6 a3"), "e6"), "e5");
    }

    #[test]
    fn a_pawn_may_move_two_squares_on_its_first_move() {
        assert_eq!(moves_from(&chess("", ""), "e2"), "e3 e4");
        assert_eq!(moves_from(&chess("", "a3"), "e7"), "e5 e6");
    }

    #[test]
    fn a_pawn_captures_only_diagonally_forwards() {
        let game = chess("7k/8/8/2ppp3/2pPp3/2p1p3/8/K7 w - - 0 1", "");
        assert_eq!(moves_from(&game, "d4"), "c5 e5");
    }

    #[test]
    fn capturing_is_not_compulsory() {
        let game = chess("", "e4 d5");
        assert!(allows(&game, "exd5") && allows(&game, "e5") && allows(&game, "Nf3"));
    }

    #[test]
    fn a_captured_man_leaves_the_board_and_the_capturer_takes_its_square() {
        let game = chess("7k/3n4/8/8/8/8/8/K2R4 w - - 0 1", "Rxd7");
        assert_eq!(field(&game, 0), "7k/3R4/8/8/8/8/8/K7");
    }

    #[test]
    fn the_king_is_never_captured() {
        // It can neither be left attacked, nor stand attacked on the opponent's turn.
        assert!(!allows(
            &chess("4k3/4r3/8/8/8/8/4R3/4K3 w - - 0 1", ""),
            "Ra2"
        ));
        assert!(!allows(&chess("3rk3/8/8/8/8/8/8/4K3 w - - 0 1", ""), "Kd1"));
        assert!(
            "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1"
                .parse::<Position>()
                .is_err()
        );
    }

    #[test]
    fn an_attacked_king_is_in_check() {
        assert!(!chess("", "e4 f5").position().is_check());
        let game = chess("", "e4 f5 Qh5");
        assert!(game.position().is_check());
        assert_eq!(moves_from(&game, ""), "g7g6");
    }

    #[test]
    fn checkmate_ends_and_wins_the_game() {
        let game = chess("", "f3 e5 g4 Qh4");
        assert_eq!(ending(&game), Some((SECOND_WINS, "checkmate")));
        assert!(game.legal_moves().is_empty());
    }

    #[test]
    fn a_check_that_can_be_fled_blocked_or_captured_is_no_mate() {
        let replies = |fen| moves_from(&chess(fen, "Ra8"), "");
        assert_eq!(replies("7k/6p1/8/8/8/8/8/R5K1 w - - 0 1"), "h8h7");
        assert_eq!(replies("7k/3r2pp/8/8/8/8/8/R5K1 w - - 0 1"), "d7d8");
        assert_eq!(replies("7k/6pp/1n6/8/8/8/8/R5K1 w - - 0 1"), "b6a8 b6c8");
    }

    #[test]
    fn stalemate_is_a_draw() {
        let game = chess("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7");
        assert_eq!(ending(&game), Some((DRAW, "stalemate")));
    }

    #[test]
    fn the_same_position_three_times_is_a_draw() {
        let moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
        assert_eq!(ending(&chess("", moves)), None);
        assert_eq!(
            ending(&chess("", &format!("{moves} Ng8"))),
            Some((DRAW, "repetition"))
        );
    }

    #[test]
    fn perpetual_check_is_a_draw() {
        let start = "6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1";
        let game = chess(start, &"Qe8 Kh7 Qh5 Kg8 ".repeat(2));
        assert_eq!(ending(&game), Some((DRAW, "perpetual-check")));
    }

    #[test]
    fn too_few_men_to_mate_is_a_draw() {
        let start = "7k/8/8/3r4/8/2N5/8/K7 w - - 0 1";
        assert_eq!(ending(&chess(start, "")), None);
        assert_eq!(
            ending(&chess(start, "Nxd5")),
            Some((DRAW, "insufficient-material"))
        );
    }

    #[test]
    fn fifty_moves_without_a_capture_or_a_pawn_move_is_a_draw() {
        let start = "6k1/8/8/n7/8/8/7P/R5K1 w - - 99 80";
        assert_eq!(ending(&chess(start, "")), None);
        assert_eq!(ending(&chess(start, "Rb1")), Some((DRAW, "move-limit")));
        assert_eq!(ending(&chess(start, "Rxa5")), None);
        assert_eq!(ending(&chess(start, "h3")), None);
    }

    #[test]
    fn a_pawn_that_passes_a_pawn_may_be_taken_en_passant() {
        let start = "7k/3p4/8/4P3/8/8/8/K7 b - - 0 1";
        assert_eq!(field(&chess(start, "d5 exd6"), 0), "7k/8/3P4/8/8/8/8/K7");
        assert!(!allows(&chess(start, "d5 Kb1 Kg8"), "exd6"));
    }

    #[test]
    fn a_pawn_on_the_last_rank_becomes_any_piece() {
        let start = "8/P7/7k/8/8/7K/p7/8 w - - 0 1";
        assert_eq!(moves_from(&chess(start, ""), "a7a8"), "b n q r");
        assert_eq!(field(&chess(start, "a8=N a1=R"), 0), "N7/8/7k/8/8/7K/8/r7");
    }

    #[test]
    fn short_castling_moves_the_king_two_squares_and_the_rook_over_it() {
        assert_eq!(field(&chess(CASTLES, "O-O"), 0), "r3k2r/8/8/8/8/8/8/R4RK1");
    }

    #[test]
    fn long_castling_moves_the_king_two_squares_and_the_rook_over_it() {
        assert_eq!(
            field(&chess(CASTLES, "O-O-O"), 0),
            "r3k2r/8/8/8/8/8/8/2KR3R"
        );
    }

    #[test]
    fn castling_needs_every_square_between_king_and_rook_empty() {
        let game = chess("4k3/8/8/8/8/8/8/RN2K1NR w KQ - 0 1", "");
        assert!(!allows(&game, "O-O") && !allows(&game, "O-O-O"));
    }

    #[test]
    fn castling_needs_a_king_and_a_rook_that_have_not_moved() {
        let game = chess(CASTLES, "Ke2 Ke7 Ke1 Ke8");
        assert!(!allows(&game, "O-O") && !allows(&game, "O-O-O"));
        let game = chess(CASTLES, "Rg1 Rg8 Rh1 Rh8");
        assert!(!allows(&game, "O-O") && allows(&game, "O-O-O"));
    }

    #[test]
    fn the_king_may_not_castle_onto_an_attacked_square() {
        let game = chess("4k1r1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "");
        assert!(!allows(&game, "O-O") && allows(&game, "O-O-O"));
    }

    #[test]
    fn the_king_may_not_castle_across_an_attacked_square() {
        // Only the rook crosses b1.
        let game = chess("1r2kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1", "");
        assert!(!allows(&game, "O-O") && allows(&game, "O-O-O"));
    }

    #[test]
    fn the_king_may_not_castle_out_of_check() {
        let game = chess("4k3/4r3/8/8/8/8/8/R3K2R w KQ - 0 1", "");
        assert!(!allows(&game, "O-O") && !allows(&game, "O-O-O"));
    }
}

mod mlynek {
    use plansza::Mlynek;

    use super::*;

    /// Dark has d6, b4, f4 and d2; light has the four outer corners.
    const SLIDING: &str = "W.W/.B./.../.B..B./.../.B./W.W b 0 0 0 20";

    fn mill(position: &str, moves: &str) -> Referee<Mlynek> {
        game(position, moves)
    }

    #[test]
    fn each_player_gets_nine_men() {
        assert_eq!(
            [field(&mill("", ""), 2), field(&mill("", ""), 3)],
            ["9", "9"]
        );
    }

    #[test]
    fn dark_starts_by_placing_a_man_on_any_point() {
        let points = "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 e3 e4 e5 f2 f4 f6 g1 g4 g7";
        assert_eq!(moves_from(&mill("", ""), ""), points);
        assert_eq!(field(&mill("", "a7"), 0), "B../.../.../....../.../.../...");
    }

    #[test]
    fn the_players_take_turns() {
        assert_eq!(
            field(&mill("", "a7 d7 g7"), 0),
            "BWB/.../.../....../.../.../..."
        );
        assert!(!allows(&mill("", "a7"), "a7"));
    }

    #[test]
    fn men_slide_only_once_all_are_placed() {
        let start = "W.W/.B./.../.B..B./.../.B./W.W b 1 1 0 9";
        assert!(!allows(&mill(start, ""), "d6-d5"));
        let game = mill(start, "c3 e5");
        assert!(allows(&game, "d6-d5") && !allows(&game, "d5"));
    }

    #[test]
    fn a_man_slides_to_an_empty_neighbouring_point() {
        assert_eq!(moves_from(&mill(SLIDING, ""), "d6-"), "b6 d5 d7 f6");
        assert_eq!(moves_from(&mill(SLIDING, "d6-d5 a7-a4"), "b4-"), "b2 b6 c4");
    }

    #[test]
    fn only_a_player_with_three_men_flies() {
        let start = "W.W/.B./.../.B..B./.../.../W.W b 0 0 0 20";
        let points = "a4 b2 b6 c3 c4 c5 d1 d2 d3 d5 d7 e3 e4 e5 f2 f6 g4";
        assert_eq!(moves_from(&mill(start, ""), "d6-"), points);
        assert_eq!(moves_from(&mill(start, "d6-c3"), "a7-"), "a4 d7");
    }

    #[test]
    fn three_men_in_a_row_or_a_column_are_a_mill() {
        assert!(allows(&mill("", "a7 b2 d7 c3"), "g7xb2"));
        assert!(allows(&mill("", "a7 b2 a4 c3"), "a1xb2"));
    }

    #[test]
    fn a_mill_needs_points_that_a_line_joins() {
        for (moves, third) in [
            ("a7 b2 b6 c3", "c5"),
            ("b4 b2 c4 c3", "e4"),
            ("d6 b2 d5 c3", "d3"),
        ] {
            let game = mill("", moves);
            assert!(allows(&game, third) && !allows(&game, &format!("{third}xb2")));
        }
    }

    #[test]
    fn a_mill_takes_any_one_of_the_opponents_men() {
        let game = mill("", "a7 b2 d7 c3");
        assert_eq!(moves_from(&game, "g7"), "xb2 xc3");
        assert_eq!(
            field(&mill("", "a7 b2 d7 c3 g7xb2"), 0),
            "BBB/.../.../....../W../.../..."
        );
    }

    #[test]
    fn a_man_in_a_mill_is_safe() {
        let game = mill("BB./.../.../....../W../.../WWW b 5 5 0 5", "");
        assert_eq!(moves_from(&game, "g7"), "xc3");
    }

    #[test]
    fn any_man_may_be_taken_when_all_are_in_mills() {
        let game = mill("BB./.../.../....../.../.../WWW b 5 5 0 5", "");
        assert_eq!(moves_from(&game, "g7"), "xa1 xd1 xg1");
    }

    #[test]
    fn a_man_that_is_taken_does_not_come_back() {
        let (before, after) = (mill("", "a7 b2 d7 c3"), mill("", "a7 b2 d7 c3 g7xb2"));
        assert_eq!([field(&before, 3), field(&after, 3)], ["7", "7"]);
        assert_eq!(field(&after, 0).matches('W').count(), 1);
    }

    #[test]
    fn a_double_mill_takes_two_men() {
        let game = mill("BB./.../W.W/.....B/W../.../..B b 5 5 0 5", "");
        assert_eq!(moves_from(&game, "g7"), "xc3xc5 xc3xe5 xc5xe5");
    }

    #[test]
    fn a_double_mill_spares_men_in_mills_too() {
        let game = mill("BB./.../W.W/.....B/.../WWW/..B b 4 4 0 6", "");
        assert_eq!(moves_from(&game, "g7"), "xc5xe5");
    }

    #[test]
    fn a_player_left_with_two_men_loses() {
        let start = "BB./.../W.W/.....B/W../B../... b 0 0 0 30";
        assert_eq!(ending(&mill(start, "")), None);
        assert_eq!(
            ending(&mill(start, "g4-g7xc3")),
            Some((FIRST_WINS, "too-few-men"))
        );
    }

    #[test]
    fn a_player_who_cannot_move_loses() {
        let start = "WBW/.../.../B....B/.../.B./W.W b 0 0 0 30";
        assert_eq!(ending(&mill(start, "d2-d3")), None);
        assert_eq!(ending(&mill(start, "d2-d1")), Some((FIRST_WINS, "blocked")));
    }

    #[test]
    fn the_same_position_three_times_is_a_draw() {
        let moves = "d6-d5 a7-a4 d5-d6 a4-a7 d6-d5 a7-a4 d5-d6";
        assert_eq!(ending(&mill(SLIDING, moves)), None);
        let game = mill(SLIDING, &format!("{moves} a4-a7"));
        assert_eq!(ending(&game), Some((DRAW, "repetition")));
    }
}
