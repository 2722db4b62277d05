//! What the program needs to know of each game: how to weigh a position, and how to draw it.

use plansza::{
    Chess, Mlynek, Notation, Player, Referee,
    chess::{self, Kind, Square},
    diagram::{TextStyle, Theme},
    mlynek,
};
use serde::{Serialize, de::DeserializeOwned};

use super::opponent::Evaluate;

/// How to show the board.
pub struct View<'a> {
    pub viewer: Player,
    /// The name of a square or point whose man's moves are marked, or anything else for none.
    pub selected: &'a str,
    pub style: TextStyle,
    pub theme: Theme,
}

/// Data that can be part of a saved game.
pub trait Stored: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Stored for T {}

pub trait Playable:
    Evaluate + Notation<Position: Stored, Move: Stored, Reason: Stored> + Stored + Default
{
    fn named(rules: &str) -> Option<Self>;

    fn draw(referee: &Referee<Self>, view: &View<'_>) -> String;
}

impl Evaluate for Chess {
    fn strength(&self, position: &chess::Position, player: Player) -> i32 {
        let color = chess::Color::from(player);
        let is_endgame = position.occupied().len() <= 12 || position.by_color(color).len() <= 4;
        let worth = |kind, square: Square| {
            let from_middle = |index: usize| (2 * index as i32 - 7).abs() / 2;
            let central =
                6 - from_middle(square.file().index()) - from_middle(square.rank().index());
            let advance = color.relative_rank(square.rank()).index() as i32;
            match kind {
                Kind::Pawn if is_endgame => 100 + advance * advance * 3,
                Kind::Pawn => 100 + central * central,
                Kind::Knight => 300 + central * 8,
                Kind::Bishop => 315 + central * 5,
                Kind::Rook => 500,
                Kind::Queen => 900 + central,
                // A king hides while the board is full. Later it is safest away from the edge.
                Kind::King if is_endgame => central * 12,
                Kind::King => -central * 8,
            }
        };
        let total = |kind| {
            let squares = position.pieces(color, kind).into_iter();
            squares.map(|square| worth(kind, square)).sum::<i32>()
        };
        // A lone king is mated with the other king's help.
        let distance = i32::from(position.king(color).distance(position.king(!color)));
        let is_hunting = position.by_color(!color).len() == 1;
        Kind::ALL.into_iter().map(total).sum::<i32>() - if is_hunting { distance * 10 } else { 0 }
    }
}

impl Playable for Chess {
    fn named(rules: &str) -> Option<Self> {
        Self::from_name(rules)
    }

    fn draw(referee: &Referee<Self>, view: &View<'_>) -> String {
        chess::Diagram::new(referee.position())
            .seen_by(view.viewer.into())
            .last_move(referee.moves().last().copied())
            .select(view.selected.parse::<Square>().ok())
            .theme(view.theme)
            .to_text(view.style)
    }
}

impl Evaluate for Mlynek {
    fn strength(&self, position: &mlynek::Position, player: Player) -> i32 {
        let color = self.color(player);
        let men = position.on_board(color).into_iter();
        let room: usize = men
            .map(|man| (self.board().neighbors(man) - position.occupied()).len())
            .sum();
        let threats = self.closing_points(position, color).len();
        (100 * position.men(color) + 12 * threats + 3 * room) as i32
    }
}

impl Playable for Mlynek {
    fn named(rules: &str) -> Option<Self> {
        Self::from_name(rules)
    }

    // Neither player has a home side here, so the board stays upright.
    fn draw(referee: &Referee<Self>, view: &View<'_>) -> String {
        mlynek::Diagram::new(referee.game(), referee.position())
            .last_move(referee.moves().last().copied())
            .select(referee.game().board().point(view.selected))
            .theme(view.theme)
            .to_text(view.style)
    }
}
