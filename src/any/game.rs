//! Any built-in game as a [`Game`]. Each method asks the game that is held.

use alloc::string::String;

use super::{AnyEnding, AnyGame, AnyMove, AnyMoveError, AnyPosition, values::Holds};
use crate::{Budget, ForeignPosition, Game, Keyed, MoveList, Outcome, Player, referee::restate};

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
            let outcome = game.judge(position.of(game), past, |earlier| earlier.of(game))?;
            Some(restate(outcome, AnyEnding::holding(game, outcome.reason())))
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
        each!(self, Self(game) => {
            game.cycles(position.of(game), past, |earlier| earlier.of(game)).count() + 1
        })
    }

    fn repetition_rule(&self, position: &AnyPosition) -> Option<(u64, usize)> {
        each!(self, Self(game) => game.repetition_rule(position.of(game)))
    }

    fn is_irreversible(&self, position: &AnyPosition, mv: AnyMove) -> bool {
        each!(self, Self(game) => game.is_irreversible(position.of(game), *mv.of(game)))
    }

    fn claimable_draw(&self, position: &AnyPosition, past: &[AnyPosition]) -> Option<AnyEnding> {
        // Only chess has claims.
        let Self::Chess(game) = self else {
            return None;
        };
        let claim = game.claim_from_record(position.of(game), past, |earlier| earlier.of(game));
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
