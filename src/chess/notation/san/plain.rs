//! What reading and writing ask about a plain move: no castling, promotion or en passant.
//!
//! The kind of man that moves next cannot be predicted, so these compute the answer for every kind
//! and pick one, which is faster than a branch.

use crate::chess::{Bitboard, Kind, Position, Rank, Square, attacks};

impl Position {
    /// The mover's men of a kind with a plain move to `to`, if their king's safety did not count.
    #[inline(always)]
    pub(super) fn plain_origins(&self, kind: Kind, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn(), self.occupied());
        let (diagonal, straight) = (attacks::diagonals(to), attacks::straights(to));
        let mut origins = [
            attacks::pawn(!us, to),
            attacks::knight(to),
            diagonal,
            straight,
            diagonal | straight,
            attacks::king(to),
        ];
        let single = Bitboard::from(to).shifted(-us.forward());
        let passed = (single & us.relative_rank(Rank::Third)) - occupied;
        let steps = single | passed.shifted(-us.forward());
        let pawns = &mut origins[Kind::Pawn.index()];
        *pawns = core::hint::select_unpredictable(occupied.contains(to), *pawns, steps);
        if to.rank() == (!us).back_rank() {
            *pawns = Bitboard::EMPTY;
        }
        if self.by_color(us).contains(to) {
            return Bitboard::EMPTY;
        }
        let men = [
            self.by_kind(Kind::Pawn),
            self.by_kind(Kind::Knight),
            self.by_kind(Kind::Bishop),
            self.by_kind(Kind::Rook),
            self.by_kind(Kind::Queen),
            self.by_kind(Kind::King),
        ];
        let men = origins[kind.index()] & men[kind.index()] & self.by_color(us);
        self.unblocked(men, to, occupied)
    }

    /// Those of `men` that have nothing between them and `to`.
    #[inline(always)]
    fn unblocked(&self, men: Bitboard, to: Square, occupied: Bitboard) -> Bitboard {
        let mut open = Bitboard::EMPTY;
        for from in men {
            let is_blocked = attacks::between(to, from).intersects(occupied);
            open |= core::hint::select_unpredictable(is_blocked, Bitboard::EMPTY, from.into());
        }
        open
    }

    /// Whether a plain move leaves the mover's king out of check.
    #[inline(always)]
    pub(super) fn is_plain_move_safe(&self, from: Square, to: Square) -> bool {
        let king = self.king(self.turn());
        let king = core::hint::select_unpredictable(from == king, to, king);
        let occupied = (self.occupied() - from) | to;
        let threats = (attacks::pawn(self.turn(), king) & self.by_kind(Kind::Pawn))
            | (attacks::knight(king) & self.by_kind(Kind::Knight))
            | (attacks::king(king) & self.by_kind(Kind::King))
            | (attacks::diagonals(king) & self.men.diagonal_sliders())
            | (attacks::straights(king) & self.men.straight_sliders());
        let threats = (threats & self.by_color(!self.turn())) - to;
        self.unblocked(threats, king, occupied).is_empty()
    }

    /// Whether a legal plain move gives check.
    #[inline(always)]
    pub(super) fn does_plain_move_check(&self, kind: Kind, from: Square, to: Square) -> bool {
        let (king, occupied) = (self.king(!self.turn()), (self.occupied() - from) | to);
        let is_direct = self.attacking_squares(king, occupied)[kind.index()].contains(to);
        is_direct | !self.attackers_with(king, self.turn(), occupied).is_empty()
    }

    /// By kind, the squares from which one of the mover's men would attack `target`.
    #[inline(always)]
    fn attacking_squares(&self, target: Square, occupied: Bitboard) -> [Bitboard; 6] {
        let diagonal = attacks::bishop(target, occupied);
        let straight = attacks::rook(target, occupied);
        [
            attacks::pawn(!self.turn(), target),
            attacks::knight(target),
            diagonal,
            straight,
            diagonal | straight,
            attacks::king(target),
        ]
    }
}
