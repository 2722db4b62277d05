//! Between a record and a game that is being played.

use alloc::{string::ToString, vec::Vec};

use super::{Game, Ply};
use crate::{Chess, RecordError, Referee, chess::IllegalMove};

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
    #[cfg(feature = "room")]
    #[inline]
    pub fn from_room(room: &crate::room::Room<Chess>) -> Self {
        const FITS: &str = "a referee's game is far inside the limits";
        let (mut game, clock) = (Self::from_referee(room.referee()), room.clock());
        game.set_tag("TimeControl", &clock.control().to_string())
            .expect(FITS);
        // The clock may have started late, so its turns are counted from the end.
        let mut cursor = game.edit();
        for turn in clock.history().rev() {
            cursor.set_clock(turn.remaining).expect(FITS).back();
        }
        game
    }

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
    pub fn to_referee(&self, rules: Chess) -> Result<Referee<Chess>, ToRefereeError> {
        let moves = self.main_line().enumerate().map(|(index, node)| {
            let mv = node.ply().and_then(Ply::to_move);
            mv.ok_or(ToRefereeError::NullMove { index })
        });
        Ok(self.replay(rules, &moves.collect::<Result<Vec<_>, _>>()?)?)
    }
}
