//! A Python iterator of bytes as a stream for the crate's readers.

use std::io::{self, Cursor, Read};

use plansza::pgn::Encoding;
use pyo3::{prelude::*, pybacked::PyBackedBytes, types::PyIterator};

use crate::errors::{error, excerpt};

pub type Input = Box<dyn Read + Send>;

struct Chunks {
    rest: Py<PyIterator>,
    current: Option<Cursor<PyBackedBytes>>,
}

impl Read for Chunks {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.current.as_mut().map_or(Ok(0), |it| it.read(out))?;
            if length > 0 || out.is_empty() {
                return Ok(length);
            }
            let next = Python::attach(|py| -> PyResult<_> {
                let Some(chunk) = self.rest.bind(py).clone().next().transpose()? else {
                    return Ok(None);
                };
                Ok(Some(chunk.extract()?))
            });
            let Some(chunk) = next.map_err(io::Error::other)? else {
                return Ok(0);
            };
            self.current = Some(Cursor::new(chunk));
        }
    }
}

/// The bytes, unpacked if they are compressed. A file object has no name to tell that by.
pub fn open(chunks: Py<PyIterator>) -> PyResult<Input> {
    let (mut rest, mut head) = (
        Chunks {
            rest: chunks,
            current: None,
        },
        Vec::new(),
    );
    rest.by_ref().take(4).read_to_end(&mut head)?;
    let whole = Cursor::new(head.clone()).chain(rest);
    Ok(match head[..] {
        [0x1f, 0x8b, ..] => Box::new(flate2::read::MultiGzDecoder::new(whole)),
        [b'B', b'Z', b'h', b'1'..=b'9'] => Box::new(bzip2::read::MultiBzDecoder::new(whole)),
        // Lichess's files start with a frame that is to be skipped.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            Box::new(zstd::Decoder::new(whole)?)
        }
        _ => Box::new(whole),
    })
}

pub fn encoding(name: Option<&str>) -> PyResult<Encoding> {
    let Some(name) = name else {
        return Ok(Encoding::default());
    };
    // Python's `utf-8-sig` and `utf-16-le` are a browser's `utf-8` and `utf-16le`.
    let label = name
        .to_lowercase()
        .replace('_', "-")
        .replace("-sig", "")
        .replace("16-", "16");
    Encoding::from_name(&label).ok_or_else(|| {
        let advice = "open the file as text, and pass the open file";
        error(
            "unknown-name",
            format_args!("the encoding {} is not known; {advice}", excerpt(name)),
        )
    })
}
