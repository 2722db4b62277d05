//! Legal move generation: one generator, feeding a sink that counts or lists.

mod children;
mod generator;
mod simd;
mod sinks;
#[cfg(test)]
mod tests;
mod threats;

use generator::{Wanted, generate};
use sinks::Counter;

use super::{Move, Position};
use crate::{
    MoveList,
    cpu::{Cpu, Portable, dispatch},
};

impl Position {
    /// The legal moves, in a new list and in no particular order.
    #[inline]
    pub fn legal_moves(&self) -> MoveList<Move> {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` with the legal moves.
    #[inline]
    pub fn generate(&self, moves: &mut MoveList<Move>) {
        list_all(self, moves);
    }

    /// Replaces the contents of `moves` with the legal captures, en passant included.
    #[inline]
    pub fn generate_captures(&self, moves: &mut MoveList<Move>) {
        list_some(self, Wanted::Captures, moves);
    }

    /// Replaces the contents of `moves` with the legal moves that take nothing.
    ///
    /// Castling is among them, and so is a promotion by a plain step.
    #[inline]
    pub fn generate_quiets(&self, moves: &mut MoveList<Move>) {
        list_some(self, Wanted::Quiets, moves);
    }

    /// The number of legal moves, found without listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        count_all(self)
    }

    /// Whether there is a legal move.
    #[inline]
    pub fn has_moves(&self) -> bool {
        self.count_moves() > 0
    }

    /// Whether the side to move is in check and has no move.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_moves()
    }

    /// Whether the side to move is not in check and has no move.
    #[inline]
    pub fn is_stalemate(&self) -> bool {
        !self.has_moves() && !self.is_check()
    }
}

dispatch! {
    fn count_all(position: &Position) -> usize = |cpu| count(cpu, position), vectors: true;
}

dispatch! {
    fn list_all(position: &Position, moves: &mut MoveList<Move>) = |cpu| list(cpu, position, Wanted::All, moves), vectors: true;
}

dispatch! {
    fn list_some(position: &Position, wanted: Wanted, moves: &mut MoveList<Move>) =
        |cpu| list(cpu, position, wanted, moves), vectors: true;
}

#[inline(always)]
fn count(cpu: impl Cpu, position: &Position) -> usize {
    if let Some(vectors) = cpu.vectors() {
        return simd::count::count(cpu, vectors, position);
    }
    let mut counter = Counter(0);
    generate(cpu, position, Wanted::All, &mut counter);
    counter.0
}

#[inline(always)]
fn list(cpu: impl Cpu, position: &Position, wanted: Wanted, moves: &mut MoveList<Move>) {
    let mut refill = moves.refill();
    generate(cpu, position, wanted, &mut refill);
    if !refill.finish() {
        list_absurdly_many(position, wanted, moves);
    }
}

#[cold]
#[inline(never)]
fn list_absurdly_many(position: &Position, wanted: Wanted, moves: &mut MoveList<Move>) {
    moves.clear();
    generate(Portable, position, wanted, moves);
}
