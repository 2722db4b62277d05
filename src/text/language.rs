//! The languages that the crate speaks.

/// A language for messages and for the piece letters of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Polish.
    Polish,
}
