//! Opening books and tablebases. `plansza.chess.polyglot` and `syzygy` give them their names.

use std::path::PathBuf;

use plansza::chess::{
    book::{self, BookError},
    syzygy::{self, TablebaseError},
};
use pyo3::prelude::*;

use super::{Board, moves::Shared};
use crate::errors::{MissingTableError, bad_position, error, os_error};

/// The key under which a Polyglot book stores a position.
#[pyfunction]
pub fn zobrist_hash(board: &Board) -> PyResult<u64> {
    let position = board.0.standard("a Polyglot key")?;
    match board.0.edit() {
        Some(edit) => edit.setup.polyglot_key().map_err(bad_position),
        None => Ok(position.polyglot_key(board.0.moves.last().map(|mv| mv.on_board))),
    }
}

#[pyclass(module = "plansza._native", frozen)]
pub struct Book(book::Book<'static>, PathBuf);

fn book_error(cause: BookError, path: &std::path::Path) -> PyErr {
    match cause {
        BookError::Io(cause) => os_error(cause, path),
        _ => error("bad-book", format_args!("{}: {cause}", path.display())),
    }
}

#[pymethods]
impl Book {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        Ok(Self(
            book::Book::open(&path).map_err(|cause| book_error(cause, &path))?,
            path,
        ))
    }

    fn look_up(&self, board: &Board) -> PyResult<Vec<(u16, u32, Shared)>> {
        board.0.standard("a Polyglot book")?;
        let entries = self.0.look_up_setup(&board.0.full_setup());
        let entries = entries.map_err(|cause| book_error(cause, &self.1))?;
        Ok(entries
            .iter()
            .map(|it| (it.weight(), it.learn(), Shared(it.mv().into())))
            .collect())
    }
}

#[pyclass(module = "plansza._native", frozen)]
pub struct Tablebase(syzygy::Tablebase);

fn tablebase_error(cause: TablebaseError) -> PyErr {
    match cause {
        TablebaseError::Io { path, cause, .. } => os_error(cause, &path),
        _ if cause.is_not_covered() => {
            MissingTableError::new_err((cause.to_string(), "missing-table"))
        }
        _ => error("bad-table", cause),
    }
}

#[pymethods]
impl Tablebase {
    #[new]
    fn new(folders: Vec<PathBuf>) -> PyResult<Self> {
        syzygy::Tablebase::open(folders)
            .map(Self)
            .map_err(tablebase_error)
    }

    fn wdl(&self, board: &Board) -> PyResult<i8> {
        Ok(self
            .0
            .wdl(board.0.standard("a tablebase")?)
            .map_err(tablebase_error)? as i8)
    }

    fn dtz(&self, board: &Board) -> PyResult<i32> {
        self.0
            .dtz(board.0.standard("a tablebase")?)
            .map_err(tablebase_error)
    }

    fn best_move(&self, board: &Board) -> PyResult<Option<Shared>> {
        let mv = self.0.best_move(board.0.standard("a tablebase")?);
        Ok(mv.map_err(tablebase_error)?.map(|mv| Shared(mv.into())))
    }
}
