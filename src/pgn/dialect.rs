//! What a game must tell the reader and the writer.

use alloc::{string::String, vec::Vec};

use smallvec::SmallVec;

use super::{Details, Fault, Tags};
use crate::{Game, Player};

pub(super) type Position<D> = <<D as Dialect>::Rules as Game>::Position;
pub(super) type Start<D> = (<D as Dialect>::Rules, Position<D>);
/// The moves that one word of a record names.
pub(crate) type Steps<G> = SmallVec<[<G as Game>::Move; 4]>;

/// How a game's records are read.
pub(crate) trait Dialect: Clone {
    type Rules: Rules;
    /// What a word says, before it is looked for on a board.
    type Text: Clone;
    /// The public cause of an error.
    type Kind: From<Fault>;
    /// The public error.
    type Error: From<Details<Self::Kind>>;

    /// No move with its signs has more bytes. Longer words are not tried, which bounds the work.
    const LONGEST_MOVE: usize;

    /// The move that a word is, if it is one. Its dashes have become hyphens.
    fn read(&self, word: &str) -> Option<Self::Text>;

    /// The same for the fast path, which leaves to [`read`](Self::read) whatever is refused here.
    fn read_plain(&self, _word: &[u8]) -> Option<Self::Text> {
        None
    }

    /// The rules and the first position, or the name of the tag at fault and the cause.
    fn start(&self, tags: &Tags) -> Result<Start<Self>, (&'static str, Self::Kind)>;

    /// The legal moves that a text names, of which there is at least one.
    fn resolve(
        rules: &Self::Rules,
        position: &Position<Self>,
        text: &Self::Text,
    ) -> Result<Steps<Self::Rules>, Self::Kind>;

    /// Whether the first move of a text is one that [`Rules::is_sequel`] holds for.
    fn is_sequel(_: &Self::Text) -> bool {
        false
    }

    /// The legal move that a word names once its false sign of a capture is taken out.
    fn without_capture(&self, _: &Position<Self>, _word: &str) -> Option<Self::Text> {
        None
    }

    /// The position after a null move.
    fn pass(_: &Position<Self>) -> Result<Position<Self>, Self::Kind> {
        Err(Fault::Unreadable.into())
    }
}

/// How a game's records are kept and written.
pub(crate) trait Rules: Game<Position: Copy> + Clone {
    /// The player whose win is `1-0`.
    fn white(&self) -> Player;

    fn move_number(position: &Self::Position) -> u32;

    /// Whether a move is written in one word with the same player's move before it.
    fn is_sequel(_: Self::Move) -> bool {
        false
    }

    /// The tags from which any reader finds the start. Those of `old` stay if they serve.
    fn start_tags(&self, start: &Self::Position, old: &Tags) -> Vec<(&'static str, String)>;
}
