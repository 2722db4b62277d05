//! Młynek, or Nine Men's Morris, on any board of points and lines.
//!
//! [`Mlynek`] is a rule set: a [`Board`] and a few settings. A [`Position`] and a [`Move`] speak of
//! [`Point`]s by number, so they mean something only together with their rules.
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

mod board;
mod color;
mod diagram;
mod endings;
mod game;
mod illegal;
mod ledger;
mod movegen;
mod moves;
mod notation;
mod point;
mod position;
mod queries;
mod rules;
#[cfg(feature = "serde")]
mod saving;
mod settings;
mod symmetry;

pub use board::{Board, BoardBuilder, BoardError};
pub use color::Color;
pub use diagram::Diagram;
pub use endings::Ending;
pub use illegal::IllegalMove;
pub use moves::Move;
pub use point::{Point, PointSet, PointSetIter};
pub use position::{Position, PositionError, PositionField};
pub use queries::Phase;
pub use rules::{Mlynek, RulesError};
pub use symmetry::{Symmetries, Symmetry, SymmetryError};
