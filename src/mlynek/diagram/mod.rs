//! A position as a picture.

mod layout;
mod svg;
mod text;

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{
    Color, MillRules, Move, Point, PointSet, WholeTurns, morris,
    rules::{Morris, MoveKind},
};
use crate::diagram::{MarkColor, Paint, TextStyle, Theme};

/// A picture of a position, as text or as SVG. It displays as ASCII text.
///
/// It is drawn from the board's coordinates, so custom boards draw too. In text and in SVG every
/// edge is straight, even where it passes another point. Names that form a grid, as `a1` to `g7`
/// do, stand along two sides; other names stand beside their points. A board more than 32 times as
/// wide or high as the distance between its nearest points keeps the order of its rows and columns,
/// but not its proportions.
///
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
pub struct Diagram<'a, K = WholeTurns> {
    rules: &'a MillRules<K>,
    picture: Picture,
}

/// All that is drawn, in the terms of single steps, which can say whatever whole turns can.
#[derive(Clone, Debug)]
struct Picture {
    rules: Morris,
    position: morris::Position,
    viewer: Color,
    theme: Theme,
    has_coordinates: bool,
    arrows: Vec<(Point, Point, MarkColor)>,
    selected: Option<Point>,
    targets: PointSet,
    moved: PointSet,
    taken: PointSet,
}

impl<'a, K: MoveKind> Diagram<'a, K> {
    /// A diagram with coordinates, from the side of the player who starts.
    pub fn new(rules: &'a MillRules<K>, position: &K::Position) -> Self {
        let picture = Picture {
            rules: rules.to_kind(),
            position: (*position).into(),
            viewer: rules.first(),
            theme: Theme::default(),
            has_coordinates: true,
            arrows: Vec::new(),
            selected: None,
            targets: PointSet::EMPTY,
            moved: PointSet::EMPTY,
            taken: PointSet::EMPTY,
        };
        Self { rules, picture }
    }

    /// Draws the board from this side: upright for the player who starts, turned round for the
    /// other.
    pub fn seen_by(mut self, viewer: Color) -> Self {
        self.picture.viewer = viewer;
        self
    }

    /// Sets the colours of SVG and of [`TextStyle::Ansi`].
    pub fn theme(mut self, theme: Theme) -> Self {
        self.picture.theme = theme;
        self
    }

    /// Shows or hides the names of the points. Names that form a grid stand along two sides.
    pub fn coordinates(mut self, has_coordinates: bool) -> Self {
        self.picture.has_coordinates = has_coordinates;
        self
    }

    /// Marks a man and the targets of its legal moves.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::Diagram};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./W../W../....../.../B../BBB w 0 0 0 20")?;
    /// let diagram = Diagram::new(&game, &position).select(game.board().point("d7"));
    /// assert_eq!(diagram.to_string().matches("(.)").count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn select(mut self, point: impl Into<Option<Point>>) -> Self {
        let (picture, points) = (&mut self.picture, self.rules.board().points());
        picture.selected = point.into();
        let from = picture.selected.filter(|&point| points.contains(point));
        let targets = from.map(|from| picture.rules.destinations(&picture.position, from));
        picture.targets = targets.unwrap_or_default();
        self
    }

    /// Adds an arrow to the SVG, over those added before. From a point to itself it is a ring.
    pub fn arrow(mut self, from: Point, to: Point, color: MarkColor) -> Self {
        let points = self.rules.board().points();
        if points.contains(from) && points.contains(to) {
            self.picture.arrows.push((from, to, color));
        }
        self
    }

    /// The diagram as lines of text, with no line break after the last.
    ///
    /// Without colours, `[ ]` marks the last move, `x` a man that it took, `< >` the selected man,
    /// `( )` its targets and `* *` a man in a mill. In Morris, `{ }` is a man that may be taken and
    /// `#` a marked point.
    ///
    /// ```
    /// # use plansza::{Game, Mlynek, diagram::TextStyle, mlynek::Diagram};
    /// let game = Mlynek::six();
    /// let text = Diagram::new(&game, &game.start()).to_text(TextStyle::Unicode);
    /// assert_eq!(text.matches('·').count(), 16);
    /// ```
    #[must_use]
    pub fn to_text(&self, style: TextStyle) -> String {
        text::draw(&self.picture, style)
    }

    /// The diagram as a self-contained SVG image. Only the coordinates need a font.
    #[must_use]
    pub fn to_svg(&self) -> String {
        svg::draw(&self.picture)
    }

    fn mark_move(mut self, ends: [Option<Point>; 2], taken: PointSet) -> Self {
        self.picture.moved = ends.into_iter().flatten().collect();
        self.picture.taken = taken;
        self
    }
}

impl Diagram<'_> {
    /// Marks the points of the move that led here, and those of the men that it took.
    pub fn last_move(self, mv: impl Into<Option<Move>>) -> Self {
        let mv = mv.into();
        let taken = mv.map_or(PointSet::EMPTY, Move::captures);
        self.mark_move([mv.and_then(Move::from), mv.map(Move::to)], taken)
    }
}

impl morris::Diagram<'_> {
    /// Marks the points of the step that led here.
    pub fn last_move(self, mv: impl Into<Option<morris::Move>>) -> Self {
        self.last_turn(mv.into().as_slice())
    }

    /// Marks the points of a whole turn: where its man went, and the men that it took.
    ///
    /// ```
    /// use plansza::{Morris, Referee, mlynek::morris::Diagram};
    ///
    /// let mut mill = Referee::new(Morris::standard());
    /// for turn in ["a1", "b2", "d1", "d2", "g1xb2"] {
    ///     mill.play_turn(turn)?;
    /// }
    /// let text = Diagram::new(mill.game(), mill.position()).last_turn(mill.last_turn()).to_string();
    /// assert!(text.contains("[W]") && text.contains('x'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_turn(self, turn: &[morris::Move]) -> Self {
        let first = turn.first().copied().unwrap_or(morris::Move::PASS);
        let taken = turn.iter().filter_map(|mv| mv.captured());
        self.mark_move([first.from(), first.to()], taken.collect())
    }
}

impl Picture {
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

impl<K: MoveKind> fmt::Display for Diagram<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(TextStyle::Ascii))
    }
}
