#![doc = include_str!("../README.md")]
#![no_std]
// The README shows a whole program.
#![allow(clippy::needless_doctest_main)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod chess;
pub mod diagram;
pub mod mlynek;

mod budget;
mod cpu;
mod game;
mod move_list;
mod notation;
mod outcome;
mod perft;
mod referee;

pub use budget::Budget;
pub use chess::Chess;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use cpu::on_each_path;
pub use game::{ForeignPosition, Game, Keyed};
pub use mlynek::Mlynek;
pub use move_list::{MoveList, MoveListIter};
pub use notation::{Language, Notation, ReadMoveError};
pub use outcome::{Outcome, Player};
pub use perft::{divide, perft};
pub use referee::{Reason, RecordError, Referee, Refusal, RefusalKind, Undone, Verdict};

/// Compiles the code in the manual.
#[cfg(all(doctest, feature = "pgn", feature = "serde"))]
#[doc = include_str!("../docs/diagrams.md")]
#[doc = include_str!("../docs/draws.md")]
#[doc = include_str!("../docs/mlynek.md")]
#[doc = include_str!("../docs/pgn.md")]
#[doc = include_str!("../docs/referee.md")]
struct Manual;
