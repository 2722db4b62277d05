//! Rules for chess and Nine Men's Morris behind one [`Game`] trait: fast move generators, every
//! ending and draw, and a referee that explains itself in English and Polish.
//!
//! ```
//! use plansza::{Chess, Morris, Referee};
//!
//! let mut chess = Referee::new(Chess::default());
//! for mv in ["f3", "e5", "g4", "Qh4#"] {
//!     chess.play_text(mv)?;
//! }
//! assert_eq!(chess.outcome().unwrap().to_string(), "Black wins: checkmate");
//!
//! let mut mill = Referee::new(Morris::default());
//! mill.play_text("d2")?;
//! println!("{}", mill.play_text("d2").unwrap_err()); // There is already a man on d2.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start from | Page in the package's `docs/` |
//! | --- | --- | --- |
//! | Run a game | [`Referee`], with [`Chess`], [`Mlynek`] or [`Morris`] | `referee.md` |
//! | Add an opponent, hints or puzzles | [`search::Search`] | `opponent.md` |
//! | Write an engine | [`Game`], [`chess::Position`] | `engines.md` |
//! | Play random games | [`Game::play_out`] | `random-games.md` |
//! | Train a network | [`Encode`], [`batch::Envs`] | `learning.md` |
//! | Serve games | [`room`], [`AnyGame`] | `server.md` |
//! | Store games | serde, `Referee::pack` | `storage.md` |
//! | Read and write records | `chess::pgn`, `mlynek::morris::records` | `pgn.md`, `records.md` |
//! | Play crazyhouse, atomic and other variants | `chess::variants` | `variants.md` |
//! | Play chess endings perfectly | `chess::syzygy` | `tablebases.md` |
//! | Run another chess engine | `chess::uci` | `other-engines.md` |
//! | Play Morris perfectly | `mlynek::solver` | `solver.md` |
//!
//! | Feature | Default | Adds |
//! | --- | --- | --- |
//! | `std` | yes | Tuned CPU paths, chosen at run time. Without it the crate is `no_std` with `alloc`. |
//! | `chess` | yes | Chess and Chess960 |
//! | `mlynek` | yes | Nine Men's Morris, as `Mlynek` and `Morris`. With `chess`, also `AnyGame`. |
//! | `diagram` | yes | Boards as text and as SVG |
//! | `room` | yes | Clocks and offers, for servers |
//! | `search` | yes | A computer opponent, proofs of wins, and reviews of games |
//! | `serde` | yes | Serialized positions, moves, rules, games and rooms |
//! | `pgn` | yes | `chess::pgn` and `mlynek::morris::records`; implies `std` |
//! | `packed` | yes | `Pack` and `Referee::pack`; implies `serde` |
//! | `variants` | no | `chess::variants`: crazyhouse, atomic and five more; implies `chess` |
//! | `syzygy` | no | `chess::syzygy`: endgame tablebases; implies `std` and `chess` |
//! | `engine` | no | `chess::uci`: a client for engines such as Stockfish; implies `std` and `chess` |
//! | `solver` | no | `mlynek::solver`; implies `std`, `mlynek` and `search`, and needs a C compiler for zstd |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// Some of the shared code serves only one of these.
#![cfg_attr(
    not(all(
        feature = "chess",
        feature = "mlynek",
        feature = "diagram",
        feature = "room"
    )),
    allow(dead_code, unused_imports, unused_macros)
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod batch;
#[cfg(feature = "chess")]
pub mod chess;
// PGN's arrows have a diagram's colours.
#[cfg(any(feature = "diagram", feature = "pgn"))]
pub mod diagram;
#[cfg(feature = "mlynek")]
pub mod mlynek;
#[cfg(feature = "pgn")]
pub mod pgn;
#[cfg(feature = "room")]
pub mod room;
#[cfg(feature = "search")]
pub mod search;

#[cfg(all(feature = "chess", feature = "mlynek"))]
mod any;
mod cpu;
mod game;
#[cfg(feature = "packed")]
mod packed;
mod referee;
#[cfg(feature = "serde")]
mod saved;
mod text;

#[cfg(all(feature = "chess", feature = "mlynek"))]
pub use any::*;
#[cfg(feature = "chess")]
pub use chess::Chess;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use cpu::on_each_path;
pub use game::*;
#[cfg(feature = "mlynek")]
pub use mlynek::{Mlynek, morris::Morris};
#[cfg(feature = "packed")]
pub use packed::{Pack, UnpackError};
pub use referee::*;
pub use text::*;

/// Compiles the code in the README and the manual.
#[cfg(all(doctest, feature = "packed", feature = "pgn"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/diagrams.md")]
#[doc = include_str!("../docs/draws.md")]
#[doc = include_str!("../docs/mlynek.md")]
#[doc = include_str!("../docs/pgn.md")]
#[doc = include_str!("../docs/referee.md")]
#[doc = include_str!("../docs/books.md")]
#[doc = include_str!("../docs/server.md")]
#[doc = include_str!("../docs/storage.md")]
#[doc = include_str!("../docs/morris.md")]
#[doc = include_str!("../docs/engines.md")]
#[doc = include_str!("../docs/opponent.md")]
#[doc = include_str!("../docs/learning.md")]
#[doc = include_str!("../docs/random-games.md")]
#[doc = include_str!("../docs/records.md")]
#[doc = include_str!("../docs/notation.md")]
#[doc = include_str!("../docs/rules.md")]
#[cfg_attr(feature = "variants", doc = include_str!("../docs/variants.md"))]
#[cfg_attr(feature = "syzygy", doc = include_str!("../docs/tablebases.md"))]
#[cfg_attr(feature = "engine", doc = include_str!("../docs/other-engines.md"))]
#[cfg_attr(feature = "solver", doc = include_str!("../docs/solver.md"))]
struct Manual;
