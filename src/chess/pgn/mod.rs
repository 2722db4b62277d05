//! Reading and writing PGN, as it is really saved.
//!
//! A [`Reader`] is an iterator of [`Game`]s, and a game displays in the standard's export format.
//!
//! ```
//! use plansza::chess::pgn::{GameResult, Reader};
//!
//! let file = r#"
//!     [White "Fool"]
//!     1. f3 e5 2. g4?? {The only way to lose at once.} (2. e4) Qh4# 0-1
//! "#;
//! for game in Reader::new(file.as_bytes()) {
//!     let game = game?;
//!     assert_eq!(game.tag("White"), Some("Fool"));
//!     assert_eq!(game.main_line().count(), 4);
//!     assert_eq!(game.result(), GameResult::BlackWins);
//!     assert!(game.to_string().contains("2. g4 $4 {The only way to lose at once.} (2. e4)"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | keep, walk, edit or write games | [`Reader`] as an iterator, [`Game`], [`Node`], [`Cursor`] |
//! | choose games by their tags | [`Reader::next_entry`] |
//! | see every position, fast and in constant memory | [`Entry::replay`] |
//! | see the movetext without playing it | [`Entry::tokens`] |
//! | read or set clocks, evaluations and arrows | [`Node::clock`], [`Cursor::set_clock`] and their kin |
//! | share a file among threads | [`Reader::split_off`] |
//! | save a game that was played, or play on | [`Game::from_referee`], [`Game::to_referee`] |
//!
//! The reader forgives the ways in which files depart from the standard, as long as their meaning
//! is plain. Anything else is an [`Error`] for that game alone, with its line and column. Sizes
//! are bounded by each [`Limit`].

mod commands;
mod dialect;
mod entry;
mod error;
mod game;
mod moves;
mod reader;
mod referee;
mod replay;
mod tokens;

pub use commands::Eval;
pub use entry::Entry;
pub use error::{Error, ErrorKind};
pub use game::{Cursor, EditError, Game, Node};
pub use moves::{MoveText, Ply};
pub use reader::Reader;
pub use referee::ToRefereeError;
pub use replay::{Event, Replay};
pub use tokens::{Token, Tokens};

pub use crate::pgn::{Comment, Encoding, GameResult, Limit, Nag, NodeId, Tags, TagsIter};

type Scanner<R> = crate::pgn::Scanner<R, dialect::Algebraic>;
