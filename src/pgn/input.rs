//! The bytes of a file, in an encoding in which ASCII bytes mean ASCII.

use alloc::string::String;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};

use super::{Encoding, Fault, encoding::Charset};

/// How many bytes tell what kind of file this is.
const SIGNATURE: usize = 4;

/// Passes UTF-8 and 8-bit text through, and turns any other encoding into UTF-8.
pub(crate) struct Input<R> {
    pub(super) inner: R,
    pub(super) charset: Charset,
    /// A failure that was met too far ahead to be reported yet.
    pub(super) deferred: Option<Fault>,
    decoder: Option<Decoder>,
    /// Whether 8-bit text is decoded too, so that none of it is taken for UTF-8.
    is_exact: bool,
    is_open: bool,
    is_exhausted: bool,
}

impl<R: Read> Input<R> {
    pub(crate) fn new(inner: R, named: Option<Encoding>) -> Self {
        Self {
            inner,
            charset: Charset { named },
            deferred: None,
            decoder: None,
            is_exact: false,
            is_open: false,
            is_exhausted: false,
        }
    }

    pub(crate) fn exact(inner: R, encoding: Encoding) -> Self {
        let (input, is_exact) = (Self::new(inner, Some(encoding)), true);
        Self { is_exact, ..input }
    }

    /// An input in the same encoding that has nothing more to give.
    pub(super) fn exhausted(&self) -> Input<io::Empty> {
        let encoding = self.decoder.as_ref().map(Decoder::encoding);
        Input {
            decoder: encoding.map(encoding_rs::Encoding::new_decoder),
            is_exhausted: true,
            ..Input::new(io::empty(), self.charset.named)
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
        self.deferred.take().map_or(Ok(written), Err)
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
        let named = self.charset.named.unwrap_or_default().0;
        let encoding = match (encoding_rs::Encoding::for_bom(head), head) {
            (Some((marked, _)), _) => marked,
            _ if self.is_exact => named,
            (_, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
            (_, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
            _ => named,
        };
        if self.is_exact && encoding == UTF_8 {
            self.charset.named = Some(Encoding(UTF_8));
        } else if self.is_exact || (encoding != UTF_8 && !encoding.is_single_byte()) {
            self.charset.named = None;
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
        }
        Ok(())
    }
}

impl<R> Input<R> {
    /// How many bytes of the file a text was read from.
    pub(super) fn raw_length(&self, text: &[u8]) -> usize {
        let characters = || text.iter().filter(|&&byte| byte >> 6 != 2).count();
        match self.decoder.as_ref().map(Decoder::encoding) {
            None => text.len(),
            Some(encoding) if encoding.is_single_byte() => characters(),
            Some(encoding) if encoding == UTF_16LE || encoding == UTF_16BE => {
                2 * (characters() + text.iter().filter(|&&byte| byte >= 0xf0).count())
            }
            Some(encoding) => encoding.encode(&String::from_utf8_lossy(text)).0.len(),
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
