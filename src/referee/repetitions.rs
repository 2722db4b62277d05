//! Counting repetitions in a long game, without reading its whole past after every move.

use alloc::{collections::BTreeMap, vec::Vec};
use core::iter;

use crate::Game;

/// Up to this length, reading the past costs less than keeping an index.
const SHORT_GAME: usize = 512;

/// An index of a game's first positions, by the hash of [`Game::repetition_rule`].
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
    /// Whether the last of `positions` may have stood often enough to end the game.
    pub(super) fn may_end<G: Game>(&mut self, game: &G, positions: &[G::Position]) -> bool {
        positions.len() <= SHORT_GAME || self.reaches_limit(game, positions).unwrap_or(true)
    }

    fn reaches_limit<G: Game>(&mut self, game: &G, positions: &[G::Position]) -> Option<bool> {
        let (_, limit) = game.repetition_rule(positions.last()?)?;
        for position in &positions[self.entries.len()..] {
            let (key, _) = game.repetition_rule(position)?;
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
        Some(self.entries.last()?.occurrences >= limit)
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
