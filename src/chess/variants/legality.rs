//! Judging one move, and finding the rule that it breaks.

use super::{Move, Position, Variant};
use crate::{
    MoveList,
    chess::{
        self, Bitboard, Color, IllegalMove, Kind, Rank, Square, attacks,
        legality::{self, Verdict, diagnose},
        types::castling::Castling,
    },
};

/// A rule of a variant that a move breaks. [`IllegalMove::Variant`] holds it.
///
/// ```
/// use plansza::chess::{IllegalMove, variants::{BrokenRule, Variant, VariantChess}};
/// use plansza::Game;
///
/// let game = VariantChess::fide(Variant::Crazyhouse);
/// let refusal = game.check(&game.start(), "N@f3".parse()?).unwrap_err();
/// assert!(matches!(refusal, IllegalMove::Variant(BrokenRule::NotInPocket { .. })));
/// assert_eq!(refusal.code(), "not-in-pocket");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BrokenRule {
    /// The variant's own rule has ended the game.
    GameOver,
    /// The position belongs to another variant than the rules.
    OtherGame,
    /// The variant has no drops.
    NoDrops,
    /// The pocket holds no such piece.
    NotInPocket {
        /// The piece.
        kind: Kind,
    },
    /// The square of a drop is not empty.
    DropOnMan {
        /// The square.
        to: Square,
    },
    /// A pawn is dropped on the first or last rank.
    DropOnBackRank {
        /// The square.
        to: Square,
    },
    /// The variant has no castling, or none for this side.
    NoCastling,
    /// In antichess, the move takes nothing though another would.
    MustCapture {
        /// Where one of the captures starts.
        from: Square,
        /// Where it goes.
        to: Square,
    },
    /// In atomic, the capture would blow up the mover's king.
    ExplodesOwnKing {
        /// Where the king stands.
        king: Square,
        /// The middle of the blast.
        to: Square,
    },
    /// In racing kings, the move gives check.
    GivesCheck {
        /// Where the other king stands.
        king: Square,
        /// Where the check would come from.
        attacker: Square,
    },
}

impl BrokenRule {
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OtherGame => "other-game",
            Self::NoDrops => "no-drops",
            Self::NotInPocket { .. } => "not-in-pocket",
            Self::DropOnMan { .. } => "drop-on-man",
            Self::DropOnBackRank { .. } => "drop-on-back-rank",
            Self::NoCastling => "no-castling",
            Self::MustCapture { .. } => "must-capture",
            Self::ExplodesOwnKing { .. } => "explodes-own-king",
            Self::GivesCheck { .. } => "gives-check",
        }
    }

    pub(crate) fn squares(self) -> Bitboard {
        match self {
            Self::DropOnMan { to } | Self::DropOnBackRank { to } => to.into(),
            Self::MustCapture { from: a, to: b }
            | Self::ExplodesOwnKing { king: a, to: b }
            | Self::GivesCheck {
                king: a,
                attacker: b,
            } => Bitboard::from(a) | b,
            _ => Bitboard::EMPTY,
        }
    }
}

fn broken(rule: BrokenRule) -> Verdict {
    Err(IllegalMove::Variant(rule))
}

impl Position {
    pub(super) fn check(&self, mv: Move) -> Verdict {
        self.check_in_play()?;
        match mv.dropped() {
            Some(kind) => self.check_drop(kind, mv.to()),
            None => (self.check_on_board(mv.parts(), true)).map_err(|it| self.in_own_terms(it)),
        }
    }

    pub(super) fn check_in_play(&self) -> Verdict {
        (self.own_ending()).map_or(Ok(()), |_| broken(BrokenRule::GameOver))
    }

    /// A side that never had a right to castle has not lost it.
    pub(super) fn in_own_terms(&self, refusal: IllegalMove) -> IllegalMove {
        match refusal {
            IllegalMove::CastlingRightLost { .. }
                if !self.variant.has_castling() || self.is_horde_to_move() =>
            {
                IllegalMove::Variant(BrokenRule::NoCastling)
            }
            _ => refusal,
        }
    }

