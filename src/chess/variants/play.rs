//! What a move does to a position.

use super::{Move, Position, Variant, position::checkers};
use crate::chess::{
    self, Bitboard, CastlingRights, Color, Kind, Rank, Square, attacks,
    position::{
        placement::{Code, Placement},
        rights::Rights,
    },
};

impl Position {
    /// The position after a legal move.
    #[inline]
    pub(super) fn after(&self, mv: Move) -> Self {
        let (us, mut after) = (self.turn(), *self);
        let (mover, victim) = match mv.dropped() {
            Some(kind) => after.drop_man(kind, mv.to()),
            None => after.move_man(mv.parts()),
        };
        after.board.counters = self.board.counters.advanced().clocked(mover, victim);
        after.board.rights = self.rights_among(&after.board.men, mv.parts().from());
        if self.variant == Variant::ThreeCheck && after.is_check() {
            after.checks_given[us.index()] += 1;
        }
        // A double step from the first rank, which horde allows, is never taken en passant.
        let ranks = [mv.parts().from(), mv.to()].map(|square| us.relative_rank(square.rank()));
        if mover.is(Kind::Pawn) && ranks == [Rank::Second, Rank::Fourth] {
            after.open_en_passant(mv.to().shifted(-us.forward()));
        }
        after
    }

    /// The position after a null move, unless there is a check or the game is decided.
    pub fn after_null_move(&self) -> Option<Self> {
        let mut after = *self;
        after.board.counters = self.board.counters.advanced();
        after.board.rights = self.board.rights.with_en_passant(None);
        (!self.is_check() && self.own_ending().is_none()).then_some(after)
    }

    /// Allows the capture of a pawn that has passed over this square, if it is legal.
    #[inline]
    pub(super) fn open_en_passant(&mut self, passed: Square) {
        if !self.en_passant_capturers(passed).is_empty() && self.own_ending().is_none() {
            self.board.rights = self.board.rights.with_en_passant(Some(passed));
        }
    }

    /// The pawns of the side to move that may capture en passant onto `target`.
    #[inline]
    pub(super) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let us = self.turn();
        let is_safe = |&from: &Square| {
            let men = self.men_after(from, target, target.shifted(-us.forward()));
            self.is_safe(&men)
        };
        let pawns = attacks::pawn(!us, target) & self.pieces(us, Kind::Pawn);
        pawns.iter().filter(is_safe).collect()
    }

    /// The men once one has gone from `from` to `to`, and has taken whoever stood on `taken`.
    #[inline(always)]
    pub(super) fn men_after(&self, from: Square, to: Square, taken: Square) -> Placement {
        let mut men = self.board.men;
        let (mover, is_capture) = (men.at(from), men.occupied().contains(taken));
        men.clear(Bitboard::from(from) | taken);
        if is_capture && self.variant == Variant::Atomic {
            men.clear(attacks::king(to) - men.by_kind(Kind::Pawn));
        } else {
            men.toggle(mover, to.into());
        }
        men
    }

    /// Whether the side to move may leave the men so: its king is neither blown up nor in check.
    #[inline(always)]
    pub(super) fn is_safe(&self, men: &Placement) -> bool {
        let us = self.turn();
        let is_blown_up = self.variant == Variant::Atomic && men.pieces(us, Kind::King).is_empty();
        !is_blown_up && checkers(self.variant, men, us).is_empty()
    }

    /// Returns the man and his victim, as [`move_man`](Self::move_man) does.
    #[inline(always)]
    fn drop_man(&mut self, kind: Kind, to: Square) -> (Code, Code) {
        let (us, man) = (self.turn(), Code::new(self.turn(), kind));
        self.pockets[us.index()][kind.index()] -= 1;
        self.board.men.toggle(man, to.into());
        (man, Code::EMPTY)
    }

    /// Returns the man that moves, and the one that he takes.
    #[inline(always)]
    fn move_man(&mut self, mv: chess::Move) -> (Code, Code) {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let mover = self.board.men.at(from);
        if let Some(castling) = self.board.castling_of(mv) {
            self.board.men = castling.played_on(self.board.men, us);
            return (mover, Code::EMPTY);
        }
        let taken = self.board.victim_square(mv);
        let victim = self.board.men.at(taken);
        self.board.men = self.men_after(from, to, taken);
        if let Some(kind) = mv.promotion()
            && self.board.occupied().contains(to)
        {
            self.board.men.toggle(mover, to.into());
            self.board.men.toggle(Code::new(us, kind), to.into());
        }
        if self.variant == Variant::Crazyhouse {
            self.pocket_victim(mv, victim);
        }
        (mover, victim)
    }

    /// Also keeps track of the promoted men.
    #[inline(always)]
    fn pocket_victim(&mut self, mv: chess::Move, victim: Code) {
        if let Some(kind) = victim.kind() {
            let was_pawn = self.promoted.contains(mv.to());
            let kind = if was_pawn { Kind::Pawn } else { kind };
            self.pockets[self.turn().index()][kind.index()] += 1;
        }
        let is_promoted = self.promoted.contains(mv.from()) || mv.promotion().is_some();
        self.promoted = self.promoted - mv.from() - mv.to();
        if is_promoted {
            self.promoted |= mv.to();
        }
    }

    /// The castling rights that are left among `men`, once the man on `from` has moved.
    #[inline(always)]
    fn rights_among(&self, men: &Placement, from: Square) -> Rights {
        let mut rooks = Bitboard::EMPTY;
        for color in Color::ALL {
            let has_stayed = |kind| (self.pieces(color, kind) & men.pieces(color, kind)) - from;
            if self.board.rights.may_castle(color) && !has_stayed(Kind::King).is_empty() {
                rooks |= has_stayed(Kind::Rook) & color.back_rank();
            }
        }
        let kept = CastlingRights(rooks & self.castling_rights().rooks());
        Rights::new(men, kept, self.board.is_chess960())
    }
}
