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
pub mod book;
pub mod draws;
#[cfg(feature = "pgn")]
pub mod pgn;
#[cfg(feature = "syzygy")]
pub mod syzygy;
#[cfg(feature = "engine")]
pub mod uci;
#[cfg(feature = "variants")]
pub mod variants;

#[cfg(feature = "diagram")]
mod diagram;
mod encode;
mod engine;
#[cfg(feature = "search")]
mod evaluation;
mod legality;
mod material;
mod movegen;
mod notation;
#[cfg(feature = "packed")]
mod packed;
mod playouts;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod types;

#[cfg(feature = "diagram")]
pub use diagram::*;
pub use engine::*;
pub use legality::*;
pub use movegen::*;
pub use notation::*;
pub use position::*;
pub use rules::*;
pub use types::*;
