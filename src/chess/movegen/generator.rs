//! The generator. It finds legal moves only, and hands them to a sink a set at a time.

use super::{
    sinks::{FreePieces, Sink},
    threats::{self, Check},
};
use crate::{
    chess::{
        Bitboard, CastlingSide, Color, File, Kind, Move, Position, Rank, Square, attacks,
        castling::Castling, men::Men,
    },
    cpu::Cpu,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    Captures,
    Quiets,
}

#[inline(always)]
pub(super) fn generate(cpu: impl Cpu, position: &Position, wanted: Wanted, sink: &mut impl Sink) {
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
    let king = men.king(us);
    let mut allowed = match wanted {
        Wanted::All => !men.by_color(us),
        Wanted::Captures => men.by_color(!us),
        Wanted::Quiets => !men.occupied(),
    };

    let may_castle = position.has_castling_right(us) && wanted != Wanted::Captures;
    let steps = attacks::king(king) & allowed;
    let castling_squares = if may_castle {
        us.back_rank().into()
    } else {
        Bitboard::EMPTY
    };
    let attacked = threats::attacked(cpu, men, !us, steps | king | castling_squares);
    let pinned = threats::shields(men, king, !us);

    if let Some(to) = position.en_passant
        && wanted != Wanted::Quiets
    {
        for from in men.en_passant_capturers(us, to) {
            sink.one(Move::new(from, to));
        }
    }
    let mut unsafe_steps = attacked;
    if attacked.contains(king) {
        let check = Check::on(men, king, !us);
        unsafe_steps |= check.behind_king;
        allowed &= check.answers;
    } else if may_castle {
        castling(us, position, attacked, sink);
    }
    sink.man(cpu, king, steps - unsafe_steps);
    pawns(us, cpu, men, pinned, allowed, sink);
    pieces(us, cpu, men, pinned, allowed, sink);
}

#[inline(always)]
fn castling(us: Color, position: &Position, attacked: Bitboard, sink: &mut impl Sink) {
    if position.chess960 {
        for rook in position.chess960_castling_rooks() {
            sink.one(Move::new(position.king(us), rook));
        }
        return;
    }
    for side in CastlingSide::ALL {
        let king = Square::new(File::E, us.back_rank());
        let castling = Castling::new(king, Square::new(side.corner(), us.back_rank()));
        let obstacles =
            (position.occupied() & castling.crossed()) | (attacked & castling.king_path());
        if obstacles.is_empty() && position.castling.contains(us, side.corner()) {
            sink.one(castling.to_move(false));
        }
    }
}

#[inline(always)]
fn pawns(
    us: Color,
    cpu: impl Cpu,
    men: &Men,
    pinned: Bitboard,
    allowed: Bitboard,
    sink: &mut impl Sink,
) {
    let (pawns, king, up) = (men.pieces(us, Kind::Pawn), men.king(us), us.forward());
    let (mut pushers, mut west, mut east) =
        (pawns, pawns.west().shifted(up), pawns.east().shifted(up));
    if pawns.intersects(pinned) {
        // A pinned pawn stays on its line: it pushes on the king's file, or takes along a diagonal.
        let (free, diagonals) = (pawns - pinned, attacks::diagonals(king));
        pushers = free | (pawns & king.file());
        west = free.west().shifted(up) | ((pawns & diagonals).west().shifted(up) & diagonals);
        east = free.east().shifted(up) | ((pawns & diagonals).east().shifted(up) & diagonals);
    }
    let single = pushers.shifted(up) - men.occupied();
    let double = (single & us.relative_rank(Rank::Third)).shifted(up) - men.occupied();
    let victims = men.by_color(!us) & allowed;
    let (mut single, mut west, mut east) = (single & allowed, west & victims, east & victims);

    if pawns.intersects(us.relative_rank(Rank::Seventh).into()) {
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
    men: &Men,
    pinned: Bitboard,
    allowed: Bitboard,
    sink: &mut impl Sink,
) {
    let (ours, king, occupied) = (men.by_color(us), men.king(us), men.occupied());
    let (straight, diagonal) = (men.straight_sliders() & ours, men.diagonal_sliders() & ours);
    let free = FreePieces {
        knights: men.pieces(us, Kind::Knight) - pinned,
        straight: straight - pinned,
        diagonal: diagonal - pinned,
    };
    sink.pieces(cpu, free, occupied, allowed);

    // A pinned knight never moves, and a pinned slider only along its pin.
    for from in (straight | diagonal) & pinned {
        let line = attacks::line(king, from);
        if diagonal.contains(from) && attacks::diagonals(king).contains(from) {
            sink.man(cpu, from, attacks::bishop(from, occupied) & line & allowed);
        } else if straight.contains(from) && attacks::straights(king).contains(from) {
            sink.man(cpu, from, attacks::rook(from, occupied) & line & allowed);
        }
    }
}

impl Position {
    /// The rooks with which the side to move can castle now. Out of line, to spare standard chess.
    #[inline(never)]
    fn chess960_castling_rooks(&self) -> Bitboard {
        let (rooks, king) = (
            self.castling.rooks() & self.turn().back_rank(),
            self.king(self.turn()),
        );
        rooks
            .into_iter()
            .filter(|&rook| self.can_castle(Castling::new(king, rook)))
            .collect()
    }
}
