//! Judging one move, without generating the others.

mod diagnose;
mod illegal_move;

pub use illegal_move::IllegalMove;

use super::{Bitboard, Kind, Move, Piece, Position, Square, attacks, types::castling::Castling};

impl Position {
    /// Checks one move. Any move may be passed.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) {
            Ok(())
        } else {
            self.diagnose(mv)
        }
    }

    /// Plays a move if it is legal.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Whether a move is legal. Any move may be passed, such as one from a transposition table.
    pub fn is_legal(&self, mv: Move) -> bool {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let Some(piece) = self.piece_at(from).filter(|piece| piece.color == us) else {
            return false;
        };
        let promotes = piece.kind == Kind::Pawn && to.rank() == (!us).back_rank();
        if !mv.promotion().map_or(!promotes, |kind| {
            promotes && Kind::PROMOTIONS.contains(&kind)
        }) {
            return false;
        }
        if let Some(castling) = self.castling_of(mv) {
            return self.can_castle(castling);
        }
        if self.is_en_passant(mv) {
            return self.men.en_passant_capturers(us, to).contains(from);
        }
        self.reach(piece, from).contains(to) && self.threats_after(from, to).is_empty()
    }

    /// Where a man could go if its king's safety did not count; castling and en passant aside.
    #[inline]
    pub(super) fn reach(&self, piece: Piece, from: Square) -> Bitboard {
        let attacked = attacks::piece(piece, from, self.occupied());
        if piece.kind != Kind::Pawn {
            return attacked - self.by_color(piece.color);
        }
        let [single, double] = Bitboard::from(from).pawn_pushes(piece.color, self.occupied());
        single | double | (attacked & self.by_color(!piece.color))
    }

    /// The men that would attack the mover's king after a move; castling and en passant aside.
    #[inline]
    pub(super) fn threats_after(&self, from: Square, to: Square) -> Bitboard {
        let king = self.king(self.turn());
        let king = if from == king { to } else { king };
        self.men
            .attackers(king, !self.turn(), (self.occupied() - from) | to)
            - to
    }

    /// Whether a castling that the side to move has the right to is legal now.
    pub(super) fn can_castle(&self, castling: Castling) -> bool {
        // In Chess960 the rook may be all that shields the king's target.
        let occupied = self.occupied() - castling.rook;
        let is_safe = |square| {
            self.men
                .attackers(square, !self.turn(), occupied)
                .is_empty()
        };
        !occupied.intersects(castling.crossed()) && castling.king_path().into_iter().all(is_safe)
    }
}
