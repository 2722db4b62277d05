//! Judging one move, without generating the others.

pub(super) mod diagnose;
mod illegal_move;

pub use illegal_move::IllegalMove;

use super::{Bitboard, Kind, Move, Piece, Position, Square, attacks};

pub(super) type Verdict = Result<(), IllegalMove>;

impl Position {
    /// Checks one move. Any move may be passed.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position = Position::start();
    /// assert!(position.check("e2e4".parse()?).is_ok());
    /// assert_eq!(position.check("f1c4".parse()?).unwrap_err().code(), "blocked");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) {
            Ok(())
        } else {
            Err(diagnose::refusal(self, mv, true))
        }
    }

    /// Plays a move if it is legal. Castling may be in [either style](Self::normalize_move).
    ///
    /// ```
    /// use plansza::chess::{Color, Position};
    ///
    /// let mut position = Position::start();
    /// position.play("e2e4".parse()?)?;
    /// assert_eq!(position.turn(), Color::Black);
    /// assert!(position.play("d2d4".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let mv = match self.check(mv) {
            Err(IllegalMove::CastlingSpelling { castling }) => castling,
            verdict => verdict.map(|()| mv)?,
        };
        self.play_unchecked(mv);
        Ok(())
    }

    /// Whether a move is legal. Any move may be passed, such as one from a transposition table.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position = Position::start();
    /// assert!(position.is_legal("e2e4".parse()?));
    /// assert!(!position.is_legal("e2e5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_legal(&self, mv: Move) -> bool {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let Some(piece) = self.piece_at(from).filter(|piece| piece.color == us) else {
            return false;
        };
        let promotes = piece.kind == Kind::Pawn && to.rank() == (!us).back_rank();
        let is_allowed = |kind| promotes && Kind::PROMOTIONS.contains(&kind);
        if !mv.promotion().map_or(!promotes, is_allowed) {
            return false;
        }
        if let Some(castling) = self.castling_of(mv) {
            return diagnose::check_castling(self, castling).is_ok();
        }
        if self.is_en_passant(mv) {
            return self.men.en_passant_capturers(us, to).contains(from);
        }
        reach(self, piece, from).contains(to) && threats_after(self, from, to).is_empty()
    }

    /// The squares to which a man of the side that is waiting might premove: the targets of its
    /// legal moves after any legal move of the opponent.
    ///
    /// This includes a recapture on a square where one of its own men still stands. The set is
    /// empty unless `from` holds a man of the waiting side.
    ///
    /// ```
    /// use plansza::chess::{Position, Square};
    ///
    /// let mut position = Position::start();
    /// for text in ["e4", "Nf6", "d3"] {
    ///     position.play_text(text)?;
    /// }
    /// // Black is to move, and might take on e4.
    /// assert_eq!(Vec::from_iter(position.premoves(Square::D3)), [Square::D4, Square::E4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn premoves(&self, from: Square) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        for reply in self.legal_moves() {
            targets |= self.after(reply).destinations(from);
        }
        targets
    }
}

/// [`Position::check`]. Unless it `may_castle`, a king's move is never taken for castling.
pub(super) fn check(position: &Position, mv: Move, may_castle: bool) -> Verdict {
    if position.is_legal(mv) && (may_castle || position.castling_of(mv).is_none()) {
        Ok(())
    } else {
        Err(diagnose::refusal(position, mv, may_castle))
    }
}

/// Where a man could go if its king's safety did not count; castling and en passant aside.
#[inline]
fn reach(position: &Position, piece: Piece, from: Square) -> Bitboard {
    let attacked = attacks::piece(piece, from, position.occupied());
    if piece.kind != Kind::Pawn {
        return attacked - position.by_color(piece.color);
    }
    let [single, double] = Bitboard::from(from).pawn_pushes(piece.color, position.occupied());
    single | double | (attacked & position.by_color(!piece.color))
}

/// The men that would attack the mover's king after a move; castling and en passant aside.
#[inline]
pub(super) fn threats_after(position: &Position, from: Square, to: Square) -> Bitboard {
    let king = position.king(position.turn());
    let king = if from == king { to } else { king };
    let occupied = (position.occupied() - from) | to;
    position.men.attackers(king, !position.turn(), occupied) - to
}
