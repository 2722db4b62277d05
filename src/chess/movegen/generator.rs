//! The generator.

use super::sinks::Sink;
use crate::chess::{
    Bitboard, CastlingSide, Color, File, Kind, Move, Position, Rank, Square, attacks,
    castling::Castling,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    Captures,
    Quiets,
}

#[inline(always)]
pub(super) fn generate(position: &Position, wanted: Wanted, sink: &mut impl Sink) {
    match position.turn {
        Color::White => generate_for(Color::White, position, wanted, sink),
        Color::Black => generate_for(Color::Black, position, wanted, sink),
    }
}

#[inline(always)]
fn generate_for(us: Color, position: &Position, wanted: Wanted, sink: &mut impl Sink) {
    let men = &position.men;
    let (ours, theirs, occupied) = (men.by_color(us), men.by_color(!us), men.occupied());
    let king = men.king(us);
    let mut allowed = match wanted {
        Wanted::All => !ours,
        Wanted::Captures => theirs,
        Wanted::Quiets => !occupied,
    };
    let mut danger = men.pieces(!us, Kind::Pawn).pawn_attacks(!us) | attacks::king(men.king(!us));
    for from in men.pieces(!us, Kind::Knight) {
        danger |= attacks::knight(from);
    }
    for from in men.diagonal_sliders() & theirs {
        danger |= attacks::bishop(from, occupied - king);
    }
    for from in men.straight_sliders() & theirs {
        danger |= attacks::rook(from, occupied - king);
    }
    sink.man(king, (attacks::king(king) & allowed) - danger);
    if let Some(to) = position.en_passant
        && wanted != Wanted::Quiets
    {
        for from in men.en_passant_capturers(us, to) {
            sink.one(Move::new(from, to));
        }
    }
    if danger.contains(king) {
        let checkers = men.checkers(us);
        if checkers.has_several() {
            return;
        }
        allowed &= attacks::between(king, checkers.lowest()) | checkers;
    } else if wanted != Wanted::Captures && position.has_castling_right(us) {
        if position.chess960 {
            for rook in position.castling.rooks() & us.back_rank() {
                if position.can_castle(Castling::new(king, rook)) {
                    sink.one(Move::new(king, rook));
                }
            }
        } else {
            for side in CastlingSide::ALL {
                let square = |file| Square::new(file, us.back_rank());
                let castling = Castling::new(square(File::E), square(side.corner()));
                if position.castling.contains(us, side.corner())
                    && !occupied.intersects(castling.crossed())
                    && !danger.intersects(castling.king_path())
                {
                    sink.one(castling.to_move(false));
                }
            }
        }
    }
    let pins = |snipers: Bitboard| {
        let mut rays = Bitboard::EMPTY;
        for sniper in snipers & theirs {
            let ray = attacks::between(king, sniper);
            if !(ray & occupied).has_several() && ray.intersects(ours) {
                rays |= ray | sniper;
            }
        }
        rays
    };
    let diagonal = pins(attacks::diagonals(king) & men.diagonal_sliders());
    let straight = pins(attacks::straights(king) & men.straight_sliders());
    let pinned = diagonal | straight;

    let pawns = men.pieces(us, Kind::Pawn);
    let up = us.forward();
    let single = ((pawns - pinned) | (pawns & straight & king.file())).shifted(up) - occupied;
    let double = (single & us.relative_rank(Rank::Third)).shifted(up) - occupied;
    let west =
        (pawns - pinned).west().shifted(up) | ((pawns & diagonal).west().shifted(up) & diagonal);
    let east =
        (pawns - pinned).east().shifted(up) | ((pawns & diagonal).east().shifted(up) & diagonal);
    sink.pawns(2 * up, double & allowed);
    for (step, targets) in [
        (up, single),
        (up - 1, west & theirs),
        (up + 1, east & theirs),
    ] {
        sink.pawns(step, (targets & allowed) - (!us).back_rank());
        sink.promotions(step, targets & allowed & (!us).back_rank());
    }
    for from in men.pieces(us, Kind::Knight) - pinned {
        sink.man(from, attacks::knight(from) & allowed);
    }
    for from in (men.diagonal_sliders() & ours) - straight {
        let line = if diagonal.contains(from) {
            diagonal
        } else {
            Bitboard::FULL
        };
        sink.man(from, attacks::bishop(from, occupied) & allowed & line);
    }
    for from in (men.straight_sliders() & ours) - diagonal {
        let line = if straight.contains(from) {
            straight
        } else {
            Bitboard::FULL
        };
        sink.man(from, attacks::rook(from, occupied) & allowed & line);
    }
}
