//! Chess and its variants under python-chess's names.

mod board;
mod engine;
mod fen;
mod legal_moves;
mod line;
mod lookups;
mod move_iterator;
mod moves;
mod pgn;
mod pickling;
mod pieces;
mod squares;
mod variant_names;

pub use board::Board;
pub use engine::Engine;
pub use legal_moves::LegalMoves;
pub use lookups::{Book, Tablebase, zobrist_hash};
pub use moves::Move;
pub use pgn::{PgnReader, Tree};
pub use pieces::Piece;
pub use squares::SquareSet;
pub use variant_names::uci_variant;
