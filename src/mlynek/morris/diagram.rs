//! A Morris position as a picture.

use alloc::string::String;
use core::fmt;

use super::{Morris, Move, Position};
use crate::{
    Notation,
    diagram::{MarkColor, TextStyle, Theme},
    mlynek::{self, Color, Point},
};

/// A picture of a position, as text or as SVG. It displays as ASCII text.
///
/// It is a [`mlynek::Diagram`] that also shows the marked points and, while a capture is owed, the
/// men that may be taken.
///
/// ```
/// use plansza::{Morris, Referee, mlynek::morris::Diagram};
///
/// let mut mill = Referee::new(Morris::standard());
/// for step in ["a1", "d7", "d1", "d2", "g1"] {
///     mill.play_text(step)?;
/// }
/// let diagram = Diagram::new(mill.game(), mill.position());
/// assert!(diagram.to_string().starts_with("7  . ---------{B}--------- .\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    rules: &'a Morris,
    position: Position,
    picture: mlynek::Diagram<'a>,
}

impl<'a> Diagram<'a> {
    /// A diagram with coordinates, from the side of the player who starts.
    pub fn new(rules: &'a Morris, position: &Position) -> Self {
        let mut picture = mlynek::Diagram::new(&rules.base, &position.men);
        picture.title = rules.write_position(position);
        picture.highlights.barred = position.marked();
        picture.highlights.takeable = rules.takeable(position);
        let position = *position;
        Self {
            rules,
            position,
            picture,
        }
    }

    /// Draws the board from this side: upright for the player who starts, turned round for the
    /// other.
    pub fn seen_by(self, viewer: Color) -> Self {
        let picture = self.picture.seen_by(viewer);
        Self { picture, ..self }
    }

    /// Sets the colours of SVG and of [`TextStyle::Ansi`].
    pub fn theme(self, theme: Theme) -> Self {
        let picture = self.picture.theme(theme);
        Self { picture, ..self }
    }

    /// Shows or hides the names of the points.
    pub fn coordinates(self, has_coordinates: bool) -> Self {
        let picture = self.picture.coordinates(has_coordinates);
        Self { picture, ..self }
    }

    /// Marks the points of the step that led here.
    pub fn last_move(mut self, mv: impl Into<Option<Move>>) -> Self {
        let mv = mv.into().unwrap_or(Move::PASS);
        self.picture.highlights.moved = mv.from().into_iter().chain(mv.to()).collect();
        self.picture.highlights.taken = mv.captured().into_iter().collect();
        self
    }

    /// Marks a man and the targets of its legal steps.
    pub fn select(mut self, point: impl Into<Option<Point>>) -> Self {
        let selected = point.into();
        let targets = selected.map(|from| self.rules.destinations(&self.position, from));
        self.picture.highlights.selected = selected;
        self.picture.highlights.targets = targets.unwrap_or_default();
        self
    }

    /// Adds an arrow to the SVG, over those added before. From a point to itself it is a ring.
    pub fn arrow(self, from: Point, to: Point, color: MarkColor) -> Self {
        let picture = self.picture.arrow(from, to, color);
        Self { picture, ..self }
    }

    /// The diagram as lines of text, with no line break after the last.
    ///
    /// Beside the signs of [`mlynek::Diagram::to_text`], `{ }` is a man that may be taken and `#`
    /// a marked point.
    #[must_use]
    pub fn to_text(&self, style: TextStyle) -> String {
        self.picture.to_text(style)
    }

    /// The diagram as a self-contained SVG image. Only the coordinates need a font.
    #[must_use]
    pub fn to_svg(&self) -> String {
        self.picture.to_svg()
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.picture.fmt(f)
    }
}
