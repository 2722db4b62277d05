//! The encoding of a file, and its bytes as UTF-8 in which whatever did not decode is invalid.

use alloc::string::String;
use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes tell what kind of file this is.
const SIGNATURE: usize = 4;
/// Stands for each byte that did not decode. No UTF-8 holds it.
const UNDECODED: u8 = 0xff;

/// Why there is no more to read.
pub(super) enum Failure {
    Io(io::Error),
    Compressed(&'static str),
}

/// All that needs the tables of encodings. A program that reads only strings never refers to it,
/// and is spared some 140 kB.
pub(super) struct Codec {
    start: fn(&'static encoding_rs::Encoding) -> Decoder,
    decode: fn(&mut Decoder, &[u8], &mut [u8]) -> usize,
    encoded_length: fn(&'static encoding_rs::Encoding, &[u8]) -> usize,
}

pub(super) const CODEC: Codec = Codec {
    start: encoding_rs::Encoding::new_decoder_without_bom_handling,
    decode,
    encoded_length,
};

/// Decodes from the encoding that a byte-order mark names, or else from the caller's.
pub(super) struct Input<R> {
    pub(super) inner: R,
    pub(super) encoding: Encoding,
    /// A failure that was met too far ahead to be reported yet.
    pub(super) deferred: Option<Failure>,
    /// A string needs none.
    codec: Option<&'static Codec>,
    /// UTF-8 needs none.
    decoder: Option<Decoder>,
    is_open: bool,
    is_exhausted: bool,
}

impl<R: Read> Input<R> {
    pub(super) fn new(inner: R, encoding: Encoding, codec: Option<&'static Codec>) -> Self {
        Self {
            inner,
            encoding,
            deferred: None,
            codec,
            decoder: None,
            is_open: false,
            is_exhausted: false,
        }
    }

    /// An input in the same encoding that has nothing more to give.
    pub(super) fn exhausted(&self) -> Input<io::Empty> {
        let mut input = Input::new(io::empty(), self.encoding, self.codec);
        input.is_exhausted = true;
        input
    }

    /// Reads into `out`, which has room for many characters. Zero means the end.
    pub(super) fn read(&mut self, out: &mut [u8]) -> Result<usize, Failure> {
        let mut written = 0;
        while written == 0 && !self.is_exhausted {
            // A failure is the end too.
            self.is_exhausted = true;
            written = self.read_raw(out)?;
            self.is_exhausted = written == 0;
            if let Some((codec, decoder)) = self.codec.zip(self.decoder.as_mut()) {
                let raw = out[..written].to_vec();
                written = (codec.decode)(decoder, &raw, out);
            }
        }
        self.deferred.take().map_or(Ok(written), Err)
    }

    fn read_raw(&mut self, out: &mut [u8]) -> Result<usize, Failure> {
        // Decoding makes at most three bytes of one.
        let may_grow = !self.is_open || self.decoder.is_some();
        let room = out.len() / if may_grow { 4 } else { 1 };
        let mut length = 0;
        while length < if self.is_open { 1 } else { SIGNATURE } {
            match self.inner.read(&mut out[length..room]) {
                Ok(0) => break,
                Ok(read) => length += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Failure::Io(error)),
            }
        }
        if !core::mem::replace(&mut self.is_open, true) {
            if let Some(format) = compression(&out[..length]) {
                return Err(Failure::Compressed(format));
            }
            let marked = encoding_rs::Encoding::for_bom(&out[..length]);
            let encoding = marked.map_or(self.encoding.0, |(encoding, _)| encoding);
            self.encoding = Encoding(encoding);
            self.decoder = self.foreign_codec().map(|codec| (codec.start)(encoding));
        }
        Ok(length)
    }

    /// How many bytes of the file a text was read from.
    pub(super) fn raw_length(&self, text: &[u8]) -> usize {
        let encoded = |codec: &Codec| (codec.encoded_length)(self.encoding.0, text);
        self.foreign_codec().map_or(text.len(), encoded)
    }

    fn foreign_codec(&self) -> Option<&'static Codec> {
        self.codec.filter(|_| self.encoding.0 != UTF_8)
    }
}

fn encoded_length(encoding: &'static encoding_rs::Encoding, text: &[u8]) -> usize {
    let length = |piece: &[u8]| {
        let characters = piece.iter().filter(|&&byte| byte >> 6 != 2).count();
        if encoding.is_single_byte() {
            characters
        } else if encoding == UTF_16LE || encoding == UTF_16BE {
            2 * (characters + piece.iter().filter(|&&byte| byte >= 0xf0).count())
        } else {
            encoding.encode(&String::from_utf8_lossy(piece)).0.len()
        }
    };
    let pieces = text.split(|&byte| byte == UNDECODED);
    pieces.map(|piece| length(piece) + 1).sum::<usize>() - 1
}

/// Decodes all of `raw`, which is empty at the end of the input, and says how much it wrote.
fn decode(decoder: &mut Decoder, mut raw: &[u8], out: &mut [u8]) -> usize {
    let (is_last, mut written) = (raw.is_empty(), 0);
    loop {
        let (result, read, length) =
            decoder.decode_to_utf8_without_replacement(raw, &mut out[written..], is_last);
        (raw, written) = (&raw[read..], written + length);
        let DecoderResult::Malformed(bytes, _) = result else {
            return written;
        };
        out[written..][..bytes.into()].fill(UNDECODED);
        written += usize::from(bytes);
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

/// The encoding of a file that is not UTF-8 and has no byte-order mark.
///
/// ```
/// use plansza::chess::pgn::{Encoding, Reader};
///
/// let file = b"[White \"\xaf\xf3\xb3w\"] 1. e4 *";
/// let mut games = Reader::with_encoding(&file[..], Encoding::WINDOWS_1250);
/// assert_eq!(games.next().unwrap()?.tag("White"), Some("Żółw"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Western European, which includes the Latin-1 of the PGN standard.
    pub const WINDOWS_1252: Self = Self(encoding_rs::WINDOWS_1252);
    /// Central European, usual in older Polish files.
    pub const WINDOWS_1250: Self = Self(encoding_rs::WINDOWS_1250);

    /// The encoding that a web browser knows by this name, such as `cp1250`, `latin2` or `koi8-r`.
    ///
    /// ```
    /// use plansza::chess::pgn::Encoding;
    ///
    /// assert_eq!(Encoding::from_name("cp1250"), Some(Encoding::WINDOWS_1250));
    /// ```
    pub fn from_name(name: &str) -> Option<Self> {
        [name, &name.replace('_', "-"), &name.replace(['-', '_'], "")]
            .into_iter()
            .find_map(|name| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()))
            .map(Self)
    }

    /// The usual name of the encoding.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

/// UTF-8.
impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}
