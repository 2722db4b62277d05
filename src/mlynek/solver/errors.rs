//! Why a game was not solved, and why a table gave no answer.

use std::io;

use crate::ForeignPosition;

/// Why no table was written. A file that was in its place is untouched.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game does not fit the memory that the solver may use.
    #[error(
        "solving these rules needs {} MiB of memory, and only {} MiB are allowed",
        needed.div_ceil(MIB),
        allowed / MIB
    )]
    TooLarge {
        /// The bytes that it would need.
        needed: u64,
        /// The bytes that it may use.
        allowed: u64,
    },
    /// The rules let a side slide while it has men in hand, which the solver does not support.
    #[error(
        "rules that allow sliding while placing cannot be solved; they would need more than {} MiB of memory",
        needed / MIB
    )]
    SlideWhilePlacing {
        /// The bytes that the same rules need without it.
        needed: u64,
    },
    /// The system refused memory that the solver was allowed to use.
    #[error("the system has too little memory to solve these rules")]
    OutOfMemory,
    /// The caller asked to stop.
    #[error("the solving was cancelled")]
    Cancelled,
    /// The file could not be written, or the threads could not be started.
    #[error(transparent)]
    Io(#[from] io::Error),
}

const MIB: u64 = 1 << 20;

/// Why a table could not be opened, or gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is something else.
    #[error("the file is not a table of solved Młynek positions")]
    NotATable,
    /// The file is in a format that this release does not know.
    #[error("the table has format version {found}, which this release cannot read")]
    Version {
        /// The file's version.
        found: u32,
    },
    /// The end of the file is missing.
    #[error("the table is cut short")]
    Cut,
    /// A part of the file is not as it was written.
    #[error("the table is damaged")]
    Damaged,
    /// The table was made for rules that differ in more than their move limits.
    #[error("the table is for other rules")]
    OtherRules,
    /// The position does not belong to the table's rules.
    #[error(transparent)]
    Position(ForeignPosition),
    /// No game reaches these numbers of men in hand, or of captures owed, with this side to move.
    #[error("no game reaches this turn: the men in hand or the captures owed do not fit it")]
    Unreachable,
    /// A review would take the record past a limit.
    #[cfg(feature = "pgn")]
    #[error(transparent)]
    Record(#[from] crate::mlynek::morris::records::EditError),
}
