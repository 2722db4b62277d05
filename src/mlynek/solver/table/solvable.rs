//! The games that a table answers for.

use crate::{
    Game,
    mlynek::{
        Mlynek, Position,
        morris::{self, Morris},
    },
};

/// A game that a [`Table`](super::Table) answers for: [`Mlynek`], and [`Morris`] where its rules
/// are those of a `Mlynek`. No other type can implement it.
pub trait Solvable: Game + Clone + InWholeTurns {}

/// How a game is seen as a [`Mlynek`]. It cannot be named from outside.
pub trait InWholeTurns: Game {
    /// The same rules but for move limits, if a `Mlynek` can have them.
    fn whole_rules(&self) -> Option<Mlynek>;

    /// The same position, or in the middle of a turn the number of captures that are owed.
    fn whole_position(position: &Self::Position) -> Result<Position, usize>;
}

impl Solvable for Mlynek {}

impl InWholeTurns for Mlynek {
    fn whole_rules(&self) -> Option<Mlynek> {
        Some(self.clone())
    }

    fn whole_position(position: &Position) -> Result<Position, usize> {
        Ok(*position)
    }
}

impl Solvable for Morris {}

impl InWholeTurns for Morris {
    fn whole_rules(&self) -> Option<Mlynek> {
        self.clone().with_endgame_limit(None).ok()?.try_into().ok()
    }

    fn whole_position(position: &morris::Position) -> Result<Position, usize> {
        Position::try_from(*position).map_err(|_| position.captures_owed(position.turn()))
    }
}
