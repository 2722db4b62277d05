//! A move that has been read, but not yet found on a board.

use crate::{
    ReadMoveError,
    chess::{IllegalMove, Move, Position, notation::san},
};

/// What the text of a move says, apart from any position.
///
/// `Nf3`, `Sf3` and `♘f3+` say the same, and are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveText(san::MoveText);

impl MoveText {
    pub(super) fn read(text: &str) -> Option<Self> {
        san::MoveText::parse(text.as_bytes()).map(Self)
    }

    /// Reads an ASCII word, unless it may end in a sign that would be lost.
    #[inline]
    pub(super) fn read_plain(word: &[u8]) -> Option<Self> {
        let is_marked = matches!(word.last()?, b'+' | b'#');
        let word = &word[..word.len() - usize::from(is_marked)];
        if !matches!(word.last()?, b'1'..=b'8' | b'O' | b'Q') {
            return None;
        }
        san::MoveText::parse(word).map(Self)
    }

    /// The legal move that the text names in a position.
    ///
    /// # Errors
    ///
    /// The text fits several legal moves, or none.
    #[inline(always)]
    pub fn to_move(self, position: &Position) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        self.0.resolve(position)
    }
}
