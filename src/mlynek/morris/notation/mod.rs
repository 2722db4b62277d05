//! Positions, steps, refusals and endings as text.

mod position;
mod sanmill;

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{Blocked, Morris, Move, Position, PositionError, moves::Action};
use crate::{
    Language, Notation, Player, ReadMoveError,
    mlynek::{
        Board, Ending, IllegalMove,
        turns::notation::{
            moves::{self, is_capture_sign},
            name, shared_words,
        },
        words,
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
        if sanmill::is_sanmill_text(text) {
            return self.read_sanmill(text);
        }
        let position = position::read(self.board(), text)?;
        self.validate_position(&position)?;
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
        let mv = read_step(self.board(), text)?;
        self.check_move(position, mv)?;
        Ok(mv)
    }

    /// Splits before each capture: `a1-a4xd2` into `a1-a4` and `xd2`. Two captures that are legal
    /// only the other way round change places.
    fn split_turn<'t>(&self, position: &Position, text: &'t str) -> Vec<&'t str> {
        let Some(mut rest) = moves::bare(text) else {
            return vec![text];
        };
        let mut parts = Vec::new();
        while let Some(start @ 1..) = rest.rfind(is_capture_sign) {
            parts.push(&rest[start..]);
            rest = &rest[..start];
        }
        parts.push(rest);
        parts.reverse();

        // A whole turn names its two captures in the order of the alphabet.
        let steps = parts.iter().map(|part| read_step(self.board(), part));
        if let [_, _, _] = parts[..]
            && let Ok(steps) = steps.collect::<Result<Vec<_>, _>>()
            && self.check_steps(position, &steps).is_err()
            && self
                .check_steps(position, &[steps[0], steps[2], steps[1]])
                .is_ok()
        {
            parts.swap(1, 2);
        }
        parts
    }

    fn write_move(&self, _: &Position, mv: Move) -> String {
        match mv.action() {
            Action::Go(step) => moves::write(self.board(), step),
            Action::Take(point) => format!("x{}", name(self.board(), point)),
            Action::Pass => pass(self.board()).to_string(),
        }
    }

    fn record_turn(&self, position: &Position, turn: &[Move], _: Language) -> String {
        turn.iter()
            .map(|&mv| self.write_move(position, mv))
            .collect()
    }

    shared_words!();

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
                let hint = words::of(language).capture_hint;
                format!("{sentence} {hint} {capture}.")
            }
            Err(_) => sentence,
        }
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        match (reason, self.blocked()) {
            (Ending::Blocked, Blocked::Draws) => words::of(language).mover_blocked.into(),
            (Ending::Blocked, Blocked::Passes) => words::of(language).both_blocked.into(),
            _ => (words::of(language).ending)(reason, self.repetition_limit()),
        }
    }
}

const PASS: &str = "pass";
/// For a custom board that has a point named `pass`.
const PASS_SIGN: &str = "--";

fn pass(board: &Board) -> &'static str {
    board.point(PASS).map_or(PASS, |_| PASS_SIGN)
}

/// The step that a text names, legal or not.
fn read_step(board: &Board, text: &str) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
    let text = moves::bare(text).ok_or(ReadMoveError::Unreadable)?;
    if text.eq_ignore_ascii_case(pass(board)) || text == PASS_SIGN {
        return Ok(Move::PASS);
    }
    let (step, taken) = moves::read(board, text).ok_or(ReadMoveError::Unreadable)?;
    match (step, &taken[..]) {
        (Some(step), []) => Ok(Move::going(step)),
        (None, &[man]) => Ok(Move::take(man)),
        _ => Err(IllegalMove::OneStepAtATime.into()),
    }
}
