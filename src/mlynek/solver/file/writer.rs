//! Writing a table, which takes its place only when it is whole.

use alloc::{format, vec::Vec};
use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Seek, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use rayon::prelude::*;
use zstd::bulk::Compressor;

use super::{Arrangements, Bits, Census, Header, Mlynek, Section, catalogue::CatalogueBytes};

/// Higher levels take many times as long, and save three percent.
const COMPRESSION_LEVEL: i32 = 1;

/// A table that is not yet whole. Dropping it deletes what was written.
pub(crate) struct Writer {
    file: BufWriter<AtomicWriteFile>,
    /// Its index starts where the pages so far end.
    header: Header,
    /// Where each page starts.
    starts: Vec<u64>,
    first_pages: Vec<(Section, u64)>,
    catalogue: CatalogueBytes,
}

impl Writer {
    pub(crate) fn create(path: &Path, rules: &Mlynek) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(1 << 18, replacement(path)?);
        let catalogue = CatalogueBytes::new(rules);
        file.write_all(&[0; Header::BYTES])?;
        let header = Header {
            rules: crc32fast::hash(&catalogue.0),
            pages: 0,
            index: Header::BYTES as u64,
        };
        Ok(Self {
            file,
            header,
            starts: Vec::new(),
            first_pages: Vec::new(),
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
        self.file.into_inner()?.commit()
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

/// Opens a replacement for the file that `path` leads to, and refuses now what renaming would
/// refuse after all the work, or would destroy.
fn replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() && !old.is_dir() => {
            return Err(io::Error::other("a table cannot go to a pipe or a device"));
        }
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    // Unlike `canonicalize`, this finds a file that does not exist yet. A loop has failed above.
    let mut path = path.to_path_buf();
    while let Ok(target) = fs::read_link(&path) {
        path.set_file_name(target);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.is_empty() || !path.to_string_lossy().ends_with(&*name) {
        return Err(ErrorKind::IsADirectory.into());
    }
    // The file has a name of this length just before it is renamed.
    path.with_file_name(format!(".{name}.XXXXXX"))
        .try_exists()?;
    AtomicWriteFile::open(path)
}
