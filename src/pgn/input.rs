//! The bytes of a file, in an encoding in which ASCII bytes mean ASCII.

use alloc::{boxed::Box, vec::Vec};
use std::io::{self, Read};

use encoding_rs::{CoderResult, Decoder, UTF_8, UTF_16BE, UTF_16LE};

use super::{Encoding, ErrorKind, encoding::Charset};

/// How many bytes tell what kind of file this is.
const SIGNATURE: usize = 4;
const RAW_CAPACITY: usize = 16 * 1024;

/// Passes UTF-8 and 8-bit text through, and turns any other encoding into UTF-8.
pub(super) struct Input<R> {
    pub(super) inner: R,
    pub(super) charset: Charset,
    mode: Mode,
}

enum Mode {
    Unopened,
    Plain,
    Transcoded(Box<Transcoder>),
    Exhausted,
}

impl<R: Read> Input<R> {
    pub(super) fn new(inner: R, named: Option<Encoding>) -> Self {
        Self {
            inner,
            charset: Charset { named },
            mode: Mode::Unopened,
        }
    }

    /// Reads into `out`, which has room for several characters. Zero means the end.
    pub(super) fn read(&mut self, out: &mut [u8]) -> Result<usize, ErrorKind> {
        let read = match &mut self.mode {
            Mode::Unopened => self.open(out),
            Mode::Plain => read_once(&mut self.inner, out),
            Mode::Transcoded(transcoder) => transcoder.read(&mut self.inner, out),
            Mode::Exhausted => Ok(0),
        };
        if !matches!(read, Ok(1..)) {
            self.mode = Mode::Exhausted;
        }
        read
    }

    fn open(&mut self, out: &mut [u8]) -> Result<usize, ErrorKind> {
        let mut length = 0;
        while length < SIGNATURE {
            match read_once(&mut self.inner, &mut out[length..])? {
                0 => break,
                read => length += read,
            }
        }
        let head = &out[..length];
        if let Some(format) = compression(head) {
            return Err(ErrorKind::Compressed(format));
        }
        let encoding = unicode(head).unwrap_or(self.charset.named.unwrap_or_default().0);
        if encoding == UTF_8 || encoding.is_single_byte() {
            self.mode = Mode::Plain;
            return Ok(length);
        }
        self.charset.named = None;
        self.mode = Mode::Transcoded(Box::new(Transcoder {
            decoder: encoding.new_decoder_without_bom_handling(),
            raw: head.into(),
            used: 0,
            is_finished: false,
        }));
        self.read(out)
    }
}

fn read_once(inner: &mut impl Read, out: &mut [u8]) -> Result<usize, ErrorKind> {
    loop {
        match inner.read(out) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            read => return read.map_err(ErrorKind::Io),
        }
    }
}

fn compression(head: &[u8]) -> Option<&'static str> {
    Some(match head {
        [0x1f, 0x8b, ..] => "gzip",
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => "zstd",
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => "bzip2",
        [0xfd, b'7', b'z', b'X', ..] => "xz",
        [b'P', b'K', 3, 4, ..] => "zip",
        [b'7', b'z', 0xbc, 0xaf, ..] => "7-Zip",
        _ => return None,
    })
}

/// The encoding that a byte-order mark shows, or the zero bytes of ASCII in UTF-16.
fn unicode(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    match head {
        [0xef, 0xbb, 0xbf, ..] => Some(UTF_8),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

struct Transcoder {
    decoder: Decoder,
    raw: Vec<u8>,
    used: usize,
    is_finished: bool,
}

impl Transcoder {
    fn read(&mut self, inner: &mut impl Read, out: &mut [u8]) -> Result<usize, ErrorKind> {
        while !self.is_finished {
            if self.used == self.raw.len() {
                self.raw.resize(RAW_CAPACITY, 0);
                let length = read_once(inner, &mut self.raw)?;
                self.raw.truncate(length);
                self.used = 0;
            }
            let is_last = self.raw.is_empty();
            let raw = &self.raw[self.used..];
            let (result, read, written, _) = self.decoder.decode_to_utf8(raw, out, is_last);
            self.used += read;
            self.is_finished = is_last && result == CoderResult::InputEmpty;
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}
