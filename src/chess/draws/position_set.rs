//! A set of positions that numbers them in the order of their arrival.

use alloc::{vec, vec::Vec};
use core::ops::Index;

use crate::chess::Position;

/// Keys only find the candidates: two positions are one only if they compare equal.
pub(super) struct PositionSet {
    positions: Vec<Position>,
    /// Open addressing, at most half full. A look-up misses the cache once, and in hashbrown twice,
    /// which made long searches a fifth slower.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
struct Slot {
    tag: u32,
    index: u32,
}

const VACANT: Slot = Slot {
    tag: 0,
    index: u32::MAX,
};

impl PositionSet {
    /// A set in which `root` has the number 0.
    pub(super) fn new(root: &Position) -> Self {
        let mut set = Self {
            positions: Vec::with_capacity(32),
            slots: vec![VACANT; 64],
        };
        set.insert(root);
        set
    }

    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    /// The number of a position, and whether it is new. Move counters are ignored.
    #[inline]
    pub(super) fn insert(&mut self, position: &Position) -> (u32, bool) {
        if self.len() * 2 == self.slots.len() {
            self.grow();
        }
        let tag = position.key() as u32;
        let at = self.probe(tag, |index| self[index].repeats(position));
        let is_new = self.slots[at].index == VACANT.index;
        if is_new {
            let index = self.len() as u32;
            self.slots[at] = Slot { tag, index };
            self.positions.push(*position);
        }
        (self.slots[at].index, is_new)
    }

    /// The slot of the match, or else the vacant slot where it belongs.
    #[inline]
    fn probe(&self, tag: u32, is_match: impl Fn(u32) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut at = tag as usize & mask;
        loop {
            let slot = self.slots[at];
            if slot.index == VACANT.index || (slot.tag == tag && is_match(slot.index)) {
                return at;
            }
            at = (at + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![VACANT; self.slots.len() * 2];
        for slot in core::mem::replace(&mut self.slots, larger) {
            if slot.index != VACANT.index {
                let at = self.probe(slot.tag, |_| false);
                self.slots[at] = slot;
            }
        }
    }
}

impl Index<u32> for PositionSet {
    type Output = Position;

    #[inline]
    fn index(&self, index: u32) -> &Position {
        &self.positions[index as usize]
    }
}
