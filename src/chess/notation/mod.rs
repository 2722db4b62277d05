//! Chess as text. The words of each language are in a file of their own.

pub(super) mod english;
mod epd;
pub(super) mod fen;
pub(super) mod polish;
pub(super) mod san;
mod uci;

use alloc::string::{String, ToString};

pub use epd::{Epd, EpdError};
pub use fen::{PositionError, PositionField};
pub use san::{Letters, MoveFormat};
pub use uci::ParseMoveError;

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
        position.san_in(mv, language.into())
    }

    fn player_code(&self, player: Player) -> &'static str {
        Color::from(player).code()
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        match language {
            Language::English => english::PLAYERS[player as usize].into(),
            Language::Polish => polish::PLAYERS[player as usize].into(),
        }
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        error.code()
    }

    fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
        error.explain(language)
    }

    fn explain_position_error(&self, error: &PositionError, language: Language) -> String {
        match language {
            Language::English => error.to_string(),
            Language::Polish => polish::position_error(error),
        }
    }

    fn reason_code(&self, reason: Ending) -> &'static str {
        reason.code()
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        match language {
            Language::English => english::ending(reason, self).into(),
            Language::Polish => polish::ending(reason, self).into(),
        }
    }
}

impl IllegalMove {
    /// The reason as a sentence for the player who tried the move.
    ///
    /// ```
    /// use plansza::chess::Position;
    /// use plansza::Language;
    ///
    /// let position = Position::start();
    /// let refusal = position.check("e4e5".parse()?).unwrap_err();
    /// assert_eq!(refusal.explain(Language::Polish), "Na polu e4 nie ma żadnej bierki.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(self, language: Language) -> String {
        match language {
            Language::English => self.to_string(),
            Language::Polish => polish::refusal(self),
        }
    }
}
