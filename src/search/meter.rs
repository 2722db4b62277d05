//! Holding a search to its limits.

#[cfg(feature = "std")]
use std::time::Instant;

use super::{DEFAULT_NODES, Search};

/// So many positions pass between two looks at the clock.
const INTERVAL: u64 = 64;

pub(crate) struct Meter<'a> {
    pub(super) nodes: u64,
    most_nodes: u64,
    next_look: u64,
    #[cfg(feature = "std")]
    clock: Option<(Instant, core::time::Duration)>,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl<'a> Meter<'a> {
    /// Allows one of `parts` equal parts of the search's limits, from now. Work that no other limit
    /// bounds gets the default number of positions.
    pub(crate) fn new(search: &Search<'a>, parts: u32, is_bounded: bool) -> Self {
        #[cfg(feature = "std")]
        let is_bounded = is_bounded || search.time.is_some();
        let default = if is_bounded { u64::MAX } else { DEFAULT_NODES };
        Self {
            nodes: 0,
            most_nodes: search.nodes.unwrap_or(default) / u64::from(parts),
            next_look: 0,
            #[cfg(feature = "std")]
            clock: search.time.map(|time| (Instant::now(), time / parts)),
            stop: search.stop,
        }
    }

    /// Counts positions, or gives `None` if the search must stop. It then always does.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: u64) -> Option<()> {
        self.nodes += nodes;
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + INTERVAL;
            if self.is_interrupted(1) {
                self.most_nodes = 0;
            }
        }
        (self.nodes <= self.most_nodes).then_some(())
    }

    pub(super) fn is_in_first_half(&self) -> bool {
        self.nodes < self.most_nodes / 2 && !self.is_interrupted(2)
    }

    /// Whether the search is told to stop, or the first of so many parts of its time is over.
    #[allow(unused_variables)]
    fn is_interrupted(&self, parts: u32) -> bool {
        #[cfg(feature = "std")]
        if (self.clock).is_some_and(|(started, time)| started.elapsed() >= time / parts) {
            return true;
        }
        self.stop.is_some_and(|stop| stop())
    }
}
