//! Counting repetitions in a long game, without reading its whole past after every move.

use alloc::{collections::BTreeMap, vec::Vec};
use core::iter;

use crate::Game;

/// Up to this length, reading the past costs less than keeping an index.
const SHORT_GAME: usize = 512;

/// An index of a game's first positions, by [`Game::repetition_key`].
#[derive(Clone, Debug, Default)]
pub(super) struct Repetitions {
    /// The last position with each key.
    latest: BTreeMap<u64, usize>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    key: u64,
    /// The position before it with the same key.
    earlier: Option<usize>,
    occurrences: usize,
}

impl Repetitions {
    /// How often the last of `positions` has stood. `None` if the game is short or has no keys.
    pub(super) fn count<G: Game>(&mut self, game: &G, positions: &[G::Position]) -> Option<usize> {
        if positions.len() <= SHORT_GAME {
            return None;
        }
        for position in &positions[self.entries.len()..] {
            let key = game.repetition_key(position)?;
            let earlier = self.latest.insert(key, self.entries.len());
            // Two positions may share a key without being the same.
            let same = iter::successors(earlier, |&index| self.entries[index].earlier)
                .find(|&index| game.same_position(&positions[index], position));
            let occurrences = same.map_or(0, |index| self.entries[index].occurrences) + 1;
            self.entries.push(Entry {
                key,
                earlier,
                occurrences,
            });
        }
        Some(self.entries.last()?.occurrences)
    }

    /// Forgets all but the first `len` positions.
    pub(super) fn truncate(&mut self, len: usize) {
        for entry in self.entries.drain(len.min(self.entries.len())..).rev() {
            match entry.earlier {
                Some(index) => self.latest.insert(entry.key, index),
                None => self.latest.remove(&entry.key),
            };
        }
    }
}