    /// Unless it `may_castle`, a king's move is never taken for castling.
    pub(super) fn check_on_board(&self, mv: chess::Move, may_castle: bool) -> Verdict {
        let board = &self.board;
        if matches!(self.variant, Variant::Atomic | Variant::Antichess) || self.is_horde_to_move() {
            return self.check_by_own_rules(mv, may_castle);
        }
        legality::check(board, mv, may_castle)?;
        if self.variant == Variant::RacingKings
            && let Some(attacker) = self.after(mv.into()).checkers().first()
        {
            let king = board.king(!self.turn());
            return broken(BrokenRule::GivesCheck { king, attacker });
        }
        Ok(())
    }

    fn is_horde_to_move(&self) -> bool {
        (self.variant, self.turn()) == (Variant::Horde, Color::White)
    }

    fn check_drop(&self, kind: Kind, to: Square) -> Verdict {
        let (us, board) = (self.turn(), &self.board);
        if self.variant != Variant::Crazyhouse {
            broken(BrokenRule::NoDrops)
        } else if self.pocket(us, kind) == 0 {
            broken(BrokenRule::NotInPocket { kind })
        } else if board.occupied().contains(to) {
            broken(BrokenRule::DropOnMan { to })
        } else if kind == Kind::Pawn && matches!(to.rank(), Rank::First | Rank::Eighth) {
            broken(BrokenRule::DropOnBackRank { to })
        } else {
            let threats = self.threats(board.king(us), board.occupied() | to);
            diagnose::check_threats(board, kind, chess::Move::new(to, to), threats)
        }
    }

    /// For a side whose king is missing, ordinary or explosive.
    fn check_by_own_rules(&self, mv: chess::Move, may_castle: bool) -> Verdict {
        let (board, from, to) = (&self.board, mv.from(), mv.to());
        let kind = diagnose::mover(board, from)?;
        match board.castling_of(chess::Move::new(from, to)) {
            Some(castling) if may_castle => self.check_castling(castling)?,
            _ if may_castle && kind == Kind::King => {
                diagnose::check_castling_right(board, mv, |it| self.check_castling(it))?;
                self.check_step(kind, from, to)?;
            }
            _ => self.check_step(kind, from, to)?,
        }
        let promoting = match (self.variant, mv.promotion()) {
            (Variant::Antichess, Some(Kind::King)) => mv.with_promotion(Kind::Queen),
            _ => mv,
        };
        diagnose::check_promotion(board, kind, promoting)?;
        if self.must_capture() && !board.is_capture(mv) {
            let mut captures = MoveList::new();
            self.generate(&mut captures);
            let (from, to) = (captures[0].parts().from(), captures[0].to());
            return broken(BrokenRule::MustCapture { from, to });
        }
        Ok(())
    }

    fn check_step(&self, kind: Kind, from: Square, to: Square) -> Verdict {
        let (us, board) = (self.turn(), &self.board);
        diagnose::check_path(board, kind, from, to)?;
        let is_en_passant =
            kind == Kind::Pawn && from.file() != to.file() && board.piece_at(to).is_none();
        let victim = match is_en_passant {
            true => diagnose::en_passant_victim(board, from, to)?,
            false => to,
        };
        let men = self.men_after(from, to, victim);
        if !self.is_safe(&men) {
            if men.pieces(us, Kind::King).is_empty() {
                let king = board.king(us);
                return broken(BrokenRule::ExplodesOwnKing { king, to });
            }
            return diagnose::check_threats(
                board,
                kind,
                chess::Move::new(from, to),
                men.checkers(us),
            );
        }
        if is_en_passant && self.en_passant() != Some(to) {
            return Err(IllegalMove::EnPassantClosed { from, victim });
        }
        Ok(())
    }

    pub(super) fn check_castling(&self, castling: Castling) -> Verdict {
        diagnose::check_castling_against(&self.board, castling, |square, occupied| {
            self.threats(square, occupied)
        })
    }

    /// The men that would check the mover's king on `square`, were the men that block on `occupied`.
    #[inline(always)]
    pub(super) fn threats(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let (them, men) = (!self.turn(), &self.board.men);
        if self.variant == Variant::Atomic && attacks::king(square).contains(men.king(them)) {
            return Bitboard::EMPTY;
        }
        men.attackers(square, them, occupied)
    }
}
