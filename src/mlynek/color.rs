//! The two colours of men.

use core::{fmt, ops::Not};

/// The colour of a side's men. Which one starts is a setting of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    /// `B` in a position's text.
    Dark,
    /// `W` in a position's text.
    Light,
}

impl Color {
    /// Both colours, dark first.
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];

    /// 0 for dark and 1 for light, for indexing tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The stable code: `dark` or `light`.
    #[inline]
    pub const fn code(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
