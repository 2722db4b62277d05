//! Młynek, or Nine Men's Morris, on any board of points and lines.
//!
//! [`Mlynek`] is a rule set: a [`Board`] and a few settings. A [`Position`] and a [`Move`] refer to
//! [`Point`]s by number, so they mean something only together with their rules. A move is a whole
//! turn; [`morris`] plays the same boards step by step, under more rules.
//!
//! ```
//! use plansza::mlynek::{Color, Mlynek};
//! use plansza::{Game, Notation};
//!
//! let game = Mlynek::polish();
//! let mut position = game.start();
//! for text in ["a1", "b2", "d1", "d2", "g1xb2"] {
//!     let mv = game.read_move(&position, text)?;
//!     game.play(&mut position, mv)?;
//! }
//! assert_eq!(game.write_position(&position), ".../.../.../....../.../.W./BBB w 6 7 0 3");
//! assert_eq!(game.men_in_mills(&position, Color::Dark).len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod morris;
#[cfg(feature = "solver")]
pub mod solver;

mod board;
mod color;
#[cfg(feature = "diagram")]
mod diagram;
#[cfg(feature = "search")]
mod evaluation;
mod illegal_move;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod turns;
mod words;

pub use board::*;
pub use color::Color;
#[cfg(feature = "diagram")]
pub use diagram::Diagram;
pub use illegal_move::IllegalMove;
pub use position::*;
pub use rules::{Ending, MillRules, Mlynek, Phase, RulesError, WholeTurns};
pub use turns::moves::Move;
use {board::point::MAX_POINTS, position::counters::FEWEST_MEN, turns::position};
