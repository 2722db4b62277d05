//! What a referee says in any game, one file a language.

mod english;
mod polish;

use alloc::{format, string::String};

use super::{MAX_MOVES, Reason, RefusalKind, Verdict};
use crate::{Language, Notation};

/// A refusal as a sentence. `illegal` gives the game's own words for an illegal move.
pub(super) fn refusal<E>(
    kind: &RefusalKind<E>,
    language: Language,
    illegal: impl Fn(&E) -> String,
) -> String {
    match language {
        Language::English => english::refusal(kind, illegal),
        Language::Polish => polish::refusal(kind, illegal),
    }
}

pub(super) fn verdict<G: Notation>(verdict: Verdict<'_, G>, language: Language) -> String {
    match language {
        Language::English => english::verdict(verdict),
        Language::Polish => polish::verdict(verdict),
    }
}

/// `a, b or c`.
fn list(moves: &[String], or: &str) -> String {
    match moves {
        [others @ .., last] if !others.is_empty() => format!("{} {or} {last}", others.join(", ")),
        _ => moves.concat(),
    }
}
