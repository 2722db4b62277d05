//! The crate's errors as the exceptions of `plansza._errors`.

use std::{fmt::Display, io, path::Path};

use plansza::ReadMoveError;
use pyo3::{exceptions::PyOSError, prelude::*};

macro_rules! exceptions {
    ($($name:ident),*) => { $(pyo3::import_exception!(plansza._errors, $name);)* };
}

exceptions!(
    Error,
    IllegalMoveError,
    InvalidMoveError,
    AmbiguousMoveError,
    NoMoveError
);
exceptions!(
    RecordError,
    MissingTableError,
    EngineError,
    EngineTerminatedError
);

pub fn error(code: &'static str, cause: impl Display) -> PyErr {
    Error::new_err((cause.to_string(), code))
}

pub fn bad_argument(cause: impl Display) -> PyErr {
    error("bad-argument", cause)
}

pub fn bad_position(cause: impl Display) -> PyErr {
    error("bad-position", format_args!("Bad position: {cause}"))
}

pub fn bad_save(cause: impl Display) -> PyErr {
    error("bad-save", format_args!("Bad saved game: {cause}"))
}

pub fn unknown_name(cause: plansza::UnknownName) -> PyErr {
    error("unknown-name", cause)
}

pub fn illegal(code: &'static str, sentence: impl Display) -> PyErr {
    IllegalMoveError::new_err((sentence.to_string(), code))
}

/// As much of a user's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", String::from_iter(text.chars().take(80)))
}

pub fn unreadable(text: &str) -> PyErr {
    InvalidMoveError::new_err((format!("{} is not a move.", excerpt(text)), "unreadable"))
}

pub fn ambiguous<M, E: Display>(text: &str, cause: &ReadMoveError<M, E>) -> PyErr {
    AmbiguousMoveError::new_err((format!("{}: {cause}.", excerpt(text)), "ambiguous"))
}

/// What Python's own `open` would raise, such as `FileNotFoundError`.
pub fn os_error(cause: io::Error, path: &Path) -> PyErr {
    match cause.raw_os_error() {
        Some(number) if cfg!(unix) => {
            PyOSError::new_err((number, cause.to_string(), path.as_os_str().to_owned()))
        }
        _ => io::Error::new(cause.kind(), format!("{}: {cause}", path.display())).into(),
    }
}

/// A macro, because the trait that bounds a record's rules has no public name.
macro_rules! record_error {
    ($error:expr) => {{
        use plansza::pgn::ErrorKind;
        let (message, error) = ($error.to_string(), $error);
        let place = (error.game(), error.line(), error.column(), error.is_fatal());
        let kind = error.into_kind();
        let (code, message) = match kind {
            ErrorKind::Undecodable(encoding) => {
                let advice = "name the file's encoding, as in encoding=\"windows-1250\"";
                let own = format!("the text is not valid {encoding}; {advice}");
                ("undecodable", message.replace(&kind.to_string(), &own))
            }
            ErrorKind::NoGame => ("no-game", message),
            _ => ("bad-record", message),
        };
        match kind {
            ErrorKind::Io(cause) if cause.get_ref().is_some_and(|it| it.is::<pyo3::PyErr>()) => {
                pyo3::PyErr::from(cause)
            }
            _ => crate::errors::RecordError::new_err((
                message, code, place.0, place.1, place.2, place.3,
            )),
        }
    }};
}
pub(crate) use record_error;
