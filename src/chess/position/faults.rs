//! The strict check: what is wrong with a position that can still be played.

use alloc::{string::String, vec::Vec};
use core::ops;

use super::placement::Code;
use crate::chess::{Bitboard, Color, Kind, PositionError, Setup, Square, attacks};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    struct Flags: u16 {
        const TOO_MUCH_MATERIAL = 1;
        const IMPOSSIBLE_CHECK = 1 << 1;
        const STALE_CASTLING_RIGHT = 1 << 2;
        const IMPOSSIBLE_EN_PASSANT = 1 << 3;
        const UNUSABLE_EN_PASSANT = 1 << 4;
        const MISSING_COUNTER = 1 << 5;
        const MOVE_NUMBER_ZERO = 1 << 6;
    }
}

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
pub struct Faults(Flags);

impl Faults {
    /// No fault.
    pub const NONE: Self = Self(Flags::empty());
    /// A side has more pawns and promoted men than eight pawns could give.
    pub const TOO_MUCH_MATERIAL: Self = Self(Flags::TOO_MUCH_MATERIAL);
    /// No move can have given this check. Not every such check is found.
    pub const IMPOSSIBLE_CHECK: Self = Self(Flags::IMPOSSIBLE_CHECK);
    /// A castling right lacks its king or rook, or is the second on its wing.
    pub const STALE_CASTLING_RIGHT: Self = Self(Flags::STALE_CASTLING_RIGHT);
    /// No pawn can have just passed over the en passant square.
    pub const IMPOSSIBLE_EN_PASSANT: Self = Self(Flags::IMPOSSIBLE_EN_PASSANT);
    /// A pawn has passed over the en passant square, but no capture is legal. Many programs write
    /// the square after every double step.
    pub const UNUSABLE_EN_PASSANT: Self = Self(Flags::UNUSABLE_EN_PASSANT);
    /// The text left out a counter, as EPD does.
    pub const MISSING_COUNTER: Self = Self(Flags::MISSING_COUNTER);
    /// The move number is 0, and moves count from 1.
    pub const MOVE_NUMBER_ZERO: Self = Self(Flags::MOVE_NUMBER_ZERO);

    /// Whether there is no fault.
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether all of `faults` are among these.
    pub const fn contains(self, faults: Self) -> bool {
        self.0.contains(faults.0)
    }

    /// Lists these faults, given the name of each in the order of their bits.
    pub(crate) fn list(self, names: [&str; Flags::all().bits().count_ones() as usize]) -> String {
        let name = |flag: Flags| names[flag.bits().ilog2() as usize];
        Vec::from_iter(self.0.iter().map(name)).join(", ")
    }
}

impl ops::BitOr for Faults {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }
}

impl ops::Sub for Faults {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.difference(other.0))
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
        let has_too_many = |&side: &Color| self.pawns_needed(side) > 8;
        let has_stale_right = position.castling_rights() != self.castling;
        let lacks_counter = self.halfmove_clock.and(self.move_number).is_none();
        let mut flags = Flags::empty();
        flags.set(
            Flags::TOO_MUCH_MATERIAL,
            Color::ALL.iter().any(has_too_many),
        );
        flags.set(Flags::IMPOSSIBLE_CHECK, self.is_check_impossible(passed));
        flags.set(Flags::STALE_CASTLING_RIGHT, has_stale_right);
        flags.set(Flags::IMPOSSIBLE_EN_PASSANT, passed != self.en_passant);
        flags.set(Flags::UNUSABLE_EN_PASSANT, passed != position.en_passant());
        flags.set(Flags::MISSING_COUNTER, lacks_counter);
        flags.set(Flags::MOVE_NUMBER_ZERO, self.move_number == Some(0));
        Ok(Faults(flags))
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
