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
#[cfg(feature = "diagram")]
mod diagram;
mod game;
mod illegal_move;
mod legality;
mod movegen;
mod notation;
#[cfg(feature = "packed")]
mod packed;
mod position;
mod queries;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod types;
mod words;

pub use board::*;
#[cfg(feature = "diagram")]
pub use diagram::Diagram;
pub use illegal_move::IllegalMove;
pub use position::*;
pub use rules::{Ending, MillRules, Mlynek, Phase, RulesError, WholeTurns};
pub use types::*;
use {position::counters::FEWEST_MEN, types::point::MAX_POINTS};
