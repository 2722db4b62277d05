//! The start of the file, and the checksum of a page.

use alloc::vec::Vec;

use crate::mlynek::solver::TableError;

const MAGIC: &[u8; 16] = b"plansza mlynek\0\n";
const VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub(super) struct Header {
    /// The checksum of the rules.
    pub(super) rules: u32,
    pub(super) pages: u64,
    /// Where the index starts.
    pub(super) index: u64,
}

impl Header {
    pub(super) const BYTES: usize = 44;

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION, self.rules].map(u32::to_le_bytes).as_flattened());
        bytes.extend(
            [self.pages, self.index]
                .map(u64::to_le_bytes)
                .as_flattened(),
        );
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads the first [`BYTES`](Self::BYTES) of a file, or all of a shorter one.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, TableError> {
        let (magic, rest) = bytes.split_at(MAGIC.len().min(bytes.len()));
        if magic.is_empty() || !MAGIC.starts_with(magic) {
            return Err(TableError::NotATable);
        }
        let mut fields = Fields(rest);
        match fields.u32().ok_or(TableError::Cut)? {
            VERSION => {}
            found => return Err(TableError::Version { found }),
        }
        let header = Self::read(&mut fields).filter(|_| bytes.len() == Self::BYTES);
        let header = header.ok_or(TableError::Cut)?;
        (header.to_bytes() == bytes)
            .then_some(header)
            .ok_or(TableError::Damaged)
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let (rules, pages, index) = (fields.u32()?, fields.u64()?, fields.u64()?);
        Some(Self {
            rules,
            pages,
            index,
        })
    }

    /// It also fails for a sound page in the wrong place or the wrong table, so the index needs
    /// no checksum of its own.
    pub(super) fn checksum(&self, page: u64, frame: &[u8]) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.rules);
        hasher.update(&page.to_le_bytes());
        hasher.update(frame);
        hasher.finalize().to_le_bytes()
    }
}

/// Bytes that are yet to be read.
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    pub(super) fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub(super) fn u32(&mut self) -> Option<u32> {
        self.bytes(4)?.try_into().ok().map(u32::from_le_bytes)
    }

    pub(super) fn u64(&mut self) -> Option<u64> {
        self.bytes(8)?.try_into().ok().map(u64::from_le_bytes)
    }

    /// A count, and then that many items.
    pub(super) fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        (0..self.u32()?).map(|_| item(self)).collect()
    }
}
