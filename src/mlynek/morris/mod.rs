//! Morris, played step by step.

/// A rule set of the step-by-step game.
#[derive(Debug)]
pub struct Morris;
