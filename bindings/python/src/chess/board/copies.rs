//! Copying, comparing and pickling.

use plansza::AnyPosition;
use pyo3::{
    prelude::*,
    types::{PyBool, PyType},
};

use super::Board;
use crate::{
    arguments::Int,
    chess::{line::Line, pickling::State},
};

/// How many moves a copy keeps: all, none, or a number.
struct Stack(usize);

impl FromPyObject<'_, '_> for Stack {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match object.cast::<PyBool>() {
            Ok(flag) if flag.is_true() => Ok(Self(usize::MAX)),
            _ => object.extract().map(|Int(plies)| Self(plies)),
        }
    }
}

impl Board {
    /// A board of the same class, with the same attributes if that is a user's subclass.
    fn alike<'py>(board: &Bound<'py, Self>, line: Line) -> PyResult<Bound<'py, Self>> {
        if board.is_exact_instance_of::<Self>() {
            return Bound::new(board.py(), Self(line));
        }
        let new = Self::of_class(&board.get_type(), line)?;
        add_attributes(&new, board.getattr_opt("__dict__")?).map(|()| new)
    }
}

fn add_attributes(board: &Bound<'_, Board>, attributes: Option<Bound<'_, PyAny>>) -> PyResult<()> {
    attributes.map_or(Ok(()), |attributes| {
        board
            .getattr("__dict__")?
            .call_method1("update", (attributes,))
            .map(drop)
    })
}

#[pymethods]
impl Board {
    /// A new board, turned upside down and with the colours swapped.
    fn mirror<'py>(board: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        let mut line = board.try_borrow()?.0.tail(0);
        let swapped = line.full_setup().color_swapped();
        if let AnyPosition::VariantChess(own) = &mut line.position {
            *own = own.color_swapped().unwrap_or(*own);
        }
        line.replace(swapped)?;
        Self::alike(board, line)
    }

    /// A new board. It keeps all the moves so far, none of them, or the last `stack`.
    #[pyo3(signature = (*, stack=Stack(usize::MAX)), text_signature = "($self, *, stack=True)")]
    fn copy<'py>(board: &Bound<'py, Self>, stack: Stack) -> PyResult<Bound<'py, Self>> {
        let line = board.try_borrow()?.0.tail(stack.0);
        Self::alike(board, line)
    }

    /// A new board, as this one was before its first move.
    fn root<'py>(board: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        let line = board.try_borrow()?.0.at(0);
        Self::alike(board, line)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.variant() == other.0.variant()
            && self.0.fen_as(true, false) == other.0.fen_as(true, false)
    }

    fn __copy__<'py>(board: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        Self::copy(board, Stack(usize::MAX))
    }

    #[allow(clippy::type_complexity)]
    fn __reduce__<'py>(
        board: &Bound<'py, Self>,
    ) -> PyResult<(
        Bound<'py, PyAny>,
        (Bound<'py, PyType>,),
        (State, Option<Bound<'py, PyAny>>),
    )> {
        let state = (
            board.try_borrow()?.0.state(),
            board.getattr_opt("__dict__")?,
        );
        let new = board.py().import("copyreg")?.getattr("__newobj__")?;
        Ok((new, (board.get_type(),), state))
    }

    fn __setstate__(
        board: &Bound<'_, Self>,
        state: (Bound<'_, PyAny>, Option<Bound<'_, PyAny>>),
    ) -> PyResult<()> {
        board.try_borrow_mut()?.0 = Line::from_state(&state.0)?;
        add_attributes(board, state.1)
    }
}
