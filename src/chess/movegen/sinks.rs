//! What becomes of the moves that the generator finds.

use crate::{
    MoveList,
    chess::{Bitboard, Kind, Move, Square},
    move_list::Refill,
};

/// Takes legal moves, a whole set of targets at a time.
pub(super) trait Sink {
    fn one(&mut self, mv: Move);

    /// The moves of one man.
    #[inline(always)]
    fn man(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.one(Move::new(from, to));
        }
    }

    /// Pawn moves that all add `step` to the index of their square.
    #[inline(always)]
    fn pawns(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            self.one(Move::new(to.shifted(-step), to));
        }
    }

    /// As [`pawns`](Self::pawns), onto the last rank.
    #[inline(always)]
    fn promotions(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            for kind in Kind::PROMOTIONS {
                self.one(Move::new(to.shifted(-step), to).with_promotion(kind));
            }
        }
    }
}

pub(super) struct Counter(pub(super) usize);

impl Sink for Counter {
    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn man(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: i32, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i32, targets: Bitboard) {
        self.0 += Kind::PROMOTIONS.len() * targets.len();
    }
}

impl Sink for Refill<'_, Move> {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}

impl Sink for MoveList<Move> {
    #[inline]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}
