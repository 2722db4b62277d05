//! The bytes of the packed form: a version, a range coder's output and a checksum.
//!
//! A range coder writes a series of choices, each in as many bits as its likelihood deserves.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::UnpackError::{self, Damaged};

pub(super) const VERSION: u8 = 1;
/// A game that ends with the budget that was set on it.
pub(super) const WITH_BUDGET: u8 = 2;
/// An aborted game. In place of its ending, it says whether it has a budget.
pub(super) const ABORTED: u8 = 3;

/// The least that the coder's range may be, and so the most that a choice's weights may total.
const LEAST_RANGE: u32 = 1 << 24;

/// The decoder looks this many bytes past those that the encoder wrote, and finds zeros.
const LOOK_AHEAD: usize = 3;

/// CRC-16/GENIBUS. It is inverted, so zeros after a right one do not make another right one.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    let shift = |crc: u16, _| crc << 1 ^ if crc >> 15 == 1 { 0x1021 } else { 0 };
    let add = |crc, &byte| (0..8).fold(crc ^ u16::from(byte) << 8, shift);
    (!bytes.iter().fold(u16::MAX, add)).to_be_bytes()
}

/// Writes choices.
#[derive(Debug)]
pub struct Encoder {
    bytes: Vec<u8>,
    low: u32,
    range: u32,
}

impl Encoder {
    pub(crate) fn new(version: u8) -> Self {
        Self {
            bytes: vec![version],
            low: 0,
            range: u32::MAX,
        }
    }

    /// The choice that has this span of `0..total`.
    #[inline]
    pub(crate) fn span(&mut self, span: Range<u32>, total: u32) {
        let unit = self.range / total;
        self.raise(unit * span.start);
        self.range = unit * (span.end - span.start);
        while self.range < LEAST_RANGE {
            self.bytes.push((self.low >> 24) as u8);
            (self.low, self.range) = (self.low << 8, self.range << 8);
        }
    }

    fn raise(&mut self, amount: u32) {
        let mut carry;
        (self.low, carry) = self.low.overflowing_add(amount);
        let mut written = self.bytes.iter_mut();
        while carry && let Some(byte) = written.next_back() {
            (*byte, carry) = byte.overflowing_add(1);
        }
    }

    /// One of `count` choices that are equally likely.
    pub(crate) fn index(&mut self, index: usize, count: usize) {
        self.span(index as u32..index as u32 + 1, count as u32);
    }

    pub(crate) fn flag(&mut self, flag: bool) {
        self.index(flag.into(), 2);
    }

    /// One of several choices, each as likely as its weight says.
    pub(crate) fn weighted(&mut self, index: usize, weights: &[u32]) {
        let start = weights[..index].iter().sum();
        self.span(start..start + weights[index], weights.iter().sum());
    }

    /// A number, in fewer bits the smaller it is: its length, and its bits after the first.
    pub(crate) fn number(&mut self, number: u32) {
        let length = u32::BITS - number.leading_zeros();
        self.weighted(length as usize, &LENGTHS);
        for bit in (0..length.saturating_sub(1)).rev() {
            self.flag(number >> bit & 1 == 1);
        }
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        // One more byte, and zeros after it, name a point inside the range.
        self.raise(LEAST_RANGE - 1);
        self.bytes.push((self.low >> 24) as u8);
        self.bytes.extend(checksum(&self.bytes));
        self.bytes
    }
}

/// The weight of each length of a number. Most numbers fit a byte.
const LENGTHS: [u32; 33] = {
    let mut weights = [1; 33];
    let mut length = 0;
    while length <= 8 {
        weights[length] = 32;
        length += 1;
    }
    weights
};

