//! The tests of what all games share.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/peak_bytes.rs"]
mod peak_bytes;

mod allocations;
mod batch;
mod diagrams;
mod encode;
mod findings;
mod laws;
mod leaflet;
mod limits;
mod packed;
mod perft_example;
mod referee;
mod room;
mod search;
