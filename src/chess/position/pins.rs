//! The men that hide a king from a slider.

use core::hint::select_unpredictable;

use super::planes::Planes;
use crate::chess::{Bitboard, Color, Square, attacks};

/// What the sliders that are lined up with a king do to him.
pub(crate) struct Snipers {
    /// Those that nothing blocks.
    pub(crate) checkers: Bitboard,
    /// The men, of either colour, that stand alone in the way of one.
    pub(crate) shields: Bitboard,
}

impl Snipers {
    #[inline(always)]
    pub(crate) fn at(men: &Planes, king: Square, them: Color) -> Self {
        let snipers = (attacks::diagonals(king) & men.diagonal_sliders())
            | (attacks::straights(king) & men.straight_sliders());
        let (mut checkers, mut shields) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for sniper in snipers & men.by_color(them) {
            let between = attacks::between(king, sniper) & men.occupied();
            checkers |= Bitboard(u64::from(between.is_empty()) << sniper.index());
            shields |= select_unpredictable(between.has_several(), Bitboard::EMPTY, between);
        }
        Self { checkers, shields }
    }
}
