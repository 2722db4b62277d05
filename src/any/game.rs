//! Any built-in game as a [`Game`] with a [`Notation`]. Each method asks the game that is held.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    AnyEnding, AnyGame, AnyMove, AnyMoveError, AnyPosition, AnyPositionError, values::Holds,
};
use crate::{
    Budget, ForeignPosition, Game, Keyed, Language, MoveList, Notation, Outcome, Player, Playout,
    ReadMoveError, game::playout::RandomGames,
};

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
            Some(outcome.with_reason(AnyEnding::holding(game, outcome.reason())))
        })
    }

    fn normalize_move(&self, position: &AnyPosition, mv: AnyMove) -> AnyMove {
        each!(self, Self(game) => match position.get(game).zip(mv.get(game)) {
            Some((position, &mv)) => AnyMove::holding(game, game.normalize_move(position, mv)),
            None => mv,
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

    #[cfg_attr(not(debug_assertions), inline)]
    fn perft(&self, position: &AnyPosition, depth: u8) -> u64 {
        each!(self, Self(game) => game.perft(position.of(game), depth))
    }

    // Inline, so that only a program that calls it compiles the kernels.
    #[inline]
    fn play_out(
        &self,
        playouts: &[Playout<'_, AnyPosition>],
    ) -> Result<RandomGames<Self>, ForeignPosition> {
        each!(self, Self(game) => super::playouts::play_out(game, playouts))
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
        match self {
            Self::Chess(game) => (game
                .claim_from_record(position.of(game), past, |it| it.of(game)))
            .map(AnyEnding::Chess),
            #[cfg(feature = "variants")]
            Self::VariantChess(game) => (game
                .claim_from_record(position.of(game), past, |it| it.of(game)))
            .map(AnyEnding::VariantChess),
            Self::Mlynek(_) | Self::Morris(_) => None,
        }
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

impl Notation for AnyGame {
    type PositionError = AnyPositionError;

    fn read_position(&self, text: &str) -> Result<AnyPosition, AnyPositionError> {
        each!(self, Self(game) => match game.read_position(text) {
            Ok(position) => Ok(AnyPosition::holding(game, position)),
            Err(error) => Err(AnyPositionError::holding(game, error)),
        })
    }

    fn write_position(&self, position: &AnyPosition) -> String {
        each!(self, Self(game) => game.write_position(position.of(game)))
    }

    fn read_move(
        &self,
        position: &AnyPosition,
        text: &str,
    ) -> Result<AnyMove, ReadMoveError<AnyMove, AnyMoveError>> {
        each!(self, Self(game) => {
            let position = position.get(game).ok_or(AnyMoveError::OtherGame)?;
            let widen = |mv| AnyMove::holding(game, mv);
            game.read_move(position, text).map(widen).map_err(|error| match error {
                ReadMoveError::Unreadable => ReadMoveError::Unreadable,
                ReadMoveError::Ambiguous(moves) => {
                    ReadMoveError::Ambiguous(moves.into_iter().map(widen).collect())
                }
                ReadMoveError::Illegal(error) => AnyMoveError::holding(game, error).into(),
            })
        })
    }

    fn split_turn<'a>(&self, position: &AnyPosition, text: &'a str) -> Vec<&'a str> {
        each!(self, Self(game) => game.split_turn(position.of(game), text))
    }

    fn write_move(&self, position: &AnyPosition, mv: AnyMove) -> String {
        each!(self, Self(game) => game.write_move(position.of(game), *mv.of(game)))
    }

    fn record_move(&self, position: &AnyPosition, mv: AnyMove, language: Language) -> String {
        each!(self, Self(game) => game.record_move(position.of(game), *mv.of(game), language))
    }

    fn record_turn(&self, position: &AnyPosition, turn: &[AnyMove], language: Language) -> String {
        each!(self, Self(game) => {
            let own = Vec::from_iter(turn.iter().map(|mv| *mv.of(game)));
            game.record_turn(position.of(game), &own, language)
        })
    }

    fn player_code(&self, player: Player) -> &'static str {
        each!(self, Self(game) => game.player_code(player))
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        each!(self, Self(game) => game.player_name(player, language))
    }

    fn error_code(&self, error: &AnyMoveError) -> &'static str {
        each!(self, Self(game) => error.get(game).map_or("other-game", |it| game.error_code(it)))
    }

    fn explain_error(&self, error: &AnyMoveError, language: Language) -> String {
        let own =
            each!(self, Self(game) => error.get(game).map(|it| game.explain_error(it, language)));
        own.unwrap_or_else(|| match language {
            Language::English => AnyMoveError::OtherGame.to_string(),
            Language::Polish => "To ruch z innej gry.".into(),
        })
    }

    fn explain_typed_error(
        &self,
        position: &AnyPosition,
        text: &str,
        error: &AnyMoveError,
        language: Language,
    ) -> String {
        each!(self, Self(game) => match position.get(game).zip(error.get(game)) {
            Some((position, error)) => game.explain_typed_error(position, text, error, language),
            None => self.explain_error(error, language),
        })
    }

    fn explain_position_error(&self, error: &AnyPositionError, language: Language) -> String {
        each!(self, Self(game) => match error.get(game) {
            Some(error) => game.explain_position_error(error, language),
            None => error.to_string(),
        })
    }

    fn reason_code(&self, reason: AnyEnding) -> &'static str {
        each!(reason, AnyEnding(ending) => ending.code())
    }

    fn explain_reason(&self, reason: AnyEnding, language: Language) -> String {
        each!(self, Self(game) => match reason.get(game) {
            Some(&reason) => game.explain_reason(reason, language),
            None => reason.to_string(),
        })
    }
}
