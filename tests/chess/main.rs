//! The tests of chess.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/peak_bytes.rs"]
mod peak_bytes;

mod analysis;
mod book;
mod diagrams;
mod draws;
mod engine;
mod moves;
mod pgn;
mod reference;
#[cfg(feature = "syzygy")]
mod syzygy;
mod text;
#[cfg(all(feature = "engine", unix))]
mod uci_client;
#[cfg(feature = "variants")]
mod variants;
