//! Chess movement.

#[path = "../common/mod.rs"]
mod common;

mod perft;
mod queries;
mod setup;
mod suites;
mod vocabulary;
