//! Morris, played step by step.

#[cfg(feature = "pgn")]
pub mod records;

mod encode;

/// A rule set of the step-by-step game.
#[derive(Debug)]
pub struct Morris;
