//! The generator. It finds legal moves only, and hands them to a sink a set at a time.

use super::{
    simd::move_tables,
    sinks::{Counter, Sink},
    threats::{self, Limits},
    wanted::Wanted,
};
use crate::{
    chess::{
        Bitboard, CastlingSide, Color, File, Kind, Move, Position, Rank, Square,
        attacks::{self, Approaches},
        position::planes::Planes,
        types::castling::Castling,
    },
    cpu::{Cpu, Portable, rarely},
};

#[inline(always)]
pub(super) fn generate(cpu: impl Cpu, position: &Position, wanted: Wanted, sink: &mut impl Sink) {
    unusual_moves(position, wanted, sink);
    // Each colour gets its own copy, in which shifts and ranks are constants.
    match position.turn() {
        Color::White => generate_for(Color::White, cpu, position, wanted, sink),
        Color::Black => generate_for(Color::Black, cpu, position, wanted, sink),
    }
}

#[inline(always)]
fn generate_for(
    us: Color,
    cpu: impl Cpu,
    position: &Position,
    wanted: Wanted,
    sink: &mut impl Sink,
) {
    let men = &position.men;
    let Limits { pinned, answers } = Limits::of(men, us);
    let movers = men.by_color(us) & wanted.origins;
    let allowed = answers - men.by_color(us);
    let pawn_targets = allowed & wanted.pawn_targets;
    pawns(us, cpu, men, movers, pinned, pawn_targets, sink);
    if !sink.has_enough() {
        pieces(us, cpu, men, movers, pinned, allowed & wanted.targets, sink);
    }
    // The attacked squares take long to come, so nothing else is made to wait for them.
    let targets = wanted.targets_from(men.king(us));
    if !sink.has_enough() && has_room(us, position, targets) {
        let attacked = threats::attacked(cpu, men, !us);
        king_moves(us, cpu, position, targets, attacked, sink);
    }
}

/// Whether the king might have a wanted move, were nothing attacked.
#[inline(always)]
fn has_room(us: Color, position: &Position, targets: Bitboard) -> bool {
    // Castling passes over a neighbouring square, on its way to a target beside it.
    let passed = (targets.west() | targets.east()) - position.occupied();
    let castling = if position.rights.may_castle(us) {
        passed & us.back_rank()
    } else {
        Bitboard::EMPTY
    };
    attacks::king(position.king(us)).intersects((targets - position.by_color(us)) | castling)
}

/// `attacked` holds the squares behind a king in check too.
#[inline(always)]
pub(super) fn king_moves(
    us: Color,
    cpu: impl Cpu,
    position: &Position,
    targets: Bitboard,
    attacked: Bitboard,
    sink: &mut impl Sink,
) {
    let king = position.king(us);
    let steps = (attacks::king(king) & targets) - position.by_color(us) - attacked;
    sink.piece(cpu, &move_tables::KING, king, steps);
    if position.rights.may_castle(us) && !position.is_chess960() {
        standard_castling(us, position, targets, attacked, sink);
    }
}

#[inline(always)]
fn standard_castling(
    us: Color,
    position: &Position,
    targets: Bitboard,
    attacked: Bitboard,
    sink: &mut impl Sink,
) {
    for side in CastlingSide::ALL {
        let king = Square::new(File::E, us.back_rank());
        let castling = Castling::new(king, Square::new(side.corner(), us.back_rank()));
        let obstacles =
            (position.occupied() & castling.crossed()) | (attacked & castling.king_path());
        if obstacles.is_empty()
            && position.rights.is_held_by(castling.rook)
            && targets.contains(castling.king_target)
        {
            sink.one(castling.to_move(false));
        }
    }
}

#[inline(always)]
pub(super) fn pawns(
    us: Color,
    cpu: impl Cpu,
    men: &Planes,
    movers: Bitboard,
    pinned: Bitboard,
    allowed: Bitboard,
    sink: &mut impl Sink,
) {
    let (pawns, king, up) = (men.by_kind(Kind::Pawn) & movers, men.king(us), us.forward());
    let (mut pushers, mut west, mut east) = (pawns, pawns.west(), pawns.east());
    if pawns.intersects(pinned) {
        rarely();
        // A pinned pawn stays on its line: it pushes on the king's file, or takes along a diagonal.
        let (free, diagonals) = (pawns - pinned, attacks::diagonals(king));
        pushers = free | (pawns & king.file());
        west = free.west() | ((pawns & diagonals).west() & diagonals.shifted(-up));
        east = free.east() | ((pawns & diagonals).east() & diagonals.shifted(-up));
    }
    let [mut single, double] = pushers.pawn_pushes(us, men.occupied());
    single &= allowed;
    west = west.shifted(up) & men.by_color(!us) & allowed;
    east = east.shifted(up) & men.by_color(!us) & allowed;

    if pawns.intersects(us.relative_rank(Rank::Seventh).into()) {
        rarely();
        for (step, targets) in [(up, &mut single), (up - 1, &mut west), (up + 1, &mut east)] {
            sink.promotions(step, *targets & (!us).back_rank());
            *targets -= (!us).back_rank();
        }
    }
    sink.pushes(cpu, up, single, double & allowed);
    sink.pawn_captures(cpu, up, west, east);
}

