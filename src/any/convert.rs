//! A game in its own types as an [`AnyGame`], and back.

use super::{AnyEnding, AnyGame, AnyMove, AnyPosition, game::other_game, values::Holds};
#[cfg(feature = "room")]
use crate::room::Room;
use crate::{Chess, ForeignPosition, Game, Mlynek, Morris, Outcome, Reason, Referee};

/// Replays a game in other types. `None` if its ending has no place among them.
fn translate<G: Game, H: Game>(
    referee: &Referee<G>,
    game: H,
    start: H::Position,
    mv: impl Fn(&G::Move) -> H::Move,
    ending: impl Fn(G::Reason) -> Option<H::Reason>,
) -> Option<Referee<H>> {
    let mut outcome = None;
    if let Some(verdict) = referee.outcome() {
        let reason = match verdict.reason() {
            Reason::Rules(reason) => Reason::Rules(ending(reason)?),
            Reason::Resignation => Reason::Resignation,
            Reason::Agreement => Reason::Agreement,
            Reason::Timeout => Reason::Timeout,
            Reason::Recorded => Reason::Recorded,
        };
        outcome = Some(Outcome::new(verdict.winner(), reason));
    }
    let moves = referee.moves().iter().map(mv);
    let mut translated = Referee::from_record(game, start, moves, outcome).ok()?;
    translated.budget = referee.budget;
    Some(translated)
}

macro_rules! conversions {
    ($game:ident) => {
        impl From<$game> for AnyGame {
            fn from(game: $game) -> Self {
                Self::$game(game)
            }
        }

        impl From<&Referee<$game>> for Referee<AnyGame> {
            fn from(own: &Referee<$game>) -> Self {
                let (game, start) = (own.game().clone().into(), AnyPosition::$game(*own.start()));
                let ending = |ending| Some(AnyEnding::$game(ending));
                translate(own, game, start, |&mv| AnyMove::$game(mv), ending)
                    .expect("the same rules replay the same game")
            }
        }

        /// Fails if it is another game.
        impl TryFrom<&Referee<AnyGame>> for Referee<$game> {
            type Error = ForeignPosition;

            fn try_from(any: &Referee<AnyGame>) -> Result<Self, ForeignPosition> {
                let AnyGame::$game(game) = any.game() else {
                    return Err(other_game());
                };
                let ending = |ending: AnyEnding| ending.get(game).copied();
                let (own, start) = (game.clone(), *any.start().of(game));
                translate(any, own, start, |mv| *mv.of(game), ending).ok_or_else(other_game)
            }
        }

        #[cfg(feature = "room")]
        impl From<&Room<$game>> for Room<AnyGame> {
            fn from(own: &Room<$game>) -> Self {
                own.with_referee(own.referee().into())
            }
        }

        /// Fails if it is another game.
        #[cfg(feature = "room")]
        impl TryFrom<&Room<AnyGame>> for Room<$game> {
            type Error = ForeignPosition;

            fn try_from(any: &Room<AnyGame>) -> Result<Self, ForeignPosition> {
                Ok(any.with_referee(any.referee().try_into()?))
            }
        }
    };
}

for_each_game!(conversions);
