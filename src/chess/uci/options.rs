//! The options that an engine offers.

use alloc::{format, string::String, vec::Vec};

use super::{EngineError, excerpt};

/// A setting that an engine offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EngineOption {
    /// Its name, such as `Hash`.
    pub name: String,
    /// The values that it takes.
    pub kind: OptionKind,
    /// The value that it starts with, as the engine writes it. A button's is empty.
    pub default: String,
}

/// The values that an [`EngineOption`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// `true` or `false`.
    Check,
    /// A whole number.
    Spin {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
    },
    /// One of these.
    Combo(Vec<String>),
    /// None: setting it makes the engine do something.
    Button,
    /// Any text on one line.
    String,
}

impl EngineOption {
    /// Reads the words after `option`.
    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let words = words.strip_prefix(&["name"])?;
        let is_kind = |word| ["check", "spin", "combo", "button", "string"].contains(&word);
        let end = words
            .windows(2)
            .position(|pair| pair[0] == "type" && is_kind(pair[1]))?;
        let (name, kind, rest) = (words[..end].join(" "), words[end + 1], &words[end + 2..]);
        // A string's default may hold any word.
        let is_key =
            |word: &str| kind != "string" && ["default", "min", "max", "var"].contains(&word);
        let fields = rest.chunk_by(|_, next| !is_key(next));
        let values =
            |key| (fields.clone().filter(move |it| it[0] == key)).map(|it| it[1..].join(" "));
        let bound = |key| values(key).next()?.parse().ok();
        let kind = match kind {
            "check" => OptionKind::Check,
            "spin" => OptionKind::Spin {
                min: bound("min").unwrap_or(i64::MIN),
                max: bound("max").unwrap_or(i64::MAX),
            },
            "combo" => OptionKind::Combo(values("var").collect()),
            "button" => OptionKind::Button,
            _ => OptionKind::String,
        };
        let default = values("default")
            .find(|text| text != "<empty>")
            .unwrap_or_default();
        Some(Self {
            name,
            kind,
            default,
        })
    }

    /// The command that sets it to a value.
    pub(super) fn command(&self, value: &str) -> Result<String, EngineError> {
        let breaks_line =
            |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}');
        let (name, is_value) = (&self.name, |choice: &&str| {
            choice.eq_ignore_ascii_case(value)
        });
        let (accepted, expected) = match &self.kind {
            OptionKind::Button if value.is_empty() => return Ok(format!("setoption name {name}")),
            OptionKind::Button => (None, "no value".into()),
            OptionKind::Check => (
                ["true", "false"].into_iter().find(is_value),
                "true or false".into(),
            ),
            OptionKind::Spin { min, max } => {
                let fits = value
                    .parse()
                    .is_ok_and(|number| (*min..=*max).contains(&number));
                (
                    fits.then_some(value),
                    format!("a whole number from {min} to {max}"),
                )
            }
            OptionKind::Combo(choices) => {
                let choice = choices.iter().map(String::as_str).find(is_value);
                (choice, format!("one of {choices:?}"))
            }
            OptionKind::String => {
                let is_one_line = !value.contains(breaks_line);
                (
                    is_one_line.then_some(value),
                    "one line without control characters".into(),
                )
            }
        };
        match accepted {
            Some(value) => Ok(format!("setoption name {name} value {value}")),
            None => Err(EngineError::BadValue {
                name: name.clone(),
                value: excerpt(value),
                expected,
            }),
        }
    }
}
