//! Positions laid out for the kernel: an array for each of their words.

use core::hint::select_unpredictable;

use super::kernel;
use crate::{
    chess::{Color, Move, Position},
    cpu::{Cpu, Words, dispatch},
};

pub(crate) const CAPACITY: usize = 128;
/// The children that are made at once.
pub(crate) const BROOD: usize = 8;

/// Each position is turned so that the side to move plays up the board.
#[repr(C, align(64))]
pub(crate) struct Batch {
    /// The arguments of [`kernel::count`].
    words: [[u64; CAPACITY]; 5],
    pub(super) moves: [u64; CAPACITY],
    pub(super) checkers: [u64; CAPACITY],
    len: usize,
}

impl Batch {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            words: [[0; CAPACITY]; 5],
            moves: [0; CAPACITY],
            checkers: [0; CAPACITY],
            len: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn has_room_for_a_brood(&self) -> bool {
        self.len <= CAPACITY - BROOD
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, position: &Position) {
        let words = seen_by(position.turn(), position);
        for (column, word) in self.words.iter_mut().zip(words) {
            column[self.len] = word;
        }
        self.len += 1;
    }

    /// Adds the children after the first `count` of `moves`, each of which only takes one man to
    /// another square and opens no en passant capture.
    #[inline(always)]
    pub(crate) fn push_brood(&mut self, parent: &Parent, moves: &[Move; BROOD], count: usize) {
        let (mut from, mut to) = ([0_u64; BROOD], [0_u64; BROOD]);
        for child in 0..BROOD {
            let bits = u64::from(moves[child].bits()) ^ parent.flip;
            (from[child], to[child]) = (1 << (bits >> 6 & 63), 1 << (bits & 63));
        }
        let [planes @ .., castlers] = &mut self.words;
        for (column, plane) in planes.iter_mut().zip(parent.words) {
            let children = &mut column[self.len..][..BROOD];
            for child in 0..BROOD {
                let arrival = if plane & from[child] == 0 {
                    0
                } else {
                    to[child]
                };
                children[child] = plane & !(from[child] | to[child]) | arrival;
            }
        }
        castlers[self.len..][..BROOD].fill(parent.words[4]);
        self.len += count;
    }

    /// Empties the batch, and returns the sum of what the kernel counted.
    #[inline(always)]
    pub(crate) fn drain(&mut self) -> u64 {
        count(self);
        let len = core::mem::take(&mut self.len);
        self.moves[..len].iter().sum()
    }
}

/// A position as its children will see it.
pub(crate) struct Parent {
    words: [u64; 5],
    /// What turns the bits of a move likewise.
    flip: u64,
}

impl Parent {
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> Self {
        Self {
            words: seen_by(!position.turn(), position),
            flip: if position.turn() == Color::White {
                56 << 6 | 56
            } else {
                0
            },
        }
    }
}

#[inline(always)]
fn seen_by(us: Color, position: &Position) -> [u64; 5] {
    let [diagonal, straight, stepping, _] = position.men.planes();
    let is_black = us == Color::Black;
    let theirs = select_unpredictable(
        is_black,
        position.by_color(Color::White),
        position.by_color(Color::Black),
    );
    let mut words = [
        diagonal,
        straight,
        stepping,
        theirs.0,
        position.rights.standard_corners().0,
    ];
    for word in &mut words {
        *word = select_unpredictable(is_black, word.swap_bytes(), *word);
    }
    words
}

dispatch! {
    pub(super) fn count(batch: &mut Batch) = |cpu| if let Some(zero) = cpu.words() { count_with(zero, batch) }, vectors: true;
}

#[inline(always)]
fn count_with<W: Words>(zero: W, batch: &mut Batch) {
    for register in 0..batch.len.min(CAPACITY).div_ceil(W::LANES) {
        let (at, mut words) = (register * W::LANES, [zero; 5]);
        for (word, column) in words.iter_mut().zip(&batch.words) {
            *word = zero.load(&column[at..]);
        }
        // Rook and pawn endings get a copy of the kernel from which the compiler has dropped the
        // diagonals and the knights.
        let (moves, checkers) = if words[0].are_all_zero() {
            words[0] = zero;
            kernel::count(words)
        } else {
            kernel::count(words)
        };
        moves.store(&mut batch.moves[at..]);
        checkers.store(&mut batch.checkers[at..]);
    }
}
