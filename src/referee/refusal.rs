//! Why a referee says no.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use super::MAX_MOVES;
use crate::Language;

/// A request that a [`Referee`](super::Referee) turned down. `E` is the game's
/// [`MoveError`](crate::Game::MoveError).
///
/// It displays as an English sentence. The words and codes for an illegal move come from the
/// rules, so the referee supplies the rest: [`explain`](super::Referee::explain) in any language,
/// and the stable [`refusal_code`](super::Referee::refusal_code).
///
/// ```
/// use plansza::{Chess, Language, Referee, RefusalKind};
///
/// let mut chess = Referee::new(Chess::default());
/// let refusal = chess.play_text("Ke2").unwrap_err();
/// assert!(matches!(refusal.kind(), RefusalKind::Illegal(_)));
/// println!("{}: {refusal}", chess.refusal_code(&refusal));
/// println!("{}", chess.explain(&refusal, Language::Polish));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence(Language::English, |error| format!("{error}")))]
pub struct Refusal<E: Display> {
    kind: RefusalKind<E>,
    /// For a typed move, whose sentences need the text, the position and the rules.
    wording: Option<Box<Wording>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Wording {
    english: String,
    polish: String,
}

/// The cause of a [`Refusal`]. Each variant gives its stable code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalKind<E> {
    /// The rules forbid the move. The code is the game's own, such as `pinned`.
    Illegal(E),
    /// `unreadable`: the text is not a move.
    Unreadable,
    /// `ambiguous`: the text fits each of these legal moves, written as in an English record.
    Ambiguous(Vec<String>),
    /// `game-over`: the game has ended.
    GameOver,
    /// `no-claim`: no ground for a draw was found.
    NoClaim,
    /// `nothing-to-undo`: nothing has happened yet.
    NothingToUndo,
    /// `too-long`: the game holds [`MAX_MOVES`](super::Referee::MAX_MOVES) already.
    TooLong,
}

impl<E: Display> Refusal<E> {
    pub(super) fn worded(
        kind: RefusalKind<E>,
        word: impl Fn(&RefusalKind<E>, Language) -> String,
    ) -> Self {
        let wording = Some(Box::new(Wording {
            english: word(&kind, Language::English),
            polish: word(&kind, Language::Polish),
        }));
        Self { kind, wording }
    }

    /// The cause.
    #[inline]
    pub fn kind(&self) -> &RefusalKind<E> {
        &self.kind
    }

    /// The cause, by value.
    #[inline]
    pub fn into_kind(self) -> RefusalKind<E> {
        self.kind
    }

    pub(super) fn sentence(&self, language: Language, illegal: impl Fn(&E) -> String) -> String {
        match (&self.wording, language) {
            (Some(wording), Language::English) => wording.english.clone(),
            (Some(wording), Language::Polish) => wording.polish.clone(),
            (None, _) => self.kind.sentence(language, illegal),
        }
    }
}

impl<E: Display> From<RefusalKind<E>> for Refusal<E> {
    #[inline]
    fn from(kind: RefusalKind<E>) -> Self {
        let wording = None;
        Self { kind, wording }
    }
}

impl<E> RefusalKind<E> {
    pub(super) fn code(&self, illegal: impl Fn(&E) -> &'static str) -> &'static str {
        match self {
            Self::Illegal(error) => illegal(error),
            Self::Unreadable => "unreadable",
            Self::Ambiguous(_) => "ambiguous",
            Self::GameOver => "game-over",
            Self::NoClaim => "no-claim",
            Self::NothingToUndo => "nothing-to-undo",
            Self::TooLong => "too-long",
        }
    }

    pub(super) fn sentence(&self, language: Language, illegal: impl Fn(&E) -> String) -> String {
        use Language::{English, Polish};
        let fixed = match (self, language) {
            (Self::Illegal(error), _) => return illegal(error),
            (Self::Ambiguous(candidates), _) => return ask_which(candidates, language),
            (Self::TooLong, English) => return format!("A game holds at most {MAX_MOVES} moves."),
            (Self::TooLong, Polish) => {
                return format!("Partia może mieć najwyżej {MAX_MOVES} ruchów.");
            }
            (Self::Unreadable, English) => "That cannot be read as a move.",
            (Self::Unreadable, Polish) => "Tego nie da się odczytać jako ruchu.",
            (Self::GameOver, English) => "The game is already over.",
            (Self::GameOver, Polish) => "Partia już się skończyła.",
            (Self::NoClaim, English) => "No ground for claiming a draw was found.",
            (Self::NoClaim, Polish) => "Nie znaleziono podstaw do żądania remisu.",
            (Self::NothingToUndo, English) => "There is nothing to take back.",
            (Self::NothingToUndo, Polish) => "Nie ma czego cofnąć.",
        };
        fixed.to_string()
    }
}

pub(super) fn ask_which(candidates: &[String], language: Language) -> String {
    let (question, or) = match language {
        Language::English => ("More than one move fits. Do you mean", "or"),
        Language::Polish => ("Pasuje więcej niż jeden ruch. Chodzi o", "czy"),
    };
    match candidates {
        [others @ .., last] if !others.is_empty() => {
            format!("{question} {} {or} {last}?", others.join(", "))
        }
        _ => format!("{question} {}?", candidates.concat()),
    }
}
