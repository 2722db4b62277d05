//! Between a record and a game that is being played.

use alloc::vec::Vec;

use super::{ChessRules, Ply};
use crate::{RecordError, Referee, chess::IllegalMove, pgn::Record};

/// Why a [`Game`](super::Game) cannot become a [`Referee`].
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

impl<G: ChessRules> Record<G> {
    /// A referee that has played the main line under these rules, even on past a draw.
    ///
    /// A result that the final position does not show has the reason that the `Termination` tag
    /// gives, or else [`Recorded`](crate::Reason::Recorded). With no result, the position is judged.
    ///
    /// ```
    /// use plansza::{Chess, Player, Referee, chess::pgn::Game};
    ///
    /// let mut chess = Referee::new(Chess::default());
    /// chess.play_text("f3")?;
    /// chess.resign(Player::First)?;
    /// let text = Game::from_referee(&chess).to_string();
    /// assert!(text.contains("1. f3 0-1"));
    /// assert_eq!(text.parse::<Game>()?.to_referee(Chess::default())?, chess);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The main line has a null move, or more than [`Referee::MAX_MOVES`].
    #[inline]
    pub fn to_referee(&self, rules: G) -> Result<Referee<G>, ToRefereeError> {
        let moves = self.main_line().enumerate().map(|(index, node)| {
            let mv = node.ply().and_then(Ply::to_move);
            mv.ok_or(ToRefereeError::NullMove { index })
        });
        Ok(self.replay(rules, &moves.collect::<Result<Vec<_>, _>>()?)?)
    }
}
