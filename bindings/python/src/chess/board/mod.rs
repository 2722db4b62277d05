//! python-chess's `Board`. This file makes one, and sets it up.

mod copies;
mod endings;
mod fields;
mod moves;
mod pieces;
mod text;

use plansza::chess::{self, Setup};
use pyo3::{
    intern,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyDict, PyTuple, PyType},
};

use super::{Piece, line::Line, squares::Place};
use crate::{
    arguments::Int,
    errors::{bad_argument, unknown_name},
};

/// A position, and the moves that led to it.
///
/// `fen=None` gives an empty board. A board may be edited into any arrangement of pieces. While
/// that is no position, as when a king is missing, asking about moves or endings raises an error.
#[pyclass(module = "plansza.chess", subclass)]
pub struct Board(pub Line);

enum Start {
    Usual,
    Empty,
    Fen(PyBackedStr),
}

impl FromPyObject<'_, '_> for Start {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(object
            .extract::<Option<_>>()?
            .map_or(Self::Empty, Self::Fen))
    }
}

impl Board {
    /// A board of the class that belongs to the line's variant.
    pub fn of(py: Python<'_>, line: Line) -> PyResult<Bound<'_, Self>> {
        let Some(variant) = line.variant() else {
            return Bound::new(py, Self(line));
        };
        let module = py.import("plansza.chess.variant")?;
        Self::of_class(
            &module.call_method1("find_variant", (variant.code(),))?,
            line,
        )
    }

    fn of_class<'py>(class: &Bound<'py, PyAny>, line: Line) -> PyResult<Bound<'py, Self>> {
        let board = class
            .call_method1(intern!(class.py(), "__new__"), (class,))?
            .cast_into::<Self>()?;
        board.try_borrow_mut()?.0 = line;
        Ok(board)
    }

    /// Changes the pieces, after which the moves so far mean nothing.
    fn rearrange(&mut self, change: impl FnOnce(&mut Setup) -> &mut Setup) -> PyResult<()> {
        self.0 = self.0.tail(0);
        self.0.change(change)
    }

    fn stays_chess960(&self) -> bool {
        self.0.is_chess960() && !self.0.is_chess960_unasked
    }

    fn restart(&mut self, start: &Start, is_chess960: bool) -> PyResult<()> {
        let variant = self.0.variant();
        let mut line = match start {
            Start::Fen(text) => {
                return Line::from_fen(variant, text, is_chess960).map(|line| self.0 = line);
            }
            _ => Line::start(variant),
        };
        if matches!(start, Start::Empty) {
            line.replace(Setup::empty())?;
        }
        if is_chess960 {
            line.change(|setup| setup.set_chess960(true))?;
        }
        self.0 = line;
        Ok(())
    }
}

#[pymethods]
impl Board {
    /// The name of the variant, as engines know it.
    #[classattr]
    fn uci_variant() -> &'static str {
        "chess"
    }

    // `__init__` reads the arguments, so that a subclass can take others.
    #[new]
    #[classmethod]
    #[pyo3(signature = (*_arguments, **_keywords), text_signature = "(fen=..., *, chess960=False)")]
    fn new(
        class: &Bound<'_, PyType>,
        _arguments: &Bound<'_, PyTuple>,
        _keywords: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        if class.is(class.py().get_type::<Self>()) {
            return Ok(Self(Line::start(None)));
        }
        let name: PyBackedStr = class
            .getattr(intern!(class.py(), "uci_variant"))?
            .extract()?;
        let variant = (name != Self::uci_variant()).then(|| name.parse());
        Ok(Self(Line::start(
            variant.transpose().map_err(unknown_name)?,
        )))
    }

    #[pyo3(signature = (fen=Start::Usual, *, chess960=false))]
    fn __init__(&mut self, fen: Start, chess960: bool) -> PyResult<()> {
        self.restart(&fen, chess960)
    }

    /// A board without pieces.
    #[classmethod]
    #[pyo3(signature = (*, chess960=false))]
    fn empty<'py>(class: &Bound<'py, PyType>, chess960: bool) -> PyResult<Bound<'py, Self>> {
        let board = class.call0()?.cast_into::<Self>()?;
        board.try_borrow_mut()?.restart(&Start::Empty, chess960)?;
        Ok(board)
    }

    /// The start of Chess960 with this number, from 0 to 959.
    #[classmethod]
    #[pyo3(name = "from_chess960_pos")]
    fn shuffled<'py>(
        class: &Bound<'py, PyType>,
        scharnagl: Int<u32>,
    ) -> PyResult<Bound<'py, Self>> {
        let start = chess::Position::chess960(scharnagl.0);
        let start = start.ok_or_else(|| bad_argument("a start of Chess960 is from 0 to 959"))?;
        let board = class.call0()?.cast_into::<Self>()?;
        board.try_borrow_mut()?.0.replace(start.into())?;
        Ok(board)
    }

    /// Puts a piece on a square, or with None empties it. The moves so far are forgotten.
    fn set_piece_at(&mut self, square: Place, piece: Option<Piece>) -> PyResult<()> {
        self.rearrange(|setup| match piece {
            Some(piece) => setup.put(square.0, piece.0),
            None => setup.remove(square.0),
        })
    }

    /// Empties a square, and returns what stood there. The moves so far are forgotten.
    fn remove_piece_at(&mut self, square: Place) -> PyResult<Option<Piece>> {
        let piece = self.0.setup().piece_at(square.0).map(Piece);
        self.set_piece_at(square, None).map(|()| piece)
    }

    /// Sets up the position of a FEN.
    fn set_fen(&mut self, fen: PyBackedStr) -> PyResult<()> {
        self.restart(&Start::Fen(fen), self.stays_chess960())
    }

    /// Sets up the usual start.
    fn reset(&mut self) -> PyResult<()> {
        self.restart(&Start::Usual, self.stays_chess960())
    }

    /// Takes every piece off.
    fn clear(&mut self) -> PyResult<()> {
        self.restart(&Start::Empty, self.stays_chess960())
    }
}
