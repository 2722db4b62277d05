//! A chess position as a picture.

mod shapes;
mod svg;
mod text;

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{Bitboard, Color, File, Move, Position, Rank, Square};
use crate::diagram::{MarkColor, TextStyle, Theme};

/// A picture of a position, as text or as SVG. It displays as ASCII text.
///
/// A king in check is always marked.
///
/// ```
/// use plansza::chess::{Color, Diagram, Position, Square};
/// use plansza::diagram::Theme;
///
/// let diagram = Diagram::new(&Position::start()).seen_by(Color::Black);
/// assert!(diagram.to_string().starts_with("1  R  N  B  K  Q  B  N  R\n"));
///
/// let svg = diagram.theme(Theme::RedAndBlue).select(Square::G1).to_svg();
/// assert!(svg.starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    position: Position,
    viewer: Color,
    theme: Theme,
    has_coordinates: bool,
    last_move: Option<Move>,
    selected: Option<Square>,
    arrows: Vec<(Square, Square, MarkColor)>,
}

/// What a square is marked with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Target,
    Check,
    Selected,
    LastMove,
}

impl Diagram {
    /// A diagram with coordinates, from White's side.
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            viewer: Color::White,
            theme: Theme::default(),
            has_coordinates: true,
            last_move: None,
            selected: None,
            arrows: Vec::new(),
        }
    }

    /// Puts this side at the bottom.
    pub fn seen_by(self, viewer: Color) -> Self {
        Self { viewer, ..self }
    }

    /// Sets the colours of SVG and of [`TextStyle::Ansi`].
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Shows or hides the names of the files and ranks.
    pub fn coordinates(self, has_coordinates: bool) -> Self {
        Self {
            has_coordinates,
            ..self
        }
    }

    /// Marks the two squares of the move that led here.
    pub fn last_move(self, mv: impl Into<Option<Move>>) -> Self {
        let last_move = mv.into();
        Self { last_move, ..self }
    }

    /// Marks a man and the targets of its legal moves.
    pub fn select(self, square: impl Into<Option<Square>>) -> Self {
        let selected = square.into();
        Self { selected, ..self }
    }

    /// Adds an arrow to the SVG, over those added before. From a square to itself it is a ring.
    ///
    /// ```
    /// use plansza::chess::{Diagram, Position, Square};
    /// use plansza::diagram::MarkColor;
    ///
    /// let diagram = Diagram::new(&Position::start())
    ///     .arrow(Square::G1, Square::F3, MarkColor::Green)
    ///     .arrow(Square::F7, Square::F7, MarkColor::Red);
    /// assert!(diagram.to_svg().contains("arrow"));
    /// ```
    pub fn arrow(mut self, from: Square, to: Square, color: MarkColor) -> Self {
        self.arrows.push((from, to, color));
        self
    }

    /// The diagram as lines of text, with no line break after the last.
    ///
    /// Without colours, `[ ]` marks the last move, `< >` the selected man, `( )` its targets and
    /// `! !` a king in check.
    #[must_use]
    pub fn to_text(&self, style: TextStyle) -> String {
        text::draw(self, style)
    }

    /// The diagram as a self-contained SVG image. Only the coordinates need a font.
    #[must_use]
    pub fn to_svg(&self) -> String {
        svg::draw(self)
    }

    /// The files from left to right, and the ranks from top to bottom.
    fn axes(&self) -> ([File; 8], [Rank; 8]) {
        let (mut files, mut ranks) = (File::ALL, Rank::ALL);
        match self.viewer {
            Color::White => ranks.reverse(),
            Color::Black => files.reverse(),
        }
        (files, ranks)
    }

    /// The squares of each mark, the most important first.
    fn marks(&self) -> [(Mark, Bitboard); 4] {
        let position = &self.position;
        let targets = self.selected.map(|from| position.destinations(from));
        let checked = position.is_check().then(|| position.king(position.turn()));
        let moved = self.last_move.iter().flat_map(|mv| [mv.from(), mv.to()]);
        [
            (Mark::Target, targets.unwrap_or(Bitboard::EMPTY)),
            (Mark::Check, checked.into_iter().collect()),
            (Mark::Selected, self.selected.into_iter().collect()),
            (Mark::LastMove, moved.collect()),
        ]
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(TextStyle::Ascii))
    }
}
