//! A transposition table that grows with the search.

use alloc::{vec, vec::Vec};

const FIRST_SLOTS: usize = 256;

#[derive(Clone)]
pub(super) struct Slots<T> {
    slots: Vec<Option<(u64, T)>>,
    most_slots: usize,
    stores: usize,
}

impl<T: Clone> Slots<T> {
    /// The caller states the size of a slot, since its true size may differ between machines.
    pub(super) fn new(bytes: usize, slot_bytes: usize) -> Self {
        Self {
            slots: vec![None; FIRST_SLOTS],
            most_slots: bytes / slot_bytes,
            stores: 0,
        }
    }

    /// Sets another limit, and forgets everything if that is less than it has.
    pub(super) fn limit(&mut self, bytes: usize, slot_bytes: usize) {
        self.most_slots = bytes / slot_bytes;
        if self.slots.len() > self.most_slots.max(FIRST_SLOTS) {
            *self = Self::new(bytes, slot_bytes);
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<&T> {
        let (stored_key, value) = self.slots[self.index(key)].as_ref()?;
        (*stored_key == key).then_some(value)
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, value: T) {
        let length = self.slots.len();
        self.stores = self.stores.saturating_add(1);
        if self.stores > length / 2 && length <= self.most_slots / 2 {
            // Each entry is then in both halves, so one of the two is where its key leads.
            match self.slots.try_reserve_exact(length) {
                Ok(()) => self.slots.extend_from_within(..),
                Err(_) => self.most_slots = length,
            }
        }
        let index = self.index(key);
        self.slots[index] = Some((key, value));
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
