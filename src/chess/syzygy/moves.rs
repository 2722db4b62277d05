//! What each move is worth, and which is best.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{
    Tablebase, TablebaseError, Wdl,
    probe::{check, is_zeroing},
};
use crate::chess::{Move, Position};

/// A legal move, and what it comes to for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub mv: Move,
    /// The result under the fifty-move rule, counting from the position's halfmove clock.
    ///
    /// If that clock is not 0 and the zeroing move is due on the very last ply allowed, the tables'
    /// rounding may hide that it comes one ply too late.
    pub wdl: Wdl,
    /// The [DTZ](Tablebase::dtz) by way of this move, which counts as one ply.
    pub dtz: i32,
    /// The same, counted from the last capture or pawn move. It is 0 for a mate.
    pub(super) plies: i32,
}

impl Tablebase {
    /// Every legal move with its value, the best first.
    ///
    /// ```no_run
    /// use plansza::chess::{Position, syzygy::Tablebase};
    ///
    /// let position: Position = "8/8/8/8/8/2k5/8/K6R w - - 0 1".parse()?;
    /// for value in Tablebase::open(["syzygy"])?.moves(&position)? {
    ///     println!("{} {:?} {}", position.san(value.mv), value.wdl, value.dtz);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`wdl`](Self::wdl), for the position after any of the moves.
    pub fn moves(&self, position: &Position) -> Result<Vec<MoveValue>, TablebaseError> {
        check(position)?;
        let values = position
            .legal_moves()
            .into_iter()
            .map(|mv| self.value(position, mv));
        let mut values = values.collect::<Result<Vec<_>, _>>()?;
        sort(&mut values);
        Ok(values)
    }

    /// A move that keeps the best result, or `None` if there is no legal move.
    ///
    /// Played at every turn, it wins a won position within the fifty-move rule, though not by the
    /// shortest mate. In a lost one it holds out for longest.
    ///
    /// # Errors
    ///
    /// Those of [`moves`](Self::moves).
    pub fn best_move(&self, position: &Position) -> Result<Option<Move>, TablebaseError> {
        Ok(self.moves(position)?.first().map(|value| value.mv))
    }

    fn value(&self, position: &Position, mv: Move) -> Result<MoveValue, TablebaseError> {
        let child = position.after(mv);
        let (dtz, plies) = if child.is_checkmate() {
            (1, 0)
        } else if is_zeroing(position, mv) {
            let dtz = (-self.true_wdl(&child)?).least_dtz();
            (dtz, dtz)
        } else {
            let dtz = self.distance_by(&child, -self.true_wdl(&child)?, true)?;
            (dtz, dtz + dtz.signum() * position.halfmove_clock() as i32)
        };
        let wdl = match plies {
            ..-100 => Wdl::BlessedLoss,
            -100..0 => Wdl::Loss,
            0 if dtz == 0 => Wdl::Draw,
            0..=100 => Wdl::Win,
            101.. => Wdl::CursedWin,
        };
        Ok(MoveValue {
            mv,
            wdl,
            dtz,
            plies,
        })
    }
}

/// The winner hurries, and the loser delays.
pub(super) fn sort(values: &mut [MoveValue]) {
    values.sort_unstable_by_key(|value| (Reverse(value.wdl), value.plies, value.mv));
}
