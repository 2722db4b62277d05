//! What reading and writing ask about a plain move: no castling, promotion or en passant.
//!
//! The kind of man that moves next cannot be predicted, so these compute the answer for every kind
//! and pick one, which is faster than a branch.

use crate::chess::{Bitboard, Kind, Position, Rank, Square, attacks};

/// The mover's men of a kind with a plain move to `to`, if their king's safety did not count.
#[inline(always)]
pub(super) fn origins(position: &Position, kind: Kind, to: Square) -> Bitboard {
    let (us, occupied) = (position.turn(), position.occupied());
    let (diagonal, straight) = (attacks::diagonals(to), attacks::straights(to));
    let mut origins = [
        attacks::pawn(!us, to),
        attacks::knight(to),
        diagonal,
        straight,
        diagonal | straight,
        attacks::king(to),
    ];
    // A pawn comes from where the other side's pawn would go.
    let back = |squares: Bitboard| squares.pawn_steps(!us, Bitboard::EMPTY);
    let single = back(to.into());
    let steps = single | back(single & us.relative_rank(Rank::Third));
    let pawns = &mut origins[Kind::Pawn.index()];
    *pawns = core::hint::select_unpredictable(occupied.contains(to), *pawns, steps);
    if to.rank() == (!us).back_rank() {
        *pawns = Bitboard::EMPTY;
    }
    if position.by_color(us).contains(to) {
        return Bitboard::EMPTY;
    }
    let men = [
        position.by_kind(Kind::Pawn),
        position.by_kind(Kind::Knight),
        position.by_kind(Kind::Bishop),
        position.by_kind(Kind::Rook),
        position.by_kind(Kind::Queen),
        position.by_kind(Kind::King),
    ];
    let men = origins[kind.index()] & men[kind.index()] & position.by_color(us);
    unblocked(men, to, occupied)
}

/// Those of `men` that have nothing between them and `to`.
#[inline(always)]
fn unblocked(men: Bitboard, to: Square, occupied: Bitboard) -> Bitboard {
    let mut open = Bitboard::EMPTY;
    for from in men {
        let is_blocked = attacks::between(to, from).intersects(occupied);
        open |= core::hint::select_unpredictable(is_blocked, Bitboard::EMPTY, from.into());
    }
    open
}

/// Whether a plain move leaves the mover's king out of check.
#[inline(always)]
pub(super) fn is_safe(position: &Position, from: Square, to: Square) -> bool {
    let king = position.king(position.turn());
    let king = core::hint::select_unpredictable(from == king, to, king);
    let occupied = (position.occupied() - from) | to;
    let threats = (attacks::pawn(position.turn(), king) & position.by_kind(Kind::Pawn))
        | (attacks::knight(king) & position.by_kind(Kind::Knight))
        | (attacks::king(king) & position.by_kind(Kind::King))
        | (attacks::diagonals(king) & position.men.diagonal_sliders())
        | (attacks::straights(king) & position.men.straight_sliders());
    let threats = (threats & position.by_color(!position.turn())) - to;
    unblocked(threats, king, occupied).is_empty()
}

/// Whether a legal plain move gives check.
#[inline(always)]
pub(super) fn gives_check(position: &Position, kind: Kind, from: Square, to: Square) -> bool {
    let (us, occupied) = (position.turn(), (position.occupied() - from) | to);
    let uncovered = position.attackers_with(position.king(!us), us, occupied);
    position.checking_squares(occupied)[kind.index()].contains(to) | !uncovered.is_empty()
}
