//! What becomes of the moves that the generator finds.

use crate::{
    chess::{Bitboard, Kind, Move, Square, attacks},
    cpu::{Cpu, Row},
    game::move_list::Refill,
};

/// Takes legal moves. Each method breaks its set down for the ones above it, unless the sink has
/// a quicker way with the whole.
pub(in crate::chess) trait Sink: Sized {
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

    /// The same, when all are in the table of their square.
    #[inline(always)]
    fn piece<const N: usize>(
        &mut self,
        cpu: impl Cpu,
        _tables: &Tables<N>,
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
pub(in crate::chess) struct Counter<const ANY: bool = false>(pub(in crate::chess) usize);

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
    fn piece<const N: usize>(
        &mut self,
        cpu: impl Cpu,
        tables: &Tables<N>,
        from: Square,
        targets: Bitboard,
    ) {
        let table = &tables[from.index()];
        let Some(rows) = cpu.pick(&table.moves, table.reach, targets.0) else {
            return self.man(cpu, from, targets);
        };
        for (moves, count) in rows {
            self.push_batch(Move::batch_of(moves), count);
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

pub(super) static KING_MOVES: Tables<1> = tables(&attacks::KING);
pub(super) static KNIGHT_MOVES: Tables<1> = tables(&attacks::KNIGHT);
pub(super) static DIAGONAL_MOVES: Tables<2> = tables(&attacks::DIAGONALS);
pub(super) static STRAIGHT_MOVES: Tables<2> = tables(&attacks::STRAIGHTS);

/// Every move that a piece could make from one square, written out beforehand.
///
/// Picking the legal ones from such a table takes no branch. A loop over the targets ends in one,
/// which a real game makes unpredictable.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct Table<const ROWS: usize> {
    /// The bits of one move for each square of `reach`, in order.
    moves: [Row; ROWS],
    reach: u64,
}

const fn tables<const ROWS: usize>(reach: &[Bitboard; 64]) -> Tables<ROWS> {
    let (moves, mut from) = ([[0; 8]; ROWS], 0);
    let mut tables = [Table { moves, reach: 0 }; 64];
    while from < 64 {
        let (mut rest, mut place) = (reach[from].0, 0);
        tables[from].reach = rest;
        while rest != 0 {
            let mv = Move::new(Square::wrapping(from as u32), Bitboard(rest).lowest());
            tables[from].moves[place / 8][place % 8] = mv.bits();
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        from += 1;
    }
    tables
}

pub(super) type Tables<const ROWS: usize> = [Table<ROWS>; 64];
