//! What one search leaves to the next.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::{order::HISTORY_SLOTS, slots::Slots};

pub(super) const ENTRY_BYTES: usize = 16;

/// What [`Search::analyse`](super::Search::analyse) has learnt of positions and moves.
///
/// Keep one for a whole game, and each search goes on from the last. Take a new one for other
/// rules or another level. The [limit on memory](super::Search::with_memory) is for this.
#[derive(Clone)]
pub struct Memory {
    pub(super) positions: Slots<Entry>,
    pub(super) history: Vec<i16>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            positions: Slots::new(0, ENTRY_BYTES),
            history: vec![0; HISTORY_SLOTS],
        }
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: u32,
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}
