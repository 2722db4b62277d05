//! A game whose tags decide how the rest is read.

use core::fmt;
use std::io::Read;

use super::{Error, Game, Replay, Scanner, Tags, Tokens};

/// A game of which only the tags have been read. Drop it to skip the moves.
///
/// It comes from [`Reader::next_entry`](super::Reader::next_entry).
pub struct Entry<'a, R> {
    pub(super) scanner: &'a mut Scanner<R>,
}

impl<'a, R: Read> Entry<'a, R> {
    /// The number of the game in the input, from 1. Bad games count.
    pub fn number(&self) -> u64 {
        self.scanner.game
    }

    /// How many bytes of the input come before the game: before its first tag or, without tags,
    /// its movetext. A new reader that starts there reads this game first.
    ///
    /// In a multi-byte encoding other than Unicode's, malformed bytes throw the count off.
    pub fn offset(&self) -> u64 {
        self.scanner.offset
    }

    /// All the tags.
    pub fn tags(&self) -> &Tags {
        &self.scanner.tags
    }

    /// The value of one tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.scanner.tags.get(name)
    }

    /// Reads the rest into an owned game.
    ///
    /// # Errors
    ///
    /// The first fault in the game, its variations included.
    pub fn into_game(self) -> Result<Game, Error> {
        self.scanner.record().map(Game)
    }

    /// Goes on to play the moves one at a time, without keeping them.
    ///
    /// # Errors
    ///
    /// The `FEN` tag is no position, or the `Variant` tag names another game.
    pub fn replay(self) -> Result<Replay<'a, R>, Error> {
        let (_, start) = self.scanner.start()?;
        Ok(Replay::new(self.scanner, start))
    }

    /// Goes on to read the movetext without playing it.
    pub fn tokens(self) -> Tokens<'a, R> {
        Tokens::new(self.scanner)
    }
}

impl<R> fmt::Debug for Entry<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("tags", &self.scanner.tags)
            .finish_non_exhaustive()
    }
}
