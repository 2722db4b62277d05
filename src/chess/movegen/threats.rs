//! What the opponent forbids: attacked squares, and the answers to a check.

use super::simd::fills::Fills;
use crate::{
    chess::{
        Bitboard, Color, Kind, Square,
        attacks::{self, Approaches},
        position::planes::Planes,
    },
    cpu::Cpu,
};

/// The squares that `them` attack. It is exact where the other king stands or can go, and may miss others.
#[inline(always)]
pub(super) fn attacked(cpu: impl Cpu, men: &Planes, them: Color) -> Bitboard {
    if let Some(vectors) = cpu.vectors() {
        return Fills::new(vectors, men).attacked(them);
    }
    attacked_from(men, them, attacks::approaches(men.king(!them)))
}

/// The squares that `them` attack with their pawns, their king and the pieces that are `near`.
#[inline(always)]
pub(super) fn attacked_from(men: &Planes, them: Color, near: &Approaches) -> Bitboard {
    let (theirs, occupied) = (men.by_color(them), men.occupied());
    let mut attacked =
        men.pieces(them, Kind::Pawn).pawn_attacks(them) | attacks::king(men.king(them));
    for from in men.pieces(them, Kind::Knight) & near.knight {
        attacked |= attacks::knight(from);
    }
    for from in men.diagonal_sliders() & theirs & near.diagonal {
        attacked |= attacks::bishop(from, occupied);
    }
    for from in men.straight_sliders() & theirs & near.straight {
        attacked |= attacks::rook(from, occupied);
    }
    attacked
}

/// What a check leaves to do.
pub(super) struct Check {
    /// Where another man may go: onto the checker or into its way. None answers a double check.
    pub(super) answers: Bitboard,
    /// Squares that only the king itself hides from a checker.
    pub(super) behind_king: Bitboard,
}

impl Check {
    #[inline(always)]
    pub(super) fn on(men: &Planes, king: Square, them: Color) -> Self {
        let checkers = men.attackers(king, them, men.occupied());
        let mut behind_king = Bitboard::EMPTY;
        for slider in checkers & (men.diagonal_sliders() | men.straight_sliders()) {
            behind_king |= attacks::line(king, slider) - slider;
        }
        let answers = attacks::between(king, checkers.lowest()) | checkers;
        let answers = if checkers.has_several() {
            Bitboard::EMPTY
        } else {
            answers
        };
        Self {
            answers,
            behind_king,
        }
    }
}
