//! Morris, played step by step, under the rules of many regions.
//!
//! A [`Move`] of [`Morris`] is one step: a placement, a slide or flight, or a capture. A player who
//! owes a capture stays on turn. That is what a board on a screen, a learning agent and most local
//! rules need; for search, the whole turns of [`Mlynek`](super::Mlynek) are quicker. Boards, points,
//! colours, endings and refusals are those of the [parent module](super).
//!
//! ```
//! use plansza::{Morris, Player, Referee};
//!
//! let mut mill = Referee::new(Morris::standard());
//! for step in ["a1", "b2", "d1", "d2", "g1"] {
//!     mill.play_text(step)?;
//! }
//! // Light has closed a mill, and may take either of two men.
//! assert_eq!((mill.turn(), mill.legal_moves().len()), (Player::First, 2));
//! mill.play_text("xb2")?;
//! assert_eq!(mill.turn(), Player::Second);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "pgn")]
pub mod records;

mod convert;
mod encode;
mod game;
mod legality;
mod movegen;
mod moves;
mod notation;
#[cfg(feature = "packed")]
mod packed;
mod play;
mod playouts;
mod position;
mod queries;
#[cfg(feature = "serde")]
mod saved;
mod settings;
mod winnable;

pub use super::PositionError;
pub use super::rules::{Blocked, DoubleMill, FullBoard, LocalRules, Morris, PlacingMill};
pub use convert::ConversionError;
pub use moves::Move;
pub use position::Position;

/// A picture of a position, as text or as SVG. It displays as ASCII text.
///
/// It is a [`mlynek::Diagram`](super::Diagram) that also shows the marked points and, while a capture is owed, the
/// men that may be taken.
///
/// ```
/// use plansza::{Morris, Referee, mlynek::morris::Diagram};
///
/// let mut mill = Referee::new(Morris::standard());
/// for step in ["a1", "d7", "d1", "d2", "g1"] {
///     mill.play_text(step)?;
/// }
/// let diagram = Diagram::new(mill.game(), mill.position());
/// assert!(diagram.to_string().starts_with("7  . ---------{B}--------- .\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "diagram")]
pub type Diagram<'a> = super::Diagram<'a, LocalRules>;
