//! Why a text is not a position.

use alloc::string::String;
use core::fmt;

use crate::chess::{Rank, SetupError};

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

impl PositionField {
    fn expected(self) -> &'static str {
        match self {
            Self::Board => "the letters of PNBRQK in either case, digits from 1 to 8 and /",
            Self::Turn => "w or b",
            Self::Castling => "- or letters from KQkq or the rooks' files, each right once",
            Self::EnPassant => "- or a square",
            Self::HalfmoveClock => "a whole number up to 65535",
            Self::MoveNumber => "a whole number up to 4294967295",
        }
    }
}

impl fmt::Display for PositionField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Board => "board",
            Self::Turn => "side to move",
            Self::Castling => "castling",
            Self::EnPassant => "en passant",
            Self::HalfmoveClock => "halfmove clock",
            Self::MoveNumber => "move number",
        })
    }
}

/// Why a text is not a position.
///
/// ```
/// use plansza::chess::{PositionField, Position};
///
/// let error = "4k3/8/8/8/8/8/8/4K3 white - - 0 1".parse::<Position>().unwrap_err();
/// assert_eq!(error.field(), Some(PositionField::Turn));
/// println!("{error}"); // the side to move field has "white", and takes w or b
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is too long to be looked at.
    #[error("the text is longer than {limit} bytes")]
    TooLong {
        /// The most bytes that are read.
        limit: usize,
    },
    /// The text ends before this field.
    #[error("the {field} field is missing")]
    Missing {
        /// The first field that is not there.
        field: PositionField,
    },
    /// A field holds something that it may not.
    #[error("the {field} field has {found:?}, and takes {}", field.expected())]
    Malformed {
        /// The field.
        field: PositionField,
        /// What is wrong in it, cut short if it is long.
        found: String,
    },
    /// The board does not have eight ranks.
    #[error("the board field must have 8 ranks, and has {count}")]
    RankCount {
        /// How many it has.
        count: usize,
    },
    /// A rank does not have eight squares.
    #[error("rank {rank} of the board field must have 8 squares, and has {squares}")]
    RankLength {
        /// The rank.
        rank: Rank,
        /// How many it has.
        squares: usize,
    },
    /// Something follows the last field.
    #[error("{found:?} follows the last field")]
    Trailing {
        /// What follows, cut short if it is long.
        found: String,
    },
    /// The text is well formed, but is no playable position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl PositionError {
    /// The field at fault, if the fault lies in one.
    pub fn field(&self) -> Option<PositionField> {
        match self {
            Self::Missing { field } | Self::Malformed { field, .. } => Some(*field),
            Self::RankCount { .. }
            | Self::RankLength { .. }
            | Self::Setup(SetupError::Kings { .. } | SetupError::PawnOnBackRank { .. }) => {
                Some(PositionField::Board)
            }
            Self::Setup(SetupError::HalfmoveClock { .. }) => Some(PositionField::HalfmoveClock),
            Self::TooLong { .. } | Self::Trailing { .. } | Self::Setup(_) => None,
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

fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
