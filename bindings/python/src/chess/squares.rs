//! Squares as numbers, and sets of them.

use plansza::chess::{Bitboard, File, Rank, Square};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyInt, PyIterator, PyType},
};

use crate::{arguments::Int, errors::bad_argument};

/// From 0 for a1 to 63 for h8.
#[derive(Clone, Copy)]
pub struct Place(pub Square);

impl FromPyObject<'_, '_> for Place {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Int::<i64>(number) = object.extract()?;
        let square = usize::try_from(number)
            .ok()
            .and_then(Square::from_index)
            .map(Self);
        square.ok_or_else(|| bad_argument(format_args!("a square is from 0 to 63, not {number}")))
    }
}

/// A `SquareSet`, a bit for each square, or any iterable of squares.
#[derive(Clone, Copy)]
pub struct Squares(pub Bitboard);

impl FromPyObject<'_, '_> for Squares {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(set) = object.cast::<SquareSet>() {
            return Ok(Self(set.get().0));
        }
        let squares = (!object.is_instance_of::<PyInt>()).then(|| object.try_iter());
        let Some(Ok(squares)) = squares else {
            // A negative number is what `~` makes of a mask.
            return Ok(Self(Bitboard::from_bits(
                object.extract::<Int<i128>>()?.0 as u64,
            )));
        };
        let square = |item: PyResult<Bound<'_, PyAny>>| Ok(item?.extract::<Place>()?.0);
        squares.map(square).collect::<PyResult<_>>().map(Self)
    }
}

/// The board as eight lines, with a character for each square.
pub fn grid(symbol: impl Fn(Square) -> Option<char>) -> String {
    let cell = |file, rank| symbol(Square::new(file, rank)).unwrap_or('.').to_string();
    let lines = Rank::ALL.map(|rank| File::ALL.map(|file| cell(file, rank)).join(" "));
    Vec::from_iter(lines.into_iter().rev()).join("\n")
}

/// A set of squares, which cannot be changed. As an integer it has a bit for each.
#[pyclass(module = "plansza.chess", frozen)]
pub struct SquareSet(pub Bitboard);

#[pymethods]
impl SquareSet {
    #[new]
    #[pyo3(signature = (squares=Squares(Bitboard::EMPTY)), text_signature = "(squares=0)")]
    fn new(squares: Squares) -> Self {
        Self(squares.0)
    }

    /// The set as an integer.
    #[getter]
    fn mask(&self) -> u64 {
        self.0.bits()
    }

    /// For each of the 64 squares, whether it is in the set.
    fn tolist(&self) -> [bool; 64] {
        Square::ALL.map(|square| self.0.contains(square))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __contains__(&self, square: Place) -> bool {
        self.0.contains(square.0)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let mut numbers = [0; 64];
        for (number, square) in numbers.iter_mut().zip(self.0) {
            *number = square.index() as u8;
        }
        PyBytes::new(py, &numbers[..self.0.len()]).try_iter()
    }

    fn __index__(&self) -> u64 {
        self.mask()
    }

    fn __eq__(&self, other: Squares) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyInt::new(py, self.mask()).hash()
    }

    fn __and__(&self, other: Squares) -> Self {
        Self(self.0 & other.0)
    }

    fn __rand__(&self, other: Squares) -> Self {
        self.__and__(other)
    }

    fn __or__(&self, other: Squares) -> Self {
        Self(self.0 | other.0)
    }

    fn __ror__(&self, other: Squares) -> Self {
        self.__or__(other)
    }

    fn __xor__(&self, other: Squares) -> Self {
        Self(self.0 ^ other.0)
    }

    fn __rxor__(&self, other: Squares) -> Self {
        self.__xor__(other)
    }

    fn __rsub__(&self, other: Squares) -> Self {
        Self(other.0 - self.0)
    }

    fn __sub__(&self, other: Squares) -> Self {
        Self(self.0 - other.0)
    }

    fn __invert__(&self) -> Self {
        Self(!self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u64,)) {
        (py.get_type::<Self>(), (self.mask(),))
    }

    fn __str__(&self) -> String {
        grid(|square| self.0.contains(square).then_some('1'))
    }

    fn __repr__(&self) -> String {
        let names = Vec::from_iter(
            self.0
                .iter()
                .map(|square| square.to_string().to_uppercase()),
        );
        format!("SquareSet([{}])", names.join(", "))
    }
}
