//! What the quick test and the searches allocate.

use plansza::{
    Budget, Chess, Game,
    chess::{Color, Position, draws},
};

use super::{peak_bytes::peak_bytes, position};

#[test]
fn the_quick_test_allocates_nothing() {
    for fen in [
        "8/2k5/8/1p2p2p/1P2P2P/8/5K2/8 w",
        "8/8/3b3p/5p1P/3b1p1K/5Pp1/6P1/5kb1 b",
        "k7/2Q5/8/8/8/8/6q1/7K w",
        "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQRQQQK w",
    ] {
        let position = position(fen);
        for rules in [Chess::casual(), Chess::fide()] {
            assert_eq!(peak_bytes(|| rules.outcome(&position, &[])), 0, "{fen}");
        }
    }
}

#[test]
fn an_easy_question_takes_little_memory_whatever_the_budget() {
    let (start, budget) = (Position::start(), Budget::new(u64::MAX));
    assert!((1..16 << 10).contains(&peak_bytes(|| draws::can_mate(
        &start,
        Color::White,
        budget
    ))));
    assert!((1..16 << 10).contains(&peak_bytes(|| draws::perpetual_check(&start, budget))));
}

#[test]
#[ignore = "slow: it fills both searches to their limits"]
fn no_budget_takes_more_than_256_mib() {
    let budget = Budget::new(u64::MAX);
    let locked = position("B2b4/8/8/4k2B/1p1p1p1p/1PpP1P1P/K1P5/RB4b1 b");
    let checks = position("6k1/6p1/5p1p/1N2p3/2P1Q3/1q6/p2K1PPP/8 w");
    for peak in [
        peak_bytes(|| draws::can_mate(&locked, Color::White, budget)),
        peak_bytes(|| draws::perpetual_check(&checks, budget)),
    ] {
        println!("{} MiB", peak >> 20);
        assert!((64 << 20..256 << 20).contains(&peak), "{peak}");
    }
}
