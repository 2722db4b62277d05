//! Whether a castling is legal, and why not.

use super::{IllegalMove, Verdict, first_man, nearest};
use crate::chess::{
    CastlingSide, File, Kind, Position, Square, attacks, types::castling::Castling,
};

/// Judges a castling that the side to move has the right to.
pub(super) fn check(position: &Position, castling: Castling) -> Verdict {
    let (them, king) = (!position.turn(), castling.king);
    if let Some(blocker) = nearest(king, castling.crossed() & position.occupied()) {
        return Err(IllegalMove::CastlingBlocked { blocker });
    }
    let threat =
        |square, occupied| first_man(position, position.attackers_with(square, them, occupied));
    if let Some((attacker, attacker_kind)) = threat(king, position.occupied()) {
        return Err(IllegalMove::CastlingOutOfCheck {
            king,
            attacker,
            attacker_kind,
        });
    }
    for passed in attacks::between(king, castling.king_target) {
        if let Some((attacker, attacker_kind)) = threat(passed, position.occupied()) {
            return Err(IllegalMove::CastlingThroughCheck {
                passed,
                attacker,
                attacker_kind,
            });
        }
    }
    // In Chess960 the rook may be all that shields the king's target.
    let king = castling.king_target;
    match threat(king, position.occupied() - castling.rook) {
        Some((attacker, attacker_kind)) => Err(IllegalMove::CastlingIntoCheck {
            king,
            attacker,
            attacker_kind,
        }),
        None => Ok(()),
    }
}

/// Refuses a move that is castling in one of its two spellings, if the right to it is gone.
pub(super) fn check_right(position: &Position, from: Square, to: Square) -> Verdict {
    let (us, side) = (position.turn(), CastlingSide::of(from, to));
    let onto_rook = position.pieces(us, Kind::Rook).contains(to);
    let from_home = from.file() == File::E
        && (to.file() == side.king_target() || (onto_rook && to.file() == side.corner()));
    let looks_like_castling = from == position.king(us)
        && [from.rank(), to.rank()] == [us.back_rank(); 2]
        && (from_home || (onto_rook && position.is_chess960()));
    if looks_like_castling && position.castling_rook(us, side).is_none() {
        return Err(IllegalMove::CastlingRightLost { side, king: from });
    }
    Ok(())
}
