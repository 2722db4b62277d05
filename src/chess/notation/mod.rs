//! Chess as text.

mod fen;
mod position;
pub(super) mod san;
#[cfg(feature = "serde")]
mod serial;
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
        let format = match language {
            Language::English => MoveFormat::San,
            Language::Polish => MoveFormat::PolishSan,
        };
        position.format_move(mv, format)
    }

    fn player_code(&self, player: Player) -> &'static str {
        Color::from(player).code()
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        String::from(match (language, player) {
            (Language::English, Player::First) => "White",
            (Language::English, Player::Second) => "Black",
            (Language::Polish, Player::First) => "Białe",
            (Language::Polish, Player::Second) => "Czarne",
        })
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        error.code()
    }

    fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
        error.explain(language)
    }

    fn reason_code(&self, reason: Ending) -> &'static str {
        reason.code()
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        match language {
            Language::English => reason.to_string(),
            Language::Polish => polish_ending(reason).into(),
        }
    }
}

fn polish_ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate => "mat",
        Ending::Stalemate => "pat",
        Ending::InsufficientMaterial => "żadna ze stron nie ma dość bierek, by dać mata",
        Ending::DeadPosition => "żadna ze stron nie może już dać mata",
        Ending::PerpetualCheck => "wieczny szach",
        Ending::Repetition => "ta sama pozycja powtórzyła się zbyt wiele razy",
        Ending::MoveLimit => "zbyt wiele posunięć bez bicia i bez ruchu pionkiem",
    }
}
