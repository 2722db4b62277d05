//! Reading a table a page at a time, and trusting no page before its checksum.

use alloc::{vec, vec::Vec};
use core::{cell::RefCell, cmp::Ordering};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    thread_local,
};

use zstd::bulk::Decompressor;

use super::{Catalogue, Header, TableError};

/// More than any page takes, packed or unpacked. It bounds what a damaged index can ask for.
const LARGEST_PAGE: u64 = 64 << 20;

pub(crate) struct Reader {
    file: File,
    header: Header,
}

thread_local! {
    /// Making one takes longer than unpacking a page.
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

impl Reader {
    pub(crate) fn open(path: &Path) -> Result<(Self, Catalogue), TableError> {
        let (file, mut start) = (File::open(path)?, Vec::new());
        (&file).take(Header::BYTES as u64).read_to_end(&mut start)?;
        let header = Header::from_bytes(&start)?;
        let length = u128::from(header.index) + 8 * (u128::from(header.pages) + 1);
        match u128::from(file.metadata()?.len()).cmp(&length) {
            Ordering::Less => return Err(TableError::Cut),
            Ordering::Greater => return Err(TableError::Damaged),
            Ordering::Equal => {}
        }

        let reader = Self { file, header };
        let bytes = reader.page(header.pages.wrapping_sub(1))?;
        let catalogue = Catalogue::from_bytes(&bytes).ok_or(TableError::Damaged)?;
        Ok((reader, catalogue))
    }

    pub(crate) fn page(&self, page: u64) -> Result<Vec<u8>, TableError> {
        if page >= self.header.pages {
            return Err(TableError::Damaged);
        }
        let mut bounds = [[0; 8]; 2];
        self.read(self.header.index + 8 * page, bounds.as_flattened_mut())?;
        let [start, end] = bounds.map(u64::from_le_bytes);
        if start > end || end > self.header.index || end - start > LARGEST_PAGE {
            return Err(TableError::Damaged);
        }
        let mut packed = vec![0; (end - start) as usize];
        self.read(start, &mut packed)?;

        let (frame, checksum) = packed.split_last_chunk().ok_or(TableError::Damaged)?;
        if *checksum != self.header.checksum(page, frame) {
            return Err(TableError::Damaged);
        }
        let Ok(Some(size @ ..=LARGEST_PAGE)) = zstd::zstd_safe::get_frame_content_size(frame)
        else {
            return Err(TableError::Damaged);
        };
        let bytes = DECOMPRESSOR.with_borrow_mut(|zstd| zstd.decompress(frame, size as usize));
        bytes.map_err(|_| TableError::Damaged)
    }

    fn read(&self, start: u64, bytes: &mut [u8]) -> Result<(), TableError> {
        read_at(&self.file, start, bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => TableError::Cut,
            _ => error.into(),
        })
    }
}

#[cfg(unix)]
fn read_at(file: &File, start: u64, bytes: &mut [u8]) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, start)
}

/// Threads share the file's cursor, so they take turns.
#[cfg(not(unix))]
fn read_at(mut file: &File, start: u64, bytes: &mut [u8]) -> io::Result<()> {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock();
    io::Seek::seek(&mut file, io::SeekFrom::Start(start))?;
    file.read_exact(bytes)
}
