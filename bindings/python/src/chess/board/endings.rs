//! The crate's endings and claims, cut up as python-chess asks about them.

use plansza::{
    AnyEnding, AnyMove, AnyPosition, Game, Outcome, Player,
    chess::{Color, Ending},
};
use pyo3::{intern, prelude::*};

use super::Board;
use crate::{
    arguments::Int,
    chess::line::{Line, own},
};

/// The name of a `Termination`, and the winner.
type End = (&'static str, Option<Color>);

fn ending(reason: AnyEnding) -> Ending {
    match reason {
        AnyEnding::Chess(ending) | AnyEnding::VariantChess(ending) => ending,
        _ => unreachable!("a board holds chess or a variant"),
    }
}

impl Line {
    #[inline]
    fn outcome(&self) -> PyResult<Option<Outcome<AnyEnding>>> {
        Ok(self.game.outcome(self.playable()?, &self.past))
    }

    fn end(&self, claims_draw: bool) -> PyResult<Option<End>> {
        let Some(outcome) = self.outcome()? else {
            let claim = if claims_draw { self.claim()? } else { None };
            return Ok(claim.map(|name| (name, None)));
        };
        let mover: Player = self.game.turn(&self.position);
        let name = match ending(outcome.reason()) {
            Ending::Checkmate => "CHECKMATE",
            Ending::Stalemate if self.lacks_material()? => "INSUFFICIENT_MATERIAL",
            Ending::Stalemate => "STALEMATE",
            Ending::InsufficientMaterial => "INSUFFICIENT_MATERIAL",
            Ending::MoveLimit => "SEVENTYFIVE_MOVES",
            Ending::Repetition => "FIVEFOLD_REPETITION",
            Ending::VariantEnd if outcome.is_draw() => "VARIANT_DRAW",
            Ending::VariantEnd if outcome.winner() == Some(mover) => "VARIANT_WIN",
            Ending::VariantEnd => "VARIANT_LOSS",
            _ => "DEAD_POSITION",
        };
        Ok(Some((name, outcome.winner().map(Color::from))))
    }

    /// How the position alone ends the game, whatever led to it.
    fn ending_on_board(&self) -> PyResult<Option<Ending>> {
        Ok(self
            .game
            .outcome(self.playable()?, &[])
            .map(|it| ending(it.reason())))
    }

    fn lacks_material(&self) -> PyResult<bool> {
        Ok(match self.playable()? {
            AnyPosition::Chess(position) => position.has_insufficient_material(),
            _ => self.ending_on_board()? == Some(Ending::InsufficientMaterial),
        })
    }

    fn is_checkmate(&self) -> PyResult<bool> {
        Ok(own!(self.playable()?, own => own.is_check()) && !self.game.has_moves(&self.position))
    }

    fn occurrences(&self) -> PyResult<usize> {
        Ok(self.game.occurrences(self.playable()?, &self.past))
    }

    fn claim(&self) -> PyResult<Option<&'static str>> {
        Ok(match self.can_claim_move_limit()? {
            true => Some("FIFTY_MOVES"),
            false => self
                .can_claim_repetition()?
                .then_some("THREEFOLD_REPETITION"),
        })
    }

    fn can_claim_move_limit(&self) -> PyResult<bool> {
        let holds = |position: &AnyPosition| self.game.claimable_draw(position, &[]).is_some();
        Ok(holds(self.playable()?) || self.any_child(holds))
    }

    fn can_claim_repetition(&self) -> PyResult<bool> {
        let past = [&self.past[..], &[self.position]].concat();
        Ok(self.occurrences()? >= 3
            || self.any_child(|child| self.game.occurrences(child, &past) >= 3))
    }

    fn any_child(&self, holds: impl Fn(&AnyPosition) -> bool) -> bool {
        self.game
            .legal_moves(&self.position)
            .iter()
            .any(|&mv: &AnyMove| {
                let mut child = self.position;
                self.game.play_unchecked(&mut child, mv);
                holds(&child)
            })
    }
}

#[pymethods]
impl Board {
    /// Whether the game has ended. With `claim_draw`, a draw that can be claimed ends it too.
    #[pyo3(signature = (*, claim_draw=false))]
    fn is_game_over(&self, claim_draw: bool) -> PyResult<bool> {
        Ok(self.0.outcome()?.is_some() || (claim_draw && self.can_claim_draw()?))
    }

    /// How the game has ended, or None.
    #[pyo3(signature = (*, claim_draw=false))]
    fn outcome<'py>(
        &self,
        py: Python<'py>,
        claim_draw: bool,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some((name, winner)) = self.0.end(claim_draw)? else {
            return Ok(None);
        };
        let module = py.import(intern!(py, "plansza.chess"))?;
        let termination = module.getattr(intern!(py, "Termination"))?.getattr(name)?;
        let fields = (termination, winner.map(|it| it == Color::White));
        module
            .call_method1(intern!(py, "Outcome"), fields)
            .map(Some)
    }

    /// "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
    #[pyo3(signature = (*, claim_draw=false))]
    pub fn result(&self, claim_draw: bool) -> PyResult<&'static str> {
        Ok(match self.0.end(claim_draw)? {
            Some((_, Some(Color::White))) => "1-0",
            Some((_, Some(Color::Black))) => "0-1",
            Some((_, None)) => "1/2-1/2",
            None => "*",
        })
    }

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool {
        !self.checkers().0.is_empty()
    }

    /// Whether the side to move is in check and has no move.
    fn is_checkmate(&self) -> PyResult<bool> {
        self.0.is_checkmate()
    }

    /// Whether the game is drawn because the side to move has no move.
    fn is_stalemate(&self) -> PyResult<bool> {
        let has_moves = self.0.game.has_moves(self.0.playable()?);
        Ok(!has_moves && self.0.ending_on_board()? == Some(Ending::Stalemate))
    }

    /// Whether neither side has the pieces to win.
    fn is_insufficient_material(&self) -> PyResult<bool> {
        self.0.lacks_material()
    }

    /// Whether the position has stood at least `count` times.
    #[pyo3(signature = (count=Int(3)), text_signature = "($self, count=3)")]
    fn is_repetition(&self, count: Int<usize>) -> PyResult<bool> {
        Ok(self.0.occurrences()? >= count.0)
    }

    /// Whether the position has stood five times, which ends the game.
    fn is_fivefold_repetition(&self) -> PyResult<bool> {
        self.is_repetition(Int(5))
    }

    /// Whether the position has stood three times, or will have after some legal move.
    fn can_claim_threefold_repetition(&self) -> PyResult<bool> {
        self.0.can_claim_repetition()
    }

    /// Whether fifty moves have passed without a capture or a pawn move, or will have after some
    /// legal move.
    fn can_claim_fifty_moves(&self) -> PyResult<bool> {
        self.0.can_claim_move_limit()
    }

    /// Whether either of the two draws can be claimed.
    fn can_claim_draw(&self) -> PyResult<bool> {
        Ok(self.0.claim()?.is_some())
    }
}
