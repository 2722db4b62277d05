//! PGN, which `plansza.chess.pgn` gives its names.

mod reader;
mod transcript;
mod tree;

pub use reader::PgnReader;
pub use tree::Tree;
