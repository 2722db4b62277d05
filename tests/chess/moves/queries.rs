//! What engine authors ask of a position.

use plansza::{
    Chess, Game, Keyed, MoveList,
    chess::{CastlingSide, Color, Kind, Move, Position, Setup, Square::*},
};
use proptest::prelude::*;

use super::{
    common::{cases, playout},
    vocabulary::set,
};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn after(fen: &str, mv: Move) -> String {
    let mut position = position(fen);
    position.play(mv).unwrap();
    position.to_string()
}

#[test]
fn attackers_checkers_and_pins() {
    let position = position("4r1k1/8/8/b7/7q/2N3p1/4Bn2/r1RNK3 w - - 0 1");
    assert_eq!(position.pinned(Color::White), set([C3, E2]));
    assert_eq!(position.pinned(Color::Black), set([]));
    assert_eq!(position.attackers(D1, Color::White), set([C1, E1, E2, C3]));
    assert_eq!(position.attackers(D1, Color::Black), set([F2]));
    assert_eq!(
        position.attackers_with(D1, Color::Black, position.occupied() - C1 - F2),
        set([A1])
    );
    assert_eq!(position.checkers(), set([]));
    assert_eq!(
        self::position("4r1k1/8/8/8/8/5n2/8/4K3 w - -").checkers(),
        set([F3, E8])
    );
}

#[test]
fn mate_and_stalemate() {
    for (fen, verdicts) in [
        ("k7/1Q6/1K6/8/8/8/8/8 b - -", (true, false)),
        ("k7/2Q5/1K6/8/8/8/8/8 b - -", (false, true)),
        ("k7/8/1K6/3Q4/8/8/8/8 b - -", (false, false)),
        ("k7/8/1K6/4Q3/8/8/8/8 b - -", (false, true)),
        ("k7/8/1K6/5Q2/8/8/8/8 b - -", (false, false)),
    ] {
        assert_eq!(
            (position(fen).is_checkmate(), position(fen).is_stalemate()),
            verdicts,
            "{fen}"
        );
    }
}

#[test]
fn a_position_says_what_a_move_does() {
    let position = position("r3k3/1P6/8/3pP3/8/4N3/8/R3K2R w KQq d6 0 2");
    let describe = |mv| {
        let effects = (position.is_en_passant(mv), position.castling_side(mv));
        (position.captured(mv), effects, position.gives_check(mv))
    };
    assert_eq!(
        describe(Move::new(E5, D6)),
        (Some(Kind::Pawn), (true, None), false)
    );
    assert_eq!(
        describe(Move::new(E3, D5)),
        (Some(Kind::Pawn), (false, None), false)
    );
    assert_eq!(
        describe(Move::new(E1, C1)),
        (None, (false, Some(CastlingSide::Queenside)), false)
    );
    assert_eq!(describe(Move::new(E1, F1)), (None, (false, None), false));
    let promotion = Move::new(B7, A8).with_promotion(Kind::Rook);
    assert_eq!(describe(promotion), (Some(Kind::Rook), (false, None), true));
    assert_eq!(
        position.castling_move(CastlingSide::Kingside),
        Some(Move::new(E1, G1))
    );
}

#[test]
fn chess960_castles_onto_the_rook_and_ends_with_the_last_right() {
    let fen = "k7/8/8/8/8/8/8/5K1R w H - 0 1";
    assert_eq!(
        after(fen, Move::new(F1, H1)),
        "k7/8/8/8/8/8/8/5RK1 b - - 1 1"
    );
    assert_eq!(
        after(fen, Move::new(F1, G1)),
        "k7/8/8/8/8/8/8/6KR b - - 1 1"
    );
    let mut position = position(fen);
    assert!(position.is_chess960() && !position.is_capture(Move::new(F1, H1)));
    position.play(Move::new(H1, H2)).unwrap();
    assert!(!position.is_chess960());
}

#[test]
fn a_null_move_passes_the_turn() {
    let passed = position("4k3/8/8/8/3pP3/8/8/4K2R b K e3 0 5").after_null_move();
    assert_eq!(passed, Some(position("4k3/8/8/8/3pP3/8/8/4K2R w K - 1 6")));
    assert_eq!(
        position("4k2R/8/8/8/8/8/8/4K3 b - -").after_null_move(),
        None
    );
}

#[test]
fn counters_stop_at_their_limits() {
    let board = "7k/8/8/8/8/8/8/K5R1 b - -";
    for (before, expected) in [
        ("65534 4294967294", "65535 4294967295"),
        ("65535 4294967295", "65535 4294967295"),
        ("65535 7", "65535 8"),
        ("7 4294967295", "8 4294967295"),
    ] {
        let expected = format!("8/7k/8/8/8/8/8/K5R1 w - - {expected}");
        assert_eq!(
            after(&format!("{board} {before}"), Move::new(H8, H7)),
            expected
        );
    }
}

#[test]
fn a_list_grows_past_its_inline_room_and_is_used_again() {
    let mut moves = MoveList::new();
    for (fen, count) in [
        ("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQRQQQK w - -", 265),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 218),
        // Twenty-four pawns with one step each, and the king with one.
        ("7k/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/7K w - -", 25),
    ] {
        let position = position(fen);
        position.generate(&mut moves);
        assert_eq!(
            (moves.len(), position.count_moves()),
            (count, count),
            "{fen}"
        );
        assert!(moves.iter().all(|&mv| position.is_legal(mv)), "{fen}");
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_queries_agree_along_random_games(
        number in 0..1_400_u32,
        choices in prop::collection::vec(any::<u16>(), 0..200),
    ) {
        let (chess, start) = (Chess::default(), Position::chess960(number).unwrap_or_default());
        let (mut captures, mut quiets) = (MoveList::new(), MoveList::new());
        for position in playout(&chess, start, &choices) {
            // Building computes the key afresh.
            let rebuilt = Setup::from(position).build_strict();
            prop_assert_eq!(rebuilt.map(|rebuilt| chess.key(&rebuilt)), Ok(position.key()));

            position.generate_captures(&mut captures);
            position.generate_quiets(&mut quiets);
            let moves = chess.legal_moves(&position);
            prop_assert_eq!(captures.len() + quiets.len(), moves.len());
            for &mv in &moves {
                let mut child = position;
                child.play_unchecked(mv);
                let takes = child.occupied().len() < position.occupied().len();
                prop_assert_eq!((captures.contains(&mv), quiets.contains(&mv)), (takes, !takes));
                prop_assert_eq!((position.is_capture(mv), position.captured(mv).is_some()), (takes, takes));
                prop_assert_eq!(position.gives_check(mv), child.is_check());
            }
        }
    }
}

#[test]
fn a_right_to_castle_with_another_rook_makes_another_position() {
    // Both rights are on the queen's side, so the keys are equal.
    let [outer, inner] = ["A", "B"]
        .map(|file| Position::from_xfen(&format!("4k3/8/8/8/8/8/8/RR2K3 w {file} - 0 1")).unwrap());
    let chess = Chess::fide();
    assert!(chess.same_position(&outer, &outer));
    assert!(!chess.same_position(&outer, &inner));
}
