//! What a move does to a position.

use super::{counters::Counters, keys, placement::Code};
use crate::chess::{
    Bitboard, CastlingSide, Color, Kind, Move, Position, Square, attacks, types::castling::Castling,
};

impl Position {
    /// Plays a move that is known to be legal.
    ///
    /// An illegal move may cause a panic or give nonsense, but never undefined behaviour.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position = Position::start();
    /// for mv in position.legal_moves() {
    ///     let mut child = position;
    ///     child.play_unchecked(mv);
    ///     assert_eq!(child.count_moves(), 20);
    /// }
    /// ```
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        let ([_, _, stepping, _], before) = (self.men.planes(), self.counters);
        let (mover, victim) = self.men.relocate(mv);
        self.key ^= keys::step(mv, mover, victim);
        self.counters = before.advanced().clocked(mover, victim);
        if self.rights.are_changed_by(ends(mv)) || mv.promotion().is_some() {
            return self.finish_rare_move(mv, mover, before);
        }
        // Pawns are among the stepping men, so this misses no double step that can be taken.
        if stepping & en_passant_origins(mv) != 0 {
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
    ///
    /// ```
    /// use plansza::chess::{Color, Position};
    ///
    /// assert_eq!(Position::start().after_null_move().unwrap().turn(), Color::Black);
    /// ```
    #[inline]
    #[must_use]
    pub fn after_null_move(&self) -> Option<Self> {
        (!self.is_check()).then(|| self.passed())
    }

    /// The kind of man that a legal move takes.
    ///
    /// ```
    /// use plansza::chess::{Kind, Position};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.captured("e5d6".parse()?), Some(Kind::Pawn));
    /// assert_eq!(position.captured("e5e6".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Where the victim of a legal move stands, if it has one, and otherwise its target.
    #[inline(always)]
    pub(crate) fn victim_square(&self, mv: Move) -> Square {
        if self.is_en_passant(mv) {
            mv.to().shifted(-self.turn().forward())
        } else {
            mv.to()
        }
    }

    /// The move as [`legal_moves`](Self::legal_moves) spells it, if it is castling in either of
    /// UCI's two styles. Any other move stays as it is.
    ///
    /// Lichess and some engines write `e1h1` where this crate writes `e1g1`. [`play`](Self::play)
    /// and a [`Referee`](crate::Referee) take both.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(position.normalize_move("e1h1".parse()?), "e1g1".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn normalize_move(&self, mv: Move) -> Move {
        (self.castling_in_any_style(mv)).map_or(mv, |it| it.to_move(self.is_chess960()))
    }

    /// As [`castling_of`](Self::castling_of), but a king's single step is always just that.
    pub(crate) fn castling_in_any_style(&self, mv: Move) -> Option<Castling> {
        let (us, king, to) = (self.turn(), mv.from(), mv.to());
        let rook = self.castling_rook(us, CastlingSide::of(king, to))?;
        let castling = Castling::new(king, rook);
        let is_spelled = to == rook || (to == castling.king_target && king.distance(to) > 1);
        (is_spelled && king == self.king(us) && mv.promotion().is_none()).then_some(castling)
    }

