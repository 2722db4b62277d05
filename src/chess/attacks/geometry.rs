//! Tables that do not depend on where the men stand.

use super::Approaches;
use crate::chess::{Bitboard, Square};

/// Files to the right and ranks up.
pub(super) type Step = (i8, i8);

pub(super) const BISHOP_STEPS: [Step; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
pub(super) const ROOK_STEPS: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const KING_STEPS: [Step; 8] = [
    (1, 1),
    (-1, 1),
    (-1, -1),
    (1, -1),
    (1, 0),
    (0, 1),
    (-1, 0),
    (0, -1),
];
const KNIGHT_STEPS: [Step; 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

pub(super) static PAWN: [[Bitboard; 64]; 2] =
    [reach(&[(-1, 1), (1, 1)], 1), reach(&[(-1, -1), (1, -1)], 1)];
pub(crate) static KNIGHT: [Bitboard; 64] = reach(&KNIGHT_STEPS, 1);
pub(crate) static KING: [Bitboard; 64] = reach(&KING_STEPS, 1);
pub(crate) static DIAGONALS: [Bitboard; 64] = reach(&BISHOP_STEPS, 7);
pub(crate) static STRAIGHTS: [Bitboard; 64] = reach(&ROOK_STEPS, 7);

pub(super) static APPROACHES: [Approaches; 64] = {
    let none = Bitboard::EMPTY;
    let mut table = [Approaches {
        knight: none,
        diagonal: none,
        straight: none,
    }; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (king, near): (usize, usize) = (index / 64, index % 64);
        let is_castling = (king == 4 || king == 60) && king.abs_diff(near) == 2;
        if king == near || KING[king].0 >> near & 1 == 1 || is_castling {
            table[king].knight.0 |= KNIGHT[near].0;
            table[king].diagonal.0 |= DIAGONALS[near].0;
            table[king].straight.0 |= STRAIGHTS[near].0;
        }
        index += 1;
    }
    table
};

pub(super) static BETWEEN: [[Bitboard; 64]; 64] = {
    let mut table = [[Bitboard::EMPTY; 64]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (from, (files, ranks)) = (index / 8, KING_STEPS[index % 8]);
        let (mut square, mut passed) = (Square::wrapping(from as u32), 0);
        while let Some(next) = square.offset(files, ranks) {
            table[from][next.index()] = Bitboard(passed);
            passed |= 1 << next.index();
            square = next;
        }
        index += 1;
    }
    table
};

/// The squares reached by taking `step` up to `range` times.
pub(super) const fn ray(mut square: Square, step: Step, mut range: u8) -> u64 {
    let mut squares = 0;
    while range > 0
        && let Some(next) = square.offset(step.0, step.1)
    {
        squares |= 1 << next.index();
        square = next;
        range -= 1;
    }
    squares
}

const fn reach(steps: &[Step], range: u8) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut index = 0;
    while index < 64 * steps.len() {
        let square = Square::wrapping(index as u32);
        table[square.index()].0 |= ray(square, steps[index / 64], range);
        index += 1;
    }
    table
}
