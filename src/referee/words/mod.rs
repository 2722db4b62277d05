//! What a referee says in any game, one file a language.

mod english;
mod polish;

use alloc::{format, string::String};

use crate::Language;

pub(super) fn of(language: Language) -> &'static Words {
    match language {
        Language::English => &english::WORDS,
        Language::Polish => &polish::WORDS,
    }
}

pub(super) struct Words {
    // Refusals, as sentences.
    pub(super) unreadable: &'static str,
    pub(super) game_over: &'static str,
    pub(super) no_claim: &'static str,
    pub(super) nothing_to_undo: &'static str,
    pub(super) too_long: fn(limit: usize) -> String,
    pub(super) too_early: &'static str,
    pub(super) not_your_turn: &'static str,
    pub(super) no_offer: &'static str,
    pub(super) bad_time: &'static str,
    do_you_mean: &'static str,
    or: &'static str,

    // A verdict is one of these, a colon and its reason.
    pub(super) wins: fn(winner: &str) -> String,
    pub(super) draw: &'static str,

    // Reasons, as phrases.
    pub(super) resigned: fn(loser: &str) -> String,
    pub(super) ran_out_of_time: fn(loser: &str) -> String,
    pub(super) drawn_resignation: &'static str,
    pub(super) drawn_time_out: &'static str,
    pub(super) agreed: &'static str,
    pub(super) recorded: &'static str,
}

impl Words {
    pub(super) fn ask_which(&self, candidates: &[String]) -> String {
        let Self {
            do_you_mean, or, ..
        } = self;
        match candidates {
            [others @ .., last] if !others.is_empty() => {
                format!("{do_you_mean} {} {or} {last}?", others.join(", "))
            }
            _ => format!("{do_you_mean} {}?", candidates.concat()),
        }
    }
}
