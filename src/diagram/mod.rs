//! How diagrams look, in both games.
//!
//! Each game has its own `Diagram`, which draws a position as text or as SVG. The layout and the
//! colours of a diagram are for people, and may change between releases.
//!
//! An SVG picture has no ids, style sheet or links, so several can share one web page. All text in
//! it is escaped.

mod svg;

pub(crate) use svg::Svg;

use core::fmt;

/// The characters of a text diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextStyle {
    /// Letters and punctuation alone.
    #[default]
    Ascii,
    /// Figurines, discs and box-drawing lines.
    Unicode,
    /// Unicode in the theme's colours, for a terminal that has 256 of them.
    Ansi,
}

/// The colours of a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Light and dark men on wood.
    #[default]
    Classic,
    /// Red men for the light side and blue men for the dark, as in the boxed set.
    RedAndBlue,
}

/// The colour of an arrow or a ring that an annotator draws. PGN's `%cal` and `%csl` have these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkColor {
    /// `G` in PGN.
    #[default]
    Green,
    /// `R` in PGN.
    Red,
    /// `Y` in PGN.
    Yellow,
    /// `B` in PGN.
    Blue,
}

impl MarkColor {
    fn rgb(self) -> Rgb {
        match self {
            Self::Green => Rgb(0x1b7f2e),
            Self::Red => Rgb(0xc22a22),
            Self::Yellow => Rgb(0xf0a500),
            Self::Blue => Rgb(0x1a5fd0),
        }
    }
}

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) u32);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The colours of one side's men.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub(crate) body: Rgb,
    pub(crate) outline: Rgb,
    /// Lines drawn on the body.
    pub(crate) detail: Rgb,
    /// A terminal's glyph has no outline, so it needs a stronger colour.
    pub(crate) glyph: Rgb,
}

pub(crate) struct Palette {
    pub(crate) light_ground: Rgb,
    pub(crate) dark_ground: Rgb,
    /// Light and dark ground for a terminal, on which both sides' glyphs stand out.
    pub(crate) terminal_grounds: [Rgb; 2],
    /// The frame, and the lines of a board.
    pub(crate) line: Rgb,
    pub(crate) light_men: Paint,
    pub(crate) dark_men: Paint,
}

pub(crate) const LAST_MOVE: Rgb = Rgb(0xd7af00);
pub(crate) const TARGET: Rgb = Rgb(0x2f9e57);
/// A king in check, or a closed mill.
pub(crate) const ALARM: Rgb = Rgb(0xff6a1f);

impl Theme {
    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Classic => &CLASSIC,
            Self::RedAndBlue => &RED_AND_BLUE,
        }
    }
}

const CLASSIC: Palette = Palette {
    light_ground: Rgb(0xecd9b4),
    dark_ground: Rgb(0xb08a5e),
    terminal_grounds: [Rgb(0xaf875f), Rgb(0x875f5f)],
    line: Rgb(0x4a3524),
    light_men: Paint {
        body: Rgb(0xfffaf0),
        outline: Rgb(0x241c16),
        detail: Rgb(0x241c16),
        glyph: Rgb(0xffffff),
    },
    dark_men: Paint {
        body: Rgb(0x3a332f),
        outline: Rgb(0x0f0c0a),
        detail: Rgb(0xd9cfc2),
        glyph: Rgb(0x000000),
    },
};

const RED_AND_BLUE: Palette = Palette {
    light_ground: Rgb(0xf6f3ec),
    dark_ground: Rgb(0xb4b9bf),
    terminal_grounds: [Rgb(0xffffff), Rgb(0xd7d7d7)],
    line: Rgb(0x30363f),
    light_men: Paint {
        body: Rgb(0xe2483d),
        outline: Rgb(0x5c100b),
        detail: Rgb(0x5c100b),
        glyph: Rgb(0xd70000),
    },
    dark_men: Paint {
        body: Rgb(0x2456b3),
        outline: Rgb(0x0b1d42),
        detail: Rgb(0xcfdefa),
        glyph: Rgb(0x0000d7),
    },
};

/// Gives a terminal its own colours back.
pub(crate) const RESET: &str = "\x1b[0m";

/// The escape sequence that sets both colours, so that the terminal's own never matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ink {
    pub(crate) text: Rgb,
    pub(crate) ground: Rgb,
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, ground) = (nearest(self.text), nearest(self.ground));
        write!(f, "\x1b[38;5;{text};48;5;{ground}m")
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
