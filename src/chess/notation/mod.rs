//! Chess as text.

mod fen;

pub use fen::PositionError;
