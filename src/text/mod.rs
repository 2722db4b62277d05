//! What all text shares: languages, names, typography and the trimmings of a typed move.

pub(crate) mod typography;

pub(crate) use typography::bare_move;

use alloc::{string::String, vec::Vec};
use core::str::FromStr;

use typography::is_space;

/// A text is not the name of a rule set, a game or a language. The message lists the names.
///
/// ```
/// let error = "blitz".parse::<plansza::Chess>().unwrap_err();
/// assert!(error.to_string().contains("casual, fide"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} named {text:?}; choose from {}", known.join(", "))]
pub struct UnknownName {
    what: &'static str,
    text: String,
    known: Vec<&'static str>,
}

impl UnknownName {
    /// The thing that `text` names, in any letter case. `what` is its noun in the error.
    pub(crate) fn look_up<T>(
        what: &'static str,
        text: &str,
        named: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<T, Self> {
        let (text, mut known) = (text.trim_matches(is_space), Vec::new());
        for (name, thing) in named {
            if name.eq_ignore_ascii_case(text) {
                return Ok(thing);
            }
            known.push(name);
        }
        // The text is quoted in the message, which should stay short.
        let text = text.chars().take(40).collect();
        Err(Self { what, text, known })
    }
}

/// A language for messages and for the piece letters of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Polish.
    Polish,
}

impl Language {
    /// Every language, in the order of the variants.
    pub const ALL: &[Self] = &[Self::English, Self::Polish];

    /// The ISO 639-1 code, such as `pl`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Polish => "pl",
        }
    }
}

/// Reads a [`code`](Language::code), in either letter case.
///
/// ```
/// assert_eq!("pl".parse(), Ok(plansza::Language::Polish));
/// ```
impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = Self::ALL.iter().map(|&it| (it.code(), it));
        UnknownName::look_up("language", text, named)
    }
}
