//! The variants as text. The words of each language are in a file of their own.

pub(in crate::chess) mod english;
mod fen;
pub(in crate::chess) mod polish;

use alloc::{
    format,
    string::{String, ToString},
};

use super::{Move, Position, Variant, VariantChess};
use crate::{
    Language, Notation, Player, ReadMoveError,
    chess::{
        self, Ending, IllegalMove, Kind, Letters, PositionError,
        notation::san::{self, MoveText},
    },
    text::bare_move,
};

type Reading = Result<Move, ReadMoveError<Move, IllegalMove>>;

impl Notation for VariantChess {
    type PositionError = PositionError;

    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        Position::from_fen(self.variant, text)
    }

    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    /// Reads what [`chess::Position::read_move`] does, and drops such as `N@f3`, `P@e4` and `@e4`.
    fn read_move(&self, position: &Position, text: &str) -> Reading {
        self.check_variant(position)?;
        position.resolve(MoveText::parse_typed(text, None).ok_or(ReadMoveError::Unreadable)?)
    }

    fn write_move(&self, _: &Position, mv: Move) -> String {
        mv.to_string()
    }

    /// Writes SAN. `#` marks every move after which the game has a winner.
    fn record_move(&self, position: &Position, mv: Move, language: Language) -> String {
        let mut text = String::new();
        position.append_san(mv, language.into(), &mut text);
        text
    }

    fn player_code(&self, player: Player) -> &'static str {
        self.draws.player_code(player)
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        self.draws.player_name(player, language)
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        error.code()
    }

    fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
        let own = match (self.variant, language) {
            (Variant::Antichess, Language::English) => english::antichess_refusal(*error),
            (Variant::Antichess, Language::Polish) => polish::antichess_refusal(*error),
            _ => None,
        };
        own.unwrap_or_else(|| error.explain(language))
    }

    /// A player who has left the `@` out of a drop is shown it.
    fn explain_typed_error(
        &self,
        position: &Position,
        text: &str,
        error: &IllegalMove,
        language: Language,
    ) -> String {
        let (sentence, text) = (
            self.explain_error(error, language),
            bare_move(text).trim_end_matches(['+', '#']),
        );
        let parts = text.split_at_checked(text.len().saturating_sub(2));
        let drop =
            parts.and_then(|(man, to)| self.read_move(position, &[man, "@", to].concat()).ok());
        match (
            drop.map(|mv| self.record_move(position, mv, language)),
            language,
        ) {
            (None, _) => sentence,
            (Some(drop), Language::English) => {
                format!("{sentence} To drop one there, write {drop}.")
            }
            (Some(drop), Language::Polish) => {
                format!("{sentence} Aby dostawić tam bierkę, wpisz {drop}.")
            }
        }
    }

    fn explain_position_error(&self, error: &PositionError, language: Language) -> String {
        self.draws.explain_position_error(error, language)
    }

    fn reason_code(&self, reason: Ending) -> &'static str {
        reason.code()
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        let own = match language {
            Language::English => english::ending(reason, self.variant),
            Language::Polish => polish::ending(reason, self.variant),
        };
        own.map_or_else(|| self.draws.explain_reason(reason, language), String::from)
    }
}

impl Position {
    /// The one legal move that a text names.
    pub(super) fn resolve(&self, text: MoveText) -> Reading {
        self.check_in_play()?;
        if let MoveText::Drop(kind, to) = text {
            let drop = Move::drop(kind, to);
            return Ok(self.check(drop).map(|()| drop)?);
        }
        let check = |mv, may_castle| self.check_on_board(mv, may_castle);
        let found = text.resolve_by(&self.board, check);
        found.map(Into::into).map_err(|error| match error {
            ReadMoveError::Unreadable => ReadMoveError::Unreadable,
            ReadMoveError::Ambiguous(moves) => {
                ReadMoveError::Ambiguous(moves.into_iter().map(Into::into).collect())
            }
            ReadMoveError::Illegal(refusal) => self.in_own_terms(refusal).into(),
        })
    }

    /// An illegal move has no SAN, and is written in UCI.
    pub(super) fn append_san(&self, mv: Move, letters: Letters, out: &mut String) {
        if self.check(mv).is_err() {
            return out.push_str(&mv.to_string());
        }
        let letters = letters.of_men();
        if let Some(kind) = mv.dropped() {
            out.extend([letters[kind.index()], "@", &mv.to().to_string()]);
        } else {
            let may_move = |rival| {
                self.check_on_board(chess::Move::new(rival, mv.to()), false)
                    .is_ok()
            };
            let kind = self
                .board
                .men
                .at(mv.parts().from())
                .kind()
                .unwrap_or(Kind::Pawn);
            san::append_unmarked(&self.board, kind, mv.parts(), letters, false, may_move, out);
        }
        let after = self.after(mv);
        if after.outcome().is_some_and(|it| it.winner().is_some()) {
            out.push('#');
        } else if after.is_check() {
            out.push('+');
        }
    }
}
