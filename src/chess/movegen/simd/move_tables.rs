//! Every move that a piece could make from each square, written out beforehand.
//!
//! Picking the legal ones from such a menu takes no branch. A loop over the targets ends in one,
//! which a real game makes unpredictable.

use crate::{
    chess::{Bitboard, Move, Square, attacks::geometry},
    cpu::{Cpu, Row},
    game::move_list::Refill,
};

pub(crate) static KING: [Menu<1>; 64] = menus(&geometry::KING);
pub(crate) static KNIGHT: [Menu<1>; 64] = menus(&geometry::KNIGHT);
pub(crate) static DIAGONAL: [Menu<2>; 64] = menus(&geometry::DIAGONALS);
pub(crate) static STRAIGHT: [Menu<2>; 64] = menus(&geometry::STRAIGHTS);

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct Menu<const ROWS: usize> {
    /// The bits of one move for each square of `reach`, in order.
    moves: [Row; ROWS],
    reach: u64,
}

impl<const ROWS: usize> Menu<ROWS> {
    /// Lists the moves to `targets`, and says whether this CPU could.
    #[inline(always)]
    pub(crate) fn serve(&self, cpu: impl Cpu, targets: Bitboard, list: &mut Refill<Move>) -> bool {
        let Some(rows) = cpu.pick(&self.moves, self.reach, targets.0) else {
            return false;
        };
        for (moves, count) in rows {
            list.push_batch(Move::batch_of(moves), count);
        }
        true
    }
}

const fn menus<const ROWS: usize>(reach: &[Bitboard; 64]) -> [Menu<ROWS>; 64] {
    let empty = Menu {
        moves: [[0; 8]; ROWS],
        reach: 0,
    };
    let (mut menus, mut index) = ([empty; 64], 0);
    while index < 64 * 64 {
        let (from, to) = (Square::ALL[index / 64], Square::ALL[index % 64]);
        if reach[from.index()].contains(to) {
            let menu = &mut menus[from.index()];
            let place = menu.reach.count_ones() as usize;
            menu.moves[place / 8][place % 8] = Move::new(from, to).bits();
            menu.reach |= 1 << to.index();
        }
        index += 1;
    }
    menus
}
