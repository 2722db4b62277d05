//! The strict check: what is wrong with a position that can still be played.

use alloc::{string::String, vec::Vec};
use core::ops;

use super::placement::Code;
use crate::chess::{Bitboard, Color, Kind, PositionError, Setup, Square, attacks};

/// A set of faults that [`Setup::build`] forgives and [`Setup::faults`] reports.
///
/// ```
/// use plansza::chess::{Faults, Setup};
///
/// let setup: Setup = "6k1/8/8/8/8/8/P7/4K3 w K -".parse()?;
/// assert_eq!(setup.faults()?, Faults::STALE_CASTLING_RIGHT | Faults::MISSING_COUNTER);
///
/// // A server can forgive some and refuse the rest.
/// let serious = setup.faults()? - Faults::MISSING_COUNTER - Faults::UNUSABLE_EN_PASSANT;
/// assert_eq!(serious.to_string(), "stale castling right");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Faults(u8);

impl Faults {
    /// No fault.
    pub const NONE: Self = Self(0);
    /// A side has more pawns and promoted men than eight pawns could give.
    pub const TOO_MUCH_MATERIAL: Self = Self(1);
    /// No move can have given this check. Not every such check is found.
    pub const IMPOSSIBLE_CHECK: Self = Self(1 << 1);
    /// A castling right lacks its king or rook, or is the second on its wing.
    pub const STALE_CASTLING_RIGHT: Self = Self(1 << 2);
    /// No pawn can have just passed over the en passant square.
    pub const IMPOSSIBLE_EN_PASSANT: Self = Self(1 << 3);
    /// A pawn has passed over the en passant square, but no capture is legal. Many programs write
    /// the square after every double step.
    pub const UNUSABLE_EN_PASSANT: Self = Self(1 << 4);
    /// The text left out a counter, as EPD does.
    pub const MISSING_COUNTER: Self = Self(1 << 5);
    /// The move number is 0, and moves count from 1.
    pub const MOVE_NUMBER_ZERO: Self = Self(1 << 6);

    /// Whether there is no fault.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of `faults` are among these.
    pub const fn contains(self, faults: Self) -> bool {
        self.0 & faults.0 == faults.0
    }

    /// Lists these faults, given the name of each in the order of their bits.
    pub(crate) fn list(self, names: [&str; 7]) -> String {
        let present = (0..names.len()).filter(|bit| self.0 >> bit & 1 == 1);
        Vec::from_iter(present.map(|bit| names[bit])).join(", ")
    }
}

impl ops::BitOr for Faults {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::Sub for Faults {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Setup {
    /// The strict check: everything that [`build`](Self::build) would forgive.
    ///
    /// A position without faults may still be one that no game reaches.
    ///
    /// ```
    /// use plansza::chess::{Faults, Setup};
    ///
    /// let setup: Setup = "4k3/8/8/8/8/8/8/4K3 w K - 0 1".parse()?;
    /// assert_eq!(setup.faults()?, Faults::STALE_CASTLING_RIGHT);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`build`](Self::build).
    pub fn faults(&self) -> Result<Faults, PositionError> {
        let position = self.build()?;
        let passed = self.passed_square();
        let has_too_many = Color::ALL.iter().any(|&side| self.pawns_needed(side) > 8);
        let has_stale_right = position.castling_rights() != self.castling;
        let lacks_counter = self.halfmove_clock.and(self.move_number).is_none();
        let when = |is_found, fault| if is_found { fault } else { Faults::NONE };
        Ok(when(has_too_many, Faults::TOO_MUCH_MATERIAL)
            | when(self.is_check_impossible(passed), Faults::IMPOSSIBLE_CHECK)
            | when(has_stale_right, Faults::STALE_CASTLING_RIGHT)
            | when(passed != self.en_passant, Faults::IMPOSSIBLE_EN_PASSANT)
            | when(passed != position.en_passant(), Faults::UNUSABLE_EN_PASSANT)
            | when(lacks_counter, Faults::MISSING_COUNTER)
            | when(self.move_number == Some(0), Faults::MOVE_NUMBER_ZERO))
    }

    /// The pawns on the board, and one for each man that only a promotion explains.
    fn pawns_needed(&self, color: Color) -> usize {
        let men = |kind| self.men.pieces(color, kind);
        let at_the_start = [
            (men(Kind::Pawn), 0),
            (men(Kind::Knight), 2),
            (men(Kind::Bishop) & Bitboard::DARK, 1),
            (men(Kind::Bishop) & Bitboard::LIGHT, 1),
            (men(Kind::Rook), 2),
            (men(Kind::Queen), 1),
        ];
        let extra = at_the_start.map(|(men, count)| men.len().saturating_sub(count));
        extra.iter().sum()
    }

    fn is_check_impossible(&self, passed: Option<Square>) -> bool {
        let (us, checkers) = (self.turn, self.men.checkers(self.turn));
        if let Some(passed) = passed {
            // The last move is known. Before it, our king cannot have stood in check.
            let mut before = self.men;
            let step = |color| Bitboard::from(passed).pawn_steps(color, Bitboard::EMPTY);
            before.toggle(Code::new(!us, Kind::Pawn), step(us) | step(!us));
            if !before.checkers(us).is_empty() {
                return true;
            }
        }
        // A second check is always discovered, and not along the line of the first.
        let sliders = self.men.diagonal_sliders() | self.men.straight_sliders();
        match (checkers.len(), checkers.first(), checkers.last()) {
            (0 | 1, ..) => false,
            (2, Some(a), Some(b)) => {
                !checkers.intersects(sliders) || attacks::line(a, b).contains(self.men.king(us))
            }
            _ => true,
        }
    }
}
