//! What the opponent forbids: attacked squares, pins, and all but the answers to a check.

use core::hint::select_unpredictable;

use super::simd::fills::Fills;
use crate::{
    chess::{
        Bitboard, Color, Kind, Square,
        attacks::{self, Approaches},
        position::{pins::Snipers, planes::Planes},
    },
    cpu::Cpu,
};

/// The squares that `them` attack, through the other king too. It is exact where that king stands
/// or can go, and may miss others.
#[inline(always)]
pub(super) fn attacked(cpu: impl Cpu, men: &Planes, them: Color) -> Bitboard {
    match cpu.vectors() {
        Some(vectors) => Fills::new(vectors, men).without_king(!them).attacked(them),
        None => attacked_from(cpu, men, them, attacks::approaches(men.king(!them))),
    }
}

/// The same, from their pawns, their king and those of their pieces that are `near`.
#[inline(always)]
pub(super) fn attacked_from(
    cpu: impl Cpu,
    men: &Planes,
    them: Color,
    near: &Approaches,
) -> Bitboard {
    let theirs = men.by_color(them);
    let occupied = men.occupied() - men.pieces(!them, Kind::King);
    let mut attacked =
        men.pieces(them, Kind::Pawn).pawn_attacks(them) | attacks::king(men.king(them));
    for from in men.pieces(them, Kind::Knight) & near.knight {
        attacked |= attacks::knight(from);
    }
    for from in men.diagonal_sliders() & theirs & near.diagonal {
        attacked |= attacks::bishop_on(cpu, from, occupied);
    }
    for from in men.straight_sliders() & theirs & near.straight {
        attacked |= attacks::rook_on(cpu, from, occupied);
    }
    attacked
}

/// What holds back the men other than the king.
pub(super) struct Limits {
    /// Men of either colour.
    pub(super) pinned: Bitboard,
    /// The [`answers`] to a check, and every square if there is none.
    pub(super) answers: Bitboard,
}

impl Limits {
    #[inline(always)]
    pub(super) fn of(men: &Planes, us: Color) -> Self {
        let king = men.king(us);
        let snipers = Snipers::at(men, king, !us);
        let steppers = (attacks::knight(king) & men.by_kind(Kind::Knight))
            | (attacks::pawn(us, king) & men.by_kind(Kind::Pawn));
        let checkers = snipers.checkers | (steppers & men.by_color(!us));
        Self {
            pinned: snipers.shields,
            answers: if checkers.is_empty() {
                Bitboard::FULL
            } else {
                answers(king, checkers)
            },
        }
    }
}

/// Where another man may go: onto the checker or into its way. None answers a double check.
#[inline(always)]
pub(super) fn answers(king: Square, checkers: Bitboard) -> Bitboard {
    let single = attacks::between(king, checkers.lowest()) | checkers;
    select_unpredictable(checkers.has_several(), Bitboard::EMPTY, single)
}
