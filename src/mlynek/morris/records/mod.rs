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

mod dialect;
mod error;
mod reader;
mod record;
mod result;

pub use error::{Error, ErrorKind};
pub use reader::Reader;
pub use record::{Cursor, EditError, Node, Record};
pub use result::GameResult;

pub use crate::pgn::{Encoding, Limit, Nag, NodeId, Tags, TagsIter};
