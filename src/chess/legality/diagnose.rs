//! Finding the rule that a move breaks. Nothing here runs for a move that `is_legal` accepts.

use super::illegal_move::IllegalMove;
use crate::chess::{
    Bitboard, CastlingSide, File, Kind, Move, Piece, Position, Rank, Square, attacks,
    types::castling::Castling,
};

type Verdict = Result<(), IllegalMove>;

impl Position {
    /// Takes the rules one by one, in the order in which a teacher would.
    #[cold]
    #[inline(never)]
    pub(crate) fn diagnose(&self, mv: Move) -> Verdict {
        let (from, to) = (mv.from(), mv.to());
        let Piece { color, kind } = self.piece_at(from).ok_or(IllegalMove::NoMan { from })?;
        if color != self.turn() {
            return Err(IllegalMove::NotYourMan { kind, from });
        }
        if let Some(castling) = self.castling_of(Move::new(from, to)) {
            self.diagnose_castling(castling)?;
            return self.diagnose_promotion(kind, mv);
        }
        let side = CastlingSide::of(from, to);
        if self.looks_like_castling(from, to) && self.castling_rook(color, side).is_none() {
            return Err(IllegalMove::CastlingRightLost { side, king: from });
        }
        self.diagnose_plain_move(kind, mv)
    }

    /// Judges the move of one of the mover's men, never taking it for castling.
    pub(crate) fn diagnose_plain_move(&self, kind: Kind, mv: Move) -> Verdict {
        let (from, to) = (mv.from(), mv.to());
        self.diagnose_path(kind, from, to)?;
        if kind == Kind::Pawn && from.file() != to.file() && self.piece_at(to).is_none() {
            self.diagnose_en_passant(from, to)?;
        } else {
            self.diagnose_threats(kind, from, to, self.threats_after(from, to))?;
        }
        self.diagnose_promotion(kind, mv)
    }

    /// Whether a move is castling as one of its two spellings has it, with the right or without.
    fn looks_like_castling(&self, from: Square, to: Square) -> bool {
        let (us, side) = (self.turn(), CastlingSide::of(from, to));
        let onto_rook = self.pieces(us, Kind::Rook).contains(to);
        let from_home = from.file() == File::E
            && (to.file() == side.king_target() || (onto_rook && to.file() == side.corner()));
        from == self.king(us)
            && [from.rank(), to.rank()] == [us.back_rank(); 2]
            && (from_home || (onto_rook && self.is_chess960()))
    }

    fn diagnose_path(&self, kind: Kind, from: Square, to: Square) -> Verdict {
        let us = self.turn();
        let mut open_board = attacks::piece(Piece::new(us, kind), from, Bitboard::EMPTY);
        if kind == Kind::Pawn {
            let [single, double] = Bitboard::from(from).pawn_pushes(us, Bitboard::EMPTY);
            open_board |= single | double;
        }
        if !open_board.contains(to) {
            return Err(IllegalMove::WrongWay { kind, from, to });
        }
        let mut in_the_way = attacks::between(from, to) & self.occupied();
        if kind == Kind::Pawn && from.file() == to.file() {
            in_the_way |= self.by_color(!us) & to;
        }
        if let Some(blocker) = nearest(from, in_the_way) {
            return Err(IllegalMove::Blocked {
                kind,
                from,
                to,
                blocker,
            });
        }
        match self.piece_at(to) {
            Some(Piece { color, kind }) if color == us => Err(IllegalMove::OwnMan { kind, to }),
            _ => Ok(()),
        }
    }

    fn diagnose_en_passant(&self, from: Square, to: Square) -> Verdict {
        let (us, kind) = (self.turn(), Kind::Pawn);
        let victim = Square::new(to.file(), from.rank());
        if from.rank() != us.relative_rank(Rank::Fifth) || !self.pieces(!us, kind).contains(victim)
        {
            return Err(IllegalMove::NothingToCapture { kind, to });
        }
        // A position forgets a double step that cannot be answered, so the king's safety comes
        // first: that reason is true whether or not the step was the last move.
        let occupied = (self.occupied() - from - victim) | to;
        let threats = self.attackers_with(self.king(us), !us, occupied);
        self.diagnose_threats(kind, from, to, threats)?;
        if self.en_passant() == Some(to) {
            Ok(())
        } else {
            Err(IllegalMove::EnPassantClosed { from, victim })
        }
    }

    /// Judges a move after which `threats` would attack the mover's king.
    fn diagnose_threats(&self, kind: Kind, from: Square, to: Square, threats: Bitboard) -> Verdict {
        let king = if kind == Kind::King {
            to
        } else {
            self.king(self.turn())
        };
        if kind != Kind::King
            && let Some((attacker, attacker_kind)) = self.first_man(threats & self.checkers())
        {
            return Err(IllegalMove::StillInCheck {
                king,
                attacker,
                attacker_kind,
            });
        }
        let Some((attacker, attacker_kind)) = self.first_man(threats) else {
            return Ok(());
        };
        let shield = attacks::between(king, attacker) & self.occupied();
        Err(if kind != Kind::King && shield == from.into() {
            IllegalMove::Pinned {
                kind,
                from,
                attacker,
                attacker_kind,
            }
        } else {
            IllegalMove::IntoCheck {
                king,
                attacker,
                attacker_kind,
            }
        })
    }

    fn diagnose_promotion(&self, kind: Kind, mv: Move) -> Verdict {
        let (from, to) = (mv.from(), mv.to());
        let promotes = kind == Kind::Pawn && to.rank() == (!self.turn()).back_rank();
        match mv.promotion() {
            None if promotes => Err(IllegalMove::PromotionMissing { from, to }),
            Some(_) if !promotes => Err(IllegalMove::PromotionMisplaced { kind, to }),
            Some(promotion @ (Kind::Pawn | Kind::King)) => {
                Err(IllegalMove::PromotionForbidden { promotion, to })
            }
            _ => Ok(()),
        }
    }

    fn diagnose_castling(&self, castling: Castling) -> Verdict {
        let (them, king) = (!self.turn(), castling.king);
        if let Some(blocker) = nearest(king, castling.crossed() & self.occupied()) {
            return Err(IllegalMove::CastlingBlocked { blocker });
        }
        if let Some((attacker, attacker_kind)) = self.first_man(self.checkers()) {
            return Err(IllegalMove::CastlingOutOfCheck {
                king,
                attacker,
                attacker_kind,
            });
        }
        for passed in attacks::between(king, castling.king_target) {
            if let Some((attacker, attacker_kind)) = self.first_man(self.attackers(passed, them)) {
                return Err(IllegalMove::CastlingThroughCheck {
                    passed,
                    attacker,
                    attacker_kind,
                });
            }
        }
        // In Chess960 the rook may be all that shields the king's target.
        let king = castling.king_target;
        match self.first_man(self.attackers_with(king, them, self.occupied() - castling.rook)) {
            Some((attacker, attacker_kind)) => Err(IllegalMove::CastlingIntoCheck {
                king,
                attacker,
                attacker_kind,
            }),
            None => Ok(()),
        }
    }

    fn first_man(&self, squares: Bitboard) -> Option<(Square, Kind)> {
        let square = squares.first()?;
        Some((square, self.piece_at(square)?.kind))
    }
}

fn nearest(origin: Square, squares: Bitboard) -> Option<Square> {
    squares
        .into_iter()
        .min_by_key(|&square| origin.distance(square))
}
