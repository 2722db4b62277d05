//! A window on the input, which knows its line and column.

use alloc::{vec, vec::Vec};
use std::io::{self, Read};

use memchr::{memchr2, memrchr2};

use super::input::{Failure, Input};
use crate::cpu::dispatch;

/// A larger buffer is no faster, and the allocator then maps its pages anew for each reader.
const CAPACITY: usize = 32 * 1024;
/// The least room that is offered to a read.
const ROOM: usize = 4096;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(super) const TOP: Self = Self { line: 1, column: 1 };
}

#[derive(Clone, Copy)]
enum Mark {
    At(usize),
    Counted(Place),
}

/// Holds the current token and whatever has been read after it.
///
/// Offsets count from the start of the token, so they outlast a refill. A failed read looks like
/// the end of the input, and leaves its cause in `failure`.
pub(super) struct Source<R> {
    pub(super) input: Input<R>,
    /// One byte before the token is always kept, to tell whether it starts a line.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    filled: usize,
    /// Lines are counted only when bytes are dropped or a place is wanted, and never twice.
    counted: usize,
    place: Place,
    mark: Mark,
    /// An index of the buffer, and how many bytes of the file come before it.
    measured: (usize, u64),
    pub(super) failure: Option<Failure>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: Input<R>) -> Self {
        Self {
            input,
            buffer: vec![b'\n'],
            start: 1,
            end: 1,
            filled: 1,
            counted: 1,
            place: Place::TOP,
            mark: Mark::At(1),
            measured: (1, 0),
            failure: None,
        }
    }

    #[inline]
    pub(super) fn token(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The token and the bytes at hand after it.
    #[inline]
    pub(super) fn window(&self) -> &[u8] {
        &self.buffer[self.start..self.filled]
    }

    /// The bytes at hand after the token.
    #[inline(always)]
    pub(super) fn rest(&self) -> &[u8] {
        &self.buffer[self.end..self.filled]
    }

    /// Moves on to the token that lies between these offsets of [`rest`](Self::rest).
    #[inline(always)]
    pub(super) fn advance(&mut self, from: usize, to: usize) {
        (self.start, self.end) = (self.end + from, self.end + to);
    }

    /// Sets the length of the token. At zero, it will be read again.
    #[inline]
    pub(super) fn take(&mut self, length: usize) {
        self.end = self.start + length;
    }

    pub(super) fn byte_before(&self) -> u8 {
        self.buffer[self.start - 1]
    }

    /// Where the token starts.
    pub(super) fn place(&mut self) -> Place {
        self.marked_place();
        self.count_to(self.start)
    }

    /// How many bytes of the file come before the token.
    pub(super) fn offset(&mut self) -> u64 {
        let (index, before) = self.measured;
        let offset = before + self.input.raw_length(&self.buffer[index..self.start]) as u64;
        self.measured = (self.start, offset);
        offset
    }

    /// Remembers the token, in case its place is wanted later.
    #[inline]
    pub(super) fn mark(&mut self) {
        self.mark = Mark::At(self.start);
    }

    pub(super) fn marked_place(&mut self) -> Place {
        let place = match self.mark {
            Mark::At(index) => self.count_to(index),
            Mark::Counted(place) => place,
        };
        self.mark = Mark::Counted(place);
        place
    }

    fn count_to(&mut self, index: usize) -> Place {
        let passed = &self.buffer[self.counted..index];
        let mut last_line = passed;
        if let Some(last_break) = memrchr2(b'\n', b'\r', passed) {
            self.place.line += count_breaks(&self.buffer[self.counted - 1..index]) as u64;
            self.place.column = 1;
            last_line = &passed[last_break + 1..];
        }
        for chunk in last_line.utf8_chunks() {
            let shown = chunk.valid().chars().filter(|&symbol| symbol != '\u{feff}');
            self.place.column += (shown.count() + chunk.invalid().len()) as u64;
        }
        self.counted = index;
        self.place
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, offset: usize) -> Option<u8> {
        while self.start + offset >= self.filled {
            if !self.refill() {
                return None;
            }
        }
        Some(self.buffer[self.start + offset])
    }

    /// The character at an offset and its length. A byte that does not decode is U+FFFD.
    #[inline(always)]
    pub(super) fn character(&mut self, offset: usize) -> Option<(char, usize)> {
        let first = self.byte(offset)?;
        if first.is_ascii() {
            Some((first.into(), 1))
        } else {
            self.wide_character(offset, first)
        }
    }

    #[inline(never)]
    fn wide_character(&mut self, offset: usize, first: u8) -> Option<(char, usize)> {
        let length = first.leading_ones() as usize;
        if (1..length).all(|next| matches!(self.byte(offset + next), Some(0x80..0xc0)))
            && let Ok(text) = str::from_utf8(&self.window()[offset..offset + length])
        {
            return Some((text.chars().next()?, length));
        }
        Some((char::REPLACEMENT_CHARACTER, 1))
    }

    pub(super) fn has_at(&mut self, offset: usize, text: &[u8]) -> bool {
        (offset..)
            .zip(text)
            .all(|(at, &byte)| self.byte(at) == Some(byte))
    }

    /// The first offset in `from..limit` whose byte is not `wanted`, or where the search stopped.
    pub(super) fn span(&mut self, from: usize, limit: usize, wanted: impl Fn(u8) -> bool) -> usize {
        (from..limit)
            .find(|&at| !self.byte(at).is_some_and(&wanted))
            .unwrap_or(limit)
    }

    /// The first of two bytes in `from..limit`, or as an error, where the search stopped.
    pub(super) fn find(
        &mut self,
        [a, b]: [u8; 2],
        mut from: usize,
        limit: usize,
    ) -> Result<usize, usize> {
        while from < limit && self.byte(from).is_some() {
            let window = self.window();
            let unseen = &window[from..limit.min(window.len())];
            match memchr2(a, b, unseen) {
                Some(at) => return Ok(from + at),
                None => from += unseen.len(),
            }
        }
        Err(from)
    }

    /// Looks past the end of a game. A failed read is kept for when it is reached.
    pub(super) fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.failure.take();
        let found = look(self);
        if let Some(failure) = core::mem::replace(&mut self.failure, earlier) {
            self.input.deferred = Some(failure);
        }
        found
    }

    /// Passes over `length` bytes, and returns a source of them and of the `overlap` after them.
    pub(super) fn split_off(&mut self, length: usize, overlap: usize) -> Source<io::Empty> {
        let buffer = self.buffer[self.start - 1..self.start + length + overlap].to_vec();
        let part = Source {
            filled: buffer.len(),
            buffer,
            place: self.place(),
            measured: (1, self.offset()),
            ..Source::new(self.input.exhausted())
        };
        (self.start, self.end) = (self.start + length, self.start + length);
        part
    }

    #[cold]
    fn refill(&mut self) -> bool {
        if self.buffer.len() - self.filled < ROOM {
            self.make_room();
        }
        match self.input.read(&mut self.buffer[self.filled..]) {
            Ok(length) => {
                self.filled += length;
                length > 0
            }
            Err(failure) => {
                self.failure = Some(failure);
                false
            }
        }
    }

    fn make_room(&mut self) {
        self.place();
        self.measured = (1, self.offset());
        let dropped = self.start - 1;
        self.buffer.copy_within(dropped..self.filled, 0);
        (self.start, self.counted) = (1, 1);
        self.end -= dropped;
        self.filled -= dropped;
        // Growing by steps keeps a short text cheap, and doubling keeps a long token linear.
        let step = (4 * self.buffer.len()).clamp(2 * ROOM, CAPACITY);
        let wanted = step.max(2 * self.filled + ROOM);
        if self.buffer.len() < wanted {
            self.buffer.resize(wanted, 0);
        }
    }
}

dispatch! {
    /// The line breaks after the first byte. A line feed after a return is none.
    fn count_breaks(bytes: &[u8]) -> usize = |_| {
        let is_break = |last, byte| (byte == b'\r') | ((byte == b'\n') & (last != b'\r'));
        // Summing bytes in blocks of a known size lets the compiler use vectors.
        let (blocks, tail) = bytes[1..].as_chunks::<192>();
        let mut count = 0;
        for (lasts, block) in bytes.as_chunks::<192>().0.iter().zip(blocks) {
            let mut in_block = 0_u8;
            for at in 0..192 {
                in_block += u8::from(is_break(lasts[at], block[at]));
            }
            count += usize::from(in_block);
        }
        let pairs = bytes[bytes.len() - 1 - tail.len()..].windows(2);
        count + pairs.filter(|pair| is_break(pair[0], pair[1])).count()
    }, registers: true;
}
