//! Who can still mate. A label is `W` or `-` for White, then `B` or `-` for Black.

use plansza::{
    Budget, Chess, Game,
    chess::{
        Color, Ending, Position,
        draws::{self, Answer},
    },
};
use proptest::prelude::*;

use super::{can_mate, common, is_called_dead, position};

#[track_caller]
fn assert_label(label: &str, fen: &str) {
    let position = position(fen);
    for (side, mark) in Color::ALL.into_iter().zip(label.chars()) {
        let answer = can_mate(&position, side, Budget::default());
        assert_eq!(answer, Some(mark != '-'), "{side:?} in {fen}");
    }
    assert!(
        label == "--" || !is_called_dead(&Chess::fide(), &position),
        "{fen}"
    );
}

#[test]
fn material_alone_decides_some() {
    assert_label("--", "6k1/8/8/8/8/8/8/1N4K1 w");
    assert_label("WB", "1n4k1/8/8/8/8/8/8/1N4K1 w");
    assert_label("W-", "6k1/8/8/8/8/8/8/1NN3K1 w");
    assert_label("WB", "r5k1/8/8/8/8/8/8/1N4K1 w");
    assert_label("-B", "qq4k1/8/8/8/8/8/8/1N4K1 w");
    assert_label("-B", "r2q2k1/8/8/8/8/8/8/2B3K1 w");
    assert_label("WB", "2b3k1/8/8/8/8/8/8/2B3K1 w");
}

#[test]
fn the_loser_may_have_to_promote() {
    assert_label("WB", "6k1/p7/8/8/8/8/8/2B3K1 w");
    assert_label("WB", "6k1/p7/8/8/8/8/8/1N4K1 w");
}

#[test]
fn a_mate_or_stalemate_on_the_board_comes_first() {
    let mate = position("1R4k1/5ppp/8/8/8/8/8/6K1 b");
    assert_eq!(
        draws::can_mate(&mate, Color::White, Budget::new(0)),
        Answer::Yes(vec![])
    );
    assert_eq!(
        draws::can_mate(&mate, Color::Black, Budget::new(0)),
        Answer::No
    );
    assert_label("--", "7k/5Q2/8/8/8/8/8/6K1 b");
    // No move gives this double check, and the material could mate in no other way.
    assert_label("W-", "5B2/7r/5K1k/7r/8/4B3/8/8 b");
}

#[test]
fn a_capture_en_passant_opens_a_wall() {
    let wall = "4k3/8/8/p1p1p1p1/PpP1P1P1/1P6/8/4K3 b -";
    assert_label("--", &format!("{wall} -"));
    assert_label("WB", &format!("{wall} a3"));
    // The double step is still to come.
    assert_label("WB", "4k3/8/8/p1p1p1p1/1pP1P1P1/1P6/P7/4K3 w");
}

#[test]
fn castling_in_chess960_frees_men_who_cannot_move() {
    let cage = "7k/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b";
    assert_label("--", &format!("{cage} -"));
    assert_label("WB", &format!("{cage} G"));
}

#[test]
fn a_king_that_could_only_stalemate_opens_nothing() {
    let fen = "8/b1b5/k6p/5p1P/5p2/5PpK/6P1/8 w";
    assert_label("--", fen);
    assert!(is_called_dead(&Chess::casual(), &position(fen)));
}

#[test]
fn a_mate_that_no_last_move_could_allow_is_found_when_it_is_next() {
    // White could not have come from h3 with the black king on h2, yet Be7 mates now.
    assert_label("-B", "8/8/3b3p/5p1P/5p1K/5Pp1/6Pk/8 b");
    assert_label("--", "8/8/3b3p/5p1P/5p1K/5Pp1/6P1/6k1 b");
}

#[test]
fn absurd_material_is_searched_like_any_other() {
    assert_label(
        "WB",
        "knnnnnnn/nnnnnnnn/nnnnnnnn/8/8/NNNNNNNN/NNNNNNNN/NNNNNNNK w",
    );
    assert_label(
        "--",
        "4k3/p1p1p1p1/p1p1p1p1/p1p1p1p1/P1P1P1P1/P1P1P1P1/P1P1P1P1/4K3 w",
    );
    assert_label("W-", "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQRQQQK w");
}

#[test]
fn a_budget_that_runs_out_gives_unknown_and_no_draw() {
    let start = Position::start();
    for positions in [0, 1, 5] {
        let budget = Budget::new(positions);
        assert_eq!(
            draws::can_mate(&start, Color::White, budget),
            Answer::Unknown
        );
        assert!(Chess::fide().can_win(&start, Color::White.into(), budget));
        assert_eq!(Chess::casual().provable_draw(&start, budget), None);
    }
    assert_eq!(
        can_mate(&start, Color::White, Budget::new(u64::MAX)),
        Some(true)
    );
}

proptest! {
    #![proptest_config(common::cases(150))]

    #[test]
    fn a_game_ends_in_mate_or_stalemate_exactly_when_there_is_no_move(
        choices in prop::collection::vec(any::<u16>(), 400),
    ) {
        for position in common::playout(&Chess::casual(), Position::start(), &choices) {
            let reason = Chess::casual().outcome(&position, &[]).map(|outcome| outcome.reason());
            let is_stuck = matches!(reason, Some(Ending::Checkmate | Ending::Stalemate));
            prop_assert_eq!(is_stuck, position.legal_moves().is_empty(), "{}", position);
        }
    }

    #[test]
    fn whoever_mates_in_a_game_could_do_so_all_along(
        number in 0..960_u32,
        choices in prop::collection::vec(any::<u16>(), 0..300),
    ) {
        let start = Position::chess960(number).unwrap();
        let positions = common::playout(&Chess::fide(), start, &choices);
        for side in Color::ALL {
            let mut can_later = false;
            for position in positions.iter().rev().step_by(25) {
                let answer = can_mate(position, side, Budget::new(20_000));
                prop_assert!(!can_later || answer != Some(false), "{position}");
                prop_assert!(answer != Some(true) || !is_called_dead(&Chess::fide(), position));
                can_later |= answer == Some(true);
            }
        }
    }
}
