//! What becomes of the moves that the generator finds.

use super::simd::move_tables::Menu;
use crate::{
    MoveList,
    chess::{Bitboard, Kind, Move, Square},
    cpu::Cpu,
    game::move_list::Refill,
};

/// Takes legal moves. Each method breaks its set down for the ones above it, unless the sink has
/// a quicker way with the whole.
pub(super) trait Sink: Sized {
    fn one(&mut self, mv: Move);

    /// Whether the generator may stop here.
    #[inline(always)]
    fn has_enough(&self) -> bool {
        false
    }

    /// At most 14 moves of one piece.
    #[inline(always)]
    fn man(&mut self, _: impl Cpu, from: Square, targets: Bitboard) {
        for to in targets {
            self.one(Move::new(from, to));
        }
    }

    /// The same, when all are on one of `menus`.
    #[inline(always)]
    fn piece<const ROWS: usize>(
        &mut self,
        cpu: impl Cpu,
        _menus: &[Menu<ROWS>; 64],
        from: Square,
        targets: Bitboard,
    ) {
        self.man(cpu, from, targets);
    }

    /// Pawn moves that all add `step` to the index of their square.
    #[inline(always)]
    fn pawns(&mut self, _: impl Cpu, step: i32, targets: Bitboard) {
        for to in targets {
            self.one(Move::new(to.shifted(-step), to));
        }
    }

    #[inline(always)]
    fn pushes(&mut self, cpu: impl Cpu, up: i32, single: Bitboard, double: Bitboard) {
        self.pawns(cpu, up, single);
        self.pawns(cpu, 2 * up, double);
    }

    #[inline(always)]
    fn pawn_captures(&mut self, cpu: impl Cpu, up: i32, west: Bitboard, east: Bitboard) {
        if !(west | east).is_empty() {
            self.pawns(cpu, up - 1, west);
            self.pawns(cpu, up + 1, east);
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            for kind in Kind::PROMOTIONS {
                self.one(Move::new(to.shifted(-step), to).with_promotion(kind));
            }
        }
    }
}

/// Counts the moves. With `ANY`, it is content once it has seen one.
pub(super) struct Counter<const ANY: bool = false>(pub(super) usize);

impl<const ANY: bool> Sink for Counter<ANY> {
    #[inline(always)]
    fn has_enough(&self) -> bool {
        ANY && self.0 > 0
    }

    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn man(&mut self, _: impl Cpu, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pushes(&mut self, _: impl Cpu, _: i32, single: Bitboard, double: Bitboard) {
        self.0 += (single | double).len();
    }

    #[inline(always)]
    fn pawn_captures(&mut self, _: impl Cpu, _: i32, west: Bitboard, east: Bitboard) {
        self.0 += west.len() + east.len();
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

    #[inline(always)]
    fn man(&mut self, cpu: impl Cpu, from: Square, targets: Bitboard) {
        match cpu.bit_indices(targets.0) {
            Some(squares) => self.push_batch(Move::batch_from(from, squares), targets.len()),
            None => {
                for to in targets {
                    self.push(Move::new(from, to));
                }
            }
        }
    }

    #[inline(always)]
    fn piece<const ROWS: usize>(
        &mut self,
        cpu: impl Cpu,
        menus: &[Menu<ROWS>; 64],
        from: Square,
        targets: Bitboard,
    ) {
        if !menus[from.index()].serve(cpu, targets, self) {
            self.man(cpu, from, targets);
        }
    }

    #[inline(always)]
    fn pawns(&mut self, cpu: impl Cpu, step: i32, targets: Bitboard) {
        match cpu.bit_indices(targets.0) {
            // Only an absurd position has more pawns than a batch holds.
            Some(squares) if targets.len() < squares.len() => {
                self.push_batch(Move::batch_by(step, squares), targets.len());
            }
            _ => {
                for to in targets {
                    self.push(Move::new(to.shifted(-step), to));
                }
            }
        }
    }
}

impl Sink for MoveList<Move> {
    #[inline]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}
