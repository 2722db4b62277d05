//! Positions, steps, refusals and endings as text.

mod position;
mod sanmill;
mod turn;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Blocked, Morris, Move, Position, PositionError, moves::Action};
use crate::{
    Language, Notation, Player, ReadMoveError,
    mlynek::{
        Ending, IllegalMove,
        notation::{moves, name, words},
    },
};

/// A position is written as in [`Mlynek`](crate::Mlynek), with `X` for a marked point. Words follow
/// where there is more to say, each for light (`w-`) or dark (`b-`):
///
/// | Word | Meaning |
/// | --- | --- |
/// | `w-takes:2` | light owes two captures |
/// | `w-gives:1` | light must give up one of its own men |
/// | `w-closed:d2-d3` | light's last step closed a mill, where there is [no going back](Morris::no_going_back) |
/// | `w-mills:a7,d7,g7` | the points of light's earlier mills, where [they count once](Morris::mills_count_once) |
/// | `placing` | the hands are empty, and the placing ends with the captures that are owed |
///
/// [Sanmill's text](Morris::read_sanmill) is read too.
///
/// A move is written `d2`, `d2-d3`, `xa1` or `pass`, and is read as freely as in `Mlynek`.
/// [`Referee::play_turn`](crate::Referee::play_turn) takes a whole turn, such as `d2-d3xa1`.
impl Notation for Morris {
    type PositionError = PositionError;

    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        if sanmill::is_meant(text) {
            return self.read_sanmill(text);
        }
        let position = position::read(self.board(), text)?;
        self.admit(&position)?;
        Ok(position)
    }

    fn write_position(&self, position: &Position) -> String {
        position::write(self.board(), position)
    }

    fn read_move(
        &self,
        position: &Position,
        text: &str,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        let mv = turn::read(self.board(), text)?;
        self.check_move(position, mv)?;
        Ok(mv)
    }

    /// Splits before each capture: `a1-a4xd2` into `a1-a4` and `xd2`. Two captures that are legal
    /// only the other way round change places.
    fn split_turn<'t>(&self, position: &Position, text: &'t str) -> Vec<&'t str> {
        turn::split(self, position, text)
    }

    fn write_move(&self, _: &Position, mv: Move) -> String {
        match mv.action() {
            Action::Go(step) => moves::write(self.board(), step),
            Action::Take(point) => format!("x{}", name(self.board(), point)),
            Action::Pass => turn::pass(self.board()).to_string(),
        }
    }

    fn player_code(&self, player: Player) -> &'static str {
        self.base.player_code(player)
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        self.base.player_name(player, language)
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        error.code()
    }

    fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
        self.base.explain_error(error, language)
    }

    /// Where a capture is owed and the man's point was typed alone, shows the capture.
    fn explain_typed_error(
        &self,
        position: &Position,
        text: &str,
        error: &IllegalMove,
        language: Language,
    ) -> String {
        let sentence = self.explain_error(error, language);
        match self.read_move(position, &format!("x{text}")) {
            Ok(capture) => {
                let capture = self.write_move(position, capture);
                format!("{sentence} {}", words::of(language).capture_hint(&capture))
            }
            Err(_) => sentence,
        }
    }

    fn explain_position_error(&self, error: &PositionError, language: Language) -> String {
        words::of(language).morris_position_error(*error)
    }

    fn reason_code(&self, reason: Ending) -> &'static str {
        reason.code()
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        match (reason, self.blocked()) {
            (Ending::Blocked, Blocked::Draws) => words::of(language).mover_blocked().into(),
            (Ending::Blocked, Blocked::Passes) => words::of(language).both_blocked().into(),
            _ => self.base.explain_reason(reason, language),
        }
    }
}
