//! The parts of a position's key, from the Polyglot numbers.

use super::{planes::Code, polyglot_numbers::NUMBERS};
use crate::chess::{Bitboard, CastlingSide, Color, File, Kind, Position, Square};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
pub(crate) const WHITE_TO_MOVE: u64 = NUMBERS[780];

/// By code, so that an empty square adds nothing and a move need not ask whether it captures.
static MEN: [[u64; 64]; 16] = {
    let mut table = [[0; 64]; 16];
    let mut index = 0;
    while index < CASTLING {
        // Polyglot's order is black pawn, white pawn, black knight and so on.
        let code = Code::new(Color::ALL[1 - index / 64 % 2], Kind::ALL[index / 128]);
        table[code.index()][index % 64] = NUMBERS[index];
        index += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn man(code: Code, square: Square) -> u64 {
    MEN[code.index()][square.index()]
}

#[inline(always)]
pub(crate) fn en_passant(file: File) -> u64 {
    NUMBERS[EN_PASSANT + file.index()]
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
