//! The positions, moves, endings and errors of any built-in game.

use core::fmt;

#[cfg(feature = "variants")]
use crate::chess::variants::{self, VariantChess};
use crate::{Chess, Game, Mlynek, Morris, Notation, chess, mlynek, mlynek::morris};

/// A position of an [`AnyGame`](crate::AnyGame). Its text comes from [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyPosition {
    /// Of [`Chess`].
    Chess(chess::Position),
    /// Of [`Mlynek`].
    Mlynek(mlynek::Position),
    /// Of [`Morris`].
    Morris(morris::Position),
    /// Of [`VariantChess`].
    #[cfg(feature = "variants")]
    VariantChess(variants::Position),
}

/// A move of an [`AnyGame`](crate::AnyGame). Its text comes from [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyMove {
    /// Of [`Chess`].
    Chess(chess::Move),
    /// Of [`Mlynek`].
    Mlynek(mlynek::Move),
    /// Of [`Morris`].
    Morris(morris::Move),
    /// Of [`VariantChess`].
    #[cfg(feature = "variants")]
    VariantChess(variants::Move),
}

/// Why the rules of an [`AnyGame`](crate::AnyGame) ended it. It serializes as what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum AnyEnding {
    /// Of [`Chess`].
    Chess(chess::Ending),
    /// Of [`Mlynek`].
    Mlynek(mlynek::Ending),
    /// Of [`Morris`].
    Morris(mlynek::Ending),
    /// Of [`VariantChess`].
    #[cfg(feature = "variants")]
    VariantChess(chess::Ending),
}

impl fmt::Display for AnyEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(self, Self(ending) => ending.fmt(f))
    }
}

/// Why a move of an [`AnyGame`](crate::AnyGame) is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnyMoveError {
    /// Of [`Chess`].
    #[error(transparent)]
    Chess(chess::IllegalMove),
    /// Of [`Mlynek`].
    #[error(transparent)]
    Mlynek(mlynek::IllegalMove),
    /// Of [`Morris`].
    #[error(transparent)]
    Morris(mlynek::IllegalMove),
    /// Of [`VariantChess`].
    #[cfg(feature = "variants")]
    #[error(transparent)]
    VariantChess(chess::IllegalMove),
    /// `other-game`: the move or the position belongs to another game than the rules.
    #[error("That move belongs to another game.")]
    OtherGame,
}

/// Why a text is not a position of an [`AnyGame`](crate::AnyGame).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnyPositionError {
    /// Of [`Chess`].
    #[error(transparent)]
    Chess(chess::PositionError),
    /// Of [`Mlynek`].
    #[error(transparent)]
    Mlynek(mlynek::PositionError),
    /// Of [`Morris`].
    #[error(transparent)]
    Morris(morris::PositionError),
    /// Of [`VariantChess`].
    #[cfg(feature = "variants")]
    #[error(transparent)]
    VariantChess(chess::PositionError),
}

/// An enum with a variant for the game `G`. Each method takes the rules only to know `G`.
pub(super) trait Holds<G> {
    /// What that variant holds.
    type Own;

    fn holding(game: &G, own: Self::Own) -> Self;

    fn get(&self, game: &G) -> Option<&Self::Own>;

    /// As `get`, where no error can be returned.
    #[track_caller]
    fn of(&self, game: &G) -> &Self::Own {
        let own = self.get(game);
        own.expect("the position or move belongs to another game")
    }
}

macro_rules! holds {
    ($game:ident, $any:ident, $trait:ident, $own:ident) => {
        impl Holds<$game> for $any {
            type Own = <$game as $trait>::$own;

            #[inline]
            fn holding(_: &$game, own: Self::Own) -> Self {
                Self::$game(own)
            }

            #[inline]
            fn get(&self, _: &$game) -> Option<&Self::Own> {
                match self {
                    Self::$game(own) => Some(own),
                    _ => None,
                }
            }
        }
    };
}

for_each_game!(holds, AnyPosition, Game, Position);
for_each_game!(holds, AnyMove, Game, Move);
for_each_game!(holds, AnyEnding, Game, Reason);
for_each_game!(holds, AnyMoveError, Game, MoveError);
for_each_game!(holds, AnyPositionError, Notation, PositionError);
