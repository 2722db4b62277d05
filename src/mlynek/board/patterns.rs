//! Testing a set of men against 64 patterns at once.

use crate::mlynek::{MAX_POINTS, PointSet};

const BYTES: usize = MAX_POINTS / 8;

/// The most points of a small board: one look-up fewer covers them.
pub(super) const SMALL_POINTS: usize = 24;

/// Up to 64 patterns, each of points that must hold a man and points that must not.
#[derive(Clone, Copy)]
pub(super) struct Patterns {
    used: u64,
    /// The points that any pattern asks about.
    points: u32,
    /// For each point, the patterns that fail without a man there.
    need: [u64; MAX_POINTS],
    /// For each point, the patterns that fail with a man there.
    forbid: [u64; MAX_POINTS],
}

impl Patterns {
    pub(super) const NONE: Self = Self {
        used: 0,
        points: 0,
        need: [0; MAX_POINTS],
        forbid: [0; MAX_POINTS],
    };

    /// Sets pattern number `slot`.
    pub(super) const fn set(&mut self, slot: usize, mut need: u32, mut forbid: u32) {
        self.used |= 1 << slot;
        self.points |= need | forbid;
        while need != 0 {
            self.need[need.trailing_zeros() as usize] |= 1 << slot;
            need &= need - 1;
        }
        while forbid != 0 {
            self.forbid[forbid.trailing_zeros() as usize] |= 1 << slot;
            forbid &= forbid - 1;
        }
    }
}

/// For each value of each byte of a set of men, the patterns that this byte does not rule out.
#[derive(Clone, Copy)]
pub(crate) struct PatternTable([[u64; 256]; BYTES]);

impl PatternTable {
    pub(super) const EMPTY: Self = Self([[0; 256]; BYTES]);

    pub(super) const fn new(patterns: &Patterns) -> Self {
        let mut table = Self([[patterns.used; 256]; BYTES]);
        // The compiler runs this for the built-in boards, so it stops at the last byte in use.
        let mut point = 0;
        while point < MAX_POINTS && patterns.points >> (point / 8 * 8) != 0 {
            // Each point doubles the filled part of its byte's row: without a man, and with one.
            let (row, filled) = (&mut table.0[point / 8], 1 << (point % 8));
            let (with, without) = (!patterns.forbid[point], !patterns.need[point]);
            let mut value = 0;
            while value < filled {
                let fitting = row[value];
                row[filled | value] = fitting & with;
                row[value] = fitting & without;
                value += 1;
            }
            point += 1;
        }
        table
    }

    /// The patterns that `men` fit. `SMALL` promises that the board is small.
    #[inline(always)]
    pub(crate) fn matches<const SMALL: bool>(&self, men: PointSet) -> u64 {
        let [a, b, c, d] = men.0.to_le_bytes();
        let low = self.0[0][a as usize] & self.0[1][b as usize] & self.0[2][c as usize];
        if SMALL {
            low
        } else {
            low & self.0[3][d as usize]
        }
    }
}
