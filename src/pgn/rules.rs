//! What a game must tell the reader and the writer.

use alloc::{string::String, vec::Vec};
use core::fmt::Debug;

use smallvec::SmallVec;

use super::{ErrorKind, Tags};
use crate::{Game, Notation, Outcome, Player};

/// The moves that one word of a record names.
pub type Steps<G> = SmallVec<[<G as Game>::Move; 4]>;

/// The name of the tag at fault, and the cause.
pub type TagFault<G> = (&'static str, ErrorKind<G>);

/// A game that has records. Users cannot name the trait, so it may change.
pub trait Rules: Notation<Position: Copy, Reason: 'static> + Clone + Debug {
    /// What the caller has told the reader.
    type Options: Clone + Default;
    /// What a word says, before it is looked for on a board.
    type Text: Clone;

    /// No move with its signs has more bytes. Longer words are not tried, which bounds the work.
    const LONGEST_MOVE: usize;
    /// Whether a sign made of letters may touch a move, as in `exd6ep`.
    const JOINS_LETTER_SIGNS: bool;
    /// The tags that [`start_tags`](Self::start_tags) derives from the game itself.
    const START_TAGS: &[&str];
    /// The message of [`ErrorKind::Variant`].
    const OTHER_VARIANT: &str;
    /// The draws that a player may claim.
    const CLAIMS: &[Self::Reason];

    /// The move that a word is, if it is one. Its dashes have become hyphens. `rules` are those
    /// of the game being read, once they are known.
    fn read_word(options: &Self::Options, rules: Option<&Self>, word: &str) -> Option<Self::Text>;

    /// The same for the fast path, which leaves to `read_word` whatever is refused here.
    fn read_plain(_: &Self::Options, _word: &[u8]) -> Option<Self::Text> {
        None
    }

    /// The rules and the first position.
    fn read_start(
        options: &Self::Options,
        tags: &Tags,
    ) -> Result<(Self, Self::Position), TagFault<Self>>;

    /// The tags from which any reader finds the start. Those of `old` stay if they serve.
    fn start_tags(&self, start: &Self::Position, old: &Tags) -> Vec<(&'static str, String)>;

    /// The legal moves that a text names, of which there is at least one.
    fn resolve(
        &self,
        position: &Self::Position,
        text: &Self::Text,
    ) -> Result<Steps<Self>, ErrorKind<Self>>;

    /// Appends a move as the game's records spell it.
    fn append(&self, position: &Self::Position, mv: Self::Move, word: &mut String) {
        word.push_str(&self.write_move(position, mv));
    }

    /// Whether a move is a capture that is written in one word with the step before it.
    fn is_capture_step(_: Self::Move) -> bool {
        false
    }

    /// Whether a word starts with such a capture.
    fn starts_with_capture(_word: &str) -> bool {
        false
    }

    /// The legal move that a word names once its false sign of a capture is taken out.
    fn without_capture(_: &Self::Options, _: &Self::Position, _word: &str) -> Option<Self::Text> {
        None
    }

    /// The position after a null move.
    fn pass(_: &Self::Position) -> Result<Self::Position, ErrorKind<Self>> {
        Err(ErrorKind::Unreadable)
    }

    /// The player whose win is `1-0`.
    fn white(&self) -> Player;

    /// The number that is written before the next move.
    fn move_number(position: &Self::Position) -> u32;

    /// An ending on the board that no record may contradict.
    fn binding_outcome(&self, position: &Self::Position) -> Option<Outcome<Self::Reason>>;
}

/// A game that the reader of `G` can play, since their moves are written alike.
pub trait ReadBy<G: Rules>:
    Rules<Options = G::Options, Text = G::Text, Reason = G::Reason>
{
    /// A fault that one of this game's own methods has found, as the reader reports it.
    fn for_reader(kind: ErrorKind<Self>) -> ErrorKind<G>;

    /// The rules by which words are read.
    fn for_lexer(&self) -> G;
}

impl<G: Rules> ReadBy<G> for G {
    #[inline]
    fn for_reader(kind: ErrorKind<G>) -> ErrorKind<G> {
        kind
    }

    #[inline]
    fn for_lexer(&self) -> G {
        self.clone()
    }
}
