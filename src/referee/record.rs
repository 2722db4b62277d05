//! Replaying a game that was played elsewhere.

use alloc::{string::String, vec, vec::Vec};

use super::{MAX_MOVES, Reason, Referee};
use crate::{ForeignPosition, Game, Outcome, game::play_normalized};

/// Why a record is not a game. `E` is the game's [`Game::MoveError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError<E> {
    /// The start does not belong to the rules.
    #[error(transparent)]
    Start(#[from] ForeignPosition),
    /// A move is illegal.
    #[error("move {} of the record, {text}, is illegal: {error}", .index + 1)]
    #[non_exhaustive]
    IllegalMove {
        /// Where it stands among the moves, from 0.
        index: usize,
        /// The move, as [`Game::describe_move`] names it.
        text: String,
        /// Why it is illegal.
        error: E,
    },
    /// There are more than [`Referee::MAX_MOVES`] moves.
    #[error("the record has more than {MAX_MOVES} moves")]
    TooLong,
    /// The ending is a win on the board that the final position does not show.
    #[error("the record ends in a win on the board that its final position does not show")]
    WinNotShown,
    /// The ending's winner does not go with its reason, as in a win by agreement.
    #[error("the winner of the record does not go with the reason why it ended")]
    ContradictoryEnding,
}

impl<G: Game> Referee<G> {
    /// Replays a game from its record, in time linear in its length and without a search.
    ///
    /// Only the moves' legality is checked, so they may go on past a draw. With no `ending` the
    /// final position is judged.
    ///
    /// If you know only the result, give it [`Reason::Recorded`]. If the board shows the same
    /// result, the game gets the board's reason instead. An ending that the board does not show is
    /// the first thing that [`undo`](Self::undo) takes back.
    ///
    /// # Errors
    ///
    /// A start of other rules, an illegal move, too many moves, or an ending that cannot be.
    ///
    /// # Examples
    ///
    /// ```
    /// use plansza::chess::{Move, Position, Square};
    /// use plansza::{Chess, Outcome, Player, Reason, Referee};
    ///
    /// let moves = [Move::new(Square::E2, Square::E4)];
    /// let result = Outcome::win(Player::First, Reason::Recorded);
    /// let chess = Referee::from_record(Chess::fide(), Position::start(), moves, Some(result))?;
    /// assert_eq!(chess.outcome().unwrap().code(), "recorded");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_record(
        game: G,
        start: G::Position,
        moves: impl IntoIterator<Item = G::Move>,
        ending: Option<Outcome<Reason<G::Reason>>>,
    ) -> Result<Self, RecordError<G::MoveError>> {
        game.validate(&start)?;
        let mut position = start.clone();
        let (mut positions, mut played) = (vec![start], Vec::new());
        for (index, mv) in moves.into_iter().enumerate() {
            if index == MAX_MOVES {
                return Err(RecordError::TooLong);
            }
            let mv = play_normalized(&game, &mut position, mv).map_err(|error| {
                let text = game.describe_move(mv);
                RecordError::IllegalMove { index, text, error }
            })?;
            positions.push(position.clone());
            played.push(mv);
        }
        Self::replayed(game, positions, played, ending)
    }

    /// A game whose moves have been checked, and lead from each of `positions` to the next.
    pub(crate) fn replayed(
        game: G,
        positions: Vec<G::Position>,
        moves: Vec<G::Move>,
        ending: Option<Outcome<Reason<G::Reason>>>,
    ) -> Result<Self, RecordError<G::MoveError>> {
        use RecordError::{ContradictoryEnding, WinNotShown};
        let mut referee = Self::judged(game, positions, moves);
        let Some(ending) = ending else {
            return Ok(referee);
        };
        if (ending == Outcome::unscored(ending.reason())) != (ending.reason() == Reason::Aborted) {
            return Err(ContradictoryEnding);
        }
        // The ending is kept, unless the final position already says as much.
        let same_result = referee.shown.map(Outcome::winner) == Some(ending.winner());
        let same_reason = referee.ending().map(Outcome::reason) == Some(ending.reason());
        match (ending.reason(), ending.winner()) {
            (Reason::Recorded, _) if same_result => {}
            (Reason::Rules(_), _) if same_result && same_reason => {}
            (Reason::Rules(_), Some(_)) => return Err(WinNotShown),
            (Reason::Rules(_), None) if same_reason => return Err(ContradictoryEnding),
            (Reason::Agreement, Some(_)) => return Err(ContradictoryEnding),
            _ => referee.declared = Some(ending),
        }
        Ok(referee)
    }

    /// The same game in other types, with its ending and its budget. `None` if the other game
    /// refuses the moves, or `reason` finds no counterpart for the ending.
    #[cfg(feature = "mlynek")]
    pub(crate) fn translate<H: Game>(
        &self,
        game: H,
        start: H::Position,
        moves: Vec<H::Move>,
        reason: impl Fn(G::Reason) -> Option<H::Reason>,
    ) -> Option<Referee<H>> {
        let mut outcome = None;
        if let Some(ending) = self.ending() {
            let reason = match ending.reason() {
                Reason::Rules(own) => Reason::Rules(reason(own)?),
                Reason::Resignation => Reason::Resignation,
                Reason::Agreement => Reason::Agreement,
                Reason::Timeout => Reason::Timeout,
                Reason::Recorded => Reason::Recorded,
                Reason::Aborted => Reason::Aborted,
            };
            outcome = Some(ending.with_reason(reason));
        }
        let mut translated = Referee::from_record(game, start, moves, outcome).ok()?;
        translated.budget = self.budget;
        Some(translated)
    }
}
