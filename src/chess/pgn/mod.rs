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
//! | read crazyhouse and other variants | `chess::variants::pgn` |
//! | share a file among threads | [`Reader::split_off`] |
//! | save a game that was played, or play on | [`Game::from_referee`], [`Game::to_referee`] |
//!
//! The reader forgives the ways in which files depart from the standard, as long as their meaning
//! is plain. Anything else is an [`Error`] for that game alone, with its line and column. Sizes
//! are bounded by each [`Limit`].

mod commands;
mod game;
mod moves;
mod referee;
mod replay;
pub(super) mod rules;
mod tokens;

pub use commands::Eval;
pub use moves::{MoveText, Ply};
pub use referee::ToRefereeError;
pub use replay::{Event, Replay};
pub use tokens::{Token, Tokens};

pub use crate::pgn::{Comment, Encoding, GameResult, Limit, Nag, NodeId, Tags, TagsIter};
use crate::{Chess, pgn};
use rules::ChessRules;

/// Reads the games of a file, a pipe or a byte slice.
pub type Reader<R> = pgn::Reader<R, Chess>;

/// A game of which only the tags have been read.
pub type Entry<'a, R> = pgn::Entry<'a, R, Chess>;

/// A game with its tags, variations, comments, NAGs and result.
///
/// ```
/// use plansza::chess::pgn::{Game, GameResult, Nag};
///
/// let mut game = Game::new();
/// game.set_tag("White", "Najdorf")?;
/// let mut cursor = game.edit();
/// cursor.play_text("e4")?.play_text("c5")?.add_nag(Nag::GOOD)?;
/// cursor.back().play_text("e5")?.add_comment("quieter")?;
/// game.set_result(GameResult::Draw);
///
/// let text = game.to_string();
/// assert!(text.ends_with("1. e4 c5 $1 (1... e5 {quieter}) 1/2-1/2\n\n"));
/// assert_eq!(text.parse::<Game>()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = pgn::Record<Chess>;

/// A point in a game: a move with its notes and the position after it, or the start.
///
/// ```
/// use plansza::chess::pgn::Game;
///
/// let game: Game = "1. e4 c5 {Sicilian} (1... e6) (1... c6) 2. Nf3 *".parse()?;
/// let e4 = game.start().next().unwrap();
/// let replies: Vec<_> = e4.children().filter_map(|reply| reply.san()).collect();
/// assert_eq!(replies, ["c5", "e6", "c6"]);
/// assert_eq!(e4.next().unwrap().comments(), ["Sicilian"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Node<'a> = pgn::Node<'a, Chess>;

/// A place in a [`Game`] at which to add, annotate and remove moves.
///
/// A move that is played where the line already goes on starts a variation.
///
/// ```
/// use plansza::chess::pgn::Game;
///
/// let mut game: Game = "1. d4 d5 *".parse()?;
/// game.edit().back().play_text("Nf6")?.promote()?.play_text("c4")?;
/// assert!(game.to_string().contains("1. d4 Nf6 (1... d5) 2. c4 *"));
/// assert!(game.edit().play_text("Ke7").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Cursor<'a> = pgn::Cursor<'a, Chess>;

/// What is wrong with a game, and where. It displays as one line.
///
/// Reading goes on with the next game, unless the error [is fatal](pgn::Error::is_fatal).
///
/// ```
/// use plansza::chess::pgn::{ErrorKind, Game};
///
/// let error = "1. e4 e5\n2. Ke3 *".parse::<Game>().unwrap_err();
/// assert_eq!((error.game(), error.line(), error.column()), (1, 2, 4));
/// assert_eq!(error.token(), "Ke3");
/// assert!(matches!(error.kind(), ErrorKind::Illegal(_)));
/// ```
pub type Error = pgn::Error<Chess>;

/// The cause of an [`Error`].
pub type ErrorKind = pgn::ErrorKind<Chess>;

/// Why a change to a game was refused.
pub type EditError = pgn::EditError<Chess>;

type Scanner<R> = pgn::Scanner<R, Chess>;
