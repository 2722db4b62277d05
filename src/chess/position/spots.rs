//! What playing a move needs to know of its two squares, looked up and not worked out.

use crate::chess::{Bitboard, Move};

/// One table, so that one register finds both columns.
struct Spots {
    bits: [u64; 64],
    passers: [u64; 64],
}

static SPOTS: Spots = {
    let (mut bits, mut passers) = ([0; 64], [0; 64]);
    let mut square = 0;
    while square < 64 {
        let beside = 0b101 << (square % 8) >> 1 & 0xff;
        bits[square] = 1 << square;
        passers[square] = match square / 8 {
            1 | 3 => beside << 24,
            4 | 6 => beside << 32,
            _ => 0,
        };
        square += 1;
    }
    Spots { bits, passers }
};

/// The origin and the target.
#[inline(always)]
pub(super) fn ends(mv: Move) -> Bitboard {
    Bitboard(SPOTS.bits[mv.from().index()] | SPOTS.bits[mv.to().index()])
}

/// If this is a pawn's double step, the squares from which it is taken en passant.
#[inline(always)]
pub(super) fn passers(mv: Move) -> u64 {
    SPOTS.passers[mv.from().index()] & SPOTS.passers[mv.to().index()]
}
