//! Why a move is illegal.

use super::{Move, Position};

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a legal move")]
pub struct IllegalMove(Move);

impl Position {
    /// Checks one move. Any move may be passed.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) {
            Ok(())
        } else {
            Err(IllegalMove(mv))
        }
    }

    /// Plays a move if it is legal.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }
}
