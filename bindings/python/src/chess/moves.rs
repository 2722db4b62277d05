//! One type for the moves of chess, the drops of crazyhouse and the null move.

use std::sync::OnceLock;

use plansza::{
    AnyMove,
    chess::{self, Square, variants},
};
use pyo3::{
    prelude::*,
    types::{PyList, PyType},
};

use super::{
    pieces::{PieceType, number},
    squares::Place,
};
use crate::errors::{bad_argument, unreadable};

/// A move from one square to another, or a drop. It cannot be changed.
///
/// The null move goes from A1 to A1, and is false.
#[pyclass(module = "plansza.chess", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Move {
    /// A drop goes from its square to itself, and promotes to what is dropped.
    pub on_board: chess::Move,
    pub is_drop: bool,
}

impl From<chess::Move> for Move {
    #[inline]
    fn from(on_board: chess::Move) -> Self {
        Self {
            on_board,
            is_drop: false,
        }
    }
}

impl From<variants::Move> for Move {
    #[inline]
    fn from(mv: variants::Move) -> Self {
        let step = chess::Move::new(mv.from().unwrap_or(mv.to()), mv.to());
        let kind = mv.promotion().or(mv.dropped());
        let on_board = kind.map_or(step, |kind| step.with_promotion(kind));
        Self {
            on_board,
            is_drop: mv.dropped().is_some(),
        }
    }
}

impl From<AnyMove> for Move {
    #[inline]
    fn from(mv: AnyMove) -> Self {
        match mv {
            AnyMove::Chess(mv) => mv.into(),
            AnyMove::VariantChess(mv) => mv.into(),
            _ => unreachable!("a board holds chess or a variant"),
        }
    }
}

impl From<Move> for variants::Move {
    #[inline]
    fn from(mv: Move) -> Self {
        match mv.on_board.promotion() {
            Some(kind) if mv.is_drop => Self::drop(kind, mv.on_board.to()),
            _ => mv.on_board.into(),
        }
    }
}

/// A drop becomes a move that goes nowhere, which is illegal.
impl From<Move> for chess::Move {
    #[inline]
    fn from(mv: Move) -> Self {
        mv.on_board
    }
}

type Fields = (usize, usize, Option<usize>, Option<usize>);

impl Move {
    pub const NULL: Self = Self {
        on_board: chess::Move::new(Square::A1, Square::A1),
        is_drop: false,
    };

    pub fn list<'py>(
        py: Python<'py>,
        moves: impl IntoIterator<Item = impl Into<Self>, IntoIter: ExactSizeIterator>,
    ) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, moves.into_iter().map(|mv| Shared(mv.into())))
    }

    pub fn read_uci(text: &str) -> PyResult<Self> {
        match text.parse::<variants::Move>() {
            Ok(mv) if mv.from() != Some(mv.to()) => Ok(mv.into()),
            _ if chess::Move::read_uci(text) == Ok(None) => Ok(Self::NULL),
            _ => Err(unreadable(text)),
        }
    }
}

/// A move that goes to Python as the one object for it. Finding that is faster than making another.
pub struct Shared(pub Move);

/// The object for a move, which lives as long as the process.
#[inline(always)]
pub fn ready(py: Python<'_>, mv: Move) -> PyResult<&'static Py<Move>> {
    static OBJECTS: [OnceLock<Py<Move>>; 1 << 16] = [const { OnceLock::new() }; 1 << 16];

    #[cold]
    fn make<'a>(py: Python<'_>, mv: Move, slot: &'a OnceLock<Py<Move>>) -> PyResult<&'a Py<Move>> {
        // This can run Python code, so it must not happen under the lock.
        let new = Py::new(py, mv)?;
        Ok(slot.get_or_init(|| new))
    }

    let slot = &OBJECTS[usize::from(mv.on_board.bits() | u16::from(mv.is_drop) << 15)];
    slot.get().map_or_else(|| make(py, mv, slot), Ok)
}

impl<'py> IntoPyObject<'py> for Shared {
    type Target = Move;
    type Output = Bound<'py, Move>;
    type Error = PyErr;

    #[inline(always)]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(ready(py, self.0)?.bind(py).clone())
    }
}

#[pymethods]
impl Move {
    #[new]
    #[pyo3(signature = (from_square, to_square, promotion=None, drop=None))]
    fn new(
        from_square: Place,
        to_square: Place,
        promotion: Option<PieceType>,
        drop: Option<PieceType>,
    ) -> PyResult<Self> {
        let step = chess::Move::new(from_square.0, to_square.0);
        if drop.is_some() && (promotion.is_some() || step.from() != step.to()) {
            return Err(bad_argument(
                "a drop names one square twice, and has no promotion",
            ));
        }
        let on_board = promotion
            .or(drop)
            .map_or(step, |kind| step.with_promotion(kind.0));
        Ok(Self {
            on_board,
            is_drop: drop.is_some(),
        })
    }

    /// Reads UCI, such as "e2e4", "e7e8q", "N@f3" or the null move "0000".
    #[staticmethod]
    fn from_uci(uci: &str) -> PyResult<Shared> {
        Self::read_uci(uci).map(Shared)
    }

    /// The move that passes the turn.
    #[staticmethod]
    fn null() -> Shared {
        Shared(Self::NULL)
    }

    /// The square that the piece leaves.
    #[getter(from_square)]
    fn origin(&self) -> usize {
        self.on_board.from().index()
    }

    /// The square that the piece goes to. For castling in Chess960, that of the rook.
    #[getter(to_square)]
    fn target(&self) -> usize {
        self.on_board.to().index()
    }

    /// The type of piece that a pawn becomes, or None.
    #[getter]
    fn promotion(&self) -> Option<usize> {
        self.on_board
            .promotion()
            .filter(|_| !self.is_drop)
            .map(number)
    }

    /// The type of piece that is dropped, or None.
    #[getter(drop)]
    fn dropped(&self) -> Option<usize> {
        self.on_board
            .promotion()
            .filter(|_| self.is_drop)
            .map(number)
    }

    /// The move in UCI.
    pub fn uci(&self) -> String {
        match *self {
            Self::NULL => chess::Move::write_uci(None),
            mv => Into::<variants::Move>::into(mv).to_string(),
        }
    }

    fn __bool__(&self) -> bool {
        *self != Self::NULL
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Fields) {
        (
            py.get_type::<Self>(),
            (
                self.origin(),
                self.target(),
                self.promotion(),
                self.dropped(),
            ),
        )
    }

    fn __str__(&self) -> String {
        self.uci()
    }

    fn __repr__(&self) -> String {
        format!("Move.from_uci('{}')", self.uci())
    }
}
