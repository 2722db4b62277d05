//! Positions laid out for the kernel: an array for each of their words.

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

    /// Appends positions that have room.
    #[inline(always)]
    pub(crate) fn extend(&mut self, positions: &[Position]) {
        let start = self.len;
        self.len += positions.len();
        for (at, position) in (start..CAPACITY).zip(positions) {
            for (column, word) in self
                .words
                .iter_mut()
                .zip(seen_by(position.turn(), position))
            {
                column[at] = word;
            }
        }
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
    let [diagonal, straight, stepping, black] = position.men.planes();
    // A mask, since a slice of positions makes the colour unpredictable.
    let if_black = (us as u64).wrapping_neg();
    let theirs = black ^ (position.occupied().0 & if_black);
    let mut words = [
        diagonal,
        straight,
        stepping,
        theirs,
        position.rights.standard_corners().0,
    ];
    for word in &mut words {
        *word ^= (*word ^ word.swap_bytes()) & if_black;
    }
    words
}

dispatch! {
    pub(super) fn count(batch: &mut Batch) = |cpu| if let Some(zero) = cpu.words() { count_with(zero, batch) }, vectors: true;
}

#[inline(always)]
fn count_with<W: Words>(zero: W, batch: &mut Batch) {
    // One aligned local aligns the whole frame, so that no spilled register straddles two cache lines.
    #[repr(align(64))]
    struct Aligned(#[expect(dead_code)] u8);
    core::hint::black_box(&mut Aligned(0));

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
