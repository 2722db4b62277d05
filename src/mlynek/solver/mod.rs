//! Solving Młynek, and playing it perfectly. Needs the `solver` feature.
//!
//! A [`Solver`] works out every position of a rule set and writes one file. A [`Table`] reads that
//! file in small pieces, and gives the [`Value`] of a position, of each move, and a best move.
//! Move limits are ignored, so a table serves all rules that differ only in those.
//!
//! ```
//! use plansza::Game;
//! use plansza::mlynek::Mlynek;
//! use plansza::mlynek::solver::{Solver, Table, Value};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("six.table");
//! let game = Mlynek::six();
//! Solver::new(&game).solve(&path)?;
//!
//! let table = Table::open(&path, &game)?;
//! let mut position = game.start();
//! assert_eq!(table.value(&position)?, Value::Draw);
//!
//! let mv = table.best_move(&position)?.expect("the game has only begun");
//! game.play(&mut position, mv)?;
//! assert_eq!(table.value(&position)?, Value::Draw);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each side's wins are proved apart. That side is the attacker, and the other the defender.

mod arrangements;
mod errors;
mod file;
mod geometry;
mod solve;
mod table;
mod value;

pub use errors::{SolveError, TableError};
pub use solve::Solver;
pub use table::{Advice, Solvable, Table};
pub use value::{Census, Value};

/// A side with fewer men, on the board and in hand together, has lost.
const FEWEST_MEN: usize = super::position::counters::FEWEST_MEN as usize;
