//! The workloads, written once for every contender.

mod host;
pub mod perft;
pub mod playouts;
pub mod search;
pub mod syzygy;
pub mod text;
pub mod worker;
