//! The moves that lead to one point of a game.
//!
//! JavaScript owns the game, and can make its line again at any time. Unlike a referee, a line may
//! go on past a draw, and may hold null moves.

use plansza::{Game, Language, Notation, ReadMoveError, RefusalKind};
use wasm_bindgen::prelude::*;

use super::{
    border::{NULL_MOVE, Ply, Position, Record, Referee, Rules},
    errors::{Result, error, illegal, refused},
};
use crate::game;

#[wasm_bindgen]
pub struct Line {
    pub(crate) rules: Rules,
    /// One more than there are plies.
    pub(crate) positions: Vec<Position>,
    pub(crate) plies: Vec<Ply>,
}

#[wasm_bindgen]
impl Line {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, start: Option<String>, language: &str) -> Result<Self> {
        let (rules, language) = (game::read_rules(rules)?, super::border::language(language)?);
        let start = start.map_or_else(|| Ok(rules.start()), |text| rules.read_position(&text));
        let explain = |cause| rules.explain_position_error(&cause, language);
        let start = start.map_err(|cause| error("bad-position", &explain(cause)))?;
        Ok(Self {
            rules,
            positions: vec![start],
            plies: Vec::new(),
        })
    }

    /// Takes back all but the first `kept` plies, and plays those of a list.
    pub fn replay(&mut self, kept: usize, plies: &str) -> Result<()> {
        self.truncate(kept);
        (plies.lines()).try_for_each(|text| self.push(text, Language::English))
    }
}

impl Line {
    pub fn position(&self) -> &Position {
        &self.positions[self.plies.len()]
    }

    pub fn truncate(&mut self, plies: usize) {
        self.plies.truncate(plies);
        self.positions.truncate(plies + 1);
    }

    pub fn push(&mut self, text: &str, language: Language) -> Result<()> {
        if self.plies.len() >= Referee::MAX_MOVES {
            return Err(refused(&self.rules, &RefusalKind::TooLong.into(), language));
        }
        let (ply, after) = if text == NULL_MOVE && game::HAS_NULL_MOVES {
            let sentence = match language {
                Language::Polish => "Teraz nie można opuścić ruchu.",
                _ => "A null move cannot be played here.",
            };
            let after = game::after_null_move(self.position());
            (None, after.ok_or_else(|| error("null-move", &sentence))?)
        } else {
            let mv = self.rules.read_move(self.position(), text);
            let mv = mv.map_err(|cause| self.refuse(text, cause, language))?;
            let mut after = *self.position();
            self.rules.play_unchecked(&mut after, mv);
            (Some(mv), after)
        };
        self.plies.push(ply);
        self.positions.push(after);
        Ok(())
    }

    #[cold]
    fn refuse(
        &self,
        text: &str,
        cause: ReadMoveError<<Rules as Game>::Move, <Rules as Game>::MoveError>,
        language: Language,
    ) -> JsValue {
        let (rules, position) = (&self.rules, self.position());
        let kind = match cause {
            ReadMoveError::Illegal(cause) => {
                let sentence = rules.explain_typed_error(position, text, &cause, language);
                let squares = game::squares_of(rules, cause);
                return illegal(rules.error_code(&cause), &sentence, &squares);
            }
            ReadMoveError::Ambiguous(moves) => {
                let write = |&mv| rules.record_move(position, mv, language);
                RefusalKind::Ambiguous(moves.iter().map(write).collect())
            }
            _ => RefusalKind::Unreadable,
        };
        refused(rules, &kind.into(), language)
    }

    /// A referee that has played the moves since the last null move.
    pub fn referee(&self) -> Result<Referee> {
        let first = (self.plies.iter().rposition(Option::is_none)).map_or(0, |index| index + 1);
        let moves = self.plies[first..].iter().flatten().copied();
        let referee = Referee::from_record(self.rules.clone(), self.positions[first], moves, None);
        referee.map_err(|cause| error("bad-record", &cause))
    }

    /// The same, once the game has ended as the tags `Result` and `Termination` say.
    pub fn ended_referee(&self, result: &str, termination: &str) -> Result<Referee> {
        let mut record = Record::from_referee(&self.referee()?);
        for (name, value) in [("Result", result), ("Termination", termination)] {
            (record.set_tag(name, value)).map_err(|cause| error("bad-edit", &cause))?;
        }
        game::to_referee(&record, &self.rules)
    }
}
