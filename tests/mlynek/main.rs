//! Młynek, through the public API.

#[path = "../common/mod.rs"]
mod common;
#[path = "../reference/mod.rs"]
mod reference;
#[path = "../../examples/endgames/solver.rs"]
mod solver;

mod agreement;
mod boards;
mod endgames;
mod perft;
mod random;
mod refusals;
mod rules;
#[cfg(feature = "serde")]
mod saving;
mod symmetry;
mod text;
