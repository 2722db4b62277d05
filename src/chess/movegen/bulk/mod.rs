//! Counting the moves of many positions at once, one position in each vector lane.

pub(super) mod batch;
mod directions;
mod kernel;

use core::fmt;

use batch::{Batch, CAPACITY};

use super::generator::count_unusual_moves;
use crate::{
    chess::Position,
    cpu::{Cpu, dispatch},
};

/// How many legal moves a position has, and whether the side to move is in check.
///
/// It comes from [`Position::count_moves_in_bulk`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveCount(u16);

impl MoveCount {
    /// One number, so that a vector writes many.
    #[inline(always)]
    fn new(moves: u64, is_check: bool) -> Self {
        Self(2 * moves as u16 + u16::from(is_check))
    }

    /// The number of legal moves.
    #[inline]
    pub fn moves(self) -> usize {
        usize::from(self.0 / 2)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(self) -> bool {
        self.0 % 2 == 1
    }

    /// Whether the side to move is in check and has no move.
    #[inline]
    pub fn is_checkmate(self) -> bool {
        self.moves() == 0 && self.is_check()
    }

    /// Whether the side to move is not in check and has no move.
    #[inline]
    pub fn is_stalemate(self) -> bool {
        self.moves() == 0 && !self.is_check()
    }
}

impl fmt::Debug for MoveCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("MoveCount");
        fields.field("moves", &self.moves());
        fields.field("is_check", &self.is_check()).finish()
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
    pub fn count_moves_in_bulk(positions: &[Self]) -> impl ExactSizeIterator<Item = MoveCount> {
        let (mut counted, mut counts) = (None, [MoveCount::new(0, false); CAPACITY]);
        (0..positions.len()).map(move |index| {
            let start = index - index % CAPACITY;
            if counted.replace(start) != Some(start) {
                counts = count_chunk(&positions[start..positions.len().min(start + CAPACITY)]);
            }
            counts[index % CAPACITY]
        })
    }
}

dispatch! {
    /// One copy serves AVX-512 too, whose gathers would lay the positions out more slowly.
    fn count_chunk(positions: &[Position]) -> [MoveCount; CAPACITY] = |cpu| count_each(cpu, positions);
}

#[inline(always)]
fn count_each(cpu: impl Cpu, positions: &[Position]) -> [MoveCount; CAPACITY] {
    let mut counts = [MoveCount::new(0, false); CAPACITY];
    if cpu.words().is_none() {
        for (count, position) in counts.iter_mut().zip(positions) {
            *count = MoveCount::new(position.count_moves() as u64, position.is_check());
        }
        return counts;
    }
    let mut batch = Batch::new();
    batch.extend(positions);
    batch::count(&mut batch);
    for (index, count) in counts.iter_mut().enumerate() {
        *count = MoveCount::new(batch.moves[index], batch.checkers[index] != 0);
    }
    for (count, position) in counts.iter_mut().zip(positions) {
        count.0 += 2 * count_unusual_moves(position) as u16;
    }
    counts
}
