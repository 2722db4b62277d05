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
pub mod room;

mod any;
mod cpu;
mod game;
#[cfg(feature = "packed")]
mod packed;
#[cfg(feature = "pgn")]
mod pgn;
mod referee;
mod text;

pub use any::*;
pub use chess::Chess;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use cpu::on_each_path;
pub use game::*;
pub use mlynek::{Mlynek, morris::Morris};
#[cfg(feature = "packed")]
pub use packed::{Pack, UnpackError};
pub use referee::*;
pub use text::*;

/// Compiles the code in the manual.
#[cfg(all(doctest, feature = "pgn", feature = "serde"))]
#[doc = include_str!("../docs/diagrams.md")]
#[doc = include_str!("../docs/draws.md")]
#[doc = include_str!("../docs/mlynek.md")]
#[doc = include_str!("../docs/pgn.md")]
#[doc = include_str!("../docs/referee.md")]
#[doc = include_str!("../docs/books.md")]
#[doc = include_str!("../docs/server.md")]
#[doc = include_str!("../docs/storage.md")]
#[doc = include_str!("../docs/morris.md")]
struct Manual;
