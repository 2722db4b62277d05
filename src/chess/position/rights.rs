//! What a position allows beyond what its men show: castling and en passant.

use core::hint::select_unpredictable;

use super::placement::Placement;
use crate::chess::{
    Bitboard, CastlingRights, CastlingSide, Color, Kind, Move, Square, types::castling::Castling,
};

/// One bitboard, so that one test tells whether a move changes any right.
///
/// On the back ranks it holds the rooks that may castle, at most one on either wing, and their
/// kings. On the third or sixth rank it holds the en passant square, while a capture there is
/// legal. One central square marks Chess960, while a castling right remains.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rights(Bitboard);

const BACK_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);
const EN_PASSANT_RANKS: Bitboard = Bitboard(0x0000_ff00_00ff_0000);
const CHESS960: Square = Square::A4;

impl Rights {
    /// The caller has checked that the rights fit the men.
    #[inline(always)]
    pub(crate) fn new(men: &Placement, castling: CastlingRights, chess960: bool) -> Self {
        let mut squares = castling.rooks();
        for color in Color::ALL {
            if squares.intersects(color.back_rank().into()) {
                squares |= men.by_kind(Kind::King) & men.by_color(color);
            }
        }
        if chess960 && !castling.is_empty() {
            squares |= CHESS960;
        }
        Self(squares)
    }

    #[inline(always)]
    pub(crate) fn castling(self, men: &Placement) -> CastlingRights {
        CastlingRights((self.0 & BACK_RANKS) - men.by_kind(Kind::King))
    }

    /// A set whose corners are the rooks that may castle as in standard chess.
    #[inline(always)]
    pub(crate) fn standard_corners(self) -> Bitboard {
        if self.is_chess960() {
            Bitboard::EMPTY
        } else {
            self.0
        }
    }

    #[inline(always)]
    pub(crate) fn may_castle(self, color: Color) -> bool {
        self.0.intersects(color.back_rank().into())
    }

    /// Whether the king or rook on this square of a back rank may castle.
    #[inline(always)]
    pub(crate) fn is_held_by(self, square: Square) -> bool {
        (self.0 & BACK_RANKS).contains(square)
    }

    /// The castling that a move spells, if `color` has the right to it.
    #[inline(always)]
    pub(super) fn castling_of(self, mv: Move, color: Color, kings: Bitboard) -> Option<Castling> {
        let (king, held) = (mv.from(), self.0 & color.back_rank());
        if !(held & kings).contains(king) {
            return None;
        }
        let rook = (held & CastlingSide::of(king, mv.to()).wing(king)).first()?;
        let castling = Castling::new(king, rook);
        (castling.to_move(self.is_chess960()) == mv).then_some(castling)
    }

    #[inline(always)]
    pub(crate) fn is_chess960(self) -> bool {
        self.0.contains(CHESS960)
    }

    #[inline(always)]
    pub(crate) fn en_passant(self) -> Option<Square> {
        self.en_passant_squares().first()
    }

    /// The en passant square, as a set of at most one.
    #[inline(always)]
    pub(crate) fn en_passant_squares(self) -> Bitboard {
        self.0 & EN_PASSANT_RANKS
    }

    #[inline(always)]
    pub(crate) fn with_en_passant(self, square: Option<Square>) -> Self {
        Self((self.0 - EN_PASSANT_RANKS) | square.map_or(Bitboard::EMPTY, Bitboard::from))
    }

    /// Whether en passant or Chess960 castling needs a look.
    #[inline(always)]
    pub(crate) fn are_unusual(self) -> bool {
        self.0.intersects(!BACK_RANKS)
    }

    /// Whether a move between these squares ends a right.
    #[inline(always)]
    pub(super) fn are_changed_by(self, ends: Bitboard) -> bool {
        self.0.intersects(ends | EN_PASSANT_RANKS)
    }

    /// The rights that remain once the king or rook on `holder` is gone, and whether its side has
    /// lost the kingside and the queenside. No en passant capture may be open.
    #[inline(always)]
    pub(super) fn without(self, holder: Square, kings: Bitboard) -> (Self, [bool; 2]) {
        let held = self.0 & holder.rank();
        let (king, rooks) = (held & kings, held - kings);
        // The king's mark goes with the last of his rooks.
        let is_all = king.contains(holder) | !rooks.has_several();
        let lost = select_unpredictable(is_all, held, holder.into());
        let mut kept = self.0 - lost;
        if !kept.intersects(BACK_RANKS) {
            kept = Bitboard::EMPTY;
        }
        let lost = (lost - king).0;
        let sides = [lost > king.0, lost & king.0.wrapping_sub(1) != 0];
        (Self(kept), sides)
    }

    /// Whether the rights are the same, however castling is written.
    #[inline(always)]
    pub(crate) fn are_alike(self, other: Self) -> bool {
        self.0 - CHESS960 == other.0 - CHESS960
    }
}
