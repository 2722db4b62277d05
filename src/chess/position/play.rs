//! What a move does to a position.

use super::{keys, planes::Code, rights::Rights};
use crate::chess::{
    Bitboard, CastlingRights, CastlingSide, Kind, Move, Position, Square, attacks,
    types::castling::Castling,
};

impl Position {
    /// Plays a move that is known to be legal.
    ///
    /// An illegal move may cause a panic or give nonsense, but never undefined behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        let ends = Bitboard::from(mv.from()) | mv.to();
        if self.rights.may_be_touched_by(ends) || mv.promotion().is_some() {
            *self = self.after_rare_move(mv);
        } else {
            self.step(mv.from(), mv.to());
        }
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
        if self.by_color(!self.turn()).contains(mv.to()) {
            self.men.at(mv.to()).kind()
        } else {
            self.is_en_passant(mv).then_some(Kind::Pawn)
        }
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
        let mut after = *self;
        after.play_unchecked(mv);
        after.is_check()
    }

    /// The castling that a move spells, if the side to move has the right to it.
    #[inline(always)]
    pub(crate) fn castling_of(&self, mv: Move) -> Option<Castling> {
        let (king, is_along_rank) = (mv.from(), mv.from().rank() == mv.to().rank());
        if !(is_along_rank & self.rights.is_held_by(king)) || king != self.king(self.turn()) {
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

    /// Moves one man, takes whatever stood on its target and ends the turn.
    #[inline(always)]
    fn step(&mut self, from: Square, to: Square) {
        let (mover, victim) = (self.men.at(from), self.men.at(to));
        self.men.clear(to.into());
        self.men.toggle(mover, Bitboard::from(from) | to);
        self.key ^= keys::man(mover, from) ^ keys::man(mover, to) ^ keys::man(victim, to);
        self.end_turn();
        let is_pawn = mover.is(Kind::Pawn);
        self.counters = self
            .counters
            .clock_reset_if(is_pawn | (victim != Code::EMPTY));
        if is_pawn & (from.index() ^ to.index() == 16) {
            self.open_en_passant(to.shifted(self.turn().forward()));
        }
    }

    /// Any move at all. It is kept out of line so that the common ones stay short.
    #[inline(never)]
    fn after_rare_move(mut self, mv: Move) -> Self {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        if self.is_en_passant(mv) {
            self.toggle(Code::new(!us, Kind::Pawn), to.shifted(-us.forward()));
        }
        self.close_en_passant();
        if self.rights.is_held_by(from) {
            let castling = self.castling_of(mv);
            self.drop_castling_rights(from);
            if let Some(castling) = castling {
                self.castle(castling);
                return self;
            }
        }
        if self.rights.is_held_by(to) {
            self.drop_castling_rights(to);
        }
        self.step(from, to);
        if let Some(kind) = mv.promotion() {
            self.toggle(Code::new(us, Kind::Pawn), to);
            self.toggle(Code::new(us, kind), to);
        }
        self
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

    #[inline(always)]
    fn open_en_passant(&mut self, passed: Square) {
        let us = self.turn();
        if attacks::pawn(!us, passed).intersects(self.pieces(us, Kind::Pawn))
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
        let rooks = self.castling_rights().rooks();
        let lost = if rooks.contains(holder) {
            holder.into()
        } else {
            rooks & holder.rank()
        };
        self.key ^= keys::castling(self, lost);
        let kept = CastlingRights::of_rooks(rooks - lost);
        self.rights = Rights::new(&self.men, kept, self.is_chess960());
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.counters = self.counters.advanced();
        self.key ^= keys::WHITE_TO_MOVE;
    }
}
