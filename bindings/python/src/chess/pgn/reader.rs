//! The games of a stream.

use std::sync::Mutex;

use plansza::chess::pgn::Reader;
use pyo3::{prelude::*, types::PyIterator};

use super::{
    transcript::Transcript,
    tree::{Record, Tree},
};
use crate::{
    errors::record_error,
    input::{self, Input},
    records::in_use,
};

#[pyclass(module = "plansza._native", frozen)]
pub struct PgnReader {
    reader: Mutex<Reader<Input>>,
    is_lenient: bool,
}

#[pymethods]
impl PgnReader {
    #[new]
    fn new(chunks: Py<PyIterator>, encoding: Option<&str>, lenient: bool) -> PyResult<Self> {
        let encoding = input::encoding(encoding)?;
        let reader = Reader::with_encoding(input::open(chunks)?, encoding);
        let reader = Mutex::new(if lenient { reader.lenient() } else { reader });
        Ok(Self {
            reader,
            is_lenient: lenient,
        })
    }

    fn read(&self) -> PyResult<Option<Tree>> {
        let mut reader = self.reader.try_lock().map_err(in_use)?;
        let Some(entry) = reader.next_entry() else {
            return Ok(None);
        };
        let entry = entry.map_err(|error| record_error!(error))?;
        let record = match entry.variant() {
            Some(_) => entry.into_variant_game().map(Record::Variant),
            None if self.is_lenient => entry.into_game().map(Record::Chess),
            None => return Ok(Some(Transcript::read(entry)?.into())),
        };
        Ok(Some(record.map_err(|error| record_error!(error))?.into()))
    }
}
