//! What all text shares: languages and typography.

mod language;
pub(crate) mod typography;

pub use language::Language;
