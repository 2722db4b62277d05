//! The languages that the crate speaks.

use core::str::FromStr;

use super::UnknownName;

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
        let named = Self::ALL
            .iter()
            .map(|&language| (language.code(), language));
        UnknownName::look_up("language", text, named)
    }
}
