//! Any built-in game for a search.

use super::{AnyGame, AnyMove, AnyPosition, values::Holds};
use crate::{MoveList, search::Searchable};

impl Searchable for AnyGame {
    #[inline]
    fn evaluate(&self, position: &AnyPosition) -> Option<i32> {
        each!(self, Self(game) => game.evaluate(position.of(game)))
    }

    #[inline]
    fn generate_noisy(&self, position: &AnyPosition, moves: &mut MoveList<AnyMove>) {
        moves.clear();
        each!(self, Self(game) => {
            let mut own = MoveList::new();
            game.generate_noisy(position.of(game), &mut own);
            moves.extend(own.iter().map(|&mv| AnyMove::holding(game, mv)));
        });
    }

    #[inline]
    fn priority(&self, position: &AnyPosition, mv: AnyMove) -> i16 {
        each!(self, Self(game) => game.priority(position.of(game), *mv.of(game)))
    }

    #[inline]
    fn is_threatened(&self, position: &AnyPosition) -> bool {
        each!(self, Self(game) => game.is_threatened(position.of(game)))
    }

    #[inline]
    fn pass(&self, position: &AnyPosition) -> Option<AnyPosition> {
        each!(self, Self(game) => {
            let passed = Searchable::pass(game, position.of(game))?;
            Some(AnyPosition::holding(game, passed))
        })
    }
}
