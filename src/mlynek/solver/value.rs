//! What perfect play comes to.

use core::{fmt, ops::Not};

/// The result of perfect play, for the side to move. The better value is the greater.
///
/// ```
/// use plansza::mlynek::solver::Value;
///
/// assert!(Value::Win > Value::Draw);
/// assert_eq!((!Value::Win).to_string(), "loss");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl Value {
    /// The stable code: `loss`, `draw` or `win`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

impl Not for Value {
    type Output = Self;

    /// The same result, for the other side.
    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// How many positions of one ending have each value. Symmetric positions count once.
///
/// [`Table::census`](super::Table::census) gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Census(pub(super) [u64; 3]);

impl Census {
    /// The number of positions that have this value for the side to move.
    pub const fn count(&self, value: Value) -> u64 {
        let [wins, draws, losses] = self.0;
        [losses, draws, wins][value as usize]
    }
}
