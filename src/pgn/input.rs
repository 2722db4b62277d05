//! The bytes of a file, in an encoding in which ASCII bytes mean ASCII.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};

use super::{Charset, Fault};

/// How many bytes tell what kind of file this is.
const SIGNATURE: usize = 4;

/// Passes UTF-8 and 8-bit text through, and turns any other encoding into UTF-8.
pub(super) struct Input<R> {
    pub(super) inner: R,
    pub(super) charset: Charset,
    decoder: Option<Decoder>,
    is_open: bool,
    is_exhausted: bool,
}

impl<R: Read> Input<R> {
    pub(super) fn new(inner: R, charset: Charset) -> Self {
        Self {
            inner,
            charset,
            decoder: None,
            is_open: false,
            is_exhausted: false,
        }
    }

    /// Reads into `out`, which has room for many characters. Zero means the end.
    pub(super) fn read(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        let mut written = 0;
        while written == 0 && !self.is_exhausted {
            // A failure is the end too.
            self.is_exhausted = true;
            let length = self.read_raw(out)?;
            self.is_exhausted = length == 0;
            written = length;
            if let Some(decoder) = &mut self.decoder {
                let raw = out[..length].to_vec();
                (_, _, written, _) = decoder.decode_to_utf8(&raw, out, self.is_exhausted);
            }
        }
        Ok(written)
    }

    fn read_raw(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        // Decoding makes at most three bytes of one.
        let may_grow = !self.is_open || self.decoder.is_some();
        let room = out.len() / if may_grow { 4 } else { 1 };
        let mut length = 0;
        while length < if self.is_open { 1 } else { SIGNATURE } {
            match self.inner.read(&mut out[length..room]) {
                Ok(0) => break,
                Ok(read) => length += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Fault::Io(error)),
            }
        }
        if !self.is_open {
            self.open(&out[..length])?;
        }
        Ok(length)
    }

    fn open(&mut self, head: &[u8]) -> Result<(), Fault> {
        self.is_open = true;
        if let Some(format) = compression(head) {
            return Err(Fault::Compressed(format));
        }
        let encoding = match (encoding_rs::Encoding::for_bom(head), head) {
            (Some((marked, _)), _) => marked,
            (_, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
            (_, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
            _ => self.charset.named.unwrap_or_default().0,
        };
        if encoding != UTF_8 && !encoding.is_single_byte() {
            self.charset = Charset::default();
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
        }
        Ok(())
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
