//! Between a record and a game that is being played.

use super::Game;
use crate::{Chess, RecordError, Referee, chess::IllegalMove, pgn::Record};

/// Why a [`Game`] cannot become a [`Referee`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ToRefereeError {
    /// The main line has a null move, which is never legal in play.
    #[error("ply {} of the main line is a null move, which cannot be played", .index + 1)]
    #[non_exhaustive]
    NullMove {
        /// Where it stands in the main line, from 0.
        index: usize,
    },
    /// The referee does not take the record, as when it is too long.
    #[error(transparent)]
    Record(#[from] RecordError<IllegalMove>),
}

impl Game {
    /// The record of a refereed game: its first position, its moves and its result.
    ///
    /// A game that was lost on time gets the standard's `Termination` tag for that.
    ///
    /// ```
    /// use plansza::{Chess, Referee, chess::pgn::Game};
    ///
    /// let mut chess = Referee::new(Chess::default());
    /// for mv in ["f3", "e5", "g4", "Qh4"] {
    ///     chess.play_text(mv)?;
    /// }
    /// let game = Game::from_referee(&chess);
    /// assert!(game.to_string().contains("1. f3 e5 2. g4 Qh4# 0-1"));
    /// assert_eq!(game.to_referee(Chess::default())?.outcome(), chess.outcome());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn from_referee(referee: &Referee<Chess>) -> Self {
        Self(Record::from_referee(referee))
    }

    /// A referee that has played the main line under these rules, even on past a draw.
    ///
    /// A result that the final position does not show has the reason [`Recorded`](crate::Reason::Recorded). It is
    /// a time-out if the `Termination` tag says so. With no result, the final position is judged.
    ///
    /// # Errors
    ///
    /// The main line has a null move, or more than [`Referee::MAX_MOVES`].
    pub fn to_referee(&self, rules: Chess) -> Result<Referee<Chess>, ToRefereeError> {
        let moves = self.0.main_moves();
        let moves = moves.map_err(|index| ToRefereeError::NullMove { index })?;
        Ok(self.0.to_referee(rules, &moves)?)
    }
}

impl From<&Referee<Chess>> for Game {
    fn from(referee: &Referee<Chess>) -> Self {
        Self::from_referee(referee)
    }
}
