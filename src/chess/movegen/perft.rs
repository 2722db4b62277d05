//! Counting move sequences: the men of every position above the last ply go to the bulk counter.

use core::ops::ControlFlow;

use super::{
    bulk::{Batch, Parent, SIBLINGS},
    generator::{Wanted, count_unusual_moves, generate},
    sinks::{Sink, Tables},
};
use crate::{
    MoveList,
    chess::{Bitboard, Kind, Move, Position, Square},
    cpu::{Cpu, Register, dispatch},
    game::move_list::Refill,
};

impl Position {
    /// [`Game::perft`](crate::Game::perft).
    #[inline]
    pub(crate) fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            _ => {
                let (waiting, counted) = (Batch::new(), 0);
                let mut leaves = Leaves { waiting, counted };
                leaves.add_below(self, depth);
                leaves.counted + leaves.waiting.drain()
            }
        }
    }
}

struct Leaves {
    /// Positions one ply above the leaves, from any number of parents.
    waiting: Batch,
    counted: u64,
}

impl Leaves {
    #[inline]
    fn add_below(&mut self, position: &Position, depth: u8) {
        if depth == 2 {
            return add_grandchildren(self, position);
        }
        for &mv in &position.legal_moves() {
            self.add_below(&position.after(mv), depth - 1);
        }
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if !self.waiting.has_room_for_siblings() {
            self.counted += self.waiting.drain();
        }
    }

    /// Whether it could be done. If not, nothing was added.
    #[inline(always)]
    fn add_in_bulk(&mut self, cpu: impl Cpu, position: &Position) -> bool {
        let (mut plain, mut special) = (MoveList::new(), MoveList::new());
        // The kernel does not count Chess960 castling.
        let is_chess960 = position.is_chess960() && position.rights.may_castle(!position.turn());
        let may_batch = beat_single_counts(cpu.register()) && !is_chess960;
        if !may_batch || !Sorter::sort(cpu, position, &mut plain, &mut special) {
            return false;
        }
        let (parent, count) = (Parent::new(position), plain.len() - (SIBLINGS - 1));
        for (index, moves) in plain.as_chunks().0.iter().enumerate() {
            self.make_room();
            self.waiting
                .push_siblings(&parent, moves, SIBLINGS.min(count - index * SIBLINGS));
        }
        for &mv in &special {
            let child = position.after(mv);
            self.make_room();
            self.waiting.extend(&[child]);
            self.counted += count_unusual_moves(&child) as u64;
        }
        true
    }

    // The unused `Cpu` makes this generic, so it is compiled only for a program that counts.
    #[inline(never)]
    fn add_singly(&mut self, _: impl Cpu, position: &Position) {
        let _ = position.for_each_child(|_, child| {
            self.counted += child.count_moves() as u64;
            ControlFlow::<()>::Continue(())
        });
    }
}

/// Whether a batch is the faster way. Siblings are so alike that counting them singly mispredicts
/// little.
#[inline(always)]
fn beat_single_counts<W: Register>(register: Option<W>) -> bool {
    register.is_some() && W::IS_ALWAYS_FASTER
}

dispatch! {
    fn add_grandchildren(leaves: &mut Leaves, position: &Position) = |cpu| {
        if !leaves.add_in_bulk(cpu, position) {
            leaves.add_singly(cpu, position);
        }
    }, vectors: true;
}

/// Sets apart the moves that do more than take one man to another square.
struct Sorter<'a> {
    plain: Refill<'a, Move>,
    special: Refill<'a, Move>,
    beside_enemy_pawns: Bitboard,
}

impl<'a> Sorter<'a> {
    /// Whether the moves fitted. `plain` is padded, so that its last group of siblings is whole.
    #[inline(always)]
    fn sort(
        cpu: impl Cpu,
        position: &Position,
        plain: &'a mut MoveList<Move>,
        special: &'a mut MoveList<Move>,
    ) -> bool {
        let enemy_pawns = position.pieces(!position.turn(), Kind::Pawn);
        let mut sorter = Self {
            plain: plain.refill(),
            special: special.refill(),
            beside_enemy_pawns: enemy_pawns.west() | enemy_pawns.east(),
        };
        generate(cpu, position, Wanted::ALL, &mut sorter);
        let padding = Move::batch_of([0; SIBLINGS]);
        sorter.plain.push_batch(padding, SIBLINGS - 1);
        sorter.plain.finish() & sorter.special.finish()
    }
}

impl Sink for Sorter<'_> {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.special.push(mv);
    }

    #[inline(always)]
    fn man(&mut self, cpu: impl Cpu, from: Square, targets: Bitboard) {
        self.plain.man(cpu, from, targets);
    }

    #[inline(always)]
    fn piece<const N: usize>(
        &mut self,
        cpu: impl Cpu,
        tables: &Tables<N>,
        from: Square,
        targets: Bitboard,
    ) {
        self.plain.piece(cpu, tables, from, targets);
    }

    #[inline(always)]
    fn pawns(&mut self, cpu: impl Cpu, step: i32, targets: Bitboard) {
        self.plain.pawns(cpu, step, targets);
    }

    #[inline(always)]
    fn pushes(&mut self, cpu: impl Cpu, up: i32, single: Bitboard, double: Bitboard) {
        self.plain
            .pushes(cpu, up, single, double - self.beside_enemy_pawns);
        for to in double & self.beside_enemy_pawns {
            self.one(Move::new(to.shifted(-2 * up), to));
        }
    }
}
