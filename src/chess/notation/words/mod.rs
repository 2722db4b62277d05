//! What chess says to people. A language is one file here, and one arm in [`of`].

mod english;
mod polish;

use alloc::string::String;

use super::{Letters, PositionError};
use crate::{
    Language,
    chess::{Chess, Color, Ending, IllegalMove},
};

/// All the words of one language. [`Notation`](crate::Notation) says what form each takes.
pub(crate) trait Words {
    /// The piece letters of its records.
    fn letters(&self) -> Letters;
    fn player(&self, color: Color) -> &'static str;
    fn ending(&self, ending: Ending, rules: &Chess) -> &'static str;
    fn refusal(&self, refusal: IllegalMove) -> String;
    fn position_error(&self, error: &PositionError) -> String;
}

pub(crate) fn of(language: Language) -> &'static dyn Words {
    match language {
        Language::English => &english::English,
        Language::Polish => &polish::Polish,
    }
}

impl IllegalMove {
    /// The reason as a sentence for the player who tried the move.
    pub fn explain(self, language: Language) -> String {
        of(language).refusal(self)
    }
}
