//! Reading files in pieces, and keeping the latest.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::iter;
use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{TablebaseError, error::Result};

const PAGE: usize = 1 << 10;
const PAGES: usize = 1 << 14;
/// A full set has more files than a process may usually hold open.
const OPEN_FILES: usize = 256;

pub(super) const CUT_SHORT: &str = "it is cut short";

/// A file, and a number that tells it from the others.
pub(super) struct Source {
    id: usize,
    path: PathBuf,
}

impl Source {
    pub(super) fn new(id: usize, path: PathBuf) -> Self {
        Self { id, path }
    }

    #[cold]
    pub(super) fn damaged(&self, cause: &'static str) -> TablebaseError {
        let path = self.path.clone();
        TablebaseError::Damaged { path, cause }
    }

    fn failed(&self, cause: io::Error) -> TablebaseError {
        match cause.kind() {
            io::ErrorKind::UnexpectedEof => self.damaged(CUT_SHORT),
            _ => TablebaseError::io(&self.path, cause),
        }
    }

    /// The file and its length.
    fn open(&self) -> Result<(File, u64)> {
        let metadata = self.path.metadata().map_err(|cause| self.failed(cause))?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(self.damaged("it is not a regular file"));
        }
        let file = File::open(&self.path).map_err(|cause| self.failed(cause))?;
        Ok((file, metadata.len()))
    }
}

/// Reads the start of a file, field by field.
pub(super) struct Header<'a> {
    pub(super) source: &'a Source,
    input: BufReader<File>,
    pub(super) offset: u64,
    pub(super) length: u64,
}

impl<'a> Header<'a> {
    pub(super) fn open(source: &'a Source) -> Result<Self> {
        let (file, length) = source.open()?;
        let (input, offset) = (BufReader::new(file), 0);
        Ok(Self {
            source,
            input,
            offset,
            length,
        })
    }

    /// A little-endian number of up to four bytes.
    pub(super) fn number(&mut self, bytes: usize) -> Result<u32> {
        let mut word = [0; 4];
        (self.input.read_exact(&mut word[..bytes])).map_err(|cause| self.source.failed(cause))?;
        self.offset += bytes as u64;
        Ok(u32::from_le_bytes(word))
    }

    pub(super) fn numbers(&mut self, count: usize, bytes: usize) -> Result<Vec<u32>> {
        (0..count).map(|_| self.number(bytes)).collect()
    }

    pub(super) fn pad_to_even(&mut self) -> Result<()> {
        self.number(self.offset as usize % 2).map(drop)
    }

    pub(super) fn require(&self, holds: bool, otherwise: &'static str) -> Result<()> {
        holds
            .then_some(())
            .ok_or_else(|| self.source.damaged(otherwise))
    }
}

/// Each page and each file has one slot, and replaces whatever was there.
pub(super) struct Pages {
    pages: Box<[Mutex<Page>]>,
    files: Box<[Mutex<Option<OpenFile>>]>,
}

#[derive(Default)]
struct Page {
    /// The file's id, and the page's number in it.
    key: Option<(usize, u64)>,
    bytes: Vec<u8>,
}

#[derive(Clone)]
struct OpenFile {
    id: usize,
    file: Arc<File>,
    length: u64,
}

impl Pages {
    pub(super) fn new() -> Self {
        Self {
            pages: iter::repeat_with(Mutex::default).take(PAGES).collect(),
            files: iter::repeat_with(Mutex::default).take(OPEN_FILES).collect(),
        }
    }

    /// Fills `out` from this offset on.
    #[inline]
    pub(super) fn read(&self, source: &Source, mut offset: u64, mut out: &mut [u8]) -> Result<()> {
        while !out.is_empty() {
            let (number, start) = (offset / PAGE as u64, offset as usize % PAGE);
            // Neighbouring pages have neighbouring slots, and each file starts somewhere else.
            let slot = (number as usize).wrapping_add(source.id.wrapping_mul(10_125)) % PAGES;
            let mut page = lock(&self.pages[slot]);
            if page.key != Some((source.id, number)) {
                self.load(source, number, &mut page)?;
            }
            let (first, rest) = out.split_at_mut(out.len().min(PAGE - start));
            let bytes = page.bytes.get(start..start + first.len());
            first.copy_from_slice(bytes.ok_or_else(|| source.damaged(CUT_SHORT))?);
            (offset, out) = (offset + first.len() as u64, rest);
        }
        Ok(())
    }

    fn load(&self, source: &Source, number: u64, page: &mut Page) -> Result<()> {
        let (open, offset) = (self.file(source)?, number * PAGE as u64);
        page.key = None;
        page.bytes.resize(
            open.length.saturating_sub(offset).min(PAGE as u64) as usize,
            0,
        );
        read_at(&open.file, &mut page.bytes, offset).map_err(|cause| source.failed(cause))?;
        page.key = Some((source.id, number));
        Ok(())
    }

    fn file(&self, source: &Source) -> Result<OpenFile> {
        let mut slot = lock(&self.files[source.id % OPEN_FILES]);
        if let Some(open) = slot.as_ref().filter(|open| open.id == source.id) {
            return Ok(open.clone());
        }
        let (id, (file, length)) = (source.id, source.open()?);
        let file = Arc::new(file);
        Ok(slot.insert(OpenFile { id, file, length }).clone())
    }
}

/// A slot is sound at every step, so a panic elsewhere does not spoil it.
fn lock<T>(slot: &Mutex<T>) -> MutexGuard<'_, T> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(not(unix))]
fn read_at(mut file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    static SEEKING: Mutex<()> = Mutex::new(());
    let _guard = lock(&SEEKING);
    io::Seek::seek(&mut file, io::SeekFrom::Start(offset))?;
    file.read_exact(bytes)
}
