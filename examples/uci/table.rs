//! The transposition table.

use plansza::chess::{Move, Position};

/// What a search to some depth found: the true score lies between the two bounds.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    /// [`Move::bits`], or 0 for no move.
    pub best: u16,
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let entries = (megabytes << 20) / size_of::<Entry>();
        Self(vec![Entry::default(); entries])
    }

    pub fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    pub fn get(&self, position: &Position) -> Option<Entry> {
        let key = position.key();
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    /// Two positions may share a key, so the move is checked.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        Move::from_bits(self.get(position)?.best).filter(|&mv| position.is_legal(mv))
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    fn slot(&self, key: u64) -> usize {
        key as usize % self.0.len()
    }
}
