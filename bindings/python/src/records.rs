//! Morris records, and any referee's game as a record.

use std::sync::Mutex;

use plansza::{
    AnyGame, Chess, Morris, chess::variants::VariantChess, mlynek::morris::records, pgn::Record,
};
use pyo3::{exceptions::PyRuntimeError, prelude::*, types::PyIterator};

use crate::{
    errors::{error, record_error},
    input::{self, Input},
    referee::{AnyReferee, Referee},
};

pub fn bad_edit(cause: impl std::fmt::Display) -> PyErr {
    error("bad-edit", cause)
}

pub fn write(referee: &AnyReferee, tags: &[(String, String)]) -> PyResult<String> {
    macro_rules! write_as {
        ($game:ty) => {{
            let own = plansza::Referee::<$game>::try_from(referee).map_err(bad_edit)?;
            let mut record = Record::from_referee(&own);
            for (name, value) in tags {
                record.set_tag(name, value).map_err(bad_edit)?;
            }
            Ok(record.to_string())
        }};
    }
    match referee.game() {
        AnyGame::Chess(_) => write_as!(Chess),
        AnyGame::VariantChess(_) => write_as!(VariantChess),
        _ => write_as!(Morris),
    }
}

/// A reader is not `Sync`, so it sits in a mutex. It calls Python, so nobody may wait for that.
pub fn in_use<T>(_: T) -> PyErr {
    PyRuntimeError::new_err("another thread is reading these games")
}

#[pyclass(module = "plansza._native", frozen)]
pub struct RecordReader(Mutex<records::Reader<Input>>);

#[pymethods]
impl RecordReader {
    #[new]
    fn new(
        chunks: Py<PyIterator>,
        encoding: Option<&str>,
        lenient: bool,
        rules: Option<&str>,
    ) -> PyResult<Self> {
        let encoding = input::encoding(encoding)?;
        let mut reader = records::Reader::with_encoding(input::open(chunks)?, encoding);
        if let Some(name) = rules {
            reader = reader.rules(name.parse().map_err(crate::errors::unknown_name)?);
        }
        Ok(Self(Mutex::new(if lenient {
            reader.lenient()
        } else {
            reader
        })))
    }

    #[allow(clippy::type_complexity)]
    fn read(&self) -> PyResult<Option<(Vec<(String, String)>, Referee)>> {
        let next = self.0.try_lock().map_err(in_use)?.next().transpose();
        let Some(record) = next.map_err(|error| record_error!(error))? else {
            return Ok(None);
        };
        let refuse =
            |cause| crate::errors::RecordError::new_err((format!("{cause}"), "bad-record"));
        let referee = record.to_referee().map_err(refuse)?;
        let tags = record
            .tags()
            .iter()
            .map(|(name, value)| (name.into(), value.into()));
        Ok(Some((
            tags.collect(),
            Referee::speaking((&referee).into(), "en")?,
        )))
    }
}
