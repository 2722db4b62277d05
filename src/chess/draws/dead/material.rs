//! Mates that the material alone rules out.

use crate::chess::{Bitboard, Color, Kind, Position};

/// Whether neither side has the men for a mate, however they stand.
#[inline]
pub(crate) fn is_insufficient(position: &Position) -> bool {
    let men = position.occupied() - position.by_kind(Kind::King);
    if men == position.by_kind(Kind::Bishop) {
        on_one_colour(men)
    } else {
        men == position.by_kind(Kind::Knight) && !men.has_several()
    }
}

/// Whether no move, now or later, can be a mate by `winner`.
///
/// A mate that is already on the board is not ruled out: a set-up double check can be one.
#[inline]
pub(crate) fn rules_out_mate(position: &Position, winner: Color) -> bool {
    let men = |color| position.by_color(color) - position.by_kind(Kind::King);
    let (ours, theirs) = (men(winner), men(!winner));
    let knights = position.by_kind(Kind::Knight);
    let bishops = position.by_kind(Kind::Bishop);
    if ours.is_empty() {
        true
    } else if (ours - bishops).is_empty() {
        // No move gives check with two bishops of one colour. The check comes through a square
        // that touches two flights of the other colour, and the king cannot guard both. A rook or
        // queen that fills one is not pinned, and steps onto the line of the check.
        on_one_colour(bishops) && !theirs.intersects(knights | position.by_kind(Kind::Pawn))
    } else if (ours - knights).is_empty() && !ours.has_several() {
        // With the king on a1 and the knight on b3, or likewise anywhere, a queen on a2 or b2
        // takes the knight. So does one on b1, which a king that guards those two cannot reach.
        (theirs - position.by_kind(Kind::Queen)).is_empty()
    } else {
        false
    }
}

#[inline]
fn on_one_colour(squares: Bitboard) -> bool {
    !squares.intersects(Bitboard::DARK) || !squares.intersects(Bitboard::LIGHT)
}
