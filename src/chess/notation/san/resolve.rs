//! From what a text says to the legal move that it names.

use alloc::vec::Vec;

use super::{ManMove, MoveText, Reading, plain};
use crate::{
    ReadMoveError,
    chess::{Bitboard, CastlingSide, IllegalMove, Kind, Move, Position, Square, legality},
};

impl MoveText {
    /// The one legal move that the text names in a position.
    #[inline(always)]
    pub(crate) fn resolve(self, position: &Position) -> Reading {
        if let Self::Man(text) = self
            && let Some(mv) = text.resolve_common(position)
        {
            return Ok(mv);
        }
        self.resolve_general(position)
    }

    #[inline(never)]
    pub(super) fn resolve_general(self, position: &Position) -> Reading {
        self.resolve_by(position, |mv, may_castle| {
            legality::check(position, mv, may_castle)
        })
    }

    /// The move on the board that the text names, among those that `check` allows.
    pub(crate) fn resolve_by(self, position: &Position, check: impl Check) -> Reading {
        match self {
            Self::Castling(side) => Ok(castle(position, side, check)?),
            Self::Man(text) => text.resolve_by(position, check),
            Self::Drop(..) => Err(ReadMoveError::Unreadable),
        }
    }
}

/// Judges a move as [`legality::check`] does.
pub(crate) trait Check: Fn(Move, bool) -> Result<(), IllegalMove> + Copy {}

impl<F: Fn(Move, bool) -> Result<(), IllegalMove> + Copy> Check for F {}

fn castle(position: &Position, side: CastlingSide, check: impl Check) -> Result<Move, IllegalMove> {
    let king = position.king(position.turn());
    let mv = position.castling_move(side);
    let mv = mv.ok_or(IllegalMove::CastlingRightLost { side, king })?;
    check(mv, true).map(|()| mv)
}

impl ManMove {
    /// The squares that the text lets the man stand on.
    #[inline(always)]
    fn origins(self) -> Bitboard {
        self.file.map_or(Bitboard::FULL, Bitboard::from)
            & self.rank.map_or(Bitboard::FULL, Bitboard::from)
    }

    fn move_from(self, from: Square) -> Move {
        let mv = Move::new(from, self.to);
        self.promotion.map_or(mv, |kind| mv.with_promotion(kind))
    }

    /// The move, if just one man reaches the target and the move is legal and plain.
    #[inline(always)]
    pub(super) fn resolve_common(self, position: &Position) -> Option<Move> {
        let men = plain::origins(position, self.kind?, self.to) & self.origins();
        let says_more = (self.says_capture & !position.occupied().contains(self.to))
            | self.says_en_passant
            | self.may_be_knight
            | self.promotion.is_some();
        if says_more | men.is_empty() | men.has_several() {
            return None;
        }
        let from = men.lowest();
        plain::is_safe(position, from, self.to).then_some(Move::new(from, self.to))
    }

    fn resolve_by(self, position: &Position, check: impl Check) -> Reading {
        let mut moves = match (self.file, self.rank) {
            (Some(file), Some(rank)) => Candidates::from_iter([self.move_of_square(
                position,
                Square::new(file, rank),
                check,
            )?]),
            _ => self.moves_of_kind(position, self.kind.unwrap_or(Kind::Pawn), check)?,
        };
        // The moves share their kind and target, so what holds for one holds for all.
        let (mv, to) = (moves[0], self.to);
        if self.says_capture && !position.is_capture(mv) {
            let kind = position.men.at(mv.from()).kind().unwrap_or(Kind::Pawn);
            return Err(IllegalMove::NothingToCapture { kind, to }.into());
        }
        if self.says_en_passant && !position.is_en_passant(mv) {
            return Err(IllegalMove::NotEnPassant { to }.into());
        }
        if self.may_be_knight {
            let mut knight = self;
            (knight.kind, knight.may_be_knight) = (Some(Kind::Knight), false);
            // The file of a pawn's step is not in the text.
            knight
                .file
                .take_if(|file| self.rank.is_none() && *file == to.file());
            match knight.resolve_by(position, check) {
                Ok(mv) => moves.push(mv),
                Err(ReadMoveError::Ambiguous(more)) => moves.extend(more),
                Err(_) => {}
            }
        }
        match moves.len() {
            1 => Ok(mv),
            _ => Err(ReadMoveError::Ambiguous(Vec::from(&moves[..]))),
        }
    }

    /// The legal move of a text that gives the whole origin.
    fn move_of_square(
        self,
        position: &Position,
        from: Square,
        check: impl Check,
    ) -> Result<Move, IllegalMove> {
        let us = position.turn();
        if let Some(kind) = self.kind
            && (position.by_color(us) - position.by_kind(kind)).contains(from)
        {
            let Self { file, rank, .. } = self;
            return Err(IllegalMove::NoSuchMan { kind, file, rank });
        }
        let (mv, may_castle) = (self.move_from(from), !self.says_capture);
        let mv = if may_castle {
            position.normalize_move(mv)
        } else {
            mv
        };
        check(mv, may_castle || position.castling_of(mv).is_some()).map(|()| mv)
    }

    /// The legal moves that fit the text, of which there is at least one.
    fn moves_of_kind(
        self,
        position: &Position,
        kind: Kind,
        check: impl Check,
    ) -> Result<Candidates, IllegalMove> {
        let Self { file, rank, to, .. } = self;
        let men = position.pieces(position.turn(), kind) & self.origins();
        let mut moves = Candidates::new();
        let mut refusal = IllegalMove::NoSuchMan { kind, file, rank };
        for from in men {
            let mv = self.move_from(from);
            match check(mv, false) {
                Ok(()) => moves.push(mv),
                Err(other) if closeness(other) > closeness(refusal) => refusal = other,
                Err(_) => {}
            }
        }
        match refusal {
            _ if !moves.is_empty() => Ok(moves),
            _ if men.contains(to) => Err(IllegalMove::OwnMan { kind, to }),
            IllegalMove::WrongWay { .. } if men.has_several() => {
                Err(IllegalMove::OutOfReach { kind, to })
            }
            _ => Err(refusal),
        }
    }
}

/// At most eight men of a kind reach one square.
type Candidates = smallvec::SmallVec<[Move; 8]>;

/// How near a refused move came to being legal. The nearest is the one that the player meant.
fn closeness(refusal: IllegalMove) -> u8 {
    match refusal {
        IllegalMove::NoSuchMan { .. } => 0,
        IllegalMove::WrongWay { .. } => 1,
        IllegalMove::Blocked { to, blocker, .. } if blocker != to => 2,
        IllegalMove::PromotionMissing { .. }
        | IllegalMove::PromotionMisplaced { .. }
        | IllegalMove::PromotionForbidden { .. } => 4,
        _ => 3,
    }
}
