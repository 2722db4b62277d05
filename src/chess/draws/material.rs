//! Mates that the material alone rules out.

use crate::chess::{Bitboard, Kind, Position};

/// Whether neither side has the men for a mate, however they stand.
pub(crate) fn is_insufficient(position: &Position) -> bool {
    let men = position.occupied() - position.by_kind(Kind::King);
    if men == position.by_kind(Kind::Bishop) {
        !men.intersects(Bitboard::DARK) || !men.intersects(Bitboard::LIGHT)
    } else {
        men == position.by_kind(Kind::Knight) && !men.has_several()
    }
}
