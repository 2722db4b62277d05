//! What a move does to a position.

use super::{
    Bitboard, CastlingRights, CastlingSide, Color, Kind, Move, Position, Square,
    castling::Castling, men::Code, zobrist,
};

impl Position {
    /// Plays a move that is known to be legal.
    ///
    /// An illegal move may cause a panic or give nonsense, but never undefined behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let (mover, victim) = (self.men.at(from), self.men.at(to));
        let path = Bitboard::from(from) | to;
        let touches_castling = self.castling.rooks().intersects(path)
            | (mover.is(Kind::King) & self.has_castling_right(self.turn));
        if touches_castling | mv.promotion().is_some() | self.en_passant.is_some() {
            *self = self.after_rare_move(mv);
        } else {
            self.step(mover, from, to, victim);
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
        if self.by_color(!self.turn).contains(mv.to()) {
            self.men.at(mv.to()).kind()
        } else {
            self.is_en_passant(mv).then_some(Kind::Pawn)
        }
    }

    /// Whether a legal move takes a man, en passant included.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.by_color(!self.turn).contains(mv.to()) || self.is_en_passant(mv)
    }

    /// Whether a legal move is a capture en passant.
    #[inline]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant == Some(mv.to()) && self.by_kind(Kind::Pawn).contains(mv.from())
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
        let rook = self.castling_rook(self.turn, side)?;
        Some(Castling::new(self.king(self.turn), rook).to_move(self.chess960))
    }

    /// Whether a legal move gives check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let mut after = *self;
        after.play_unchecked(mv);
        after.is_check()
    }

    /// The castling that a move spells, if the side to move has the right to it.
    #[inline]
    pub(super) fn castling_of(&self, mv: Move) -> Option<Castling> {
        let king = self.king(self.turn);
        if mv.from() != king {
            return None;
        }
        let rook = self.castling_rook(self.turn, CastlingSide::of(king, mv.to()))?;
        let castling = Castling::new(king, rook);
        (castling.to_move(self.chess960) == mv).then_some(castling)
    }

    #[inline(always)]
    pub(super) fn has_castling_right(&self, color: Color) -> bool {
        self.castling.rooks().intersects(color.back_rank().into())
    }

    /// The position after a quiet ply in which nothing moved.
    #[inline(always)]
    pub(super) fn passed(&self) -> Self {
        let mut after = *self;
        after.close_en_passant();
        after.end_turn(false);
        after
    }

    /// The position with a piece in the air, and without the castling rights that it held.
    #[inline(always)]
    pub(super) fn lifted(&self, man: Code, from: Square) -> Self {
        let mut after = *self;
        let held = if man.is(Kind::King) {
            from.rank().into()
        } else {
            Bitboard::from(from)
        };
        if self
            .castling
            .rooks()
            .intersects(held & (!self.turn).back_rank())
        {
            after.drop_castling_rights(held);
        }
        after.toggle(man, from);
        after
    }

    /// Moves one man, takes whatever stood on its target and ends the turn.
    #[inline(always)]
    fn step(&mut self, mover: Code, from: Square, to: Square, victim: Code) {
        self.men.clear(to.into());
        self.men.toggle(mover, Bitboard::from(from) | to);
        self.key ^= zobrist::man(mover, from) ^ zobrist::man(mover, to) ^ zobrist::man(victim, to);
        let is_pawn = mover.is(Kind::Pawn);
        self.end_turn(is_pawn | (victim != Code::EMPTY));

        let neighbours = Bitboard::from(to).west() | Bitboard::from(to).east();
        let is_double_step = is_pawn & (from.index() ^ to.index() == 16);
        if is_double_step & neighbours.intersects(self.pieces(self.turn, Kind::Pawn)) {
            let passed = to.shifted(self.turn.forward());
            if !{ self.men }
                .en_passant_capturers(self.turn, passed)
                .is_empty()
            {
                self.en_passant = Some(passed);
                self.key ^= zobrist::en_passant(passed.file());
            }
        }
    }

    /// Any move at all. It is kept out of line so that the common ones stay short.
    #[inline(never)]
    fn after_rare_move(mut self, mv: Move) -> Self {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let (mover, victim) = (self.men.at(from), self.men.at(to));
        let castling = self.castling_of(mv);
        if self.is_en_passant(mv) {
            self.toggle(Code::new(!us, Kind::Pawn), to.shifted(-us.forward()));
        }
        self.close_en_passant();

        let mut moved_rooks = Bitboard::from(from) | to;
        if mover.is(Kind::King) {
            moved_rooks |= us.back_rank();
        }
        self.drop_castling_rights(moved_rooks);

        if let Some(castling) = castling {
            let rook = Code::new(us, Kind::Rook);
            self.toggle(mover, castling.king);
            self.toggle(rook, castling.rook);
            self.toggle(mover, castling.king_target);
            self.toggle(rook, castling.rook_target);
            self.end_turn(false);
        } else {
            self.step(mover, from, to, victim);
            if let Some(kind) = mv.promotion() {
                self.toggle(mover, to);
                self.toggle(Code::new(us, kind), to);
            }
        }
        self
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, man: Code, square: Square) {
        self.men.toggle(man, square.into());
        self.key ^= zobrist::man(man, square);
    }

    #[inline(always)]
    fn close_en_passant(&mut self) {
        if let Some(square) = self.en_passant.take() {
            self.key ^= zobrist::en_passant(square.file());
        }
    }

    #[inline(always)]
    fn drop_castling_rights(&mut self, squares: Bitboard) {
        let rooks = self.castling.rooks();
        self.key ^= zobrist::castling(self, rooks & squares);
        self.castling = CastlingRights::of_rooks(rooks - squares);
        self.chess960 &= !self.castling.is_empty();
    }

    #[inline(always)]
    fn end_turn(&mut self, resets_clock: bool) {
        self.halfmove_clock = if resets_clock {
            0
        } else {
            self.halfmove_clock.saturating_add(1)
        };
        self.move_number = self.move_number.saturating_add(self.turn as u32);
        self.turn = !self.turn;
        self.key ^= zobrist::WHITE_TO_MOVE;
    }
}
