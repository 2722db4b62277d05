//! Finding the rule that a move breaks. Apart from castling, only moves that `is_legal`
//! has refused come here.

use super::{IllegalMove, Verdict, threats_after};
use crate::chess::{
    Bitboard, CastlingSide, File, Kind, Move, Piece, Position, Rank, Square, attacks,
    types::castling::Castling,
};

/// Takes the rules one by one, in the order in which a teacher would.
///
/// Unless it `may_castle`, a king's move is never taken for castling.
#[cold]
#[inline(never)]
pub(super) fn refusal(position: &Position, mv: Move, may_castle: bool) -> IllegalMove {
    let (from, to) = (mv.from(), mv.to());
    let kind = match mover(position, from) {
        Ok(kind) => kind,
        Err(refusal) => return refusal,
    };
    let verdict = match position.castling_of(Move::new(from, to)) {
        Some(castling) if may_castle => check_castling(position, castling),
        _ if may_castle => check_castling_right(position, mv, |it| check_castling(position, it))
            .and_then(|()| check_step(position, kind, from, to)),
        _ => check_step(position, kind, from, to),
    };
    let found = verdict.and_then(|()| check_promotion(position, kind, mv));
    // The move stays refused even if no rule here should own up to it.
    let fallback = IllegalMove::WrongWay { kind, from, to };
    found.err().unwrap_or(fallback)
}

/// The man on `from`, if he belongs to the side to move.
pub(in crate::chess) fn mover(position: &Position, from: Square) -> Result<Kind, IllegalMove> {
    match position.piece_at(from) {
        None => Err(IllegalMove::NoMan { from }),
        Some(Piece { color, kind }) if color == position.turn() => Ok(kind),
        Some(Piece { kind, .. }) => Err(IllegalMove::NotYourMan { kind, from }),
    }
}

fn check_step(position: &Position, kind: Kind, from: Square, to: Square) -> Verdict {
    check_path(position, kind, from, to)?;
    if kind == Kind::Pawn && from.file() != to.file() && position.piece_at(to).is_none() {
        check_en_passant(position, from, to)
    } else {
        let threats = threats_after(position, from, to);
        check_threats(position, kind, Move::new(from, to), threats)
    }
}

pub(in crate::chess) fn check_path(
    position: &Position,
    kind: Kind,
    from: Square,
    to: Square,
) -> Verdict {
    let us = position.turn();
    let mut open_board = attacks::piece(Piece::new(us, kind), from, Bitboard::EMPTY);
    if kind == Kind::Pawn {
        let step = |squares: Bitboard| squares.pawn_steps(us, Bitboard::EMPTY);
        open_board |= step(from.into());
        // Only in horde does a pawn stand on the first rank.
        if us.relative_rank(from.rank()) <= Rank::Second {
            open_board |= step(step(from.into()));
        }
    }
    if !open_board.contains(to) {
        return Err(IllegalMove::WrongWay { kind, from, to });
    }
    let mut in_the_way = attacks::between(from, to) & position.occupied();
    if kind == Kind::Pawn && from.file() == to.file() {
        in_the_way |= position.by_color(!us) & to;
    }
    if let Some(blocker) = nearest(from, in_the_way) {
        return Err(IllegalMove::Blocked {
            kind,
            from,
            to,
            blocker,
        });
    }
    match position.piece_at(to) {
        Some(Piece { color, kind }) if color == us => Err(IllegalMove::OwnMan { kind, to }),
        _ => Ok(()),
    }
}

/// The pawn that a pawn would take by going diagonally to an empty square.
pub(in crate::chess) fn en_passant_victim(
    position: &Position,
    from: Square,
    to: Square,
) -> Result<Square, IllegalMove> {
    let (us, kind) = (position.turn(), Kind::Pawn);
    let victim = Square::new(to.file(), from.rank());
    if from.rank() != us.relative_rank(Rank::Fifth) || !position.pieces(!us, kind).contains(victim)
    {
        return Err(IllegalMove::NothingToCapture { kind, to });
    }
    Ok(victim)
}

fn check_en_passant(position: &Position, from: Square, to: Square) -> Verdict {
    let (us, kind) = (position.turn(), Kind::Pawn);
    let victim = en_passant_victim(position, from, to)?;
    // A position forgets a double step that cannot be answered, so the king's safety comes
    // first: that reason is true whether or not the step was the last move.
    let occupied = (position.occupied() - from - victim) | to;
    let threats = position.attackers_with(position.king(us), !us, occupied);
    check_threats(position, kind, Move::new(from, to), threats)?;
    if position.en_passant() == Some(to) {
        Ok(())
    } else {
        Err(IllegalMove::EnPassantClosed { from, victim })
    }
}

