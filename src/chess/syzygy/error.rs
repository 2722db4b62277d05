//! Why the tables give no answer.

use alloc::string::String;
use std::{
    io,
    path::{Path, PathBuf},
};

/// Why a [`Tablebase`](super::Tablebase) gives no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TablebaseError {
    /// The position has more than seven pieces.
    #[error("the position has {count} pieces, and no table has more than 7")]
    #[non_exhaustive]
    TooManyPieces {
        /// How many it has.
        count: usize,
    },
    /// The position has a castling right.
    #[error("the tables hold no position with castling rights")]
    Castling,
    /// No folder has this table. A probe also needs those that captures and promotions lead to.
    #[error("the table {file} is missing")]
    #[non_exhaustive]
    Missing {
        /// Its name, such as `KRvK.rtbw`.
        file: String,
    },
    /// A file is cut short, or holds something that no table does.
    #[error("{} is damaged: {cause}", path.display())]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: &'static str,
    },
    /// A file or a folder could not be read.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// A reviewed game would pass a limit.
    #[cfg(feature = "pgn")]
    #[error(transparent)]
    Edit(#[from] crate::chess::pgn::EditError),
}

impl TablebaseError {
    /// Whether the position is merely not in the tables, so that nothing is wrong with them.
    pub fn is_not_covered(&self) -> bool {
        matches!(
            self,
            Self::TooManyPieces { .. } | Self::Castling | Self::Missing { .. }
        )
    }

    pub(super) fn io(path: &Path, cause: io::Error) -> Self {
        let path = path.into();
        Self::Io { path, cause }
    }
}

pub(super) type Result<T> = core::result::Result<T, TablebaseError>;
