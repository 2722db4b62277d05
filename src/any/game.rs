//! Any built-in game as a [`Game`]. Each method asks the game that is held.

use alloc::{string::String, vec::Vec};

use super::{AnyEnding, AnyGame, AnyMove, AnyMoveError, AnyPosition, values::Holds};
use crate::{
    Budget, ForeignPosition, Game, Keyed, MoveList, Outcome, Player, game::past::last, mlynek,
    referee::restate,
};

/// Once the occurrences are counted, only perpetual check reads the past, and no further than this.
const LONGEST_CYCLE: usize = 100;

impl AnyPosition {
    /// As much of `past` as the draw rules can need, in the game's own type: what follows the last
    /// event that cannot be undone, and nothing if this position is new.
    fn recent<G>(&self, game: &G, past: &[Self]) -> Vec<G::Position>
    where
        G: Game<Position: Copy>,
        Self: Holds<G, Own = G::Position>,
    {
        let quiet_plies = match self {
            Self::Chess(position) => position.halfmove_clock(),
            Self::Mlynek(position) => position.quiet_plies(),
            Self::Morris(position) => position.quiet_plies(),
        };
        // A counter that has stopped no longer says when that was.
        let has_stopped = quiet_plies >= mlynek::Position::MAX_COUNTER;
        let reach = if has_stopped {
            past.len()
        } else {
            quiet_plies as usize
        };
        let recent = last(past, reach).iter().map(|earlier| earlier.of(game));
        let is_same = |earlier| game.same_position(earlier, self.of(game));
        if !recent.clone().any(is_same) {
            return Vec::new();
        }
        recent.copied().collect()
    }
}

fn widen<G, R: Copy>(game: &G, outcome: Option<Outcome<R>>) -> Option<Outcome<AnyEnding>>
where
    AnyEnding: Holds<G, Own = R>,
{
    outcome.map(|outcome| restate(outcome, AnyEnding::holding(game, outcome.reason())))
}

impl Game for AnyGame {
    type Position = AnyPosition;
    type Move = AnyMove;
    type MoveError = AnyMoveError;
    type Reason = AnyEnding;

    fn start(&self) -> AnyPosition {
        each!(self, Self(game) => AnyPosition::holding(game, game.start()))
    }

    fn turn(&self, position: &AnyPosition) -> Player {
        each!(self, Self(game) => game.turn(position.of(game)))
    }

    fn generate(&self, position: &AnyPosition, moves: &mut MoveList<AnyMove>) {
        moves.clear();
        each!(self, Self(game) => {
            let own = game.legal_moves(position.of(game));
            moves.extend(own.iter().map(|&mv| AnyMove::holding(game, mv)));
        });
    }

    fn check(&self, position: &AnyPosition, mv: AnyMove) -> Result<(), AnyMoveError> {
        each!(self, Self(game) => {
            let own = position.get(game).zip(mv.get(game));
            let (position, &mv) = own.ok_or(AnyMoveError::OtherGame)?;
            game.check(position, mv).map_err(|error| AnyMoveError::holding(game, error))
        })
    }

    fn play_unchecked(&self, position: &mut AnyPosition, mv: AnyMove) {
        each!(self, Self(game) => {
            let mut own = *position.of(game);
            game.play_unchecked(&mut own, *mv.of(game));
            *position = AnyPosition::holding(game, own);
        });
    }

    fn outcome(&self, position: &AnyPosition, past: &[AnyPosition]) -> Option<Outcome<AnyEnding>> {
        each!(self, Self(game) => {
            widen(game, game.outcome(position.of(game), &position.recent(game, past)))
        })
    }

    fn ends_turn(&self, position: &AnyPosition, mv: AnyMove) -> bool {
        each!(self, Self(game) => game.ends_turn(position.of(game), *mv.of(game)))
    }

    fn count_moves(&self, position: &AnyPosition) -> usize {
        each!(self, Self(game) => game.count_moves(position.of(game)))
    }

    fn has_moves(&self, position: &AnyPosition) -> bool {
        each!(self, Self(game) => game.has_moves(position.of(game)))
    }

    fn perft(&self, position: &AnyPosition, depth: u8) -> u64 {
        each!(self, Self(game) => game.perft(position.of(game), depth))
    }

    fn same_position(&self, a: &AnyPosition, b: &AnyPosition) -> bool {
        each!(self, Self(game) => game.same_position(a.of(game), b.of(game)))
    }

    fn occurrences(&self, position: &AnyPosition, past: &[AnyPosition]) -> usize {
        each!(self, Self(game) => game.occurrences(position.of(game), &position.recent(game, past)))
    }

    fn outcome_given(
        &self,
        position: &AnyPosition,
        past: &[AnyPosition],
        occurrences: usize,
    ) -> Option<Outcome<AnyEnding>> {
        each!(self, Self(game) => {
            let past = position.recent(game, last(past, LONGEST_CYCLE));
            widen(game, game.outcome_given(position.of(game), &past, occurrences))
        })
    }

    fn repetition_key(&self, position: &AnyPosition) -> Option<u64> {
        each!(self, Self(game) => game.repetition_key(position.of(game)))
    }

    fn is_irreversible(&self, position: &AnyPosition, mv: AnyMove) -> bool {
        each!(self, Self(game) => game.is_irreversible(position.of(game), *mv.of(game)))
    }

    fn claimable_draw(&self, position: &AnyPosition, past: &[AnyPosition]) -> Option<AnyEnding> {
        // Only chess has claims, so the others' past, which may be long, is not read.
        let Self::Chess(game) = self else {
            return None;
        };
        let claim = game.claimable_draw(position.of(game), &position.recent(game, past));
        claim.map(AnyEnding::Chess)
    }

    fn provable_draw(&self, position: &AnyPosition, budget: Budget) -> Option<AnyEnding> {
        each!(self, Self(game) => {
            let ending = game.provable_draw(position.of(game), budget)?;
            Some(AnyEnding::holding(game, ending))
        })
    }

    fn can_win(&self, position: &AnyPosition, player: Player, budget: Budget) -> bool {
        each!(self, Self(game) => game.can_win(position.of(game), player, budget))
    }

    fn resignation_loses(&self, position: &AnyPosition, player: Player, budget: Budget) -> bool {
        each!(self, Self(game) => game.resignation_loses(position.of(game), player, budget))
    }

    fn may_agree_draw(&self, position: &AnyPosition) -> bool {
        each!(self, Self(game) => game.may_agree_draw(position.of(game)))
    }

    fn describe_move(&self, mv: AnyMove) -> String {
        let own = each!(self, Self(game) => mv.get(game).map(|&mv| game.describe_move(mv)));
        own.unwrap_or_else(|| alloc::format!("{mv:?}"))
    }

    fn validate(&self, position: &AnyPosition) -> Result<(), ForeignPosition> {
        each!(self, Self(game) => game.validate(position.get(game).ok_or_else(other_game)?))
    }
}

pub(super) fn other_game() -> ForeignPosition {
    ForeignPosition::new("it belongs to another game")
}

impl Keyed for AnyGame {
    fn key(&self, position: &AnyPosition) -> u64 {
        each!(self, Self(game) => game.key(position.of(game)))
    }
}
