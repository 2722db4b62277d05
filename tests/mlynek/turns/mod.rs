//! Młynek, through the public API.

use crate::common;
use crate::reference;
#[path = "../../../examples/endgames/solver.rs"]
mod solver;

mod agreement;
mod boards;
mod endgames;
mod perft;
use crate::random;
mod refusals;
mod rules;
mod saving;
mod symmetry;
mod text;
