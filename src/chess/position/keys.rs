//! The parts of a position's key, from the Polyglot numbers.

use core::hint::select_unpredictable;

use super::{planes::Code, polyglot_numbers::NUMBERS, spots::Spot};
use crate::chess::{Bitboard, CastlingSide, Color, File, Kind, Position, Square};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
pub(crate) const WHITE_TO_MOVE: u64 = NUMBERS[780];

/// The number of each man on this square, by his code.
pub(super) const fn of_men_on(square: Square) -> [u64; 16] {
    let (mut keys, mut man) = ([0; 16], 0);
    while man < 12 {
        // Polyglot's order is black pawn, white pawn, black knight and so on.
        let code = Code::new(Color::ALL[1 - man % 2], Kind::ALL[man / 2]);
        keys[code.index()] = NUMBERS[64 * man + square.index()];
        man += 1;
    }
    keys
}

#[inline(always)]
pub(crate) fn man(code: Code, square: Square) -> u64 {
    Spot::of(square).keys[code.index()]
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
