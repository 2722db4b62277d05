//! Playing every move, which is faster a set of targets at a time.

use core::ops::ControlFlow;

use super::{
    generator::{Wanted, generate},
    sinks::Sink,
};
use crate::{
    MoveList,
    chess::{
        Bitboard, Kind, Move, Position, Square,
        position::{keys, placement::Code},
    },
    cpu::{Cpu, dispatch},
    game::move_list::Refill,
};

/// The legal moves, sorted by how much work they are to play.
#[derive(Default)]
struct Sorted {
    /// Pieces' moves to empty squares, by the square that they leave.
    slides: MoveList<(Square, Bitboard)>,
    /// Single and double pawn steps that neither promote nor open an en passant capture.
    pushes: [Bitboard; 2],
    others: MoveList<Move>,
}

struct Sorter<'a> {
    slides: Refill<'a, (Square, Bitboard)>,
    pushes: &'a mut [Bitboard; 2],
    others: Refill<'a, Move>,
    occupied: Bitboard,
    beside_enemy_pawns: Bitboard,
}

impl Sink for Sorter<'_> {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.others.push(mv);
    }

    #[inline(always)]
    fn man(&mut self, cpu: impl Cpu, from: Square, targets: Bitboard) {
        let quiet = targets - self.occupied;
        self.slides.push_if(!quiet.is_empty(), (from, quiet));
        self.others.man(cpu, from, targets & self.occupied);
    }

    #[inline(always)]
    fn pushes(&mut self, cpu: impl Cpu, up: i32, single: Bitboard, double: Bitboard) {
        self.pushes[0] |= single;
        self.pushes[1] |= double - self.beside_enemy_pawns;
        self.pawns(cpu, 2 * up, double & self.beside_enemy_pawns);
    }
}

dispatch! {
    /// Whether the moves fitted the lists.
    fn sort_moves(position: &Position, sorted: &mut Sorted) -> bool = |cpu| {
        let enemy_pawns = position.pieces(!position.turn(), Kind::Pawn);
        let mut sorter = Sorter {
            slides: sorted.slides.refill(),
            pushes: &mut sorted.pushes,
            others: sorted.others.refill(),
            occupied: position.occupied(),
            beside_enemy_pawns: enemy_pawns.west() | enemy_pawns.east(),
        };
        generate(cpu, position, Wanted::ALL, &mut sorter);
        sorter.slides.finish() & sorter.others.finish()
    }, vectors: true;
}

impl Position {
    #[inline(always)]
    pub(crate) fn for_each_child<B>(
        &self,
        mut visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut sorted = Sorted::default();
        if !sort_moves(self, &mut sorted) {
            sorted = Sorted::default();
            self.generate(&mut sorted.others);
        }
        for &mv in &sorted.others {
            let mut child = *self;
            child.play_unchecked(mv);
            visit(mv, &child)?;
        }

        // Each child below differs from the last only in its men and key.
        let passed = self.passed();
        for &(from, targets) in &sorted.slides {
            let (man, mut child) = (self.men.at(from), passed);
            if child.rights.is_held_by(from) {
                child.drop_castling_rights(from, self.by_kind(Kind::King));
            }
            let men = self.men.toggled(man, from.into());
            let key = child.key ^ keys::man(man, from);
            for to in targets {
                child.men = men.toggled(man, to.into());
                child.key = key ^ keys::man(man, to);
                visit(Move::new(from, to), &child)?;
            }
        }

        let (pawn, up) = (Code::new(self.turn(), Kind::Pawn), self.turn().forward());
        let mut child = passed;
        child.counters = passed.counters.clocked(pawn, Code::EMPTY);
        let [single, double] = sorted.pushes;
        for to in single | double {
            let from = to.shifted(if single.contains(to) { -up } else { -2 * up });
            child.men = self.men.toggled(pawn, Bitboard::from(from) | to);
            child.key = passed.key ^ keys::man(pawn, from) ^ keys::man(pawn, to);
            visit(Move::new(from, to), &child)?;
        }
        ControlFlow::Continue(())
    }
}
