//! Chess movement.

#[path = "../common/mod.rs"]
mod common;

mod perft;
