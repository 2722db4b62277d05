//! The squares that a man attacks, from tables built at compile time.
//!
//! A slider's attacks include the first man in each direction, whoever owns it.
//!
//! ```
//! use plansza::chess::{Bitboard, Square, attacks};
//!
//! let blockers = Bitboard::from(Square::A3) | Square::C1;
//! let squares: Vec<_> = attacks::rook(Square::A1, blockers).into_iter().collect();
//! assert_eq!(squares, [Square::B1, Square::C1, Square::A2, Square::A3]);
//! ```

pub(super) mod geometry;
mod sliders;

use super::{Bitboard, Color, Kind, Piece, Square};
use crate::cpu::{Cpu, Portable};

/// The squares on which a pawn of this colour could capture.
#[inline(always)]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    geometry::PAWN[color.index()][square.index()]
}

/// The squares that a knight attacks.
#[inline(always)]
pub fn knight(square: Square) -> Bitboard {
    geometry::KNIGHT[square.index()]
}

/// The squares that a bishop attacks, with men on `occupied`.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    bishop_on(Portable, square, occupied)
}

/// The squares that a rook attacks, with men on `occupied`.
#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    rook_on(Portable, square, occupied)
}

/// The squares that a queen attacks, with men on `occupied`.
#[inline(always)]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The squares that a king attacks.
#[inline(always)]
pub fn king(square: Square) -> Bitboard {
    geometry::KING[square.index()]
}

/// The squares that any man attacks, with men on `occupied`.
#[inline]
pub fn piece(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.kind {
        Kind::Pawn => pawn(piece.color, square),
        Kind::Knight => knight(square),
        Kind::Bishop => bishop(square, occupied),
        Kind::Rook => rook(square, occupied),
        Kind::Queen => queen(square, occupied),
        Kind::King => king(square),
    }
}

/// The squares strictly between two on one rank, file or diagonal; otherwise none.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    geometry::BETWEEN[a.index()][b.index()]
}

/// The whole rank, file or diagonal through two different squares; otherwise no square.
#[inline(always)]
pub fn line(a: Square, b: Square) -> Bitboard {
    if diagonals(a).contains(b) {
        (diagonals(a) & diagonals(b)) | a | b
    } else if straights(a).contains(b) {
        (straights(a) & straights(b)) | a | b
    } else {
        Bitboard::EMPTY
    }
}

/// [`bishop`], with the instructions of this CPU.
#[inline(always)]
pub(crate) fn bishop_on(cpu: impl Cpu, square: Square, occupied: Bitboard) -> Bitboard {
    sliders::BISHOP[square.index()].attacks(cpu, occupied)
}

/// [`rook`], with the instructions of this CPU.
#[inline(always)]
pub(crate) fn rook_on(cpu: impl Cpu, square: Square, occupied: Bitboard) -> Bitboard {
    sliders::ROOK[square.index()].attacks(cpu, occupied)
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub(crate) fn diagonals(square: Square) -> Bitboard {
    geometry::DIAGONALS[square.index()]
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub(crate) fn straights(square: Square) -> Bitboard {
    geometry::STRAIGHTS[square.index()]
}

/// From where each kind of man could, on an empty board, attack a king or a square that it can go to.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Approaches {
    pub(crate) knight: Bitboard,
    pub(crate) diagonal: Bitboard,
    pub(crate) straight: Bitboard,
}

impl Approaches {
    pub(crate) const ANYWHERE: Self = Self {
        knight: Bitboard::FULL,
        diagonal: Bitboard::FULL,
        straight: Bitboard::FULL,
    };
}

/// The targets of standard castling count, and those of Chess960 do not.
#[inline(always)]
pub(crate) fn approaches(king: Square) -> &'static Approaches {
    &geometry::APPROACHES[king.index()]
}
