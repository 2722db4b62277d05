//! Between steps and whole turns: rules, positions, moves and games.

use alloc::vec::Vec;

use super::{LocalRules, Morris, Move, Position, moves::Action, position::Extras};
use crate::{
    Referee,
    mlynek::{self, IllegalMove, Mlynek},
};

/// Why something of one mill game has no counterpart in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ConversionError {
    /// The rules have a setting that [`Mlynek`] lacks, or the position has its marks or memory.
    #[error("a rule is in use that whole turns do not have")]
    LocalRule,
    /// The position is in the middle of a turn.
    #[error("a capture is still owed")]
    CaptureOwed,
    /// The steps are not a placement, slide or flight and up to two captures.
    #[error("the steps are not one whole turn")]
    NotATurn,
    /// The game has more steps than [`Referee::MAX_MOVES`].
    #[error("the game has too many steps")]
    TooLong,
}

impl From<Mlynek> for Morris {
    /// The rules that allow the same turns and end the same way.
    fn from(rules: Mlynek) -> Self {
        rules.to_kind()
    }
}

impl TryFrom<Morris> for Mlynek {
    type Error = ConversionError;

    fn try_from(rules: Morris) -> Result<Self, ConversionError> {
        let is_plain = rules.kind == LocalRules::NONE;
        let plain = is_plain.then(|| rules.to_kind());
        plain.ok_or(ConversionError::LocalRule)
    }
}

impl TryFrom<Position> for mlynek::Position {
    type Error = ConversionError;

    fn try_from(position: Position) -> Result<Self, ConversionError> {
        if position.owed() != 0 {
            Err(ConversionError::CaptureOwed)
        } else if position.extras != Extras::default() {
            Err(ConversionError::LocalRule)
        } else {
            Ok(position.men)
        }
    }
}

/// Joins the steps of one turn. [`Morris::steps`] splits it.
impl TryFrom<&[Move]> for mlynek::Move {
    type Error = ConversionError;

    fn try_from(steps: &[Move]) -> Result<Self, ConversionError> {
        let join = || {
            let (first, captures) = steps.split_first()?;
            let Action::Go(step) = first.action() else {
                return None;
            };
            let turn = step.taking(captures.iter().filter_map(|mv| mv.captured()).collect())?;
            (turn.captures().len() == captures.len()).then_some(turn)
        };
        join().ok_or(ConversionError::NotATurn)
    }
}

impl Morris {
    /// The steps of a whole turn, with its captures in an order in which they can be made.
    ///
    /// # Errors
    ///
    /// A step is illegal.
    ///
    /// # Examples
    ///
    /// ```
    /// use plansza::{Mlynek, Morris, Notation, mlynek};
    ///
    /// let turns = Mlynek::polish();
    /// let position = turns.read_position(".BB/W../.../B...../.../.WW/B.W b 5 5 0 5")?;
    /// let turn = turns.read_move(&position, "a7xb6xd2")?;
    ///
    /// let steps = Morris::from(turns).steps(&position.into(), turn)?;
    /// assert_eq!(steps.len(), 3);
    /// assert_eq!(mlynek::Move::try_from(&steps[..]), Ok(turn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self, position: &Position, turn: mlynek::Move) -> Result<Vec<Move>, IllegalMove> {
        let captures = turn.captures().iter().map(Move::take);
        let mut steps: Vec<_> = [Move::going(turn)].into_iter().chain(captures).collect();
        if let Err(error) = self.check_steps(position, &steps) {
            steps[1..].reverse();
            self.check_steps(position, &steps).or(Err(error))?;
        }
        Ok(steps)
    }
}

/// The same game in steps, with its ending.
///
/// ```
/// use plansza::{Mlynek, Morris, Referee};
///
/// let mut turns = Referee::new(Mlynek::polish());
/// for turn in ["a1", "b2", "d1", "d2", "g1xb2"] {
///     turns.play_text(turn)?;
/// }
/// let steps = Referee::<Morris>::try_from(&turns)?;
/// assert_eq!(steps.moves().len(), 6);
/// assert_eq!(Referee::<Mlynek>::try_from(&steps)?, turns);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl TryFrom<&Referee<Mlynek>> for Referee<Morris> {
    type Error = ConversionError;

    #[inline]
    fn try_from(game: &Referee<Mlynek>) -> Result<Self, ConversionError> {
        let rules = Morris::from(game.game().clone());
        let mut steps = Vec::with_capacity(game.moves().len());
        for (&position, &turn) in game.positions().iter().zip(game.moves()) {
            let turn = rules.steps(&position.into(), turn);
            steps.extend(turn.map_err(|_| ConversionError::NotATurn)?);
        }
        // The two games agree on every move and ending, so only the length can be refused.
        let translated = game.translate(rules, (*game.start()).into(), steps, Some);
        translated.ok_or(ConversionError::TooLong)
    }
}

/// The same game in steps, with its clock and its offers.
#[cfg(feature = "room")]
impl TryFrom<&crate::room::Room<Mlynek>> for crate::room::Room<Morris> {
    type Error = ConversionError;

    #[inline]
    fn try_from(room: &crate::room::Room<Mlynek>) -> Result<Self, ConversionError> {
        Ok(room.with_referee(room.referee().try_into()?))
    }
}

/// The same game in whole turns, with its ending. It must neither start nor stop in mid-turn.
impl TryFrom<&Referee<Morris>> for Referee<Mlynek> {
    type Error = ConversionError;

    #[inline]
    fn try_from(game: &Referee<Morris>) -> Result<Self, ConversionError> {
        let rules = Mlynek::try_from(game.game().clone())?;
        let start = (*game.start()).try_into()?;
        mlynek::Position::try_from(*game.position())?;
        let turns = game.moves().chunk_by(|_, next| next.is_capture());
        let turns: Result<_, _> = turns.map(mlynek::Move::try_from).collect();
        let translated = game.translate(rules, start, turns?, Some);
        translated.ok_or(ConversionError::TooLong)
    }
}
