//! A game whose tags decide how the rest is read.

use core::fmt;
use std::io::Read;

use super::{Error, Record, Rules, Scanner, Tags};

/// A game of which only the tags have been read. Drop it to skip the moves.
///
/// It comes from [`Reader::next_entry`](super::Reader::next_entry).
pub struct Entry<'a, R, G: Rules> {
    pub(crate) scanner: &'a mut Scanner<R, G>,
}

impl<R: Read, G: Rules> Entry<'_, R, G> {
    /// The number of the game in the input, from 1. Bad games count.
    pub fn number(&self) -> u64 {
        self.scanner.game
    }

    /// How many bytes of the input come before the game: before its first tag or, without tags,
    /// its movetext. A new reader that starts there reads this game first.
    pub fn offset(&self) -> u64 {
        self.scanner.offset
    }

    /// All the tags.
    pub fn tags(&self) -> &Tags {
        &self.scanner.tags
    }

    /// The value of one tag. If it does not decode, this gives `None`, and the reader's next call
    /// gives the error.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.scanner.tags.get(name)
    }

    /// Reads the rest into an owned game.
    ///
    /// # Errors
    ///
    /// The first fault in the game, its variations included.
    pub fn into_game(self) -> Result<Record<G>, Error<G>> {
        let (record, error) = self.scanner.record()?;
        error.map_or(Ok(record), Err)
    }
}

impl<R, G: Rules> fmt::Debug for Entry<'_, R, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("tags", &self.scanner.tags)
            .finish_non_exhaustive()
    }
}
