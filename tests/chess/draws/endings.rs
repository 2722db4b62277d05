//! The endings of both rule sets, and which comes first where several apply.

use plansza::{
    Chess, Game, Notation, Outcome, Player,
    chess::Ending::{self, *},
};

use super::position;

const WALL: &str = "8/2k5/8/1p2p2p/1P2P2P/8/5K2/8 w - -";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KNIGHTS: &str = "Nf3 Nf6 Ng1 Ng8 ";
const QUEEN: &str = "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1";
const CHECKS: &str = "Qe8+ Kh7 Qh5+ Kg8 ";

/// The outcome and the claim after some moves, which are played on past any draw.
fn judge(rules: &Chess, fen: &str, moves: &str) -> (Option<Outcome<Ending>>, Option<Ending>) {
    let (mut position, mut past) = (position(fen), Vec::new());
    for text in moves.split_whitespace() {
        past.push(position);
        let mv = rules.read_move(&position, text).unwrap();
        position.play(mv).unwrap();
    }
    (
        rules.outcome(&position, &past),
        rules.claimable_draw(&position, &past),
    )
}

/// Expects these endings under `casual` and under `fide`.
#[track_caller]
fn assert_ends(fen: &str, moves: &str, casual: Option<Ending>, fide: Option<Ending>) {
    for (rules, expected) in [(Chess::casual(), casual), (Chess::fide(), fide)] {
        let (outcome, _) = judge(&rules, fen, moves);
        assert_eq!(outcome.map(Outcome::reason), expected, "{rules:?}");
        assert!(outcome.is_none_or(|end| end.is_draw() == (end.reason() != Checkmate)));
    }
}

#[track_caller]
fn assert_both(fen: &str, moves: &str, expected: Option<Ending>) {
    assert_ends(fen, moves, expected, expected);
}

/// Expects an ending under `casual`, which is only a claim under `fide`.
#[track_caller]
fn assert_claim(fen: &str, moves: &str, expected: Option<Ending>) {
    assert_ends(fen, moves, expected, None);
    assert_eq!(judge(&Chess::fide(), fen, moves).1, expected);
    assert_eq!(judge(&Chess::casual(), fen, moves).1, None);
}

#[test]
fn checkmate_wins_for_the_side_that_gave_it() {
    for rules in [Chess::casual(), Chess::fide()] {
        let end = |moves| judge(&rules, START, moves).0;
        assert_eq!(
            end("f3 e5 g4 Qh4"),
            Some(Outcome::win(Player::Second, Checkmate))
        );
        assert_eq!(
            end("e4 f6 d4 g5 Qh5"),
            Some(Outcome::win(Player::First, Checkmate))
        );
        assert_eq!(end("e4 f6 Qh5"), None);
    }
}

#[test]
fn stalemate_draws() {
    assert_both("7k/8/8/5Q2/8/8/8/6K1 w", "Qf7", Some(Stalemate));
    // The rook has squares to go to, but is pinned.
    assert_both("k7/8/1Q6/3r4/8/8/8/6KB b", "", Some(Stalemate));
}

#[test]
fn material_draws_only_where_no_mate_can_be_built() {
    for men in [
        "6k1/8/8/8/8/8/8/6K1",
        "6k1/8/8/8/8/8/8/1N4K1",
        "1b4k1/8/8/8/8/8/8/2B3K1",
    ] {
        assert_both(&format!("{men} w"), "", Some(InsufficientMaterial));
    }
    for men in [
        "2b3k1/8/8/8/8/8/8/2B3K1",
        "1n4k1/8/8/8/8/8/8/1N4K1",
        "6k1/8/8/8/8/8/8/1NN3K1",
    ] {
        assert_both(&format!("{men} w"), "", None);
    }
}

#[test]
fn a_wall_that_no_king_crosses_is_dead() {
    assert_both(WALL, "", Some(DeadPosition));
    assert_both("8/2k5/8/1p2p3/1P2P3/8/5K2/8 w", "", None);
    assert_both("8/2k5/8/1p2p2p/1P2P3/7P/5K2/8 w", "h4", Some(DeadPosition));
}

#[test]
fn only_fide_follows_forced_lines() {
    let must_take = "7k/6Q1/8/8/8/8/8/K7 b";
    assert_ends(must_take, "", None, Some(DeadPosition));
    assert_both(must_take, "Kxg7", Some(InsufficientMaterial));

    let must_stalemate = "k7/2Q5/8/8/8/8/6q1/7K w";
    assert_ends(must_stalemate, "", None, Some(DeadPosition));
    assert_both(must_stalemate, "Kxg2", Some(Stalemate));

    // The only way out of check is a mate.
    let must_mate = "r6k/6pp/8/8/8/8/1P6/KR5Q w";
    assert_both(must_mate, "", None);
    assert_both(must_mate, "Qxa8#", Some(Checkmate));
}

#[test]
fn the_third_occurrence_ends_a_casual_game_and_the_fifth_any() {
    assert_claim(START, &format!("{KNIGHTS} Nf3 Nf6 Ng1"), None);
    assert_claim(START, &KNIGHTS.repeat(2), Some(Repetition));
    assert_claim(
        START,
        &(KNIGHTS.repeat(3) + "Nf3 Nf6 Ng1"),
        Some(Repetition),
    );
    assert_both(START, &KNIGHTS.repeat(4), Some(Repetition));
}

