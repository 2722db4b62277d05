//! The parts of a position's key, from the Polyglot numbers.

use core::hint::select_unpredictable;

use super::{planes::Code, polyglot_numbers::NUMBERS};
use crate::chess::{Bitboard, CastlingSide, Color, File, Kind, Move, Position, Square};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
pub(crate) const WHITE_TO_MOVE: u64 = NUMBERS[780];

/// The number of each man on each square, by his code, so that a move need not ask whether it
/// captures. All hold the turn's number too: a move takes three, and that passes the turn.
static MEN: [[u64; 64]; 16] = {
    let (mut keys, mut number) = ([[WHITE_TO_MOVE; 64]; 16], 0);
    while number < CASTLING {
        // Polyglot's order is black pawn, white pawn, black knight and so on.
        let man = number / 64;
        let code = Code::new(Color::ALL[1 - man % 2], Kind::ALL[man / 2]);
        keys[code.index()][number % 64] ^= NUMBERS[number];
        number += 1;
    }
    keys
};

#[inline(always)]
pub(crate) fn man(code: Code, square: Square) -> u64 {
    MEN[code.index()][square.index()] ^ WHITE_TO_MOVE
}

/// What changes when a man takes `victim`, who may be nobody, and the turn passes.
#[inline(always)]
pub(super) fn step(mv: Move, mover: Code, victim: Code) -> u64 {
    let (mover, victim) = (&MEN[mover.index()], &MEN[victim.index()]);
    mover[mv.from().index()] ^ mover[mv.to().index()] ^ victim[mv.to().index()]
}

#[inline(always)]
pub(crate) fn en_passant(file: File) -> u64 {
    NUMBERS[EN_PASSANT + file.index()]
}

/// The castling rights of one colour: to the kingside, and to the queenside.
#[inline(always)]
pub(super) fn castling_sides(color: Color, sides: [bool; 2]) -> u64 {
    let key = |side: usize| NUMBERS[CASTLING + 2 * color.index() + side];
    select_unpredictable(sides[0], key(0), 0) ^ select_unpredictable(sides[1], key(1), 0)
}

/// The castling rights of these rooks, whose kings stand where they do in `position`.
#[inline]
pub(crate) fn castling(position: &Position, rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |key, rook| {
        let color = if rook <= Square::H1 {
            Color::White
        } else {
            Color::Black
        };
        let side = CastlingSide::of(position.king(color), rook);
        key ^ NUMBERS[CASTLING + 2 * color.index() + side as usize]
    })
}

/// The whole key, from nothing.
#[inline(always)]
pub(crate) fn fresh(position: &Position) -> u64 {
    let mut key = castling(position, position.castling_rights().rooks());
    // One loop, since the end of each is mispredicted.
    for square in position.occupied() {
        key ^= man(position.men.at(square), square);
    }
    if let Some(square) = position.en_passant() {
        key ^= en_passant(square.file());
    }
    if position.turn() == Color::White {
        key ^= WHITE_TO_MOVE;
    }
    key
}
