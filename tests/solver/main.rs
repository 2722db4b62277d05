//! The solver and its tables, on games that take a moment. `tests/solver_proof` has the large ones.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "only the example prints all of it")]
#[path = "../../examples/endgames/solver.rs"]
mod retrograde;

mod checks;
mod example;
mod files;
mod games;
mod morris;
#[cfg(unix)]
mod outputs;
mod perfect;
mod plain;
mod play;
mod refusals;
mod values;
