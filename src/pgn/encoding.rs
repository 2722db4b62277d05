//! Naming the encoding of a file.

use core::fmt;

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// Western European, which includes the Latin-1 of the PGN standard.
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

/// UTF-8.
impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl fmt::Debug for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
