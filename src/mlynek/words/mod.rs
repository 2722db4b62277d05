//! What both mill games say to people, with one file a language.

mod english;
mod polish;

use alloc::string::String;

use super::{Board, Ending, IllegalMove, PositionError};
use crate::Language;

pub(crate) struct Words {
    /// Dark and light, as they would start a sentence.
    pub(crate) colors: [&'static str; 2],
    /// The phrase for a draw because the side to move is blocked.
    pub(crate) mover_blocked: &'static str,
    /// The phrase for a draw because both sides are.
    pub(crate) both_blocked: &'static str,
    /// The start of a sentence that ends with a legal turn to type.
    pub(crate) turn_hint: &'static str,
    /// The start of a sentence that ends with a capture to type.
    pub(crate) capture_hint: &'static str,
    /// A phrase that can follow "Light wins: " or "Draw: ", given the rules' repetition limit.
    pub(crate) ending: fn(Ending, Option<u32>) -> String,
    /// A whole sentence.
    pub(crate) refusal: fn(&Board, IllegalMove) -> String,
    /// A phrase.
    pub(crate) position_error: fn(PositionError) -> String,
}

pub(crate) fn of(language: Language) -> &'static Words {
    match language {
        Language::English => &english::WORDS,
        Language::Polish => &polish::WORDS,
    }
}
