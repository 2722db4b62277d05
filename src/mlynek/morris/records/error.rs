//! Why a record could not be read.

use super::Limit;
use crate::mlynek::{IllegalMove, morris::PositionError};

crate::pgn::api::error! {
    /// What is wrong with a record, and where. It displays as one line.
    ///
    /// Reading goes on with the next record, unless the error [is fatal](Self::is_fatal).
    ///
    /// ```
    /// use plansza::mlynek::morris::records::{ErrorKind, Record};
    ///
    /// let error = "1. d6 f4\n2. d6 *".parse::<Record>().unwrap_err();
    /// assert_eq!((error.line(), error.column(), error.token()), (2, 4, "d6"));
    /// assert!(matches!(error.kind(), ErrorKind::Illegal(_)));
    /// ```
    pub struct Error;

    pub enum ErrorKind {
        /// The `Variant` or `GameType` tag names rules that we lack, or another game.
        #[error("this is no kind of Morris that can be played here")]
        Variant,
        /// The `FEN` tag is no position of the rules.
        #[error("the FEN tag is no position: {0}")]
        Position(PositionError),
        /// A step is illegal.
        #[error("illegal move: {0}")]
        Illegal(IllegalMove),
    }
}
