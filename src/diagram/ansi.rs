//! Colours in a terminal.

use core::fmt;

use super::Rgb;

pub(crate) const RESET: &str = "\x1b[0m";

/// The escape sequence that sets both colours, so that the terminal's own never matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ink {
    pub(crate) text: Rgb,
    pub(crate) ground: Rgb,
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "\x1b[38;5;{};48;5;{}m",
            nearest(self.text),
            nearest(self.ground)
        )
    }
}

/// The nearest of the 216 colours from number 16, whose levels are 0, 95, 135, 175, 215 and 255.
fn nearest(color: Rgb) -> u8 {
    let [_, red, green, blue] = color.0.to_be_bytes().map(|level| match level {
        ..48 => 0,
        48..115 => 1,
        _ => (level - 35) / 40,
    });
    16 + 36 * red + 6 * green + blue
}
