//! What can go wrong with an engine.

use alloc::string::String;
use std::{io, process::ExitStatus};

/// Why an [`Engine`](super::Engine) gives no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The program could not be started.
    #[error("the engine could not be started: {0}")]
    Start(io::Error),
    /// The program has ended, with this status if it is known.
    #[error("the engine has exited{}", .0.map(|status| alloc::format!(" ({status})")).unwrap_or_default())]
    Exited(Option<ExitStatus>),
    /// The engine did not send this word in time.
    #[error("the engine did not answer in time: no `{0}` came")]
    Timeout(&'static str),
    /// The engine prints far more than any engine needs to.
    #[error("the engine floods its output")]
    Flood,
    /// The engine printed bytes that are not UTF-8.
    #[error("the engine printed bytes that are not UTF-8")]
    NotUtf8,
    /// The engine chose this, which is not a legal move.
    #[error("the engine played {0:?}, which is not a legal move")]
    IllegalMove(String),
    /// The engine has no option of this name.
    #[error("the engine has no option {0:?}")]
    NoSuchOption(String),
    /// A value does not fit its option.
    #[error("the option {name:?} takes {expected}, not {value:?}")]
    #[non_exhaustive]
    BadValue {
        /// The option.
        name: String,
        /// The value, cut short if it is long.
        value: String,
        /// What the option takes.
        expected: String,
    },
    /// The engine moved without giving a score, which a review needs.
    #[error("the engine gave no score")]
    NoScore,
    /// A reviewed game would pass a limit.
    #[cfg(feature = "pgn")]
    #[error(transparent)]
    Edit(#[from] crate::chess::pgn::EditError),
}
