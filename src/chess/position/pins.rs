//! The men that hide a king from a slider.

use super::planes::Planes;
use crate::chess::{Bitboard, Color, Square, attacks};

/// The men, of either colour, that stand alone between `king` and a slider of `them`.
#[inline(always)]
pub(crate) fn shields(men: &Planes, king: Square, them: Color) -> Bitboard {
    let theirs = men.by_color(them);
    let snipers = (attacks::diagonals(king) & men.diagonal_sliders() & theirs)
        | (attacks::straights(king) & men.straight_sliders() & theirs);
    let mut shields = Bitboard::EMPTY;
    for sniper in snipers {
        let between = attacks::between(king, sniper) & men.occupied();
        if !between.has_several() {
            shields |= between;
        }
    }
    shields
}
