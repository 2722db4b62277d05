//! The words of chess: squares, men, sets of squares, moves and castling.

mod bitboard;
pub(super) mod castling;
mod moves;
mod piece;
mod square;

pub use bitboard::{Bitboard, BitboardIter};
pub use castling::{CastlingRights, CastlingSide};
pub use moves::Move;
pub use piece::{Color, Kind, Piece};
pub use square::{File, Rank, Square};
