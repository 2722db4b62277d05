//! Chess and Chess960.
//!
//! [`Chess`] is the rule set, which decides how games end. Movement needs no rule set, so a
//! [`Position`] lists, checks and plays moves by itself.
//!
//! ```
//! use plansza::chess::{Move, Position, Square};
//!
//! let mut position = Position::start();
//! assert_eq!(position.legal_moves().len(), 20);
//! position.play(Move::new(Square::E2, Square::E4))?;
//! assert_eq!(
//!     position.to_string(),
//!     "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod attacks;
pub mod draws;
#[cfg(feature = "pgn")]
pub mod pgn;

mod bitboard;
mod castling;
mod counters;
mod diagram;
mod endings;
mod faults;
mod illegal;
mod legality;
mod men;
mod movegen;
mod moves;
mod notation;
mod piece;
mod play;
mod polyglot;
mod position;
mod rights;
mod rules;
mod setup;
mod square;
mod starts;
mod zobrist;

pub use bitboard::{Bitboard, BitboardIter};
pub use castling::{CastlingRights, CastlingSide};
pub use diagram::Diagram;
pub use endings::Ending;
pub use faults::Faults;
pub use illegal::IllegalMove;
pub use moves::Move;
pub use notation::{MoveFormat, ParseMoveError, ParseSquareError, PositionError, PositionField};
pub use piece::{Color, Kind, Piece};
pub use position::Position;
pub use rules::Chess;
pub use setup::{Setup, SetupError};
pub use square::{File, Rank, Square};
