//! One compressed array of a file, and how a number is found in it.

use smallvec::{SmallVec, smallvec};

use super::{
    error::Result,
    huffman::{Huffman, PADDING},
    pages::{Header, Pages, Source},
};

/// 65,536 numbers with the longest code need no larger block than 2 to this power.
const LARGEST_BLOCK: u32 = 18;
const SPARSE_ENTRY: u64 = 6;

pub(super) struct Blocks {
    block_bits: u32,
    /// The sparse index has an entry for each stretch of 2 to this power.
    stretch_bits: u32,
    count: u64,
    /// With those that are imaginary, and lie past the array's end.
    listed: u64,
    code: Huffman,
    /// Where each of the three [`sections`](Self::sections) starts.
    pub(super) offsets: [u64; 3],
}

impl Blocks {
    /// Reads a part's header, after its flags.
    pub(super) fn read(header: &mut Header<'_>) -> Result<Self> {
        let (block_bits, stretch_bits) = (header.number(1)?, header.number(1)?);
        let is_sound = block_bits <= LARGEST_BLOCK && (1..48).contains(&stretch_bits);
        header.require(is_sound, "its blocks have an impossible size")?;
        let (imaginary, count) = (u64::from(header.number(1)?), u64::from(header.number(4)?));
        Ok(Self {
            block_bits,
            stretch_bits,
            count,
            listed: count + imaginary,
            code: Huffman::read(header)?,
            offsets: [0; 3],
        })
    }

    /// The bytes of the sparse index, the blocks' counts and the blocks, for an array of this size.
    pub(super) fn sections(&self, size: u64) -> [u64; 3] {
        let entries = size.div_ceil(1 << self.stretch_bits);
        [
            SPARSE_ENTRY * entries,
            2 * self.listed,
            self.count << self.block_bits,
        ]
    }

    #[inline]
    pub(super) fn number(&self, pages: &Pages, source: &Source, index: u64) -> Result<u16> {
        let (block, offset) = self.locate(pages, source, index)?;
        let length = 1 << self.block_bits;
        let mut bytes: SmallVec<[u8; 1024 + PADDING]> = smallvec![0; length + PADDING];
        pages.read(
            source,
            self.offsets[2] + (block << self.block_bits),
            &mut bytes[..length],
        )?;
        (self.code.find(&bytes, offset)).ok_or_else(|| source.damaged("a block does not decode"))
    }

    /// The block that holds an index, and its offset there.
    #[inline]
    fn locate(&self, pages: &Pages, source: &Source, index: u64) -> Result<(u64, u32)> {
        let mut entry = [0; 8];
        let start = self.offsets[0] + SPARSE_ENTRY * (index >> self.stretch_bits);
        pages.read(source, start, &mut entry[..SPARSE_ENTRY as usize])?;
        let (entry, stretch) = (u64::from_le_bytes(entry), 1 << self.stretch_bits);
        // An entry locates the middle of its stretch.
        let mut offset = (entry >> 32) as i64 + (index % stretch) as i64 - (stretch / 2) as i64;
        let mut block = entry & 0xffff_ffff;

        let astray = || source.damaged("its index leads out of its blocks");
        let numbers_in = |block: u64| {
            let mut count = [0; 2];
            (block < self.listed).then_some(()).ok_or_else(astray)?;
            pages.read(source, self.offsets[1] + 2 * block, &mut count)?;
            Result::Ok(i64::from(u16::from_le_bytes(count)) + 1)
        };
        if offset < 0 {
            while offset < 0 {
                block = block.wrapping_sub(1);
                offset += numbers_in(block)?;
            }
        } else {
            while let rest @ 0.. = offset - numbers_in(block)? {
                (block, offset) = (block + 1, rest);
            }
        }
        (block < self.count)
            .then_some((block, offset as u32))
            .ok_or_else(astray)
    }
}
