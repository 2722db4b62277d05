//! Writing a table beside its place, and then renaming it.

use alloc::{vec, vec::Vec};
use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    path::{self, Path, PathBuf},
};

use rayon::prelude::*;
use tempfile::{Builder, TempPath};
use zstd::bulk::Compressor;

use super::{Bits, Section, catalogue::Draft, header::Header};
use crate::mlynek::{
    Mlynek,
    solver::{Census, arrangements::Arrangements},
};

/// Higher levels take many times as long, and save three percent.
const COMPRESSION_LEVEL: i32 = 1;

/// A table that is not yet whole. Dropping it deletes what was written.
pub(crate) struct Writer {
    file: BufWriter<File>,
    temporary: TempPath,
    path: PathBuf,
    /// Its index starts where the pages so far end.
    header: Header,
    /// Where each page starts.
    starts: Vec<u64>,
    first_pages: Vec<(Section, u64)>,
    catalogue: Draft,
}

impl Writer {
    pub(crate) fn create(path: &Path, rules: &Mlynek) -> io::Result<Self> {
        let path = path::absolute(path)?;
        // Renaming would find these out, but only after all the work.
        let names_folder = path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
        let (Some(folder), false) = (path.parent(), names_folder) else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        let temporary = Builder::new()
            .prefix("table-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path));
        let (file, temporary) = temporary?.into_parts();

        let (catalogue, mut file) = (Draft::new(rules), BufWriter::with_capacity(1 << 18, file));
        file.write_all(&[0; Header::BYTES])?;
        let header = Header {
            rules: crc32fast::hash(&catalogue.0),
            pages: 0,
            index: Header::BYTES as u64,
        };
        let (starts, first_pages) = (vec![], vec![]);
        Ok(Self {
            file,
            temporary,
            path,
            header,
            starts,
            first_pages,
            catalogue,
        })
    }

    /// The pages that follow belong to `section`.
    pub(crate) fn begin(&mut self, section: Section) {
        self.first_pages.push((section, self.header.pages));
    }

    pub(crate) fn append(
        &mut self,
        pages: impl IndexedParallelIterator<Item = Bits>,
    ) -> io::Result<()> {
        let frames = pages
            .with_min_len(16)
            .map_init(Compressor::default, |compressor, page| {
                compressor.set_compression_level(COMPRESSION_LEVEL)?;
                compressor.compress(&page.to_bytes())
            });
        let frames: Vec<_> = frames.collect::<io::Result<_>>()?;
        frames.iter().try_for_each(|frame| self.write_page(frame))
    }

    pub(crate) fn finish(
        mut self,
        arrangements: &[Arrangements],
        censuses: &[Census],
    ) -> io::Result<()> {
        self.catalogue
            .finish(arrangements, &self.first_pages, censuses);
        self.write_page(&zstd::bulk::compress(&self.catalogue.0, COMPRESSION_LEVEL)?)?;
        for start in self.starts.iter().chain([&self.header.index]) {
            self.file.write_all(&start.to_le_bytes())?;
        }
        self.file.rewind()?;
        self.file.write_all(&self.header.to_bytes())?;
        self.file.into_inner()?.sync_all()?;
        Ok(self.temporary.persist(self.path)?)
    }

    fn write_page(&mut self, frame: &[u8]) -> io::Result<()> {
        let checksum = self.header.checksum(self.header.pages, frame);
        self.file.write_all(frame)?;
        self.file.write_all(&checksum)?;
        self.starts.push(self.header.index);
        self.header.pages += 1;
        self.header.index += (frame.len() + checksum.len()) as u64;
        Ok(())
    }
}
