//! Why a text or a setup is not a position.

use alloc::string::String;

use crate::chess::{Color, Faults, Rank, Square};

/// One of the six fields of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionField {
    /// Where the men stand.
    Board,
    /// The side to move.
    Turn,
    /// The castling rights.
    Castling,
    /// The square that a pawn has just passed over.
    EnPassant,
    /// The plies since the last capture or pawn move; `hmvc` in EPD.
    HalfmoveClock,
    /// The number of the move; `fmvn` in EPD.
    MoveNumber,
}

/// Why a text or a setup is not a position.
///
/// ```
/// use plansza::chess::{PositionField, Position};
///
/// let error = "4k3/8/8/8/8/8/8/4K3 white - - 0 1".parse::<Position>().unwrap_err();
/// assert_eq!(error.field(), Some(PositionField::Turn));
/// println!("{error}"); // the side to move field has "white", and takes w or b
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is too long to be looked at.
    TooLong {
        /// The most bytes that are read.
        limit: usize,
    },
    /// The text ends before this field.
    Missing {
        /// The first field that is not there.
        field: PositionField,
    },
    /// A field holds something that it may not.
    Malformed {
        /// The field.
        field: PositionField,
        /// What is wrong in it, cut short if it is long.
        found: String,
    },
    /// The board does not have eight ranks.
    RankCount {
        /// How many it has.
        count: usize,
    },
    /// A rank does not have eight squares.
    RankLength {
        /// The rank.
        rank: Rank,
        /// How many it has.
        squares: usize,
    },
    /// The letters `KQkq` may be stale rights of standard chess, or good ones of Chess960.
    AmbiguousCastling {
        /// The castling field that says the former.
        standard: String,
        /// The castling field that says the latter.
        chess960: String,
    },
    /// Something follows the last field.
    Trailing {
        /// What follows, cut short if it is long.
        found: String,
    },
    /// A side has no king, or more than one.
    Kings {
        /// The side.
        color: Color,
        /// How many it has.
        count: usize,
    },
    /// A pawn stands on the first or last rank.
    PawnOnBackRank {
        /// Where it stands.
        square: Square,
    },
    /// The side that is not to move is in check.
    OpponentInCheck {
        /// A man that gives the check.
        checker: Square,
    },
    /// The halfmove clock is past its limit.
    HalfmoveClock {
        /// The value given.
        plies: u32,
    },
    /// The strict check found faults.
    Faulty {
        /// What it found.
        faults: Faults,
    },
    /// The text or the set-up does not fit its variant.
    #[cfg(feature = "variants")]
    Variant(crate::chess::variants::PositionFault),
}

impl core::error::Error for PositionError {}

impl PositionError {
    /// The field at fault, if the fault lies in one.
    pub fn field(&self) -> Option<PositionField> {
        match self {
            Self::Missing { field } | Self::Malformed { field, .. } => Some(*field),
            Self::RankCount { .. } | Self::RankLength { .. } => Some(PositionField::Board),
            Self::Kings { .. } | Self::PawnOnBackRank { .. } => Some(PositionField::Board),
            Self::AmbiguousCastling { .. } => Some(PositionField::Castling),
            Self::HalfmoveClock { .. } => Some(PositionField::HalfmoveClock),
            _ => None,
        }
    }

    /// The error for a field that holds `found`, which may be nothing.
    #[cold]
    pub(super) fn in_field(field: PositionField, found: &str) -> Self {
        if found.is_empty() {
            return Self::Missing { field };
        }
        let found = excerpt(found);
        Self::Malformed { field, found }
    }

    #[cold]
    pub(super) fn trailing(found: &str) -> Self {
        let found = excerpt(found);
        Self::Trailing { found }
    }
}

pub(in crate::chess) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
