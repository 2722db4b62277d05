//! Random games of chess in vector lanes.
//!
//! Each position is turned so that the side to move plays up the board, as for counting in bulk.
//! Lanes play the common moves. Castling, en passant and underpromotion are played one at a time.

mod endings;
mod step;
#[cfg(test)]
mod tests;

use super::{
    Bitboard, CastlingRights, Chess, Color, Kind, Move, Position,
    position::{counters::Counters, placement::Placement, rights::Rights},
};
use crate::{
    batch::lanes::{Kernel, Step},
    cpu::Register,
    game::random::Random,
};

/// A position's words, in order:
///
/// - the halfmove clock;
/// - the three planes of [`Placement`], and the men of the side that is not to move;
/// - the rooks that may castle, and the square of any double step beside an enemy pawn;
/// - [`BLACK_TO_MOVE`] and [`CHESS960`].
const WORDS: usize = 7;
const BLACK_TO_MOVE: u64 = 1;
const CHESS960: u64 = 2;
const BACK_RANKS: u64 = 0xff << 56 | 0xff;

pub(super) struct ChessKernel<'a>(pub(super) &'a Chess);

impl Kernel<WORDS> for ChessKernel<'_> {
    type Game = Chess;
    const WAITS_ON_ITSELF: bool = false;

    #[inline]
    fn to_words(&self, position: &Position) -> [u64; WORDS] {
        let (us, [diagonal, straight, stepping, _]) = (position.turn(), position.men.planes());
        let theirs = position.by_color(!us).0;
        let rights = position.castling_rights().rooks() | position.rights.en_passant_squares();
        let [a, b, c, d, e] = turned(us, [diagonal, straight, stepping, theirs, rights.0]);
        let flags = u64::from(us == Color::Black) * BLACK_TO_MOVE
            + u64::from(position.is_chess960()) * CHESS960;
        [position.halfmove_clock().into(), a, b, c, d, e, flags]
    }

    #[inline]
    fn to_position(&self, [clock, boards @ .., flags]: [u64; WORDS]) -> Position {
        let us = Color::white_if(flags & BLACK_TO_MOVE == 0);
        let [diagonal, straight, stepping, theirs, rights] = turned(us, boards);
        let ours = (diagonal | straight | stepping) ^ theirs;
        let black = if us == Color::Black { ours } else { theirs };
        let men = Placement([diagonal, straight, stepping, black]);
        let castling = CastlingRights(Bitboard(rights & BACK_RANKS));
        let passed = Bitboard(rights & !BACK_RANKS).first();
        let passed = passed.filter(|&square| !men.en_passant_capturers(us, square).is_empty());
        Position {
            men,
            key: 0,
            counters: Counters::new(us, clock as u16, 1),
            rights: Rights::new(&men, castling, flags & CHESS960 != 0).with_en_passant(passed),
        }
    }

    #[inline]
    fn to_bits(mv: Move) -> u16 {
        mv.bits()
    }

    #[inline]
    fn to_move(bits: u16) -> Move {
        Move::from_bits(bits).expect("lanes write the bits of moves")
    }

    #[inline(always)]
    fn digest<W: Register>([_, diagonal, straight, stepping, theirs, ..]: [W; WORDS]) -> W {
        let mut digest = theirs;
        for plane in [stepping, straight, diagonal] {
            digest = digest.wrapping_add(digest).wrapping_add(plane);
        }
        digest
    }

    #[inline(always)]
    fn step<W: Register>(&mut self, words: [W; WORDS], random: W) -> Step<W, WORDS> {
        step::step(self.0, words, random)
    }

    /// Lanes have no tickets for castling and en passant, so a second draw gives those their fair
    /// share. It uses the fraction that the first draw leaves. Underpromotions have the first tickets.
    #[inline]
    fn rare_move(&self, position: &Position, random: u32) -> Option<Move> {
        let legal = position.legal_moves();
        let is_unticketed = |mv| position.is_en_passant(mv) || position.castling_of(mv).is_some();
        let is_underpromotion = |mv: Move| mv.promotion().is_some_and(|kind| kind != Kind::Queen);
        let unticketed = legal.iter().filter(|&&mv| is_unticketed(mv));
        let tickets = legal.len() - unticketed.clone().count();
        let second_draw = Random::below(random.wrapping_mul(tickets.max(1) as u32), legal.len());
        let underpromotions = legal.iter().filter(|&&mv| is_underpromotion(mv));
        let mv = { unticketed }.nth(second_draw);
        mv.or_else(|| { underpromotions }.nth(Random::below(random, tickets)))
            .copied()
    }
}

/// Boards as this side sees them, or back again.
#[inline]
fn turned(us: Color, boards: [u64; 5]) -> [u64; 5] {
    let if_black = (us as u64).wrapping_neg();
    boards.map(|board| board ^ (board ^ board.swap_bytes()) & if_black)
}
