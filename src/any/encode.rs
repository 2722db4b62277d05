//! Any built-in game as numbers, where the game that is held has them.

use alloc::{vec, vec::Vec};

use super::{AnyGame, AnyMove, AnyPosition, values::Holds};
use crate::{Encode, Permutation, WrongLength};

/// Like `each!`, for the games that implement [`Encode`].
macro_rules! encoded {
    ($any:expr, $game:ident => $body:expr, else $otherwise:expr) => {
        match $any {
            AnyGame::Chess($game) => $body,
            AnyGame::Morris($game) => $body,
            _ => $otherwise,
        }
    };
}

/// The numbers of the game that is held. [`Mlynek`](crate::Mlynek) and the variants of chess have no
/// actions and no planes, so [`Envs`](crate::batch::Envs) refuses them.
impl Encode for AnyGame {
    #[inline]
    fn action_count(&self) -> usize {
        encoded!(self, game => game.action_count(), else 0)
    }

    #[inline]
    fn encode_move(&self, position: &AnyPosition, mv: AnyMove) -> Option<usize> {
        encoded!(self, game => game.encode_move(position.get(game)?, *mv.get(game)?), else None)
    }

    #[inline]
    fn decode_move(&self, position: &AnyPosition, action: usize) -> Option<AnyMove> {
        encoded!(self, game => {
            let mv = game.decode_move(position.get(game)?, action)?;
            Some(AnyMove::holding(game, mv))
        }, else None)
    }

    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        encoded!(self, game => game.plane_shape(), else [0; 3])
    }

    #[inline]
    fn write_planes(&self, position: &AnyPosition, planes: &mut [f32]) -> Result<(), WrongLength> {
        encoded!(self, game => game.write_planes(position.of(game), planes), else WrongLength::check(planes, 0))
    }

    #[inline]
    fn write_mask(&self, position: &AnyPosition, mask: &mut [bool]) -> Result<(), WrongLength> {
        encoded!(self, game => game.write_mask(position.of(game), mask), else WrongLength::check(mask, 0))
    }

    #[inline]
    fn symmetries(&self) -> Vec<Permutation> {
        encoded!(self, game => game.symmetries(), else vec![Permutation::identity(self)])
    }

    #[inline]
    fn has_symmetries(&self, position: &AnyPosition) -> bool {
        encoded!(self, game => game.has_symmetries(position.of(game)), else true)
    }
}
