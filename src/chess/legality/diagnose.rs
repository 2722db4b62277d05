//! Finding the rule that a move breaks. Only moves that `is_legal` has refused come here.

use super::{IllegalMove, Verdict, castling, first_man, nearest, threats_after};
use crate::chess::{Bitboard, Kind, Move, Piece, Position, Rank, Square, attacks};

/// Takes the rules one by one, in the order in which a teacher would.
///
/// Unless it `may_castle`, a king's move is never taken for castling.
#[cold]
#[inline(never)]
pub(super) fn refusal(position: &Position, mv: Move, may_castle: bool) -> IllegalMove {
    let (from, to) = (mv.from(), mv.to());
    let Some(Piece { color, kind }) = position.piece_at(from) else {
        return IllegalMove::NoMan { from };
    };
    if color != position.turn() {
        return IllegalMove::NotYourMan { kind, from };
    }
    let verdict = match position.castling_of(Move::new(from, to)) {
        Some(castling) if may_castle => castling::check(position, castling),
        _ if may_castle => castling::check_right(position, from, to)
            .and_then(|()| check_step(position, kind, from, to)),
        _ => check_step(position, kind, from, to),
    };
    let found = verdict
        .and_then(|()| check_promotion(position, kind, mv))
        .err();
    // The move stays refused even if no rule here should own up to it.
    found.unwrap_or(IllegalMove::WrongWay { kind, from, to })
}

fn check_step(position: &Position, kind: Kind, from: Square, to: Square) -> Verdict {
    check_path(position, kind, from, to)?;
    if kind == Kind::Pawn && from.file() != to.file() && position.piece_at(to).is_none() {
        check_en_passant(position, from, to)
    } else {
        check_threats(position, kind, from, to, threats_after(position, from, to))
    }
}

fn check_path(position: &Position, kind: Kind, from: Square, to: Square) -> Verdict {
    let us = position.turn();
    let mut open_board = attacks::piece(Piece::new(us, kind), from, Bitboard::EMPTY);
    if kind == Kind::Pawn {
        let [single, double] = Bitboard::from(from).pawn_pushes(us, Bitboard::EMPTY);
        open_board |= single | double;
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

fn check_en_passant(position: &Position, from: Square, to: Square) -> Verdict {
    let (us, kind) = (position.turn(), Kind::Pawn);
    let victim = Square::new(to.file(), from.rank());
    if from.rank() != us.relative_rank(Rank::Fifth) || !position.pieces(!us, kind).contains(victim)
    {
        return Err(IllegalMove::NothingToCapture { kind, to });
    }
    // A position forgets a double step that cannot be answered, so the king's safety comes
    // first: that reason is true whether or not the step was the last move.
    let occupied = (position.occupied() - from - victim) | to;
    let threats = position.attackers_with(position.king(us), !us, occupied);
    check_threats(position, kind, from, to, threats)?;
    if position.en_passant() == Some(to) {
        Ok(())
    } else {
        Err(IllegalMove::EnPassantClosed { from, victim })
    }
}

/// Judges a move after which `threats` would attack the mover's king.
fn check_threats(
    position: &Position,
    kind: Kind,
    from: Square,
    to: Square,
    threats: Bitboard,
) -> Verdict {
    let king = if kind == Kind::King {
        to
    } else {
        position.king(position.turn())
    };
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

fn check_promotion(position: &Position, kind: Kind, mv: Move) -> Verdict {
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
