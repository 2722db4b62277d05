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

mod sliders;

use super::{Bitboard, Color, Kind, Piece, Square};
use crate::cpu::{Cpu, Portable};

/// The squares on which a pawn of this colour could capture.
#[inline(always)]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    PAWN[color.index()][square.index()]
}

/// The squares that a knight attacks.
#[inline(always)]
pub fn knight(square: Square) -> Bitboard {
    KNIGHT[square.index()]
}

/// The squares that a bishop attacks, with men on `occupied`.
///
/// ```
/// use plansza::chess::{Square, attacks};
///
/// let squares = attacks::bishop(Square::A1, Square::C3.into());
/// assert_eq!(Vec::from_iter(squares), [Square::B2, Square::C3]);
/// ```
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    bishop_on(Portable, square, occupied)
}

/// The squares that a rook attacks, with men on `occupied`.
///
/// ```
/// use plansza::chess::{Bitboard, Square, attacks};
///
/// assert_eq!(attacks::rook(Square::D4, Bitboard::EMPTY).len(), 14);
/// assert_eq!(attacks::rook(Square::D4, Bitboard::FULL).len(), 4);
/// ```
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
    KING[square.index()]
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
///
/// ```
/// use plansza::chess::{Square, attacks};
///
/// assert_eq!(attacks::between(Square::A1, Square::C3), Square::B2.into());
/// assert!(attacks::between(Square::A1, Square::B3).is_empty());
/// ```
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    BETWEEN[a.index()][b.index()]
}

/// The whole rank, file or diagonal through two different squares; otherwise no square.
///
/// ```
/// use plansza::chess::{Rank, Square, attacks};
///
/// assert_eq!(attacks::line(Square::C1, Square::E1), Rank::First.into());
/// ```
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
    DIAGONALS[square.index()]
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub(crate) fn straights(square: Square) -> Bitboard {
    STRAIGHTS[square.index()]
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
    &APPROACHES[king.index()]
}

/// Files to the right and ranks up.
pub(super) type Step = (i8, i8);

// Each of these runs up the indices, and a piece also takes it backwards.
const BISHOP_STEPS: [Step; 2] = [(1, 1), (-1, 1)];
const ROOK_STEPS: [Step; 2] = [(1, 0), (0, 1)];
pub(super) const KING_STEPS: [Step; 4] = [(1, 0), (0, 1), (-1, 1), (1, 1)];
pub(super) const KNIGHT_STEPS: [Step; 4] = [(-2, 1), (2, 1), (-1, 2), (1, 2)];

static PAWN: [[Bitboard; 64]; 2] = {
    let (mut table, mut from) = ([[Bitboard::EMPTY; 64]; 2], 0);
    while from < 64 {
        table[0][from] = Bitboard(1 << from).pawn_attacks(Color::White);
        table[1][from] = Bitboard(1 << from).pawn_attacks(Color::Black);
        from += 1;
    }
    table
};
pub(super) static KNIGHT: [Bitboard; 64] = reach(&KNIGHT_STEPS, 1);
pub(super) static KING: [Bitboard; 64] = reach(&KING_STEPS, 1);
pub(super) static DIAGONALS: [Bitboard; 64] = reach(&BISHOP_STEPS, 7);
pub(super) static STRAIGHTS: [Bitboard; 64] = reach(&ROOK_STEPS, 7);

static APPROACHES: [Approaches; 64] = {
    let (mut table, mut king) = ([Approaches::ANYWHERE; 64], 0);
    while king < 64 {
        let castling_targets = if king % 56 == 4 {
            0x44 << (king - 4)
        } else {
            0
        };
        let near = KING[king].0 | 1 << king | castling_targets;
        table[king].knight = union(&KNIGHT, near);
        table[king].diagonal = union(&DIAGONALS, near);
        table[king].straight = union(&STRAIGHTS, near);
        king += 1;
    }
    table
};

static BETWEEN: [[Bitboard; 64]; 64] = {
    let (mut table, mut index) = ([[Bitboard::EMPTY; 64]; 64], 0);
    while index < 64 * KING_STEPS.len() {
        let (from, mut passed) = (index % 64, 0);
        let mut rest = ray(from, KING_STEPS[index / 64], 7);
        while rest != 0 {
            let to = rest.trailing_zeros() as usize;
            (table[from][to].0, table[to][from].0) = (passed, passed);
            (passed, rest) = (passed | 1 << to, rest ^ 1 << to);
        }
        index += 1;
    }
    table
};

/// The squares reached from the square with this index by taking a step up to `range` times.
// The compiler interprets this, and plain integers cost it far less time than calls do.
const fn ray(from: usize, (files, ranks): Step, mut range: u8) -> u64 {
    let (mut file, mut rank) = (from as i8 % 8 + files, from as i8 / 8 + ranks);
    let mut squares = 0;
    while range > 0 && matches!((file, rank), (0..8, 0..8)) {
        squares |= 1 << (8 * rank + file);
        (file, rank, range) = (file + files, rank + ranks, range - 1);
    }
    squares
}

const fn reach(steps: &[Step], range: u8) -> [Bitboard; 64] {
    let (mut table, mut index) = ([Bitboard::EMPTY; 64], 0);
    while index < 64 * steps.len() {
        let (from, step) = (index % 64, steps[index / 64]);
        table[from].0 |= ray(from, step, range) | ray(from, (-step.0, -step.1), range);
        index += 1;
    }
    table
}

/// What a table holds for any of these squares.
const fn union(table: &[Bitboard; 64], mut squares: u64) -> Bitboard {
    let mut union = 0;
    while squares != 0 {
        union |= table[squares.trailing_zeros() as usize].0;
        squares &= squares - 1;
    }
    Bitboard(union)
}
