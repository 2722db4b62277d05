//! Castling rights, and the squares that castling involves.

use core::fmt;

use crate::chess::{Bitboard, Color, File, Move, Square};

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
    pub const fn king_target(self) -> File {
        match self {
            Self::Kingside => File::G,
            Self::Queenside => File::C,
        }
    }

    /// The file on which the rook lands, in Chess960 too.
    #[inline(always)]
    pub const fn rook_target(self) -> File {
        match self {
            Self::Kingside => File::F,
            Self::Queenside => File::D,
        }
    }

    /// The file on which the rook starts in standard chess.
    #[inline(always)]
    pub(crate) const fn corner(self) -> File {
        match self {
            Self::Kingside => File::H,
            Self::Queenside => File::A,
        }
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

bitflags::bitflags! {
    /// A bit for each file: Black's in the low byte, so that one rotation makes a bitboard.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    struct RookFiles: u16 {
        const BLACK = 0x00ff;
        const WHITE = 0xff00;
        const CORNERS = 0x8181;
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
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CastlingRights(RookFiles);

impl CastlingRights {
    /// No right.
    pub const NONE: Self = Self(RookFiles::empty());
    /// The four rights of the standard start.
    pub const STANDARD: Self = Self(RookFiles::CORNERS);

    /// These rights, and that of one more rook.
    #[inline]
    #[must_use]
    pub fn with(self, color: Color, rook: File) -> Self {
        Self(self.0 | Self::one(color, rook))
    }

    /// These rights, less that of one rook.
    #[inline]
    #[must_use]
    pub fn without(self, color: Color, rook: File) -> Self {
        Self(self.0 - Self::one(color, rook))
    }

    /// Whether this rook has the right.
    #[inline(always)]
    pub fn contains(self, color: Color, rook: File) -> bool {
        self.0.intersects(Self::one(color, rook))
    }

    /// Whether neither side has a right.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The squares of the rooks that have the right.
    #[inline(always)]
    pub fn rooks(self) -> Bitboard {
        Bitboard(u64::from(self.0.bits()).rotate_right(8))
    }

    /// The rights of the rooks on these squares of the first and last ranks.
    #[inline(always)]
    pub(crate) fn of_rooks(rooks: Bitboard) -> Self {
        Self(RookFiles::from_bits_retain(rooks.0.rotate_left(8) as u16))
    }

    #[inline(always)]
    fn one(color: Color, rook: File) -> RookFiles {
        let side = match color {
            Color::White => RookFiles::WHITE,
            Color::Black => RookFiles::BLACK,
        };
        side & RookFiles::from_bits_retain(0x0101 << rook.index())
    }
}

impl fmt::Debug for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rooks().fmt(f)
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

    #[inline(always)]
    pub(crate) fn to_move(self, chess960: bool) -> Move {
        Move::new(
            self.king,
            if chess960 {
                self.rook
            } else {
                self.king_target
            },
        )
    }
}

/// Two squares of one rank, and those between them.
#[inline(always)]
fn span(a: Square, b: Square) -> Bitboard {
    let (low, high) = (1u64 << a.min(b).index(), 1u64 << a.max(b).index());
    Bitboard(high | (high - low))
}
