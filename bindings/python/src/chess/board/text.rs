//! A board as text, and as a picture.

use plansza::{
    AnyPosition,
    chess::{self, Diagram},
};
use pyo3::{prelude::*, types::PyDict};

use super::Board;
use crate::{
    chess::{Move, squares::grid},
    errors::bad_argument,
};

#[pymethods]
impl Board {
    /// The position as FEN. It has an en passant square only if the capture is legal, unless
    /// `en_passant` is "fen". With `shredder`, castling rights are the files of their rooks.
    #[pyo3(signature = (*, shredder=false, en_passant="legal"))]
    fn fen(&self, shredder: bool, en_passant: &str) -> PyResult<String> {
        match en_passant {
            "legal" if !shredder => Ok(self.0.fen()),
            "legal" | "fen" => Ok(self.0.fen_as(shredder, en_passant == "fen")),
            _ => Err(bad_argument("en_passant is \"legal\" or \"fen\"")),
        }
    }

    /// The part of the FEN that places the pieces.
    fn board_fen(&self) -> String {
        self.0
            .fen()
            .split([' ', '['])
            .next()
            .unwrap_or_default()
            .into()
    }

    /// The position as EPD, with operations such as `{"bm": move}` or `id="a name"`.
    #[pyo3(signature = (operations=None, **more))]
    fn epd(
        &self,
        py: Python<'_>,
        operations: Option<&Bound<'_, PyAny>>,
        more: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        let all = PyDict::new(py);
        for given in operations.into_iter().chain(more) {
            all.update(given.cast()?)?;
        }
        self.0.epd(&all)
    }

    fn _repr_svg_(&self) -> Option<String> {
        let last = self.0.moves.last().copied().filter(|&mv| mv != Move::NULL);
        let diagram = match self.0.playable().ok()? {
            AnyPosition::Chess(own) => Diagram::new(own).last_move(last.map(|mv| mv.on_board)),
            AnyPosition::VariantChess(own) => Diagram::of_variant(own, last.map(Into::into)),
            _ => return None,
        };
        Some(diagram.to_svg())
    }

    fn __str__(&self) -> String {
        grid(|square| self.0.setup().piece_at(square).map(chess::Piece::to_char))
    }

    fn __repr__(board: &Bound<'_, Self>) -> PyResult<String> {
        let (name, board) = (board.get_type().name()?, board.try_borrow()?);
        let flag = if board.chess960() {
            ", chess960=True"
        } else {
            ""
        };
        Ok(format!("{name}('{}'{flag})", board.0.fen()))
    }
}
