//! What all text shares: languages, names, typography and the trimmings of a typed move.

mod language;
mod names;
mod typed_move;
pub(crate) mod typography;

pub use language::Language;
pub use names::UnknownName;
pub(crate) use typed_move::bare_move;
