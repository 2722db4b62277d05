//! What a move does to a position.

use super::{keys, planes::Code, spots::Spot};
use crate::chess::{
    Bitboard, CastlingSide, Color, Kind, Move, Position, Square, attacks, types::castling::Castling,
};

impl Position {
    /// Plays a move that is known to be legal.
    ///
    /// An illegal move may cause a panic or give nonsense, but never undefined behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        let (from, to) = (Spot::of(mv.from()), Spot::of(mv.to()));
        let [_, _, stepping, _] = self.men.planes();
        if self.rights.are_among(from.rights | to.rights) || mv.promotion().is_some() {
            return self.play_rare_move(mv);
        }
        let mover = self.step(from, to);
        // Pawns are among the stepping men, so this misses no double step that can be taken.
        if stepping & from.passers & to.passers != 0 {
            self.open_en_passant(mv, mover);
        }
    }

    /// The position after a legal move. It is not forced inline, since playing a move takes
    /// kilobytes of stack in a debug build, which a recursion must not pay at every depth.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut child = *self;
        child.play_unchecked(mv);
        child
    }

    /// The position after passing the turn, or `None` if the side to move is in check.
    ///
    /// A null move is never legal; searches and annotators use it. It counts as a quiet ply.
    #[inline]
    #[must_use]
    pub fn after_null_move(&self) -> Option<Self> {
        (!self.is_check()).then(|| self.passed())
    }

    /// The kind of man that a legal move takes.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<Kind> {
        // One test sends most moves away, and a loop over moves makes its set once.
        let targets = self.by_color(!self.turn()) | self.rights.en_passant_squares();
        if !targets.contains(mv.to()) {
            return None;
        }
        let on_target = self.men.at(mv.to()).kind();
        on_target.or_else(|| self.is_en_passant(mv).then_some(Kind::Pawn))
    }

    /// Whether a legal move takes a man, en passant included.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.by_color(!self.turn()).contains(mv.to()) || self.is_en_passant(mv)
    }

    /// Whether a legal move is a capture en passant.
    #[inline]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant() == Some(mv.to()) && self.by_kind(Kind::Pawn).contains(mv.from())
    }

    /// The side to which a legal move castles, if it does.
    #[inline]
    pub fn castling_side(&self, mv: Move) -> Option<CastlingSide> {
        let castling = self.castling_of(mv)?;
        Some(CastlingSide::of(castling.king, castling.rook))
    }

    /// The move that castles to this side, if the side to move has the right.
    ///
    /// It may still be illegal just now.
    #[inline]
    pub fn castling_move(&self, side: CastlingSide) -> Option<Move> {
        let rook = self.castling_rook(self.turn(), side)?;
        Some(Castling::new(self.king(self.turn()), rook).to_move(self.is_chess960()))
    }

    /// Whether a legal move gives check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let (us, king) = (self.turn(), self.king(!self.turn()));
        let (mut left, mut to) = (Bitboard::from(mv.from()), mv.to());
        let mut kind = mv.promotion().or(self.men.at(mv.from()).kind());
        let mut entered = Bitboard::from(to);
        if let Some(castling) = self.castling_of(mv) {
            (to, kind) = (castling.rook_target, Some(Kind::Rook));
            (left, entered) = (
                left | castling.rook,
                Bitboard::from(castling.king_target) | to,
            );
        } else if self.is_en_passant(mv) {
            left |= to.shifted(-us.forward());
        }
        let occupied = (self.occupied() - left) | entered;
        let (diagonal, straight) = (
            attacks::bishop(king, occupied),
            attacks::rook(king, occupied),
        );
        let checks_from = [
            attacks::pawn(!us, king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ];
        let uncovered =
            (diagonal & self.men.diagonal_sliders()) | (straight & self.men.straight_sliders());
        checks_from[kind.unwrap_or(Kind::King).index()].contains(to)
            | uncovered.intersects(self.by_color(us) - left)
    }

    /// The castling that a move spells, if the side to move has the right to it.
    #[inline(always)]
    pub(crate) fn castling_of(&self, mv: Move) -> Option<Castling> {
        let king = mv.from();
        if !self
            .rights
            .held_among(self.pieces(self.turn(), Kind::King))
            .contains(king)
        {
            return None;
        }
        let rook = self.castling_rook(self.turn(), CastlingSide::of(king, mv.to()))?;
        let castling = Castling::new(king, rook);
        (castling.to_move(self.is_chess960()) == mv).then_some(castling)
    }

    /// The position after a quiet ply in which nothing moved.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        let mut after = *self;
        after.close_en_passant();
        after.end_turn();
        after
    }

    /// Moves one man, takes whatever stood on its target and ends the turn. Returns the man.
    #[inline(always)]
    fn step(&mut self, from: &Spot, to: &Spot) -> Code {
        let (mover, victim) = self.men.relocate(from, to);
        self.key ^= from.keys[mover.index()] ^ to.keys[mover.index()] ^ to.keys[victim.index()];
        self.end_turn();
        self.counters = self.counters.clocked(mover, victim);
        mover
    }

    /// Any move at all. It is kept out of line so that the common ones stay short.
    #[inline(never)]
    fn play_rare_move(&mut self, mv: Move) {
        let mut next = *self;
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        if let Some(passed) = self.en_passant() {
            if passed == to && self.men.at(from).is(Kind::Pawn) {
                next.toggle(Code::new(!us, Kind::Pawn), to.shifted(-us.forward()));
            }
            next.close_en_passant();
        }
        if self.rights.is_held_by(from) {
            next.drop_castling_rights(from);
            if let Some(castling) = self.castling_of(mv) {
                next.castle(castling);
                *self = next;
                return;
            }
        }
        if self.rights.is_held_by(to) {
            next.drop_castling_rights(to);
        }
        let mover = next.step(Spot::of(from), Spot::of(to));
        if let Some(kind) = mv.promotion() {
            next.toggle(mover, to);
            next.toggle(Code::new(us, kind), to);
        }
        next.open_en_passant(mv, mover);
        *self = next;
    }

    #[inline(always)]
    fn castle(&mut self, castling: Castling) {
        let (king, rook) = (
            Code::new(self.turn(), Kind::King),
            Code::new(self.turn(), Kind::Rook),
        );
        self.toggle(king, castling.king);
        self.toggle(rook, castling.rook);
        self.toggle(king, castling.king_target);
        self.toggle(rook, castling.rook_target);
        self.end_turn();
    }

    /// Puts a man on an empty square, or takes it off its square.
    #[inline(always)]
    fn toggle(&mut self, man: Code, square: Square) {
        self.men.toggle(man, square.into());
        self.key ^= keys::man(man, square);
    }

    /// Allows the capture of a pawn that has just made a double step, if it is legal.
    #[inline(always)]
    fn open_en_passant(&mut self, mv: Move, mover: Code) {
        let us = self.turn();
        let passed = mv.to().shifted(us.forward());
        if mover.is(Kind::Pawn) & (mv.from().index() ^ mv.to().index() == 16)
            && attacks::pawn(!us, passed).intersects(self.pieces(us, Kind::Pawn))
            && !{ self.men }.en_passant_capturers(us, passed).is_empty()
        {
            self.rights = self.rights.with_en_passant(Some(passed));
            self.key ^= keys::en_passant(passed.file());
        }
    }

    #[inline(always)]
    fn close_en_passant(&mut self) {
        if let Some(square) = self.en_passant() {
            self.rights = self.rights.with_en_passant(None);
            self.key ^= keys::en_passant(square.file());
        }
    }

    /// Drops the rights of the king or rook on `holder`. No en passant capture may be open.
    #[inline(always)]
    pub(crate) fn drop_castling_rights(&mut self, holder: Square) {
        let (kings, color) = (
            self.by_kind(Kind::King),
            if holder <= Square::H1 {
                Color::White
            } else {
                Color::Black
            },
        );
        let (kept, lost_sides) = self.rights.without(holder, kings);
        self.rights = kept;
        self.key ^= keys::castling_sides(color, lost_sides);
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.counters = self.counters.advanced();
        self.key ^= keys::WHITE_TO_MOVE;
    }
}
