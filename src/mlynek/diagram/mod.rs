//! A Młynek position as a picture.

mod layout;
mod svg;
mod text;

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{Color, Mlynek, Move, Point, PointSet, Position};
use crate::{
    Notation,
    diagram::{MarkColor, Paint, TextStyle, Theme},
};

/// A picture of a position, as text or as SVG. It displays as ASCII text.
///
/// It is drawn from the board's coordinates, with each edge straight, so custom boards draw too.
/// Closed mills are always marked, and the men in hand stand below the board. A man on a point
/// that the board lacks is left out.
///
/// ```
/// use plansza::{Mlynek, Referee, mlynek::Diagram};
///
/// let mut mill = Referee::new(Mlynek::default());
/// let mv = mill.play_text("d7")?;
///
/// let diagram = Diagram::new(mill.game(), mill.position()).last_move(mv);
/// assert!(diagram.to_string().starts_with("7  . ---------[B]--------- .\n"));
/// assert!(diagram.to_svg().starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    rules: &'a Mlynek,
    position: Position,
    viewer: Color,
    theme: Theme,
    has_coordinates: bool,
    arrows: Vec<(Point, Point, MarkColor)>,
    pub(super) title: String,
    pub(super) highlights: Highlights,
}

/// The points that stand out, as each game's rules have chosen them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Highlights {
    pub(super) moved: PointSet,
    pub(super) taken: PointSet,
    pub(super) selected: Option<Point>,
    pub(super) targets: PointSet,
    pub(super) barred: PointSet,
    pub(super) takeable: PointSet,
}

impl<'a> Diagram<'a> {
    /// A diagram with coordinates, from the side of the player who starts.
    pub fn new(rules: &'a Mlynek, position: &Position) -> Self {
        Self {
            rules,
            position: *position,
            viewer: rules.first(),
            theme: Theme::default(),
            has_coordinates: true,
            arrows: Vec::new(),
            title: rules.write_position(position),
            highlights: Highlights::default(),
        }
    }

    /// Draws the board from this side: upright for the player who starts, turned round for the
    /// other.
    pub fn seen_by(self, viewer: Color) -> Self {
        Self { viewer, ..self }
    }

    /// Sets the colours of SVG and of [`TextStyle::Ansi`].
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Shows or hides the names of the points. Names that form a grid stand along two sides.
    pub fn coordinates(self, has_coordinates: bool) -> Self {
        Self {
            has_coordinates,
            ..self
        }
    }

    /// Marks the points of the move that led here, and those of the men that it took.
    pub fn last_move(mut self, mv: impl Into<Option<Move>>) -> Self {
        let mv = mv.into();
        let ends = mv.iter().flat_map(|mv| [mv.from(), Some(mv.to())]);
        self.highlights.moved = ends.flatten().collect();
        self.highlights.taken = mv.map_or(PointSet::EMPTY, Move::captures);
        self
    }

    /// Marks a man and the targets of its legal moves.
    pub fn select(mut self, point: impl Into<Option<Point>>) -> Self {
        let selected = point.into();
        let movable = self.position.us() & self.rules.board().points();
        let from = selected.filter(|&point| movable.contains(point));
        let targets = from.map(|from| self.rules.destinations(&self.position, from));
        self.highlights.selected = selected;
        self.highlights.targets = targets.unwrap_or_default();
        self
    }

    /// Adds an arrow to the SVG, over those added before. From a point to itself it is a ring.
    pub fn arrow(mut self, from: Point, to: Point, color: MarkColor) -> Self {
        let points = self.rules.board().points();
        if points.contains(from) && points.contains(to) {
            self.arrows.push((from, to, color));
        }
        self
    }

    /// The diagram as lines of text, with no line break after the last.
    ///
    /// Without colours, `[ ]` marks the last move, `x` a man that it took, `< >` the selected man,
    /// `( )` its targets and `* *` a man in a mill.
    #[must_use]
    pub fn to_text(&self, style: TextStyle) -> String {
        text::draw(self, style)
    }

    /// The diagram as a self-contained SVG image. Only the coordinates need a font.
    #[must_use]
    pub fn to_svg(&self) -> String {
        svg::draw(self)
    }

    fn closed_mills(&self) -> impl Iterator<Item = PointSet> {
        let is_closed = |&mill: &PointSet| {
            let holds = |color| (mill - self.position.on_board(color)).is_empty();
            holds(Color::Dark) || holds(Color::Light)
        };
        self.rules.board().mills().filter(is_closed)
    }

    fn paint(&self, color: Color) -> Paint {
        match color {
            Color::Dark => self.theme.palette().dark_men,
            Color::Light => self.theme.palette().light_men,
        }
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(TextStyle::Ascii))
    }
}
