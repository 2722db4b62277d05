//! Morris step by step, through the public API.

#[path = "../common/mod.rs"]
mod common;

mod sanmill_games;
