//! The conversions, operators and formatting of a bitboard.

use core::{fmt, ops};

use super::bitboard::A_FILE;
use crate::chess::{Bitboard, File, Rank, Square};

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

/// Implements a set operation, whose right side may be a bitboard, square, file or rank.
macro_rules! set_operation {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Bitboard>> ops::$trait<T> for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<Bitboard>> ops::$assign_trait<T> for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: T) {
                *self = ops::$trait::$method(*self, other);
            }
        }
    };
}

set_operation!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operation!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operation!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operation!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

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
