//! Perpetual check, and its proofs.

use plansza::{
    Budget, Chess,
    chess::{
        Move, Position, Square,
        draws::{self, Perpetual},
    },
};
use proptest::prelude::*;

use super::{common, has_perpetual, position};

const QUEEN_SWINGS: &str = "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1";

fn proof_of(fen: &str) -> Perpetual {
    draws::perpetual_check(&position(fen), Budget::default())
        .into_proof()
        .unwrap()
}

#[test]
fn known_positions_are_decided() {
    for (fen, expected) in [
        (QUEEN_SWINGS, true),
        // A knight takes every check.
        ("6k1/6p1/5n2/7Q/8/8/rq4PP/7K w", false),
        // The king walks up to a rook, but never escapes a queen.
        ("8/8/8/4k3/8/8/8/KR6 w", false),
        ("8/8/8/4k3/8/8/8/KQ6 w", true),
        // The one way out of the checks is into mate.
        ("4rk2/3R4/5N2/8/8/8/pp6/6K1 w", true),
        // A side that is mated or stalemated gives no check.
        ("1R4k1/5ppp/8/8/8/8/8/6K1 b", false),
        ("7k/5Q2/8/8/8/8/8/6K1 b", false),
    ] {
        assert_eq!(
            has_perpetual(&position(fen), Budget::default()),
            Some(expected),
            "{fen}"
        );
    }
}

#[test]
fn a_budget_that_runs_out_gives_unknown() {
    let queen = position("8/8/8/4k3/8/8/8/KQ6 w");
    for positions in (0..2_000).step_by(37) {
        assert_eq!(has_perpetual(&queen, Budget::new(positions)), None);
    }
}

#[test]
fn a_proof_holds_whatever_the_counters() {
    let later = position("6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 70 90");
    assert!(proof_of(QUEEN_SWINGS).verify(&later));
}

#[test]
fn a_damaged_proof_fails() {
    let (start, proof) = (position(QUEEN_SWINGS), proof_of(QUEEN_SWINGS));
    let pairs: Vec<_> = proof
        .checks()
        .map(|(position, mv)| (*position, mv))
        .collect();
    assert!(Perpetual::from_iter(pairs.clone()).verify(&start));
    assert!(!proof.verify(&Position::start()));
    assert!(!Perpetual::from_iter([]).verify(&start));
    for index in 0..pairs.len() {
        let mut damaged = pairs.clone();
        // A legal move that is no check, and a move that is not legal.
        for to in [Square::H3, Square::H8] {
            damaged[index].1 = Move::new(Square::H2, to);
            assert!(!Perpetual::from_iter(damaged.clone()).verify(&start));
        }
        damaged.remove(index);
        assert!(!Perpetual::from_iter(damaged).verify(&start));
    }
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        next
    })
}

/// Whether the side to move can force this many checks, or mate sooner. `None` if `work` runs out.
fn can_force(position: &Position, checks: u32, work: &mut u32) -> Option<bool> {
    if checks == 0 {
        return Some(true);
    }
    *work = work.checked_sub(1)?;
    'checks: for checked in children(position).filter(Position::is_check) {
        for reply in children(&checked) {
            if !can_force(&reply, checks - 1, work)? {
                continue 'checks;
            }
        }
        return Some(true);
    }
    Some(false)
}

proptest! {
    #![proptest_config(common::cases(300))]

    #[test]
    fn the_answer_agrees_with_a_plain_search(
        choices in prop::collection::vec(any::<u16>(), 40..200),
    ) {
        let positions = common::playout(&Chess::casual(), Position::start(), &choices);
        for position in positions.iter().rev().step_by(40) {
            let answer = has_perpetual(position, Budget::new(1_000));
            if let Some(answer) = answer {
                // A refutation within this budget is too short to hold forty checks.
                let plain = can_force(position, 40, &mut 2_000);
                prop_assert!(plain.is_none_or(|plain| plain == answer), "{position}");
            }
        }
    }
}
