//! How much work a search may do.

/// The most positions that a search may examine before it answers "unknown".
///
/// A budget counts positions, not seconds, so an answer is the same on every machine. The default
/// is ten million, which a chess search that cannot decide uses up in a few seconds.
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
    #[must_use]
    pub const fn new(positions: u64) -> Self {
        Self(positions)
    }

    /// The number of positions allowed.
    #[must_use]
    pub const fn positions(self) -> u64 {
        self.0
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(10_000_000)
    }
}
