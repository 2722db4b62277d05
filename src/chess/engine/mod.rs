//! What a search and its evaluation ask of a position, beyond the rules.

mod changes;
mod exchange;
mod keys;
mod reflections;

pub use changes::Changes;

use super::{Position, draws::dead::material};

impl Position {
    /// Whether neither side has the men for a mate, however they stand.
    ///
    /// That is so with bare kings, with one knight, and with only bishops on squares of one colour.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1".parse()?;
    /// assert!(position.has_insufficient_material());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        material::is_insufficient(self)
    }
}
