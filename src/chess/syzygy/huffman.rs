//! Finding one number in a block. A Huffman code names symbols, each a number or a pair of symbols.

use alloc::{vec, vec::Vec};

use super::{error::Result, pages::Header};

const LONGEST_CODE: usize = 32;
/// In a symbol's right field, it says that the left one is a number.
const NO_SYMBOL: u16 = 4095;
const LONGEST_RUN: u16 = 256;
/// A block is read in words, so this many bytes must follow it.
pub(super) const PADDING: usize = 8;

pub(super) struct Huffman {
    /// For each length from the shortest: the lowest code, as the top of 32 bits, and its symbol.
    lengths: Vec<(u64, u64)>,
    shortest: usize,
    /// For the first byte of a code, the first of `lengths` that it can have.
    first_guess: [u8; 256],
    symbols: Vec<Symbol>,
}

#[derive(Clone, Copy)]
struct Symbol {
    left: u16,
    right: u16,
    /// How many numbers it stands for.
    run: u16,
}

impl Huffman {
    pub(super) fn read(header: &mut Header<'_>) -> Result<Self> {
        let (longest, shortest) = (header.number(1)? as usize, header.number(1)? as usize);
        let is_code = (1..=longest).contains(&shortest) && longest <= LONGEST_CODE;
        header.require(is_code, "its code has impossible lengths")?;
        let firsts = header.numbers(longest - shortest + 1, 2)?;
        header.require(
            firsts.is_sorted_by(|a, b| a >= b),
            "its codes are out of order",
        )?;
        let (mut lengths, mut lowest) = (vec![(0, 0); firsts.len()], 0);
        for (index, &first) in firsts.iter().enumerate().rev() {
            let longer_codes = firsts.get(index + 1).map_or(0, |longer| first - longer);
            lowest = (lowest + u64::from(longer_codes)) / 2;
            lengths[index] = (lowest << (LONGEST_CODE - shortest - index), first.into());
        }
        let first_guess = core::array::from_fn(|byte| {
            let highest = (byte as u64) << 24 | 0xff_ffff;
            lengths
                .iter()
                .take_while(|&&(lowest, _)| lowest > highest)
                .count() as u8
        });

        let count = header.number(2)? as usize;
        header.require(count <= NO_SYMBOL.into(), "it has too many symbols")?;
        let symbol = |fields: &u32| Symbol {
            left: *fields as u16 & 0xfff,
            right: (fields >> 12) as u16,
            run: 0,
        };
        let mut symbols = Vec::from_iter(header.numbers(count, 3)?.iter().map(symbol));
        header.number(count % 2)?;
        let are_sound = (0..count as u16).all(|symbol| measure(&mut symbols, symbol, 0).is_some());
        header.require(are_sound, "a symbol contains itself, or too much")?;
        Ok(Self {
            lengths,
            shortest,
            first_guess,
            symbols,
        })
    }

    /// The number at this offset of a padded block. `None` if the block does not hold it.
    #[inline]
    pub(super) fn find(&self, block: &[u8], mut offset: u32) -> Option<u16> {
        let mut bit = 0;
        let mut symbol = loop {
            let word = block.get(bit / 8..)?.first_chunk::<{ PADDING + 1 }>()?;
            let code = u64::from_be_bytes(*word.first_chunk()?) << (bit % 8) >> LONGEST_CODE;
            let mut index = usize::from(self.first_guess[(code >> 24) as usize]);
            while code < self.lengths[index].0 {
                index += 1;
            }
            let ((lowest, first), length) = (self.lengths[index], self.shortest + index);
            let symbol = self
                .symbols
                .get((first + ((code - lowest) >> (LONGEST_CODE - length))) as usize)?;
            match offset.checked_sub(symbol.run.into()) {
                Some(rest) => (offset, bit) = (rest, bit + length),
                None => break symbol,
            }
        };
        while symbol.right != NO_SYMBOL {
            let left = &self.symbols[usize::from(symbol.left)];
            (symbol, offset) = match offset.checked_sub(left.run.into()) {
                Some(rest) => (&self.symbols[usize::from(symbol.right)], rest),
                None => (left, offset),
            };
        }
        Some(symbol.left)
    }
}

/// Works out a symbol's run. Each level of pairs adds a number, which bounds a sound one's `depth`.
fn measure(symbols: &mut [Symbol], symbol: u16, depth: u16) -> Option<u16> {
    let Symbol { left, right, run } = *symbols.get(usize::from(symbol))?;
    let run = match run {
        0 if right == NO_SYMBOL => 1,
        0 if depth == LONGEST_RUN => return None,
        0 => measure(symbols, left, depth + 1)? + measure(symbols, right, depth + 1)?,
        known => known,
    };
    symbols[usize::from(symbol)].run = run;
    (run <= LONGEST_RUN).then_some(run)
}