#[test]
fn the_first_position_counts_and_the_routes_may_differ() {
    let fen = "2b3k1/7p/8/8/8/8/P7/1K3B2 w - - 0 1";
    assert_claim(fen, "Be2 Bd7 Bf1 Bc8 Bd3 Be6 Bf1 Bc8", Some(Repetition));
}

#[test]
fn only_a_legal_capture_en_passant_sets_a_position_apart() {
    let moves = "d5 Nc3 Kh8 Nb1 Kg8 Nc3 Kh8 Nb1 Kg8";
    assert_claim(
        "4r1k1/3p4/8/4P3/8/8/8/1N2K3 b - - 0 1",
        moves,
        Some(Repetition),
    );
    assert_claim("r5k1/3p4/8/4P3/8/8/8/1N2K3 b - - 0 1", moves, None);
}

#[test]
fn a_castling_right_sets_a_position_apart() {
    let moves = "Rg1+ Kh8 Rh1 Kg8 Rf1 Kh8 Rh1 Kg8";
    assert_claim("6k1/7p/8/8/8/8/7P/4K2R w K - 0 1", moves, None);
    assert_claim("6k1/7p/8/8/8/8/7P/4K2R w - - 0 1", moves, Some(Repetition));
}

#[test]
fn the_side_to_move_sets_a_position_apart() {
    let triangle = "Kb1 Kg8 Kb2 Kh8 Ka1 Kg8 Kb1 Kh8 Kb2 Kg8 Ka1 Kh8";
    assert_claim("7k/7p/8/8/8/8/7P/K7 w", triangle, None);
}

#[test]
fn a_repetition_by_checks_is_a_perpetual_under_casual_only() {
    assert_both(QUEEN, CHECKS, None);
    assert_ends(QUEEN, &CHECKS.repeat(2), Some(PerpetualCheck), None);
    assert_eq!(
        judge(&Chess::fide(), QUEEN, &CHECKS.repeat(2)).1,
        Some(Repetition)
    );
    assert_ends(
        QUEEN,
        &CHECKS.repeat(4),
        Some(PerpetualCheck),
        Some(Repetition),
    );
    // The position that repeats may also be one with the king in check.
    let from_afar = "6k1/6p1/8/8/Q7/8/1q4PP/2r2B1K w - - 0 1";
    assert_ends(
        from_afar,
        &(CHECKS.repeat(2) + "Qe8+"),
        Some(PerpetualCheck),
        None,
    );
}

#[test]
fn one_quiet_move_since_the_first_occurrence_makes_it_a_plain_repetition() {
    assert_claim(
        QUEEN,
        &format!("Qh4 Ra3 Qh5 Ra2 {CHECKS}"),
        Some(Repetition),
    );
    assert_claim(
        QUEEN,
        &format!("{CHECKS} Qh4 Ra3 Qh5 Ra2"),
        Some(Repetition),
    );
}

#[test]
fn a_hundred_quiet_plies_end_a_casual_game_and_a_hundred_and_fifty_any() {
    let after = |plies: u32| format!("6k1/5pp1/7p/8/8/8/P7/1R4K1 w - - {plies} 80");
    assert_claim(&after(98), "Rb8+", None);
    assert_claim(&after(99), "Rb8+", Some(MoveLimit));
    assert_claim(&after(99), "a3", None);
    assert_claim(&after(148), "Rb8+", Some(MoveLimit));
    assert_both(&after(149), "Rb8+", Some(MoveLimit));
}

#[test]
fn checkmate_and_stalemate_come_before_everything() {
    for plies in [99, 149] {
        let fen = format!("6k1/5ppp/8/8/8/8/8/1R4K1 w - - {plies} 80");
        assert_both(&fen, "Rb8#", Some(Checkmate));
        assert_eq!(judge(&Chess::fide(), &fen, "Rb8#").1, None);
    }
    // Also short of material, and past the move limit.
    assert_both("k7/2K5/8/8/8/8/8/6B1 b - - 150 99", "", Some(Stalemate));
    // Also a blockade.
    assert_both("k7/Pp6/1P6/8/8/8/8/7K b", "", Some(Stalemate));
}

#[test]
fn a_dead_position_comes_before_repetition_and_the_move_limit() {
    let kings = "Kf1 Kc8 Kf2 Kc7 ".repeat(4);
    assert_both(
        "8/2k5/8/8/8/8/5K2/8 w - - 150 99",
        &kings,
        Some(InsufficientMaterial),
    );
    assert_both(&format!("{WALL} 150 99"), &kings, Some(DeadPosition));
}

#[test]
fn a_perpetual_and_a_repetition_come_before_the_move_limit() {
    let late = |fen: &str, plies: u32| fen.replace(" 0 1", &format!(" {plies} 99"));
    assert_ends(
        &late(QUEEN, 92),
        &CHECKS.repeat(2),
        Some(PerpetualCheck),
        None,
    );
    assert_claim(&late(START, 92), &KNIGHTS.repeat(2), Some(Repetition));
    assert_both(&late(START, 134), &KNIGHTS.repeat(4), Some(Repetition));
}

#[test]
fn each_ending_has_its_code() {
    for (ending, code) in [
        (Checkmate, "checkmate"),
        (Stalemate, "stalemate"),
        (InsufficientMaterial, "insufficient-material"),
        (DeadPosition, "dead-position"),
        (PerpetualCheck, "perpetual-check"),
        (Repetition, "repetition"),
        (MoveLimit, "move-limit"),
    ] {
        assert_eq!(ending.code(), code);
        assert_eq!(serde_json::to_value(ending).unwrap(), code);
    }
}
