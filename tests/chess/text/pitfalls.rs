//! Mistakes that other chess software has made. The answers were computed with python-chess.

use plansza::{
    Chess, Player, ReadMoveError, Referee,
    chess::{Ending, Faults, IllegalMove, Position, PositionError, Rank, Setup, Square},
};

use super::{START, after, position};

fn game(fen: &str, moves: &str) -> Referee<Chess> {
    let mut game = Referee::from_position(Chess::casual(), position(fen)).unwrap();
    for text in moves.split_whitespace() {
        game.play_text(text)
            .unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    game
}

/// Asserts how a game stands after its last move. The referee would refuse a move past the end.
#[track_caller]
fn ends(fen: &str, moves: &str, ending: Option<Ending>, last: &str) {
    let game = game(fen, moves);
    assert_eq!(
        game.outcome().map(|verdict| verdict.code()),
        ending.map(Ending::code),
        "{fen}"
    );
    assert_eq!(game.position().to_string(), last);
}

fn faults(fen: &str) -> Faults {
    fen.parse::<Setup>().unwrap().faults().unwrap()
}

const PINNED_PAWN: &str = "4r1k1/3p4/8/4P3/8/8/8/1N2K3 b - - 0 1";
const SHUFFLE: &str = "d5 Nc3 Kh8 Nb1 Kg8 Nc3 Kh8 Nb1 Kg8";

#[test]
fn an_illegal_en_passant_does_not_set_a_position_apart() {
    let last = "4r1k1/8/8/3pP3/8/8/8/1N2K3 w - - 8 6";
    ends(PINNED_PAWN, SHUFFLE, Some(Ending::Repetition), last);
}

#[test]
fn a_legal_en_passant_sets_a_position_apart() {
    let fen = "r5k1/3p4/8/4P3/8/8/8/1N2K3 b - - 0 1";
    ends(fen, SHUFFLE, None, "r5k1/8/8/3pP3/8/8/8/1N2K3 w - - 8 6");
}

#[test]
fn a_bishop_beside_a_double_step_does_not_set_a_position_apart() {
    let fen = "4k3/8/8/8/3b4/8/4P3/4K3 w - - 0 1";
    let moves = "e4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1";
    ends(
        fen,
        moves,
        Some(Ending::Repetition),
        "4k3/8/8/8/3bP3/8/8/4K3 b - - 8 5",
    );
}

#[test]
fn a_castling_right_sets_a_position_apart() {
    let fen = "6k1/7p/8/8/8/8/7P/4K2R w K - 0 1";
    ends(
        fen,
        "Rg1+ Kh8 Rh1 Kg8 Rf1 Kh8 Rh1 Kg8",
        None,
        "6k1/7p/8/8/8/8/7P/4K2R w - - 8 5",
    );
}

#[test]
fn the_first_position_counts_toward_repetition() {
    let fen = "2b3k1/7p/8/8/8/8/P7/1K3B2 w - - 0 1";
    let moves = "Be2 Bd7 Bf1 Bc8 Bd3 Be6 Bf1 Bc8";
    ends(
        fen,
        moves,
        Some(Ending::Repetition),
        "2b3k1/7p/8/8/8/8/P7/1K3B2 w - - 8 5",
    );
}

#[test]
fn the_key_ignores_an_illegal_en_passant() {
    assert_eq!(after(PINNED_PAWN, "d5").key(), 0x19a7_a678_64ba_0165);
    assert_eq!(
        position("4r1k1/8/8/3pP3/8/8/8/1N2K3 w - d6 0 2").key(),
        0x19a7_a678_64ba_0165
    );
}

#[test]
fn the_en_passant_field_names_the_square_passed_over() {
    let last = "rnbqkbnr/pp1pppp1/7p/1Pp5/8/8/P1PPPPPP/RNBQKBNR w KQkq c6 0 3";
    ends(START, "b4 h6 b5 c5", None, last);
}

#[test]
fn the_en_passant_field_is_empty_without_a_capture() {
    let last = "rnbqkbnr/pppppppp/8/8/1P6/8/P1PPPPPP/RNBQKBNR b KQkq - 0 1";
    ends(START, "b4", None, last);
    assert_eq!(position(&last.replace(" - ", " b3 ")), position(last));
}

#[test]
fn a_pinned_knight_is_no_rival_but_may_be_allowed_for() {
    let fen = "3r2k1/8/8/8/8/8/3N3N/3K4 w - - 0 1";
    assert_eq!(position(fen).san("h2f3".parse().unwrap()), "Nf3");
    for text in ["Nf3", "Nhf3"] {
        ends(fen, text, None, "3r2k1/8/8/8/8/5N2/3N4/3K4 b - - 1 1");
    }
}

#[test]
fn a_small_b_is_the_pawn() {
    let fen = "6k1/7p/8/8/2n5/1P6/4B3/6K1 w - - 0 1";
    ends(fen, "bxc4", None, "6k1/7p/8/8/2P5/8/4B3/6K1 b - - 0 1");
    ends(fen, "Bxc4+", None, "6k1/7p/8/8/2B5/1P6/8/6K1 b - - 0 1");
}

#[test]
fn mate_on_the_hundredth_ply_is_mate() {
    let fen = "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 99 80";
    ends(
        fen,
        "Rb8#",
        Some(Ending::Checkmate),
        "1R4k1/5ppp/8/8/8/8/8/6K1 b - - 100 80",
    );
    assert_eq!(
        game(fen, "Rb8#").outcome().unwrap().winner(),
        Some(Player::First)
    );
}

#[test]
fn check_on_the_hundredth_ply_is_a_draw() {
    let fen = "6k1/5pp1/7p/8/8/8/8/1R4K1 w - - 99 80";
    ends(
        fen,
        "Rb8+",
        Some(Ending::MoveLimit),
        "1R4k1/5pp1/7p/8/8/8/8/6K1 b - - 100 80",
    );
}

#[test]
fn material_is_insufficient_only_where_no_mate_exists() {
    for (fen, ending) in [
        ("2b3k1/8/8/8/8/8/8/2B3K1 w - - 0 1", None),
        (
            "1b4k1/8/8/8/8/8/8/2B3K1 w - - 0 1",
            Some(Ending::InsufficientMaterial),
        ),
        ("1n4k1/8/8/8/8/8/8/1N4K1 w - - 0 1", None),
        ("6k1/8/8/8/8/8/8/1NN3K1 w - - 0 1", None),
    ] {
        ends(fen, "", ending, fen);
    }
}

#[test]
fn counters_do_not_wrap() {
    for (before, expected) in [
        ("127 255", "128 256"),
        ("255 65535", "256 65536"),
        ("65535 4294967295", "65535 4294967295"),
    ] {
        let played = after(&format!("6k1/8/8/8/8/8/8/R5K1 b - - {before}"), "Kg7");
        assert_eq!(
            played.to_string(),
            format!("8/6k1/8/8/8/8/8/R5K1 w - - {expected}")
        );
    }
}

#[test]
fn more_than_218_moves_are_listed_written_and_read() {
    let fen = "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQRQQQK w - - 0 1";
    let position = position(fen);
    assert_eq!(position.legal_moves().len(), 265);
    for mv in position.legal_moves() {
        assert_eq!(position.read_move(&position.san(mv)), Ok(mv));
    }
    assert!(faults(fen).contains(Faults::TOO_MUCH_MATERIAL));
}

#[test]
fn an_impossible_check_is_accepted_and_reported() {
    let fen = "6k1/8/8/2Pp4/8/5n2/8/4K3 w - d6 0 2";
    assert!(matches!(
        position(fen).read_move("cxd6"),
        Err(ReadMoveError::Illegal(IllegalMove::StillInCheck {
            attacker: Square::F3,
            ..
        }))
    ));
    assert!(faults(fen).contains(Faults::IMPOSSIBLE_CHECK));
}

#[test]
fn the_side_not_to_move_may_not_be_in_check() {
    let error = PositionError::OpponentInCheck {
        checker: Square::G1,
    };
    assert_eq!(
        "6k1/8/8/8/8/8/8/K5R1 w - - 0 1".parse::<Position>(),
        Err(error)
    );
}

#[test]
fn a_rank_of_seven_squares_is_refused() {
    let error = PositionError::RankLength {
        rank: Rank::Fourth,
        squares: 7,
    };
    assert_eq!(
        "6k1/8/8/8/7/8/8/K6R w - - 0 1".parse::<Position>(),
        Err(error)
    );
}

#[test]
fn a_right_without_a_rook_is_dropped_and_reported() {
    let fen = "6k1/8/8/8/8/8/P7/4K3 w K - 0 1";
    assert!(position(fen).castling_rights().is_empty());
    assert_eq!(faults(fen), Faults::STALE_CASTLING_RIGHT);
}

#[test]
fn q_names_the_outer_rook_and_a_file_the_inner() {
    let outer = Position::from_xfen("6k1/7p/8/8/8/8/8/RR2K3 w Q - 0 1").unwrap();
    let blocked = IllegalMove::CastlingBlocked {
        blocker: Square::B1,
    };
    assert_eq!(outer.read_move("O-O-O"), Err(blocked.into()));
    let inner = "6k1/7p/8/8/8/8/8/RR2K3 w B - 0 1";
    ends(inner, "O-O-O", None, "6k1/7p/8/8/8/8/8/R1KR4 b - - 1 1");
}

#[test]
fn polish_letters_and_figurines_are_never_pawns() {
    let last = "r1b1kbnr/pppqpppp/2np4/8/8/5NP1/PPPPPPBP/RNBQK1R1 b Qkq - 3 4";
    ends(START, "Sf3 Sc6 g3 d6 Gg2 Hd7 Wg1", None, last);
    let last = "r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2";
    ends(START, "♘f3 ♞c6", None, last);
}
