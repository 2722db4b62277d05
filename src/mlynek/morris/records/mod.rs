//! Game records: those of PlayOK and Sanmill are read, and Sanmill's are written.
//!
//! They have PGN's shape and are read by the code that reads chess, so they are forgiven the same
//! things and have the same limits. A [`Reader`] is an iterator of [`Record`]s, [`Node`] walks one
//! step by step, and [`Cursor`] changes it.
//!
//! ```
//! use plansza::mlynek::morris::records::{GameResult, Reader};
//!
//! let file = r#"[Site "PlayOK"] [GameType "70,0"] 1. 1 4 2. 2 5 3. 3x4 {A mill.} 1-0"#;
//! for record in Reader::new(file.as_bytes()) {
//!     let record = record?;
//!     assert_eq!(record.main_line().count(), 6);
//!     assert_eq!(record.result(), GameResult::LightWins);
//!     assert!(record.to_string().contains("1. a7 b6 2. d7 d6 3. g7xb6 {A mill.} 1-0"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod record;
mod rule_set;
mod rules;

pub use record::GameResult;

pub use crate::pgn::{Encoding, Limit, Nag, NodeId, Tags, TagsIter};
use crate::{Morris, pgn};

/// Reads the records of a file, a pipe or a byte slice, one at a time.
///
/// A bad record is an [`Error`], and the next is still read. The reader has its own buffer.
///
/// ```
/// use plansza::{Morris, mlynek::morris::records::Reader};
///
/// let file = "1. a5 c4 1-0  1. d7 *";
/// let records: Vec<_> = Reader::new(file.as_bytes()).rules(Morris::six()).collect();
/// assert!(records[0].is_ok());
/// assert_eq!(records[1].as_ref().unwrap_err().token(), "d7");
/// ```
pub type Reader<R> = pgn::Reader<R, Morris>;

/// A game with its rules, tags, variations, comments, NAGs and result. It displays in Sanmill's
/// form.
///
/// ```
/// use plansza::{Morris, mlynek::morris::records::Record};
///
/// let mut record = Record::new(Morris::morabaraba());
/// record.set_tag("White", "Thabo")?;
/// record.edit().play_text("d6")?.play_text("f4")?.back().play_text("b4")?;
/// assert!(record.to_string().ends_with("[Variant \"Morabaraba\"]\n\n1. d6 f4 (1... b4) *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Record = pgn::Record<Morris>;

/// A point in a record: one step with its notes and the position after it, or the start.
///
/// ```
/// use plansza::mlynek::morris::records::{Node, Record};
///
/// let record: Record = "1. a1 b2 2. d1 d2 3. g1xb2 {first blood} *".parse()?;
/// let steps: Vec<_> = record.main_line().filter_map(Node::text).collect();
/// assert_eq!(steps, ["a1", "b2", "d1", "d2", "g1", "xb2"]);
/// assert_eq!(record.end().comments(), ["first blood"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Node<'a> = pgn::Node<'a, Morris>;

/// A place in a [`Record`] at which to add, annotate and remove steps.
///
/// A step that is played where the line already goes on starts a variation.
///
/// ```
/// use plansza::mlynek::morris::records::Record;
///
/// let mut record: Record = "1. a1 b2 2. d1 d2 *".parse()?;
/// record.edit().play_text("g1xb2")?.back().play_text("xd2")?.add_comment("or this")?;
/// assert!(record.to_string().contains("3. g1 xb2 (3. xd2 {or this}) *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Cursor<'a> = pgn::Cursor<'a, Morris>;

/// What is wrong with a record, and where. It displays as one line.
///
/// Reading goes on with the next record, unless the error [is fatal](pgn::Error::is_fatal).
///
/// ```
/// use plansza::mlynek::morris::records::{ErrorKind, Record};
///
/// let error = "1. d6 f4\n2. d6 *".parse::<Record>().unwrap_err();
/// assert_eq!((error.line(), error.column(), error.token()), (2, 4, "d6"));
/// assert!(matches!(error.kind(), ErrorKind::Illegal(_)));
/// ```
pub type Error = pgn::Error<Morris>;

/// The cause of an [`Error`].
pub type ErrorKind = pgn::ErrorKind<Morris>;

/// Why a change to a record was refused.
pub type EditError = pgn::EditError<Morris>;
