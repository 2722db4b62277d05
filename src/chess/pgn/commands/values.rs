//! The text of evaluations and coloured marks.

use core::fmt;

use crate::{
    chess::Square,
    diagram::MarkColor,
    pgn::commands::{decimal, whole},
    text::typography::{is_dash, is_space},
};

const COLORS: [(char, MarkColor); 4] = [
    ('G', MarkColor::Green),
    ('R', MarkColor::Red),
    ('Y', MarkColor::Yellow),
    ('B', MarkColor::Blue),
];

/// An engine's evaluation, from White's side. It displays as in `%eval`.
///
/// ```
/// use plansza::chess::pgn::{Eval, Game};
///
/// let mut game: Game = "1. f3 {[%eval -0.55,20]} e5 2. g4 *".parse()?;
/// let eval = game.start().next().unwrap().eval().unwrap();
/// assert_eq!((eval.centipawns(), eval.depth()), (Some(-55), Some(20)));
/// game.edit().set_eval(Some(Eval::from_mate(-1)))?;
/// assert!(game.to_string().contains("2. g4 {[%eval #-1]}"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eval {
    value: i32,
    is_mate: bool,
    depth: Option<u32>,
}

impl Eval {
    /// White's advantage in hundredths of a pawn.
    #[must_use]
    pub const fn from_centipawns(value: i32) -> Self {
        Self::new(value, false, None)
    }

    /// White mates in so many moves, or Black if the number is negative.
    #[must_use]
    pub const fn from_mate(moves: i32) -> Self {
        Self::new(moves, true, None)
    }

    /// The same, found by a search of this depth.
    #[must_use]
    pub const fn with_depth(self, depth: u32) -> Self {
        Self::new(self.value, self.is_mate, Some(depth))
    }

    /// White's advantage in hundredths of a pawn, unless a mate was found.
    #[must_use]
    pub fn centipawns(self) -> Option<i32> {
        (!self.is_mate).then_some(self.value)
    }

    /// The moves to mate, negative if Black mates, if one was found.
    #[must_use]
    pub fn mate(self) -> Option<i32> {
        self.is_mate.then_some(self.value)
    }

    /// The depth of the search, if it is given.
    #[must_use]
    pub const fn depth(self) -> Option<u32> {
        self.depth
    }

    const fn new(value: i32, is_mate: bool, depth: Option<u32>) -> Self {
        Self {
            value,
            is_mate,
            depth,
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (score, depth) = match text.split_once([',', '/']) {
            Some((score, depth)) => (score, Some(depth.trim().parse().ok()?)),
            None => (text, None),
        };
        // A mate is `#-1` or `-M1`, and the line may have been wrapped after any sign.
        let (marks, digits) =
            score.split_at(score.find(|symbol: char| symbol.is_ascii_digit() || symbol == '.')?);
        let marks = marks.replace(is_space, "").replace(is_dash, "-");
        let (sign, is_mate) = match marks.replace('M', "#").as_str() {
            "" | "+" => (1, false),
            "-" => (-1, false),
            "#" | "#+" | "+#" => (1, true),
            "#-" | "-#" => (-1, true),
            _ => return None,
        };
        // ChessBase writes hundredths of a pawn, and always a depth.
        let size = if is_mate || (depth.is_some() && !digits.contains('.')) {
            whole(digits)?
        } else {
            let (pawns, thousandths) = decimal(digits, 3)?;
            pawns
                .checked_mul(100)?
                .checked_add((thousandths + 5) / 10)?
        };
        let value = (sign * i128::from(size)).try_into().ok()?;
        Some(Self::new(value, is_mate, depth))
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mate() {
            Some(moves) => write!(f, "#{moves}")?,
            None => write!(f, "{:.2}", f64::from(self.value) / 100.0)?,
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}

/// A colour's letter and `N` squares, such as `Ge2e4`.
pub(super) fn read_mark<const N: usize>(text: &str) -> Option<([Square; N], MarkColor)> {
    let (_, color) = COLORS.iter().find(|named| text.starts_with(named.0))?;
    let mut squares = [Square::A1; N];
    for (square, at) in squares.iter_mut().zip((1..).step_by(2)) {
        *square = text.get(at..at + 2)?.parse().ok()?;
    }
    (text.len() == 1 + 2 * N).then_some((squares, *color))
}

pub(super) fn color_letter(color: MarkColor) -> char {
    let named = COLORS.iter().find(|(_, other)| *other == color);
    named.unwrap_or(&COLORS[0]).0
}
