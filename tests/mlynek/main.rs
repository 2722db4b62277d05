//! The tests of Młynek in whole turns, and of Morris in single steps.

#[path = "../common/mod.rs"]
mod common;

mod engine;
mod random;
mod records;
mod reference;
mod steps;
mod turns;
