//! How much work a search may do.

/// The most positions that a search may examine before it answers "unknown".
///
/// A budget counts positions, not seconds, so an answer is the same on every machine. The default
/// is ten million. The search for a mate needs a tiny part of that in real games, and uses it up in
/// a few seconds in a composed position that it cannot decide.
///
/// Two searches can run long in real games too: that for a claim of perpetual check, and that for a
/// time-out in a mill game. They take at most 500,000 positions, about a tenth of a second, or a
/// twentieth of the budget if that is more.
///
/// ```
/// use plansza::Budget;
///
/// let hurried = Budget::new(10_000);
/// assert!(hurried < Budget::default());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// A budget of this many positions.
    pub const fn new(positions: u64) -> Self {
        Self(positions)
    }

    /// The number of positions allowed.
    pub const fn positions(self) -> u64 {
        self.0
    }

    /// What a ruling may spend on a search that real games can make long.
    pub(crate) fn reduced(self) -> Self {
        Self(self.0.min(500_000).max(self.0 / 20))
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(10_000_000)
    }
}
