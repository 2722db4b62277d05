//! How large the parts of a game may be.

use core::fmt;

/// A limit on what is read, and on what a game can hold.
///
/// All are far above real use. A later version may raise them.
///
/// ```
/// assert!(plansza::chess::pgn::Limit::Depth.max() >= 10_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes in a word outside tags and comments: 4,096.
    Word,
    /// The bytes in one comment: 1 MiB.
    Comment,
    /// The bytes in the value of one tag: 64 KiB.
    TagValue,
    /// The tags of a game, besides those that the writer may add: 256.
    Tags,
    /// How deep variations nest: 10,000.
    Depth,
    /// The moves of a game, with those of its variations: 1,000,000.
    Moves,
    /// The bytes in all comments of a game, each comment and NAG counting 16 more: 32 MiB.
    Notes,
}

impl Limit {
    /// The largest number that is allowed.
    #[inline]
    #[must_use]
    pub const fn max(self) -> usize {
        match self {
            Self::Word => 4096,
            Self::Comment => 1 << 20,
            Self::TagValue => 1 << 16,
            Self::Tags => 256,
            Self::Depth => 10_000,
            Self::Moves => 1_000_000,
            Self::Notes => 32 << 20,
        }
    }

    #[inline]
    pub(crate) fn check(self, amount: usize) -> Result<(), Self> {
        if amount <= self.max() {
            Ok(())
        } else {
            Err(self)
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match self {
            Self::Word => "bytes in a word",
            Self::Comment => "bytes in a comment",
            Self::TagValue => "bytes in a tag",
            Self::Tags => "tags in a game",
            Self::Depth => "nested variations",
            Self::Moves => "moves in a game",
            Self::Notes => "bytes of comments in a game",
        };
        write!(f, "{} {unit}", self.max())
    }
}
