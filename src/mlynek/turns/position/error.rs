//! Why a position is refused, in either game.

use core::fmt;

use crate::mlynek::{Color, Point};

/// One of the numbers in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionField {
    /// Dark's men in hand.
    DarkInHand,
    /// Light's men in hand.
    LightInHand,
    /// The plies since a man was placed or taken.
    QuietPlies,
    /// The move number.
    MoveNumber,
}

impl fmt::Display for PositionField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DarkInHand => "the count of dark's men in hand",
            Self::LightInHand => "the count of light's men in hand",
            Self::QuietPlies => "the count of quiet plies",
            Self::MoveNumber => "the move number",
        })
    }
}

/// Why a text or a set of parts is not a position, or why Sanmill's text cannot describe one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is far longer than any position.
    #[error("the text is longer than {limit} bytes")]
    TooLong {
        /// The most bytes that are read.
        limit: usize,
    },
    /// The text does not have six fields.
    #[error(
        "a position has 6 fields (men, side to move, two hands, quiet plies, move number), not {found}"
    )]
    FieldCount {
        /// The number of fields in the text.
        found: usize,
    },
    /// The text has another number of ranks than the board.
    #[error("the board has {expected} ranks, not {found}")]
    RankCount {
        /// The number of ranks on the board.
        expected: usize,
        /// The number of ranks in the text.
        found: usize,
    },
    /// A rank of the text has another number of points than the board's.
    #[error("rank {rank} from the top has {expected} points, not {found}")]
    RankLength {
        /// The rank, counted from 1 at the top.
        rank: usize,
        /// Its number of points on the board.
        expected: usize,
        /// Its number of points in the text.
        found: usize,
    },
    /// A point is written as something other than `B`, `W` or `.`.
    #[error("a point is written as B, W or a dot, not {symbol:?}")]
    Symbol {
        /// What was written.
        symbol: char,
    },
    /// The side to move is neither `b` nor `w`.
    #[error("the side to move must be b or w")]
    Turn,
    /// A field that should be a number holds something other than digits.
    #[error("{field} must be written in digits")]
    NotANumber {
        /// Which field.
        field: PositionField,
    },
    /// A number is too large, or the move number is 0.
    #[error("{field} is out of range")]
    OutOfRange {
        /// Which field.
        field: PositionField,
    },
    /// A dark and a light man stand on one point.
    #[error("two men stand on point {}", point.index())]
    SharedPoint {
        /// The first such point.
        point: Point,
    },
    /// A man stands on a point that the board lacks.
    #[error("a man stands on point {}, which this board lacks", point.index())]
    NoSuchPoint {
        /// The first such point.
        point: Point,
    },
    /// A side has more men, on the board and in hand, than the rules give.
    #[error("{color} has {men} men, but may have at most {limit}")]
    TooManyMen {
        /// Which side.
        color: Color,
        /// How many it has.
        men: usize,
        /// How many it may have.
        limit: usize,
    },
    /// Both sides have fewer than three men, so both would have lost.
    #[error("both sides have fewer than three men")]
    BothTooFew,
    /// A field cannot be read, or repeats an earlier one.
    #[error("field {field} of the position cannot be read")]
    Field {
        /// Which, counted from 1.
        field: usize,
    },
    /// Points are marked that cannot be.
    #[error("only empty points can be marked, while placing, and under rules that mark")]
    Marks,
    /// A side owes captures that it cannot owe.
    #[error("{color} cannot owe those captures in this position")]
    CapturesOwed {
        /// Which side.
        color: Color,
    },
    /// The board is full and nothing is owed, though the rules then have a man taken.
    #[error("the board is full, so under these rules a capture must be owed")]
    FullBoard,
    /// The position remembers something of earlier mills that the rules do not.
    #[error("these rules do not remember such earlier mills")]
    EarlierMills,
    /// Sanmill's text describes three squares, which this board is not.
    #[error("Sanmill's text is for the boards of nine and twelve men only")]
    SanmillBoard,
    /// Sanmill's text has too few fields, or too many.
    #[error("a position of Sanmill has 12 or 17 fields, not {found}")]
    SanmillFieldCount {
        /// The number of fields, without the words at the end.
        found: usize,
    },
    /// Sanmill's text counts other men on the board than it shows.
    #[error("{color} is said to have {stated} men on the board, but has {found}")]
    SanmillMenCount {
        /// Which side.
        color: Color,
        /// The number in the text.
        stated: usize,
        /// The number on its board.
        found: usize,
    },
}
