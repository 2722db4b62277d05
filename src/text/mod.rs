//! What all text shares: languages, names and typography.

mod language;
mod names;
pub(crate) mod typography;

pub use language::Language;
pub use names::UnknownName;
