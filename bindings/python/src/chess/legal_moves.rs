//! The view that `Board.legal_moves` gives.

use plansza::{AnyPosition, Game, MoveList};
use pyo3::prelude::*;

use super::{Board, Move, line::Line, move_iterator::iterate};

/// The legal moves of a board, as it stands whenever they are asked for.
#[pyclass(module = "plansza.chess", name = "LegalMoveGenerator", frozen)]
pub struct LegalMoves(pub Py<Board>);

impl LegalMoves {
    #[inline]
    fn ask<T>(&self, py: Python<'_>, ask: impl FnOnce(&Line, &AnyPosition) -> T) -> PyResult<T> {
        let board = self.0.try_borrow(py)?;
        Ok(ask(&board.0, board.0.playable()?))
    }
}

#[pymethods]
impl LegalMoves {
    /// How many there are.
    fn count(&self, py: Python<'_>) -> PyResult<usize> {
        self.ask(py, |line, position| line.game.count_moves(position))
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.count(py)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.ask(py, |line, position| match position {
            AnyPosition::Chess(own) => {
                let mut moves = MoveList::new();
                own.generate(&mut moves);
                iterate(py, &moves)
            }
            _ => iterate(py, &line.game.legal_moves(position)),
        })?
    }

    fn __contains__(&self, mv: &Bound<'_, PyAny>) -> PyResult<bool> {
        let Ok(own) = mv.cast::<Move>() else {
            return Ok(false);
        };
        Ok(self
            .ask(mv.py(), |line, _| line.check(*own.get()))??
            .is_ok())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        if let Some(fault) = self.0.try_borrow(py)?.0.fault() {
            return Ok(format!("<LegalMoveGenerator ({fault})>"));
        }
        let names = self.ask(py, |line, position| {
            let moves = line.game.legal_moves(position);
            moves
                .iter()
                .map(|&mv| line.san(mv.into()))
                .collect::<PyResult<Vec<_>>>()
        })??;
        Ok(format!("<LegalMoveGenerator ({})>", names.join(", ")))
    }
}
