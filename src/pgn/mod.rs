//! What the records of all games share of PGN.
//!
//! Bytes pass from `input` through `source` and `lexer` to `scanner`, which finds the games and
//! their tags. `build` plays what it finds into a `tree`, and `write` turns that into text again.
//! A game joins in through the two traits of `dialect`, and gets its public types from `api`.

pub(crate) mod api;

mod build;
mod comment;
mod dialect;
mod encoding;
mod error;
mod input;
mod lexer;
mod limit;
mod lines;
mod links;
mod marks;
mod record;
mod scanner;
mod source;
mod tags;
mod tree;
mod write;

pub use comment::Comment;
pub use encoding::Encoding;
pub use limit::Limit;
pub use marks::{GameResult, Nag};
pub use tags::{Tags, TagsIter};
pub use tree::NodeId;

pub(crate) use comment::clean_comment;
pub(crate) use dialect::{Dialect, Rules, Steps};
pub(crate) use error::{Details, Fault};
pub(crate) use input::Input;
pub(crate) use record::Record;
pub(crate) use scanner::{Item, Scanner};
pub(crate) use tags::{is_valid_name, start_tag, variant_key};
pub(crate) use tree::Tree;
