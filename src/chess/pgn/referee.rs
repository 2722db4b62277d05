//! Between a record and a game that is being played.

use super::Game;
use alloc::{string::ToString, vec::Vec};

use crate::{Chess, RecordError, Referee, chess::IllegalMove, pgn::Record, room::Room};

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

    /// As [`from_referee`](Self::from_referee), with the room's `TimeControl` tag and a `%clk`
    /// after each move that was made on its clock.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, chess::pgn::Game, room::Room};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.play_text("e4")?;
    /// let mut room = Room::new(chess, "180+2".parse()?);
    /// room.start_clock(Duration::ZERO)?;
    /// room.play_turn(Player::Second, "c5", Duration::from_secs(7))?;
    ///
    /// let game = Game::from_room(&room);
    /// assert_eq!(game.tag("TimeControl"), Some("180+2"));
    /// assert!(game.to_string().contains("1. e4 c5 {[%clk 0:02:55]}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn from_room(room: &Room<Chess>) -> Self {
        const FITS: &str = "a referee's game is far inside the limits";
        let (mut game, clock) = (Self::from_referee(room.referee()), room.clock());
        game.set_tag("TimeControl", &clock.control().to_string())
            .expect(FITS);
        let nodes: Vec<_> = game.main_line().map(|node| node.id()).collect();
        let timed = &nodes[nodes.len() - clock.history().len()..];
        for (&node, turn) in timed.iter().zip(clock.history()) {
            let mut cursor = game.edit_at(node).expect("the node is on the main line");
            cursor.set_clock(turn.remaining).expect(FITS);
        }
        game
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
