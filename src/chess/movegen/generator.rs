//! The generator. It finds legal moves only, and hands them to a sink a set at a time.

use core::hint::select_unpredictable;

use super::{
    simd::Fills,
    sinks::{Counter, DIAGONAL_MOVES, KING_MOVES, KNIGHT_MOVES, STRAIGHT_MOVES, Sink},
};
use crate::{
    chess::{
        Bitboard, CastlingSide, Color, File, Kind, Move, Position, Rank, Square,
        attacks::{self, Approaches},
        position::placement::Placement,
        types::castling::Castling,
    },
    cpu::{Cpu, Portable, rarely},
};

#[inline(always)]
pub(in crate::chess) fn generate<C: Cpu>(
    cpu: C,
    position: &Position,
    wanted: Wanted,
    sink: &mut impl Sink,
) {
    unusual_moves(position, wanted, sink);
    // Each colour gets its own copy, in which shifts and ranks are constants.
    match position.turn() {
        us if C::ONE_COPY => generate_for(us, cpu, position, wanted, sink),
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
    let movers = Movers::new(men, us, wanted.origins);
    movers.pawns(cpu, wanted.pawn_targets, sink);
    if !sink.has_enough() {
        movers.pieces(cpu, wanted.targets, sink);
    }
    // The attacked squares take long to come, so nothing else is made to wait for them.
    let targets = wanted.targets_from(men.king(us));
    if !sink.has_enough() && has_room(us, position, targets) {
        let attacked = attacked(cpu, men, !us);
        king_moves(us, cpu, position, targets, attacked, sink);
    }
}

/// Whether the king might have a wanted move, were nothing attacked.
#[inline(always)]
fn has_room(us: Color, position: &Position, targets: Bitboard) -> bool {
    // Castling passes over a neighbouring square, on its way to a target beside it.
    let mut castling = Bitboard::EMPTY;
    if position.rights.may_castle(us) {
        castling = ((targets.west() | targets.east()) - position.occupied()) & us.back_rank();
    }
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
    sink.piece(cpu, &KING_MOVES, king, steps);
    if !position.rights.may_castle(us) || position.is_chess960() {
        return;
    }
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

/// The men other than the king that are to move, and what holds them back.
#[derive(Clone, Copy)]
pub(in crate::chess) struct Movers<'a> {
    us: Color,
    men: &'a Placement,
    origins: Bitboard,
    /// Men of either colour.
    pub(super) pinned: Bitboard,
    /// The [`answers`] to a check, and every square if there is none.
    pub(super) answers: Bitboard,
}

impl<'a> Movers<'a> {
    #[inline(always)]
    pub(in crate::chess) fn new(men: &'a Placement, us: Color, origins: Bitboard) -> Self {
        let (king, (sliders, pinned)) = (men.king(us), men.slider_checks_and_pins(us));
        let steppers = (attacks::knight(king) & men.by_kind(Kind::Knight))
            | (attacks::pawn(us, king) & men.by_kind(Kind::Pawn));
        let answers = match sliders | (steppers & men.by_color(!us)) {
            Bitboard::EMPTY => Bitboard::FULL,
            checkers => answers(king, checkers),
        };
        Self {
            us,
            men,
            origins: origins & men.by_color(us),
            pinned,
            answers,
        }
    }

    /// The men of a side that has no king to guard.
    #[cfg(feature = "variants")]
    #[inline(always)]
    pub(in crate::chess) fn unpinned(men: &'a Placement, us: Color) -> Self {
        Self {
            us,
            men,
            origins: men.by_color(us),
            pinned: Bitboard::EMPTY,
            answers: Bitboard::FULL,
        }
    }

    /// All their moves to `targets`, en passant aside.
    #[cfg(feature = "variants")]
    #[inline(always)]
    pub(in crate::chess) fn all(self, cpu: impl Cpu, targets: Bitboard, sink: &mut impl Sink) {
        self.pawns(cpu, targets, sink);
        self.pieces(cpu, targets, sink);
    }

    /// Those of `targets` that answer any check and hold none of our men.
    #[inline(always)]
    pub(super) fn allowed(self, targets: Bitboard) -> Bitboard {
        (self.answers - self.men.by_color(self.us)) & targets
    }

    #[inline(always)]
    pub(super) fn pawns(self, cpu: impl Cpu, targets: Bitboard, sink: &mut impl Sink) {
        let (us, men, pinned, allowed) = (self.us, self.men, self.pinned, self.allowed(targets));
        let pawns = men.by_kind(Kind::Pawn) & self.origins;
        let (king, up) = (men.king(us), us.forward());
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
    fn pieces(self, cpu: impl Cpu, targets: Bitboard, sink: &mut impl Sink) {
        let (men, free, allowed) = (self.men, self.origins - self.pinned, self.allowed(targets));
        for from in men.by_kind(Kind::Knight) & free {
            sink.piece(cpu, &KNIGHT_MOVES, from, attacks::knight(from) & allowed);
        }
        // A queen is in both of these sets.
        for from in men.diagonal_sliders() & free {
            let targets = attacks::bishop_on(cpu, from, men.occupied()) & allowed;
            sink.piece(cpu, &DIAGONAL_MOVES, from, targets);
        }
        for from in men.straight_sliders() & free {
            let targets = attacks::rook_on(cpu, from, men.occupied()) & allowed;
            sink.piece(cpu, &STRAIGHT_MOVES, from, targets);
        }
        self.pinned_sliders(cpu, allowed, sink);
    }

    /// A pinned knight never moves, and a pinned slider only along its pin.
    #[inline(always)]
    pub(super) fn pinned_sliders(self, cpu: impl Cpu, allowed: Bitboard, sink: &mut impl Sink) {
        let (men, king) = (self.men, self.men.king(self.us));
        let along_pin = (men.diagonal_sliders() & attacks::diagonals(king))
            | (men.straight_sliders() & attacks::straights(king));
        for from in self.pinned & self.origins & along_pin {
            rarely();
            let targets = attacks::queen(from, men.occupied()) & attacks::line(king, from);
            sink.man(cpu, from, targets & allowed);
        }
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
        let attacked = attacked_from(Portable, &men, !us, &Approaches::ANYWHERE);
        !Castling::new(king, rook).king_path().intersects(attacked)
    };
    let occupied = position.occupied();
    let is_clear = |&rook: &Square| !Castling::new(king, rook).crossed().intersects(occupied);
    rooks.into_iter().filter(is_clear).filter(is_safe).collect()
}

/// The moves whose two squares lie in these sets.
#[derive(Clone, Copy)]
pub(in crate::chess) struct Wanted {
    pub(super) origins: Bitboard,
    /// Where the king and the pieces go.
    pub(super) targets: Bitboard,
    /// Pawns have their own, since they alone capture or promote on an empty square.
    pub(super) pawn_targets: Bitboard,
}

impl Wanted {
    pub(in crate::chess) const ALL: Self = Self::masked(Bitboard::FULL, Bitboard::FULL);

    #[inline(always)]
    pub(super) const fn masked(origins: Bitboard, targets: Bitboard) -> Self {
        Self {
            origins,
            targets,
            pawn_targets: targets,
        }
    }

    #[inline(always)]
    pub(super) fn captures(position: &Position) -> Self {
        let theirs = position.by_color(!position.turn());
        let mut wanted = Self::masked(Bitboard::FULL, theirs);
        // No push leads to the en passant square, since the victim stands in the way.
        wanted.pawn_targets |= position.rights.en_passant_squares();
        wanted
    }

    /// The targets of the king or piece on `from`.
    #[inline(always)]
    pub(super) fn targets_from(self, from: Square) -> Bitboard {
        if self.origins.contains(from) {
            self.targets
        } else {
            Bitboard::EMPTY
        }
    }
}

/// The squares that `them` attack, through the other king too. It is exact where that king stands
/// or can go, and may miss others.
#[inline(always)]
pub(super) fn attacked(cpu: impl Cpu, men: &Placement, them: Color) -> Bitboard {
    match cpu.vectors() {
        Some(vectors) => Fills::new(vectors, men).without_king(!them).attacked(them),
        None => attacked_from(cpu, men, them, attacks::approaches(men.king(!them))),
    }
}

/// The same, from their pawns, their king and those of their pieces that are `near`.
#[inline(always)]
fn attacked_from(cpu: impl Cpu, men: &Placement, them: Color, near: &Approaches) -> Bitboard {
    let theirs = men.by_color(them);
    let occupied = men.occupied() - men.pieces(!them, Kind::King);
    let mut attacked =
        men.pieces(them, Kind::Pawn).pawn_attacks(them) | attacks::king(men.king(them));
    for from in men.pieces(them, Kind::Knight) & near.knight {
        attacked |= attacks::knight(from);
    }
    for from in men.diagonal_sliders() & theirs & near.diagonal {
        attacked |= attacks::bishop_on(cpu, from, occupied);
    }
    for from in men.straight_sliders() & theirs & near.straight {
        attacked |= attacks::rook_on(cpu, from, occupied);
    }
    attacked
}

/// Where another man may go: onto the checker or into its way. None answers a double check.
#[inline(always)]
pub(in crate::chess) fn answers(king: Square, checkers: Bitboard) -> Bitboard {
    let single = attacks::between(king, checkers.lowest()) | checkers;
    select_unpredictable(checkers.has_several(), Bitboard::EMPTY, single)
}
