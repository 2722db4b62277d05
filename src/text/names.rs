//! Choosing one of a few things by its name.

use alloc::{string::String, vec::Vec};

use super::typography::is_space;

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
