//! True values. The files hold false ones wherever a short search finds the truth.

use core::ops::Neg;

use super::{
    Tablebase, TablebaseError,
    error::Result,
    index::View,
    material::{MOST_MEN, Material},
    table::Metric,
};
use crate::{
    MoveList,
    chess::{Kind, Move, Position},
};

/// The result of perfect play, for the side to move. A better result compares greater, and `as i8`
/// gives Syzygy's number from -2 to 2.
///
/// ```
/// use plansza::chess::syzygy::Wdl;
///
/// assert_eq!(-Wdl::CursedWin, Wdl::BlessedLoss);
/// assert_eq!(Wdl::Loss as i8, -2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(i8)]
pub enum Wdl {
    /// A loss.
    Loss = -2,
    /// A loss, but the fifty-move rule saves the game.
    BlessedLoss = -1,
    /// A draw.
    Draw = 0,
    /// A win, but the fifty-move rule spoils it.
    CursedWin = 1,
    /// A win.
    Win = 2,
}

impl Wdl {
    pub(super) const ALL: [Self; 5] = [
        Self::Loss,
        Self::BlessedLoss,
        Self::Draw,
        Self::CursedWin,
        Self::Win,
    ];

    /// The DTZ if a capture or a pawn move comes at once.
    pub(super) fn least_dtz(self) -> i32 {
        [-1, -101, 0, 101, 1][(self as i8 + 2) as usize]
    }
}

/// The same result for the other side.
impl Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ALL[(2 - self as i8) as usize]
    }
}

impl Tablebase {
    /// The result of perfect play, as if the halfmove clock stood at 0.
    ///
    /// It needs only the `.rtbw` files, and is fast enough to call from a search.
    ///
    /// # Errors
    ///
    /// The position has castling rights or too many pieces, or a table is missing or damaged.
    pub fn wdl(&self, position: &Position) -> core::result::Result<Wdl, TablebaseError> {
        check(position)?;
        self.true_wdl(position)
    }

    /// The *distance to zeroing*: the plies up to the next capture, pawn move or mate, when the winner
    /// hurries and the loser delays. The halfmove clock is left aside.
    ///
    /// It is positive in a win, 0 in a draw and negative in a loss. It is beyond 100 either way if the
    /// fifty-move rule draws the game. The tables round, so the true distance may be one ply more.
    ///
    /// # Errors
    ///
    /// Those of [`wdl`](Self::wdl).
    pub fn dtz(&self, position: &Position) -> core::result::Result<i32, TablebaseError> {
        self.dtz_given(position, self.wdl(position)?, true)
    }

    pub(super) fn true_wdl(&self, position: &Position) -> Result<Wdl> {
        self.search(position, Wdl::Loss, Wdl::Win)
    }

    /// Alpha-beta over the captures.
    fn search(&self, position: &Position, alpha: Wdl, beta: Wdl) -> Result<Wdl> {
        if position.occupied().len() == 2 {
            return Ok(Wdl::Draw);
        }
        let (mut captures, mut best) = (MoveList::new(), Wdl::Loss);
        position.generate_captures(&mut captures);
        for &mv in &captures {
            best = best.max(-self.search(&position.after(mv), -beta, -alpha.max(best))?);
            if best >= beta {
                return Ok(best);
            }
        }
        // If en passant is the only move, the file describes a stalemate.
        if !captures.is_empty() && captures.len() == position.count_moves() {
            return Ok(best);
        }
        let (material, is_turned) = Material::of(position);
        let (table, source) = self.table(material, Metric::Wdl)?;
        Ok(best.max(table.wdl(
            &self.pages,
            source,
            View {
                position,
                is_turned,
            },
        )?))
    }

    /// A file holds one side to move. For the other, it `may_look_ahead` by one ply.
    fn dtz_given(&self, position: &Position, wdl: Wdl, may_look_ahead: bool) -> Result<i32> {
        let least = wdl.least_dtz();
        if wdl == Wdl::Draw || self.zeroes_at_once(position, wdl)? {
            return Ok(least);
        }
        let (material, is_turned) = Material::of(position);
        let (table, source) = self.table(material, Metric::Dtz)?;
        if let Some(plies) = table.extra_plies(
            &self.pages,
            source,
            View {
                position,
                is_turned,
            },
            wdl,
        )? {
            return Ok(least + least.signum() * plies as i32);
        }
        if !may_look_ahead {
            return Err(source.damaged("it holds neither side to move"));
        }
        let mut best = (least < 0).then_some(least);
        for mv in position
            .legal_moves()
            .into_iter()
            .filter(|&mv| !is_zeroing(position, mv))
        {
            let child = position.after(mv);
            let worth = -self.true_wdl(&child)?;
            if worth.least_dtz().signum() == least.signum() {
                let distance = self.distance_by(&child, worth, false)?;
                best = Some(best.map_or(distance, |best| best.min(distance)));
            }
        }
        best.ok_or_else(|| source.damaged("no move bears out the win that the tables claim"))
    }

    /// The DTZ by way of a move that takes nothing and moves no pawn, given what it is `worth`.
    pub(super) fn distance_by(
        &self,
        child: &Position,
        worth: Wdl,
        may_look_ahead: bool,
    ) -> Result<i32> {
        if child.is_checkmate() {
            return Ok(1);
        }
        let after = -self.dtz_given(child, -worth, may_look_ahead)?;
        Ok(after + after.signum())
    }

    /// Whether the DTZ is the least for its `wdl`, for a reason that the files leave to a search.
    fn zeroes_at_once(&self, position: &Position, wdl: Wdl) -> Result<bool> {
        let moves = position.legal_moves();
        if moves.iter().all(|&mv| position.is_capture(mv)) {
            return Ok(true);
        }
        if wdl < Wdl::Draw {
            let mut without_en_passant = *position;
            without_en_passant.rights = position.rights.with_en_passant(None);
            return Ok(position.en_passant().is_some() && self.true_wdl(&without_en_passant)? < wdl);
        }
        let just_worse = Wdl::ALL[(wdl as i8 + 1) as usize];
        // Captures come first, since they need no table that the result did not.
        for is_capture in [true, false] {
            let is_due =
                |&&mv: &&Move| is_zeroing(position, mv) && position.is_capture(mv) == is_capture;
            for &mv in moves.iter().filter(is_due) {
                if -self.search(&position.after(mv), -wdl, -just_worse)? >= wdl {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

pub(super) fn check(position: &Position) -> Result<()> {
    match position.occupied().len() {
        count if count > MOST_MEN => Err(TablebaseError::TooManyPieces { count }),
        _ if !position.castling_rights().is_empty() => Err(TablebaseError::Castling),
        _ => Ok(()),
    }
}

pub(super) fn is_zeroing(position: &Position, mv: Move) -> bool {
    position.is_capture(mv) || position.by_kind(Kind::Pawn).contains(mv.from())
}
