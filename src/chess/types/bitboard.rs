//! Sets of squares.

use core::{fmt, ops};

use crate::chess::{Color, File, Rank, Square};

/// A set of squares, one bit for each: bit 0 is a1 and bit 63 is h8.
///
/// The right side of `&`, `|`, `^` and `-`, and of their assigning forms, may be a bitboard, a
/// [`Square`], a [`File`] or a [`Rank`].
///
/// ```
/// use plansza::chess::{Bitboard, File, Rank, Square};
///
/// let cross = Bitboard::from(File::E) | Bitboard::from(Rank::Fourth);
/// assert_eq!(cross.len(), 15);
/// assert!(cross.contains(Square::E8));
/// assert_eq!(cross.iter().next(), Some(Square::E1));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u64);

impl Bitboard {
    /// Every square.
    pub const FULL: Self = Self(!0);
    /// The dark squares, such as a1.
    pub const DARK: Self = Self(0xaa55_aa55_aa55_aa55);
    /// The light squares, such as h1.
    pub const LIGHT: Self = Self(!Self::DARK.0);

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The square with the lowest index.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() {
            None
        } else {
            Some(self.lowest())
        }
    }

    /// The square with the highest index.
    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.is_empty() {
            None
        } else {
            Some(Square::wrapping(self.0.ilog2()))
        }
    }

    /// The set as the other side sees it: the first rank for the eighth.
    #[inline]
    #[must_use]
    pub const fn flip_ranks(self) -> Self {
        Self(self.0.swap_bytes())
    }

    /// Every square so many files to the right and ranks up. Those that leave the board are lost.
    ///
    /// ```
    /// use plansza::chess::{Bitboard, Square};
    ///
    /// let pawns = Bitboard::from(Square::A2) | Square::E4;
    /// assert_eq!(pawns.offset(-1, 1), Square::D5.into());
    /// ```
    #[inline]
    #[must_use]
    pub const fn offset(self, files: i8, ranks: i8) -> Self {
        if files.unsigned_abs() > 7 || ranks.unsigned_abs() > 7 {
            return Self::EMPTY;
        }
        let staying_files = Self(0xff).shifted(-files as i32).0 & 0xff;
        Self(self.0 & (A_FILE * staying_files)).shifted(8 * ranks as i32 + files as i32)
    }

    /// [`first`](Self::first), for a set that is known not to be empty.
    #[inline(always)]
    pub(crate) const fn lowest(self) -> Square {
        Square::wrapping(self.0.trailing_zeros())
    }

    #[inline(always)]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Adds `step` to the index of every square. The caller keeps them off the side edges.
    #[inline(always)]
    pub(crate) const fn shifted(self, step: i32) -> Self {
        Self(if step >= 0 {
            self.0 << step
        } else {
            self.0 >> -step
        })
    }

    /// Every square one file toward the a-file.
    #[inline(always)]
    pub(crate) const fn west(self) -> Self {
        Self((self.0 & !A_FILE) >> 1)
    }

    /// Every square one file toward the h-file.
    #[inline(always)]
    pub(crate) const fn east(self) -> Self {
        Self((self.0 << 1) & !A_FILE)
    }

    /// The squares, none of them `blocked`, to which these pawns go by a single step.
    #[inline(always)]
    pub(crate) const fn pawn_steps(self, color: Color, blocked: Self) -> Self {
        Self(self.shifted(color.forward()).0 & !blocked.0)
    }

    /// The targets of these pawns' single steps, and of their double steps.
    #[inline(always)]
    pub(crate) fn pawn_pushes(self, color: Color, blocked: Self) -> [Self; 2] {
        let single = self.pawn_steps(color, blocked);
        let passed = single & color.relative_rank(Rank::Third);
        [single, passed.pawn_steps(color, blocked)]
    }

    /// The squares that pawns of this colour attack from these squares.
    #[inline(always)]
    pub(crate) const fn pawn_attacks(self, color: Color) -> Self {
        Self(self.west().0 | self.east().0).shifted(color.forward())
    }
}

const A_FILE: u64 = 0x0101_0101_0101_0101;

impl DoubleEndedIterator for BitboardIter {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let square = self.0.last()?;
        self.0 ^= square;
        Some(square)
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(1 << square as u32)
    }
}

impl From<File> for Bitboard {
    #[inline(always)]
    fn from(file: File) -> Self {
        Self(A_FILE << file as u32)
    }
}

impl From<Rank> for Bitboard {
    #[inline(always)]
    fn from(rank: Rank) -> Self {
        Self(0xff << (8 * rank as u32))
    }
}

/// The set with these bits.
///
/// ```
/// use plansza::chess::{Bitboard, Rank};
///
/// let rank = Bitboard::from(0xff00_u64);
/// assert_eq!(rank, Rank::Second.into());
/// assert_eq!(u64::from(rank), 0xff00);
/// assert_eq!(format!("{rank:#018x}"), "0x000000000000ff00");
/// ```
///
/// The number needs its type, so that arithmetic is not mistaken for a set operation:
///
/// ```compile_fail,E0277
/// let set = plansza::chess::Bitboard::DARK;
/// let _ = set & (set - 1);
/// ```
impl From<u64> for Bitboard {
    #[inline]
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

/// The set with these bits, as SQL and Java store them: h8 is the sign.
// With a second integer type, a bare literal is an `i32`, which the operators refuse.
impl From<i64> for Bitboard {
    #[inline]
    fn from(bits: i64) -> Self {
        Self(bits.cast_unsigned())
    }
}

impl From<Bitboard> for u64 {
    #[inline]
    fn from(set: Bitboard) -> Self {
        set.0
    }
}

crate::game::bit_set!(Bitboard, Square, BitboardIter);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! format_as_number {
    ($($trait:ident)*) => {$(
        impl fmt::$trait for Bitboard {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$trait::fmt(&self.0, f)
            }
        }
    )*};
}

format_as_number!(LowerHex UpperHex Binary);
