//! Castling rights, and the squares that castling involves.

use crate::chess::{Bitboard, Color, File, Move, Square};
#[cfg(feature = "variants")]
use crate::chess::{
    Kind,
    position::placement::{Code, Placement},
};

/// The wing that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CastlingSide {
    /// Toward the h-file: `O-O`.
    Kingside,
    /// Toward the a-file: `O-O-O`.
    Queenside,
}

impl CastlingSide {
    /// Both sides, in the order of a FEN.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The file on which the king lands, in Chess960 too.
    #[inline(always)]
    pub(crate) const fn king_target(self) -> File {
        [File::G, File::C][self as usize]
    }

    /// The file on which the rook lands, in Chess960 too.
    #[inline(always)]
    pub(crate) const fn rook_target(self) -> File {
        [File::F, File::D][self as usize]
    }

    /// The file on which the rook starts in standard chess.
    #[inline(always)]
    pub(crate) const fn corner(self) -> File {
        [File::H, File::A][self as usize]
    }

    /// The side of `king` on which `square` of its rank lies.
    #[inline(always)]
    pub(crate) fn of(king: Square, square: Square) -> Self {
        if square > king {
            Self::Kingside
        } else {
            Self::Queenside
        }
    }

    /// The squares of the king's rank on this side of it.
    #[inline(always)]
    pub(crate) fn wing(self, king: Square) -> Bitboard {
        let below = Bitboard((1 << king.index()) - 1);
        match self {
            Self::Kingside => (!below - king) & king.rank(),
            Self::Queenside => below & king.rank(),
        }
    }
}

/// The rooks that may still castle, kept by file so that Chess960 fits.
///
/// ```
/// use plansza::chess::{CastlingRights, Color, File};
///
/// let rights = CastlingRights::NONE.with(Color::White, File::H);
/// assert!(rights.contains(Color::White, File::H));
/// assert!(!rights.contains(Color::Black, File::H));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CastlingRights(pub(crate) Bitboard);

impl CastlingRights {
    /// No right.
    pub const NONE: Self = Self(Bitboard::EMPTY);
    /// The four rights of the standard start.
    pub const STANDARD: Self = Self(Bitboard(0x8100_0000_0000_0081));

    /// These rights, and that of one more rook.
    #[inline]
    #[must_use]
    pub fn with(self, color: Color, rook: File) -> Self {
        Self(self.0 | Square::new(rook, color.back_rank()))
    }

    /// These rights, less that of one rook.
    #[inline]
    #[must_use]
    pub fn without(self, color: Color, rook: File) -> Self {
        Self(self.0 - Square::new(rook, color.back_rank()))
    }

    /// Whether this rook has the right.
    #[inline(always)]
    pub fn contains(self, color: Color, rook: File) -> bool {
        self.0.contains(Square::new(rook, color.back_rank()))
    }

    /// Whether neither side has a right.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The squares of the rooks that have the right.
    #[inline(always)]
    pub fn rooks(self) -> Bitboard {
        self.0
    }
}

/// One castling: where the king and rook stand, and where they go.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub(crate) king: Square,
    pub(crate) rook: Square,
    pub(crate) king_target: Square,
    pub(crate) rook_target: Square,
}

impl Castling {
    #[inline(always)]
    pub(crate) fn new(king: Square, rook: Square) -> Self {
        let side = CastlingSide::of(king, rook);
        let king_target = Square::new(side.king_target(), king.rank());
        let rook_target = Square::new(side.rook_target(), king.rank());
        Self {
            king,
            rook,
            king_target,
            rook_target,
        }
    }

    /// The squares that must not be attacked: the king's own, its target and those between.
    #[inline(always)]
    pub(crate) fn king_path(self) -> Bitboard {
        span(self.king, self.king_target)
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub(crate) fn crossed(self) -> Bitboard {
        (self.king_path() | span(self.rook, self.rook_target)) - self.king - self.rook
    }

    /// The men once `color` has castled so.
    #[cfg(feature = "variants")]
    pub(crate) fn played_on(self, mut men: Placement, color: Color) -> Placement {
        men.clear(Bitboard::from(self.king) | self.rook);
        men.toggle(Code::new(color, Kind::King), self.king_target.into());
        men.toggle(Code::new(color, Kind::Rook), self.rook_target.into());
        men
    }

    #[inline(always)]
    pub(crate) fn to_move(self, chess960: bool) -> Move {
        let to = [self.king_target, self.rook][usize::from(chess960)];
        Move::new(self.king, to)
    }
}

/// Two squares of one rank, and those between them.
#[inline(always)]
fn span(a: Square, b: Square) -> Bitboard {
    let (low, high) = (1u64 << a.min(b).index(), 1u64 << a.max(b).index());
    Bitboard(high | (high - low))
}