/// Judges a move after which `threats` would attack the mover's king.
pub(in crate::chess) fn check_threats(
    position: &Position,
    kind: Kind,
    mv: Move,
    threats: Bitboard,
) -> Verdict {
    let (from, king) = (mv.from(), position.king(position.turn()));
    let king = if kind == Kind::King { mv.to() } else { king };
    if kind != Kind::King
        && let Some((attacker, attacker_kind)) = first_man(position, threats & position.checkers())
    {
        return Err(IllegalMove::StillInCheck {
            king,
            attacker,
            attacker_kind,
        });
    }
    let Some((attacker, attacker_kind)) = first_man(position, threats) else {
        return Ok(());
    };
    let shield = attacks::between(king, attacker) & position.occupied();
    Err(if kind != Kind::King && shield == from.into() {
        IllegalMove::Pinned {
            kind,
            from,
            attacker,
            attacker_kind,
        }
    } else {
        IllegalMove::IntoCheck {
            king,
            attacker,
            attacker_kind,
        }
    })
}

pub(in crate::chess) fn check_promotion(position: &Position, kind: Kind, mv: Move) -> Verdict {
    let (from, to) = (mv.from(), mv.to());
    let promotes = kind == Kind::Pawn && to.rank() == (!position.turn()).back_rank();
    match mv.promotion() {
        None if promotes => Err(IllegalMove::PromotionMissing { from, to }),
        Some(_) if !promotes => Err(IllegalMove::PromotionMisplaced { kind, to }),
        Some(promotion @ (Kind::Pawn | Kind::King)) => {
            Err(IllegalMove::PromotionForbidden { promotion, to })
        }
        _ => Ok(()),
    }
}

/// Judges a castling that the side to move has the right to.
pub(super) fn check_castling(position: &Position, castling: Castling) -> Verdict {
    check_castling_against(position, castling, |square, occupied| {
        position.attackers_with(square, !position.turn(), occupied)
    })
}

/// The same, given the men that would check the king on a square, among the men on a set.
#[inline]
pub(in crate::chess) fn check_castling_against(
    position: &Position,
    castling: Castling,
    threats: impl Fn(Square, Bitboard) -> Bitboard,
) -> Verdict {
    let (king, others) = (castling.king, position.occupied() - castling.king);
    if let Some(blocker) = nearest(king, castling.crossed() & position.occupied()) {
        return Err(IllegalMove::CastlingBlocked { blocker });
    }
    let threat = |square, occupied| first_man(position, threats(square, occupied));
    if let Some((attacker, attacker_kind)) = threat(king, others) {
        return Err(IllegalMove::CastlingOutOfCheck {
            king,
            attacker,
            attacker_kind,
        });
    }
    for passed in attacks::between(king, castling.king_target) {
        if let Some((attacker, attacker_kind)) = threat(passed, others) {
            return Err(IllegalMove::CastlingThroughCheck {
                passed,
                attacker,
                attacker_kind,
            });
        }
    }
    // In Chess960 the rook may be all that shields the king's target.
    let king = castling.king_target;
    match threat(king, (others - castling.rook) | castling.rook_target) {
        Some((attacker, attacker_kind)) => Err(IllegalMove::CastlingIntoCheck {
            king,
            attacker,
            attacker_kind,
        }),
        None => Ok(()),
    }
}

/// Refuses a move that looks like castling, but is not how a castling of this position is spelled.
pub(in crate::chess) fn check_castling_right(
    position: &Position,
    mv: Move,
    check_castling: impl Fn(Castling) -> Verdict,
) -> Verdict {
    let (from, to) = (mv.from(), mv.to());
    if let Some(castling) = position.castling_in_any_style(mv) {
        check_castling(castling)?;
        let castling = castling.to_move(position.is_chess960());
        return Err(IllegalMove::CastlingSpelling { castling });
    }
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

fn first_man(position: &Position, squares: Bitboard) -> Option<(Square, Kind)> {
    let square = squares.first()?;
    Some((square, position.piece_at(square)?.kind))
}

fn nearest(origin: Square, squares: Bitboard) -> Option<Square> {
    squares.iter().min_by_key(|&to| origin.distance(to))
}
