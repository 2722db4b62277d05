//! How a refereed game ended.

use alloc::string::String;
use core::fmt;

use super::words;
use crate::{Game, Language, Notation, Outcome, Player};

/// Why a refereed game ended. `R` is the game's own [`Game::Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason<R> {
    /// A rule of the game ended it, at once or by a claim.
    Rules(R),
    /// A player resigned. Some rules make it a draw if the opponent could not have won.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// A player ran out of time. It is a draw if the opponent could not have won.
    Timeout,
    /// A record gave this result, and the board does not show why.
    Recorded,
    /// The game was called off. It has no score, and is no draw.
    Aborted,
}

/// Who won a refereed game and why, with the rules at hand to put it into words.
///
/// It displays in English. To keep it while the game changes, turn it [`into`](Into::into) an
/// [`Outcome`].
///
/// ```
/// use plansza::{Chess, Language, Player, Reason, Referee};
///
/// let mut chess = Referee::new(Chess::default());
/// chess.resign(Player::Second)?;
/// let verdict = chess.outcome().unwrap();
/// assert_eq!(verdict.reason(), Reason::Resignation);
/// assert_eq!(verdict.to_string(), "White wins: Black resigned");
/// assert_eq!(verdict.explain(Language::Polish), "Białe wygrywają: czarne się poddały");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Verdict<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) outcome: Outcome<Reason<G::Reason>>,
}

impl<G: Game> Verdict<'_, G> {
    /// The winner, or `None` if the game was drawn or aborted.
    pub fn winner(self) -> Option<Player> {
        self.outcome.winner()
    }

    /// Whether the game was drawn. An aborted one was not.
    pub fn is_draw(self) -> bool {
        self.outcome.is_draw()
    }

    /// Why the game ended.
    pub fn reason(self) -> Reason<G::Reason> {
        self.outcome.reason()
    }
}

impl<G: Notation> Verdict<'_, G> {
    /// The reason's stable code: the game's own, such as `checkmate`, or `resignation`,
    /// `agreement`, `timeout`, `recorded` or `aborted`.
    pub fn code(self) -> &'static str {
        match self.reason() {
            Reason::Rules(reason) => self.game.reason_code(reason),
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Timeout => "timeout",
            Reason::Recorded => "recorded",
            Reason::Aborted => "aborted",
        }
    }

    /// Who won and why, in words that may change between releases.
    pub fn explain(self, language: Language) -> String {
        words::verdict(self, language)
    }
}

impl<G: Game> From<Verdict<'_, G>> for Outcome<Reason<G::Reason>> {
    fn from(verdict: Verdict<'_, G>) -> Self {
        verdict.outcome
    }
}

impl<G: Notation> fmt::Display for Verdict<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.explain(Language::English))
    }
}

// Deriving these would ask the same of the rules, which are only borrowed for their words.

impl<G: Game> fmt::Debug for Verdict<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outcome.fmt(f)
    }
}

impl<G: Game> Clone for Verdict<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Verdict<'_, G> {}

impl<G: Game> PartialEq for Verdict<'_, G> {
    fn eq(&self, other: &Self) -> bool {
        self.outcome == other.outcome
    }
}

impl<G: Game> Eq for Verdict<'_, G> {}

/// Serializes as its [`Outcome`].
#[cfg(feature = "serde")]
impl<G: Game<Reason: serde::Serialize>> serde::Serialize for Verdict<'_, G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.outcome.serialize(serializer)
    }
}
