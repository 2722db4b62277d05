//! A chess move.

use core::{cmp::Ordering, fmt};

use crate::chess::{Kind, Square};

/// A move, in two bytes: where from, where to, and what a pawn becomes.
///
/// It holds what UCI text holds, so it can be built, compared and printed without a position.
/// Castling is the king's move: to its real target in standard chess (`e1g1`), and onto its own
/// rook in Chess960 (`e1h1`). [`Position`](crate::chess::Position) says what a move does.
///
/// ```
/// use plansza::chess::{Kind, Move, Square};
///
/// let mv = Move::new(Square::E7, Square::E8).with_promotion(Kind::Queen);
/// assert_eq!(mv.to(), Square::E8);
/// assert_eq!(mv.to_string(), "e7e8q");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(pub(in crate::chess) u16);

impl Move {
    /// A move without a promotion.
    #[inline(always)]
    pub const fn new(from: Square, to: Square) -> Self {
        Self(to as u16 | (from as u16) << 6)
    }

    /// The same move, promoting to `kind`. No position allows a pawn or a king there.
    #[inline(always)]
    #[must_use]
    pub const fn with_promotion(self, kind: Kind) -> Self {
        Self(self.0 & 0xfff | (kind as u16 + 1) << 12)
    }

    /// The move as a number for tables and files, the same in every release.
    ///
    /// Bits 0 to 5 are the index of the target, and 6 to 11 that of the origin. Above them is 0,
    /// or one more than the index of the promotion. No legal move is 0, so 0 stands for no move.
    ///
    /// ```
    /// use plansza::chess::{Move, Square};
    ///
    /// let best = Some(Move::new(Square::E2, Square::E4));
    /// let stored = best.map_or(0, Move::bits);
    /// assert_eq!(stored, 12 * 64 + 28);
    /// assert_eq!(Move::from_bits(stored), best);
    /// assert_eq!(Move::from_bits(0), None);
    /// ```
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The move with these [`bits`](Self::bits); `None` for 0, and for bits that no move has.
    ///
    /// Before playing a move from a table, ask [`is_legal`](crate::chess::Position::is_legal).
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits != 0 && (bits >> 12) as usize <= Kind::ALL.len() {
            Some(Self(bits))
        } else {
            None
        }
    }

    /// The same move in the [`mirrored`](crate::chess::Position::mirrored) position.
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self(self.0 ^ Self::new(Square::H1, Square::H1).0)
    }

    /// The same move in the [`color_swapped`](crate::chess::Position::color_swapped) position.
    #[inline]
    #[must_use]
    pub const fn color_swapped(self) -> Self {
        Self(self.0 ^ Self::new(Square::A8, Square::A8).0)
    }

    /// The moves with these [`bits`](Self::bits).
    #[inline(always)]
    pub(crate) fn batch_of(bits: [u16; 8]) -> [Self; 8] {
        bits.map(Self)
    }

    /// The moves from one square to the squares with these indices.
    #[inline(always)]
    pub(crate) fn batch_from(from: Square, targets: [u16; 16]) -> [Self; 16] {
        targets.map(
            #[inline(always)]
            |to| Self(to | (from as u16) << 6),
        )
    }

    /// The moves that reach the squares with these indices by adding `step`.
    #[inline(always)]
    pub(crate) fn batch_by(step: i32, targets: [u16; 16]) -> [Self; 16] {
        targets.map(
            #[inline(always)]
            |to| Self(to | to.wrapping_sub(step as u16) << 6),
        )
    }

    /// The square that the man leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as u32 >> 6)
    }

    /// The square that the man goes to; for castling in Chess960, the rook's.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping(self.0 as u32)
    }

    /// What the pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Kind> {
        match self.0 as usize >> 12 {
            0 => None,
            number @ ..=5 => Some(Kind::ALL[number - 1]),
            _ => Some(Kind::King),
        }
    }
}

/// Orders by origin, then target, then promotion.
impl Ord for Move {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.rotate_left(4).cmp(&other.0.rotate_left(4))
    }
}

impl PartialOrd for Move {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes UCI.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = (self.from(), self.to());
        let letter = self.promotion().map_or(0, |kind| b"pnbrqk"[kind.index()]);
        let ([a, b], [c, d]) = (from.name(), to.name());
        let text = &[a, b, c, d, letter][..4 + usize::from(letter != 0)];
        f.pad(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
