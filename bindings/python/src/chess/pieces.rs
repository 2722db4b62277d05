//! Colours as booleans, kinds as numbers, and pieces.

use plansza::chess::{self, Color, Kind};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyType},
};

use crate::{
    arguments::Int,
    errors::{bad_argument, excerpt},
};

/// `True` is White.
#[derive(Clone, Copy)]
pub struct Side(pub Color);

impl FromPyObject<'_, '_> for Side {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let is_white = match object.cast::<PyBool>() {
            Ok(flag) => flag.is_true(),
            Err(_) if object.eq(1)? => true,
            Err(_) if object.eq(0)? => false,
            Err(_) => return Err(bad_argument("a colour is WHITE or BLACK")),
        };
        Ok(Self(if is_white { Color::White } else { Color::Black }))
    }
}

/// From 1 for a pawn to 6 for a king.
#[derive(Clone, Copy)]
pub struct PieceType(pub Kind);

impl FromPyObject<'_, '_> for PieceType {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Int::<usize>(number) = object.extract()?;
        let kind = Kind::ALL.get(number.wrapping_sub(1)).copied().map(Self);
        kind.ok_or_else(|| bad_argument(format_args!("a piece type is from 1 to 6, not {number}")))
    }
}

pub fn number(kind: Kind) -> usize {
    kind.index() + 1
}

/// A type of piece in one colour. It cannot be changed.
#[pyclass(module = "plansza.chess", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Piece(pub chess::Piece);

impl Piece {
    /// One of twelve objects that are made once.
    #[inline]
    pub fn shared(py: Python<'_>, piece: chess::Piece) -> PyResult<&Bound<'_, Self>> {
        static PIECES: PyOnceLock<Vec<Py<Piece>>> = PyOnceLock::new();
        let pieces = PIECES.get_or_try_init(py, || {
            let pairs =
                Kind::ALL.map(|kind| Color::ALL.map(|color| chess::Piece::new(color, kind)));
            pairs
                .as_flattened()
                .iter()
                .map(|&piece| Py::new(py, Self(piece)))
                .collect()
        })?;
        Ok(pieces[2 * piece.kind.index() + piece.color.index()].bind(py))
    }
}

#[pymethods]
impl Piece {
    #[new]
    fn new(piece_type: PieceType, color: Side) -> Self {
        Self(chess::Piece::new(color.0, piece_type.0))
    }

    /// The piece with this letter: a capital for White.
    #[staticmethod]
    fn from_symbol(symbol: &str) -> PyResult<Self> {
        let piece = symbol
            .parse()
            .ok()
            .and_then(chess::Piece::from_char)
            .map(Self);
        piece.ok_or_else(|| bad_argument(format_args!("{} is no piece's letter", excerpt(symbol))))
    }

    /// From PAWN to KING.
    #[getter]
    fn piece_type(&self) -> usize {
        number(self.0.kind)
    }

    /// WHITE or BLACK.
    #[getter]
    fn color(&self) -> bool {
        self.0.color == Color::White
    }

    /// Its letter: a capital for White.
    fn symbol(&self) -> char {
        self.0.to_char()
    }

    /// Its figure, such as "♘".
    fn unicode_symbol(&self) -> char {
        [
            ['♙', '♘', '♗', '♖', '♕', '♔'],
            ['♟', '♞', '♝', '♜', '♛', '♚'],
        ][self.0.color.index()][self.0.kind.index()]
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (usize, bool)) {
        (py.get_type::<Self>(), (self.piece_type(), self.color()))
    }

    fn __str__(&self) -> char {
        self.symbol()
    }

    fn __repr__(&self) -> String {
        format!("Piece.from_symbol('{}')", self.symbol())
    }
}
