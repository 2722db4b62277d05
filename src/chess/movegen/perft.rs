//! Counting move sequences.

use crate::chess::Position;

impl Position {
    /// [`Game::perft`](crate::Game::perft).
    pub(crate) fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => self.count_replies(),
            _ => {
                let moves = self.legal_moves();
                moves
                    .iter()
                    .map(|&mv| after(self, mv).perft(depth - 1))
                    .sum()
            }
        }
    }
}

/// Apart from the recursion, since playing a move takes kilobytes of stack in a debug build.
#[inline]
fn after(position: &Position, mv: crate::chess::Move) -> Position {
    let mut child = *position;
    child.play_unchecked(mv);
    child
}