/// Reads what an [`Encoder`] wrote, with a method for each of its own.
#[derive(Clone, Debug)]
pub struct Decoder<'a> {
    bytes: &'a [u8],
    read: usize,
    /// How far into the range the input lies.
    offset: u32,
    range: u32,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(packed: &'a [u8]) -> Result<Self, UnpackError> {
        if let Some(&version) = packed.first()
            && ![VERSION, WITH_BUDGET, ABORTED].contains(&version)
        {
            return Err(UnpackError::UnknownVersion(version));
        }
        let bytes = match packed.split_last_chunk() {
            Some((checked @ [_, bytes @ ..], &sum)) if checksum(checked) == sum => bytes,
            _ => return Err(Damaged),
        };
        let mut decoder = Self {
            bytes,
            read: 0,
            offset: 0,
            range: u32::MAX,
        };
        (0..=LOOK_AHEAD).try_for_each(|_| decoder.read_byte())?;
        Ok(decoder)
    }

    #[inline]
    fn read_byte(&mut self) -> Result<(), UnpackError> {
        if self.read == self.bytes.len() + LOOK_AHEAD {
            return Err(Damaged);
        }
        let byte = self.bytes.get(self.read).copied().unwrap_or(0);
        self.offset = self.offset << 8 | u32::from(byte);
        self.read += 1;
        Ok(())
    }

    /// The choice whose span of `0..total` holds the input. `find` gives both for a point.
    #[inline(always)]
    pub(crate) fn span<T>(
        &mut self,
        total: u32,
        find: impl FnOnce(u32) -> Option<(T, Range<u32>)>,
    ) -> Result<T, UnpackError> {
        let unit = self.range.checked_div(total).ok_or(Damaged)?;
        let point = self.offset / unit;
        if point >= total {
            return Err(Damaged);
        }
        let (choice, span) = find(point).ok_or(Damaged)?;
        self.offset -= unit * span.start;
        self.range = unit * (span.end - span.start);
        while self.range < LEAST_RANGE {
            self.read_byte()?;
            self.range <<= 8;
        }
        Ok(choice)
    }

    pub(crate) fn index(&mut self, count: usize) -> Result<usize, UnpackError> {
        self.span(count as u32, |point| {
            Some((point as usize, point..point + 1))
        })
    }

    pub(crate) fn flag(&mut self) -> Result<bool, UnpackError> {
        Ok(self.index(2)? == 1)
    }

    pub(crate) fn weighted(&mut self, weights: &[u32]) -> Result<usize, UnpackError> {
        self.span(weights.iter().sum(), |point| span_at(point, weights))
    }

    pub(crate) fn number(&mut self) -> Result<u32, UnpackError> {
        let length = self.weighted(&LENGTHS)?;
        (1..length).try_fold(u32::from(length > 0), |number, _| {
            Ok(number << 1 | u32::from(self.flag()?))
        })
    }

    /// Checks that no byte is left over.
    pub(crate) fn finish(self) -> Result<(), UnpackError> {
        let is_all_read = self.read == self.bytes.len() + LOOK_AHEAD;
        is_all_read.then_some(()).ok_or(Damaged)
    }
}

/// Lays `weights` end to end, and gives the index and the span of the one that holds `point`.
#[inline(always)]
pub(crate) fn span_at(point: u32, weights: &[u32]) -> Option<(usize, Range<u32>)> {
    let mut span = 0..0;
    for (index, weight) in weights.iter().enumerate() {
        span = span.end..span.end + weight;
        if point < span.end {
            return Some((index, span));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_has_its_published_check_value() {
        assert_eq!(checksum(b"123456789"), [0xd6, 0x4e]);
    }

    #[test]
    fn numbers_of_every_length_read_back() {
        let mut rng = fastrand::Rng::with_seed(3);
        for count in 0..300 {
            // Runs of ones make long carries.
            let number = |_| [rng.u32(..), u32::MAX, 0][rng.usize(..3)] >> rng.u32(..32);
            let numbers: Vec<u32> = (0..count).map(number).collect();
            let mut encoder = Encoder::new(VERSION);
            numbers.iter().for_each(|&number| encoder.number(number));
            let bytes = encoder.finish();
            let mut decoder = Decoder::new(&bytes).unwrap();
            for &number in &numbers {
                assert_eq!(decoder.number(), Ok(number));
            }
            assert_eq!(decoder.finish(), Ok(()));
        }
    }
}
