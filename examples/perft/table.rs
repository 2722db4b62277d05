//! A transposition table that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::common::Result;

/// The seal is the tag XOR the count, so an entry that two threads tore apart matches no tag.
#[derive(Default)]
struct Entry {
    seal: AtomicU64,
    nodes: AtomicU64,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn new(mib: u16) -> Result<Self> {
        let refusal = || format!("there is no memory for a table of {mib} MiB");
        let length = usize::from(mib) * ((1 << 20) / size_of::<Entry>());
        let mut entries = Vec::new();
        entries.try_reserve_exact(length).map_err(|_| refusal())?;
        entries.resize_with(length, Entry::default);
        Ok(Self(entries))
    }

    pub fn get(&self, key: u64, depth: u8) -> Option<u64> {
        let (entry, tag) = self.find(key, depth);
        let nodes = entry.nodes.load(Relaxed);
        (entry.seal.load(Relaxed) ^ nodes == tag).then_some(nodes)
    }

    pub fn put(&self, key: u64, depth: u8, nodes: u64) {
        let (entry, tag) = self.find(key, depth);
        entry.seal.store(tag ^ nodes, Relaxed);
        entry.nodes.store(nodes, Relaxed);
    }

    fn find(&self, key: u64, depth: u8) -> (&Entry, u64) {
        let tag = key ^ u64::from(depth).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (u128::from(tag) * self.0.len() as u128) >> 64;
        (&self.0[index as usize], tag)
    }
}
