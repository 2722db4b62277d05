//! A game in its own types as an [`AnyGame`], and back.

use super::{AnyEnding, AnyGame, AnyMove, AnyPosition, game::other_game, values::Holds};
#[cfg(feature = "variants")]
use crate::chess::variants::VariantChess;
#[cfg(feature = "room")]
use crate::room::Room;
use crate::{Chess, ForeignPosition, Mlynek, Morris, Referee};

macro_rules! conversions {
    ($game:ident, $from_other:ident) => {
        impl From<$game> for AnyGame {
            fn from(game: $game) -> Self {
                Self::$game(game)
            }
        }

        impl From<&Referee<$game>> for Referee<AnyGame> {
            #[inline]
            fn from(own: &Referee<$game>) -> Self {
                let (game, start) = (own.game().clone().into(), AnyPosition::$game(*own.start()));
                let moves = own.moves().iter().copied().map(AnyMove::$game).collect();
                own.translate(game, start, moves, |ending| Some(AnyEnding::$game(ending)))
                    .expect("the same rules replay the same game")
            }
        }

        /// Fails if it is another game. A game of [`Mlynek`] becomes one of [`Morris`] too.
        impl TryFrom<&Referee<AnyGame>> for Referee<$game> {
            type Error = ForeignPosition;

            #[inline]
            fn try_from(any: &Referee<AnyGame>) -> Result<Self, ForeignPosition> {
                let AnyGame::$game(game) = any.game() else {
                    return $from_other(any);
                };
                let ending = |ending: AnyEnding| ending.get(game).copied();
                let (own, start) = (game.clone(), *any.start().of(game));
                let moves = any.moves().iter().map(|mv| *mv.of(game)).collect();
                any.translate(own, start, moves, ending)
                    .ok_or_else(other_game)
            }
        }

        #[cfg(feature = "room")]
        impl From<&Room<$game>> for Room<AnyGame> {
            #[inline]
            fn from(own: &Room<$game>) -> Self {
                own.with_referee(own.referee().into())
            }
        }

        /// Fails where the conversion of its referee does.
        #[cfg(feature = "room")]
        impl TryFrom<&Room<AnyGame>> for Room<$game> {
            type Error = ForeignPosition;

            #[inline]
            fn try_from(any: &Room<AnyGame>) -> Result<Self, ForeignPosition> {
                Ok(any.with_referee(any.referee().try_into()?))
            }
        }
    };
}

conversions!(Chess, refuse);
conversions!(Mlynek, refuse);
conversions!(Morris, split_turns);
#[cfg(feature = "variants")]
conversions!(VariantChess, refuse);

fn refuse<T>(_: &Referee<AnyGame>) -> Result<T, ForeignPosition> {
    Err(other_game())
}

#[inline]
fn split_turns(any: &Referee<AnyGame>) -> Result<Referee<Morris>, ForeignPosition> {
    Referee::try_from(&Referee::<Mlynek>::try_from(any)?).map_err(ForeignPosition::new)
}
