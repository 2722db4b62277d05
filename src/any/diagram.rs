//! A position of any built-in game as a picture.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{AnyGame, values::Holds};
use crate::{
    Player, Referee, chess,
    diagram::{TextStyle, Theme},
    mlynek::{self, morris},
};

/// A picture of an [`AnyGame`] as it stands, with its last turn marked. It displays as ASCII text.
///
/// It has what the games' own diagrams have in common, and draws as they do.
///
/// ```
/// use plansza::{AnyDiagram, AnyGame, Player, Referee};
///
/// let mut referee = Referee::new(AnyGame::new("chess", None)?);
/// referee.play_text("e4")?;
/// let diagram = AnyDiagram::new(&referee).seen_by(Player::Second).select("g8");
/// assert!(diagram.to_string().contains("<n>"));
/// assert!(diagram.to_svg().starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct AnyDiagram<'a> {
    referee: &'a Referee<AnyGame>,
    viewer: Player,
    theme: Theme,
    coordinates: bool,
    selected: String,
}

enum Own<'a> {
    Chess(chess::Diagram),
    Mlynek(mlynek::Diagram<'a>),
    Morris(morris::Diagram<'a>),
    #[cfg(feature = "variants")]
    VariantChess(chess::Diagram),
}

impl<'a> AnyDiagram<'a> {
    /// A diagram with coordinates, from the side of the player who starts.
    pub fn new(referee: &'a Referee<AnyGame>) -> Self {
        Self {
            referee,
            viewer: Player::First,
            theme: Theme::default(),
            coordinates: true,
            selected: String::new(),
        }
    }

    /// Draws the board from this player's side.
    pub fn seen_by(self, viewer: Player) -> Self {
        Self { viewer, ..self }
    }

    /// Sets the colours of SVG and of [`TextStyle::Ansi`].
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Shows or hides the names of the squares or points.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self {
            coordinates,
            ..self
        }
    }

    /// Marks the man on the square or point of this name, and the targets of its legal moves. Any
    /// other name marks nothing.
    pub fn select(self, name: &str) -> Self {
        let selected = name.to_ascii_lowercase();
        Self { selected, ..self }
    }

    /// The diagram as lines of text, with no line break after the last.
    pub fn to_text(&self, style: TextStyle) -> String {
        each!(self.own(), Own(diagram) => diagram.to_text(style))
    }

    /// The diagram as a self-contained SVG image.
    pub fn to_svg(&self) -> String {
        each!(self.own(), Own(diagram) => diagram.to_svg())
    }

    fn own(&self) -> Own<'a> {
        let (position, last) = (self.referee.position(), self.referee.moves().last());
        macro_rules! styled {
            ($game:ident, $diagram:expr) => {
                $diagram
                    .last_move(last.map(|mv| *mv.of($game)))
                    .theme(self.theme)
                    .coordinates(self.coordinates)
            };
        }
        match self.referee.game() {
            AnyGame::Chess(game) => Own::Chess(
                styled!(game, chess::Diagram::new(position.of(game)))
                    .seen_by(self.viewer.into())
                    .select(self.selected.parse::<chess::Square>().ok()),
            ),
            #[cfg(feature = "variants")]
            AnyGame::VariantChess(game) => Own::VariantChess(
                chess::Diagram::of_variant(position.of(game), last.map(|mv| *mv.of(game)))
                    .theme(self.theme)
                    .coordinates(self.coordinates)
                    .seen_by(self.viewer.into())
                    .select(self.selected.parse::<chess::Square>().ok()),
            ),
            AnyGame::Mlynek(game) => Own::Mlynek(
                styled!(game, mlynek::Diagram::new(game, position.of(game)))
                    .seen_by(game.color(self.viewer))
                    .select(game.board().point(&self.selected)),
            ),
            AnyGame::Morris(game) => {
                let turn = self.referee.last_turn().iter().map(|mv| *mv.of(game));
                Own::Morris(
                    styled!(game, morris::Diagram::new(game, position.of(game)))
                        .last_turn(&Vec::from_iter(turn))
                        .seen_by(game.color(self.viewer))
                        .select(game.board().point(&self.selected)),
                )
            }
        }
    }
}

impl fmt::Display for AnyDiagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(TextStyle::Ascii))
    }
}
