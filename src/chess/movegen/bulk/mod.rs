//! Counting the moves of many positions at once, one position in each vector lane.

pub(super) mod batch;
mod directions;
mod kernel;

use batch::{Batch, CAPACITY};

use super::generator::count_unusual_moves;
use crate::{
    chess::Position,
    cpu::{Cpu, dispatch},
};

/// How many legal moves a position has, and whether the side to move is in check.
///
/// It comes from [`Position::count_moves_in_bulk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveCount {
    moves: u16,
    is_check: bool,
}

impl MoveCount {
    /// The number of legal moves.
    #[inline]
    pub fn moves(self) -> usize {
        self.moves.into()
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(self) -> bool {
        self.is_check
    }

    /// Whether the side to move is in check and has no move.
    #[inline]
    pub fn is_checkmate(self) -> bool {
        self.moves == 0 && self.is_check
    }

    /// Whether the side to move is not in check and has no move.
    #[inline]
    pub fn is_stalemate(self) -> bool {
        self.moves == 0 && !self.is_check
    }
}

impl Position {
    /// The move count, check and mate of each of these positions, in their order.
    ///
    /// The positions need not be related, nor have the same side to move. From a few dozen of them
    /// on, this is faster than asking each, wherever the CPU has vectors. It allocates nothing.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1".parse()?;
    /// let mut children = Vec::new();
    /// for mv in position.legal_moves() {
    ///     let mut child = position;
    ///     child.play(mv)?;
    ///     children.push(child);
    /// }
    /// let counts = Position::count_moves_in_bulk(&children);
    /// assert_eq!(counts.filter(|count| count.is_checkmate()).count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn count_moves_in_bulk(positions: &[Self]) -> impl Iterator<Item = MoveCount> {
        let chunks = positions.chunks(CAPACITY);
        chunks.flat_map(|chunk| count_chunk(chunk).into_iter().take(chunk.len()))
    }
}

dispatch! {
    fn count_chunk(positions: &[Position]) -> [MoveCount; CAPACITY] = |cpu| count_each(cpu, positions), vectors: true;
}

#[inline(always)]
fn count_each(cpu: impl Cpu, positions: &[Position]) -> [MoveCount; CAPACITY] {
    let mut counts = [MoveCount {
        moves: 0,
        is_check: false,
    }; CAPACITY];
    if cpu.words().is_none() {
        for (count, position) in counts.iter_mut().zip(positions) {
            (count.moves, count.is_check) = (position.count_moves() as u16, position.is_check());
        }
        return counts;
    }
    let mut batch = Batch::new();
    for (count, position) in counts.iter_mut().zip(positions) {
        batch.push(position);
        count.moves = count_unusual_moves(position) as u16;
    }
    batch::count(&mut batch);
    for (index, count) in counts.iter_mut().enumerate() {
        count.moves += batch.moves[index] as u16;
        count.is_check = batch.checkers[index] != 0;
    }
    counts
}
