//! Reading a step, and splitting a whole turn into steps.

use alloc::{vec, vec::Vec};

use crate::{
    ReadMoveError,
    mlynek::{
        Board, IllegalMove,
        morris::{Morris, Move, Position},
        notation::moves::{self, is_capture_sign},
    },
};

const PASS: &str = "pass";
/// For a custom board that has a point named `pass`.
const PASS_SIGN: &str = "--";

pub(super) fn pass(board: &Board) -> &'static str {
    board.point(PASS).map_or(PASS, |_| PASS_SIGN)
}

/// The step that a text names, legal or not.
pub(super) fn read(board: &Board, text: &str) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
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

pub(super) fn split<'t>(rules: &Morris, position: &Position, text: &'t str) -> Vec<&'t str> {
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
    let steps = parts.iter().map(|part| read(rules.board(), part));
    if let [_, _, _] = parts[..]
        && let Ok(steps) = steps.collect::<Result<Vec<_>, _>>()
        && rules.check_steps(position, &steps).is_err()
        && rules
            .check_steps(position, &[steps[0], steps[2], steps[1]])
            .is_ok()
    {
        parts.swap(1, 2);
    }
    parts
}
