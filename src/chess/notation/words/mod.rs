//! What chess says to people, one file a language.

pub(crate) mod english;
pub(crate) mod polish;
