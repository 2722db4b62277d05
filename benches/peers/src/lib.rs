//! The workloads, written once for every contender.

pub mod perft;
pub mod playouts;
pub mod search;
pub mod text;
pub mod worker;
