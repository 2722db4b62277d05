//! Turning the bytes of tags and comments into text.

use alloc::{borrow::Cow, string::String};
use core::fmt;

/// The encoding of a file that is not Unicode.
///
/// UTF-8 and UTF-16 are recognised without one. The readers of chess and of Morris both take it.
///
/// ```
/// use plansza::chess::pgn::{Encoding, Reader};
///
/// let file = b"[White \"\xaf\xf3\xb3w\"] 1. e4 *";
/// let mut games = Reader::with_encoding(&file[..], Encoding::WINDOWS_1250);
/// assert_eq!(games.next().unwrap()?.tag("White"), Some("Żółw"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// Western European, which includes the Latin-1 of the PGN standard. It is the default.
    pub const WINDOWS_1252: Self = Self(encoding_rs::WINDOWS_1252);
    /// Central European, usual in older Polish files.
    pub const WINDOWS_1250: Self = Self(encoding_rs::WINDOWS_1250);

    /// The encoding that a web browser knows by this name, such as `cp1250`, `latin2` or `koi8-r`.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        [name, &name.replace('_', "-"), &name.replace(['-', '_'], "")]
            .into_iter()
            .find_map(|name| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()))
            .map(Self)
    }

    /// The usual name of the encoding.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self::WINDOWS_1252
    }
}

impl fmt::Debug for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads text in which each word is either UTF-8 or 8-bit, as in a file joined from many.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Charset {
    /// The 8-bit encoding, if the caller named one.
    pub(super) named: Option<Encoding>,
}

impl Charset {
    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        if let Some(text) = self.as_utf8(bytes) {
            return Cow::Borrowed(text);
        }
        let mut text = String::with_capacity(bytes.len());
        for word in bytes.split_inclusive(u8::is_ascii_whitespace) {
            match self.as_utf8(word) {
                Some(word) => text.push_str(word),
                None => text.push_str(&self.decode_8_bit(word)),
            }
        }
        Cow::Owned(text)
    }

    pub(super) fn decode_8_bit(self, bytes: &[u8]) -> Cow<'_, str> {
        let encoding = self.named.unwrap_or_default();
        encoding.0.decode_without_bom_handling(bytes).0
    }

    fn as_utf8(self, bytes: &[u8]) -> Option<&str> {
        let text = str::from_utf8(bytes).ok()?;
        let is_8_bit = self.named.is_some_and(|named| named.0.is_single_byte());
        (!is_8_bit || !is_utf8_by_chance(text)).then_some(text)
    }
}

/// Two 8-bit capitals can form valid UTF-8: in Windows-1250, `SOKÓŁ` reads as `SOKӣ`. The sign is
/// a letter of another script straight after a Latin capital.
fn is_utf8_by_chance(text: &str) -> bool {
    let is_foreign = |letter| matches!(letter, '\u{250}'..='\u{2af}' | '\u{370}'..='\u{7ff}');
    text.chars()
        .zip(text.chars().skip(1))
        .any(|(first, second)| first.is_ascii_uppercase() && is_foreign(second))
}
