//! Chess as text.

mod fen;
mod position;
pub(super) mod san;
mod uci;
pub(super) mod words;

use alloc::string::{String, ToString};

pub use fen::{PositionError, PositionField};
pub use san::{Letters, MoveFormat};
pub use uci::{ParseMoveError, ParseSquareError};

use super::{Chess, Color, Ending, IllegalMove, Move, Position};
use crate::{Language, Notation, Player, ReadMoveError};

impl Notation for Chess {
    type PositionError = PositionError;

    #[inline]
    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        text.parse()
    }

    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    #[inline]
    fn read_move(
        &self,
        position: &Position,
        text: &str,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        position.read_move(text)
    }

    fn write_move(&self, _: &Position, mv: Move) -> String {
        mv.to_string()
    }

    fn record_move(&self, position: &Position, mv: Move, language: Language) -> String {
        position.san_in(mv, words::of(language).letters())
    }

    fn player_code(&self, player: Player) -> &'static str {
        Color::from(player).code()
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        words::of(language).player(player.into()).into()
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        error.code()
    }

    fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
        error.explain(language)
    }

    fn explain_position_error(&self, error: &PositionError, language: Language) -> String {
        words::of(language).position_error(error)
    }

    fn reason_code(&self, reason: Ending) -> &'static str {
        reason.code()
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        words::of(language).ending(reason, self).into()
    }
}
