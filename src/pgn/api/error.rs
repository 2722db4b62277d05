//! Why a game could not be read.

/// `Error`, and `ErrorKind` with the given variants besides its own. It expects `Limit`.
macro_rules! error {
    ($(#[$doc:meta])* pub struct Error; pub enum ErrorKind { $($own:tt)* }) => {
        $(#[$doc])*
        #[derive(Debug, thiserror::Error)]
        #[error("{}", .0)]
        pub struct Error(alloc::boxed::Box<$crate::pgn::Details<ErrorKind>>);

        /// The cause of an [`Error`].
        #[derive(Debug, thiserror::Error)]
        #[non_exhaustive]
        pub enum ErrorKind {
            /// Reading the input failed.
            #[error("the input could not be read: {0}")]
            Io(std::io::Error),
            /// The input is compressed, in the format that is named.
            #[error("the input is compressed with {0}; unpack it first")]
            Compressed(&'static str),
            /// The input holds control characters, which no text does.
            #[error("this is binary data, not PGN text")]
            Binary,
            /// The input holds text, but no game.
            #[error("the text holds no game")]
            NoGame,
            /// A text that should be one game holds more.
            #[error("a second game starts here")]
            SecondGame,
            /// A tag is too broken to read.
            #[error("the tag is not of the form [Name \"value\"]")]
            BadTag,
            /// The token means nothing in movetext.
            #[error("this is not a move, a move number, an annotation or a result")]
            Unreadable,
            /// A `{` has no `}`.
            #[error("the comment is never closed")]
            UnclosedComment,
            /// A `(` has no `)`.
            #[error("the variation is never closed")]
            UnclosedVariation,
            /// A `)` has no `(`.
            #[error("there is no variation to close")]
            UnopenedVariation,
            /// A variation stands before the first move of a line.
            #[error("the variation follows no move that it could replace")]
            MisplacedVariation,
            /// The input stops in the middle of a game.
            #[error("the input ends before the game's result; it seems to be cut short")]
            Truncated,
            /// Something is too large.
            #[error("the limit is {0}")]
            Limit(Limit),
            $($own)*
        }

        impl Error {
            /// What is wrong.
            #[must_use]
            pub fn kind(&self) -> &ErrorKind {
                &self.0.kind
            }

            /// What is wrong, by value: the way to an [`std::io::Error`].
            #[must_use]
            pub fn into_kind(self) -> ErrorKind {
                self.0.kind
            }

            /// The number of the game in the input, from 1.
            #[must_use]
            pub fn game(&self) -> u64 {
                self.0.game
            }

            /// The line on which the token starts, from 1.
            #[must_use]
            pub fn line(&self) -> u64 {
                self.0.place.line
            }

            /// The column in which the token starts, in characters from 1.
            #[must_use]
            pub fn column(&self) -> u64 {
                self.0.place.column
            }

            /// The text at fault, or the start of it if it is long. It is empty at the end of the input.
            #[must_use]
            pub fn token(&self) -> &str {
                &self.0.token
            }

            /// Whether the fault is with the input as a whole, so that no game follows: it could not be
            /// read, is compressed, or is not PGN at all.
            #[must_use]
            pub fn is_fatal(&self) -> bool {
                self.0.is_fatal
            }
        }

        impl From<$crate::pgn::Details<ErrorKind>> for Error {
            #[cold]
            fn from(details: $crate::pgn::Details<ErrorKind>) -> Self {
                Self(details.into())
            }
        }

        impl From<$crate::pgn::Fault> for ErrorKind {
            fn from(fault: $crate::pgn::Fault) -> Self {
                use $crate::pgn::Fault;
                match fault {
                    Fault::Io(error) => Self::Io(error),
                    Fault::Compressed(format) => Self::Compressed(format),
                    Fault::Binary => Self::Binary,
                    Fault::NoGame => Self::NoGame,
                    Fault::SecondGame => Self::SecondGame,
                    Fault::BadTag => Self::BadTag,
                    Fault::Unreadable => Self::Unreadable,
                    Fault::UnclosedComment => Self::UnclosedComment,
                    Fault::UnclosedVariation => Self::UnclosedVariation,
                    Fault::UnopenedVariation => Self::UnopenedVariation,
                    Fault::MisplacedVariation => Self::MisplacedVariation,
                    Fault::Truncated => Self::Truncated,
                    Fault::Limit(limit) => Self::Limit(limit),
                }
            }
        }
    };
}

pub(crate) use error;
