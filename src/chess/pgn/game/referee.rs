//! Between a record and a game that is being played.

use alloc::vec::Vec;

use super::{Game, NodeId};
use crate::{
    Chess, Outcome, Reason, RecordError, Referee,
    chess::{
        Color, IllegalMove,
        pgn::{GameResult, Ply},
    },
};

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
        let mut game = Self::from_position(*referee.start());
        let mut at = NodeId::START;
        for (&mv, &after) in referee.moves().iter().zip(&referee.positions()[1..]) {
            let added = game.tree.add(at, Ply::Move(mv), after);
            at = added.expect("a referee holds fewer moves than a game may");
        }
        if let Some(verdict) = referee.outcome() {
            game.set_result(match verdict.winner().map(Color::from) {
                Some(Color::White) => GameResult::WhiteWins,
                Some(Color::Black) => GameResult::BlackWins,
                None => GameResult::Draw,
            });
            if verdict.reason() == Reason::Timeout {
                let added = game.tags.push("Termination", "time forfeit");
                added.expect("a new game has room for a tag");
            }
        }
        game
    }

    /// A referee that has played the main line under these rules, even on past a draw.
    ///
    /// A result that the final position does not show has the reason [`Reason::Recorded`]. With
    /// no result, the final position is judged.
    ///
    /// # Errors
    ///
    /// The main line has a null move, or more than [`Referee::MAX_MOVES`].
    pub fn to_referee(&self, rules: Chess) -> Result<Referee<Chess>, ToRefereeError> {
        let mut moves = Vec::new();
        for (index, node) in self.main_line().enumerate() {
            let mv = node.ply().and_then(Ply::to_move);
            moves.push(mv.ok_or(ToRefereeError::NullMove { index })?);
        }
        let ending = match self.result.winner() {
            Some(winner) => Some(Outcome::win(winner.into(), Reason::Recorded)),
            None => (self.result == GameResult::Draw).then_some(Outcome::draw(Reason::Recorded)),
        };
        let start = *self.start().position();
        Ok(Referee::from_record(rules, start, moves, ending)?)
    }
}

impl From<&Referee<Chess>> for Game {
    fn from(referee: &Referee<Chess>) -> Self {
        Self::from_referee(referee)
    }
}