#[inline(always)]
fn pieces(
    us: Color,
    cpu: impl Cpu,
    men: &Planes,
    movers: Bitboard,
    pinned: Bitboard,
    allowed: Bitboard,
    sink: &mut impl Sink,
) {
    let occupied = men.occupied();
    // A queen is in both sets.
    let (diagonal, straight) = (
        men.diagonal_sliders() & movers,
        men.straight_sliders() & movers,
    );
    for from in (men.by_kind(Kind::Knight) & movers) - pinned {
        sink.piece(
            cpu,
            &move_tables::KNIGHT,
            from,
            attacks::knight(from) & allowed,
        );
    }
    for from in diagonal - pinned {
        sink.piece(
            cpu,
            &move_tables::DIAGONAL,
            from,
            attacks::bishop_on(cpu, from, occupied) & allowed,
        );
    }
    for from in straight - pinned {
        sink.piece(
            cpu,
            &move_tables::STRAIGHT,
            from,
            attacks::rook_on(cpu, from, occupied) & allowed,
        );
    }
    pinned_sliders(us, cpu, men, movers, pinned, allowed, sink);
}

/// A pinned knight never moves, and a pinned slider only along its pin.
#[inline(always)]
pub(super) fn pinned_sliders(
    us: Color,
    cpu: impl Cpu,
    men: &Planes,
    movers: Bitboard,
    pinned: Bitboard,
    allowed: Bitboard,
    sink: &mut impl Sink,
) {
    let (king, occupied) = (men.king(us), men.occupied());
    let (diagonal, straight) = (
        men.diagonal_sliders() & movers,
        men.straight_sliders() & movers,
    );
    for from in
        pinned & ((diagonal & attacks::diagonals(king)) | (straight & attacks::straights(king)))
    {
        rarely();
        sink.man(
            cpu,
            from,
            attacks::queen(from, occupied) & attacks::line(king, from) & allowed,
        );
    }
}

/// En passant and Chess960 castling, which no pin describes and which are each tried out.
///
/// They come first, so that their calls do not push the rest out of the registers.
#[inline(always)]
fn unusual_moves(position: &Position, wanted: Wanted, sink: &mut impl Sink) {
    if !position.rights.are_unusual() {
        return;
    }
    rarely();
    if let Some(to) = position.en_passant()
        && wanted.pawn_targets.contains(to)
    {
        for from in position.men.en_passant_capturers(position.turn(), to) & wanted.origins {
            sink.one(Move::new(from, to));
        }
    }
    if position.is_chess960() {
        let king = position.king(position.turn());
        let rooks = position.castling_rights().rooks()
            & position.turn().back_rank()
            & wanted.targets_from(king);
        for rook in chess960_castling_rooks(position, rooks) {
            sink.one(Move::new(king, rook));
        }
    }
}

/// The number of moves that the vector counters leave out.
#[inline(always)]
pub(super) fn count_unusual_moves(position: &Position) -> usize {
    let mut counter: Counter = Counter(0);
    unusual_moves(position, Wanted::ALL, &mut counter);
    counter.0
}

/// Those of `rooks` with which the side to move can castle now. Out of line, to spare standard chess.
#[inline(never)]
fn chess960_castling_rooks(position: &Position, rooks: Bitboard) -> Bitboard {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let is_safe = |&rook: &Square| {
        // The rook may be all that shields the king's target.
        let mut men = position.men;
        men.clear(rook.into());
        let attacked = threats::attacked_from(Portable, &men, !us, &Approaches::ANYWHERE);
        !Castling::new(king, rook).king_path().intersects(attacked)
    };
    let is_clear = |&rook: &Square| {
        !Castling::new(king, rook)
            .crossed()
            .intersects(position.occupied())
    };
    rooks.into_iter().filter(is_clear).filter(is_safe).collect()
}
