//! What the quick test and the searches allocate.

#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use plansza::{
    Budget, Chess, Game,
    chess::{Color, Position, draws},
};

use crate::position;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(change: isize) {
    let (held, peak) = BYTES.get();
    BYTES.set((held + change, peak.max(held + change)));
}

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the memory came from `System`, with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The most bytes held at once by `work`. A block that grows counts twice while it is copied.
fn peak_bytes<T>(work: impl FnOnce() -> T) -> isize {
    BYTES.set((0, 0));
    std::hint::black_box(work());
    BYTES.get().1
}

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
