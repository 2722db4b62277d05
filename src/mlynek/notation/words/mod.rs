//! What both mill games say to people, with one file a language.

mod english;
mod polish;

use alloc::string::String;

use crate::{
    Language,
    mlynek::{Board, Color, Ending, IllegalMove, PositionError, morris},
};

pub(crate) trait Words {
    /// A side, as it would start a sentence.
    fn color(&self, color: Color) -> &'static str;

    /// A phrase that can follow "Light wins: " or "Draw: ". `repetitions` is the rules' limit.
    fn ending(&self, ending: Ending, repetitions: Option<u32>) -> String;

    /// The phrase for a draw because the side to move is blocked.
    fn mover_blocked(&self) -> &'static str;

    /// The phrase for a draw because both sides are.
    fn both_blocked(&self) -> &'static str;

    /// A whole sentence.
    fn refusal(&self, board: &Board, error: IllegalMove) -> String;

    /// A sentence that offers a legal move to type.
    fn hint(&self, mv: &str) -> String;

    /// A sentence that says how this capture is typed.
    fn capture_hint(&self, capture: &str) -> String;

    /// A phrase.
    fn position_error(&self, error: PositionError) -> String;

    /// A phrase.
    fn morris_position_error(&self, error: morris::PositionError) -> String;
}

pub(crate) fn of(language: Language) -> &'static dyn Words {
    match language {
        Language::English => &english::English,
        Language::Polish => &polish::Polish,
    }
}
