//! Any built-in game as text. Each method asks the game that is held.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    AnyEnding, AnyGame, AnyMove, AnyMoveError, AnyPosition, AnyPositionError, values::Holds,
};
use crate::{Language, Notation, Player, ReadMoveError};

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