    /// The side to which a legal move castles, if it does.
    ///
    /// ```
    /// use plansza::chess::{CastlingSide, Position};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(position.castling_side("e1g1".parse()?), Some(CastlingSide::Kingside));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn castling_side(&self, mv: Move) -> Option<CastlingSide> {
        let castling = self.castling_of(mv)?;
        Some(CastlingSide::of(castling.king, castling.rook))
    }

    /// The move that castles to this side, if the side to move has the right.
    ///
    /// It may still be illegal just now.
    ///
    /// ```
    /// use plansza::chess::{CastlingSide, Position};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(position.castling_move(CastlingSide::Kingside), Some("e1g1".parse()?));
    /// assert_eq!(position.castling_move(CastlingSide::Queenside), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn castling_move(&self, side: CastlingSide) -> Option<Move> {
        let rook = self.castling_rook(self.turn(), side)?;
        Some(Castling::new(self.king(self.turn()), rook).to_move(self.is_chess960()))
    }

    /// Whether a legal move gives check.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert!(position.gives_check("h1h8".parse()?));
    /// assert!(!position.gives_check("h1h7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let us = self.turn();
        let (mut left, mut to) = (Bitboard::from(mv.from()), mv.to());
        let mut kind = mv.promotion().or(self.men.at(mv.from()).kind());
        let mut entered = Bitboard::from(to);
        if let Some(castling) = self.castling_of(mv) {
            (to, kind) = (castling.rook_target, Some(Kind::Rook));
            left |= castling.rook;
            entered = Bitboard::from(castling.king_target) | to;
        } else if self.is_en_passant(mv) {
            left |= to.shifted(-us.forward());
        }
        let occupied = (self.occupied() - left) | entered;
        let checks = self.checking_squares(occupied);
        let uncovered = (checks[Kind::Bishop.index()] & self.men.diagonal_sliders())
            | (checks[Kind::Rook.index()] & self.men.straight_sliders());
        checks[kind.unwrap_or(Kind::King).index()].contains(to)
            | uncovered.intersects(self.by_color(us) - left)
    }

    /// By kind, the squares from which a man of the side to move would give check.
    #[inline(always)]
    pub(crate) fn checking_squares(&self, occupied: Bitboard) -> [Bitboard; 6] {
        let (them, king) = (!self.turn(), self.king(!self.turn()));
        let (pawn, knight) = (attacks::pawn(them, king), attacks::knight(king));
        let bishop = attacks::bishop(king, occupied);
        let rook = attacks::rook(king, occupied);
        [pawn, knight, bishop, rook, bishop | rook, Bitboard::EMPTY]
    }

    /// The castling that a move spells, if the side to move has the right to it.
    #[inline(always)]
    pub(crate) fn castling_of(&self, mv: Move) -> Option<Castling> {
        self.rights
            .castling_of(mv, self.turn(), self.by_kind(Kind::King))
    }

    /// The position after a quiet ply in which nothing moved.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        let mut after = *self;
        after.close_en_passant();
        after.counters = after.counters.advanced();
        after.key ^= keys::WHITE_TO_MOVE;
        after
    }

    /// Does what is left of a promotion, or of a move that touches a right, once its man has gone
    /// to the target. It is kept out of line so that the common moves stay short.
    #[inline(never)]
    fn finish_rare_move(&mut self, mv: Move, mover: Code, before: Counters) {
        let (us, from, to) = (before.turn(), mv.from(), mv.to());
        if let Some(passed) = self.en_passant() {
            if passed == to && mover.is(Kind::Pawn) {
                self.toggle(Code::new(!us, Kind::Pawn), to.shifted(-us.forward()));
            }
            self.close_en_passant();
        }
        // Where the kings stood before the move.
        let mut kings = self.by_kind(Kind::King);
        if mover.is(Kind::King) {
            kings ^= ends(mv);
            if from.index().abs_diff(to.index()) == 2 || self.rights.is_held_by(to) {
                return self.finish_castling(mv, kings, before);
            }
        }
        if self.rights.is_held_by(from) {
            self.drop_castling_rights(from, kings);
        }
        if self.rights.is_held_by(to) {
            self.drop_castling_rights(to, kings);
        }
        if let Some(kind) = mv.promotion() {
            self.toggle(mover, to);
            self.toggle(Code::new(us, kind), to);
        } else if mover.is(Kind::Pawn) {
            self.open_en_passant(mv, mover);
        }
    }

    /// The king has gone two squares, or onto a rook that may castle. Unless that was the other
    /// side's, he castles; in Chess960 his step has taken his own rook off.
    #[inline(never)]
    fn finish_castling(&mut self, mv: Move, kings: Bitboard, before: Counters) {
        let Some(castling) = self.rights.castling_of(mv, before.turn(), kings) else {
            return self.drop_castling_rights(mv.to(), kings);
        };
        let [king, rook] = [Kind::King, Kind::Rook].map(|kind| Code::new(before.turn(), kind));
        self.toggle(king, mv.to());
        if castling.rook != mv.to() {
            self.toggle(rook, castling.rook);
        }
        self.toggle(king, castling.king_target);
        self.toggle(rook, castling.rook_target);
        self.drop_castling_rights(castling.king, kings);
        self.counters = before.advanced();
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

    /// Drops the rights of the king or rook on `holder`, where `kings` stood before the move. No
    /// en passant capture may be open.
    #[inline(always)]
    pub(crate) fn drop_castling_rights(&mut self, holder: Square, kings: Bitboard) {
        let color = Color::white_if(holder <= Square::H1);
        let (kept, lost_sides) = self.rights.without(holder, kings);
        self.rights = kept;
        self.key ^= keys::castling_sides(color, lost_sides);
    }
}

/// One table, so that one register finds both columns.
struct SquareMasks {
    bits: [u64; 64],
    capturers: [u64; 64],
}

static MASKS: SquareMasks = {
    let (mut bits, mut capturers) = ([0; 64], [0; 64]);
    let mut square = 0;
    while square < 64 {
        let beside = 0b101 << (square % 8) >> 1 & 0xff;
        bits[square] = 1 << square;
        capturers[square] = match square / 8 {
            1 | 3 => beside << 24,
            4 | 6 => beside << 32,
            _ => 0,
        };
        square += 1;
    }
    SquareMasks { bits, capturers }
};

/// The origin and the target.
#[inline(always)]
pub(super) fn ends(mv: Move) -> Bitboard {
    Bitboard(MASKS.bits[mv.from().index()] | MASKS.bits[mv.to().index()])
}

/// If this is a pawn's double step, the squares from which it is taken en passant.
#[inline(always)]
fn en_passant_origins(mv: Move) -> u64 {
    MASKS.capturers[mv.from().index()] & MASKS.capturers[mv.to().index()]
}
