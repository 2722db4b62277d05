//! Why a referee says no.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use super::words;
use crate::Language;

/// A request that a [`Referee`](super::Referee) turned down. `E` is the game's
/// [`MoveError`](crate::Game::MoveError).
///
/// It displays as an English sentence. For another language, pass it to the referee's
/// [`explain`](super::Referee::explain). For a stable code, pass it to
/// [`refusal_code`](super::Referee::refusal_code).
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
    /// One for each language if the move was typed, since they need the position and the rules.
    sentences: Vec<String>,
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
    /// `too-early`: the rules allow no draw by agreement yet.
    TooEarly,
    /// `not-your-turn`: the other player is to move.
    NotYourTurn,
    /// `no-offer`: the other player has made no such offer.
    NoOffer,
    /// `bad-time`: the time is past [`Clock::MAX_NOW`](crate::room::Clock::MAX_NOW).
    BadTime,
    /// `paused`: the game is paused.
    Paused,
    /// `too-late`: the player has already moved on the clock.
    TooLate,
    /// `too-much-time`: a clock would show more than 4,294,967,295 seconds.
    TooMuchTime,
}

impl<E: Display> Refusal<E> {
    pub(super) fn worded(
        kind: RefusalKind<E>,
        word: impl Fn(&RefusalKind<E>, Language) -> String,
    ) -> Self {
        let sentence = |&language| word(&kind, language);
        let sentences = Language::ALL.iter().map(sentence).collect();
        Self { kind, sentences }
    }

    /// The cause.
    pub fn kind(&self) -> &RefusalKind<E> {
        &self.kind
    }

    pub(super) fn sentence(&self, language: Language, illegal: impl Fn(&E) -> String) -> String {
        match self.sentences.get(language as usize) {
            Some(sentence) => sentence.clone(),
            None => words::refusal(&self.kind, language, illegal),
        }
    }
}

impl<E: Display> From<RefusalKind<E>> for Refusal<E> {
    fn from(kind: RefusalKind<E>) -> Self {
        let sentences = Vec::new();
        Self { kind, sentences }
    }
}
