//! The text of a position: that of whole turns, with marks and further words.

use alloc::{format, string::String, vec::Vec};

use crate::{
    mlynek::{
        Board, Color, PointSet,
        morris::{Move, Position, PositionError, moves::Action, position::Extras},
        turns::notation::{moves, name, position as plain},
    },
    text::typography::is_dash,
};

/// Room for the names of all points twice. Longer texts are refused unread.
const MAX_TEXT: usize = 2048;
const PLAIN_FIELDS: usize = 6;
const ENDS_PLACING: &str = "placing";

pub(super) fn write(board: &Board, position: &Position) -> String {
    let mut text = plain::write(board, &position.men, position.marked());
    for (color, side) in [(Color::Dark, 'b'), (Color::Light, 'w')] {
        match position.captures_owed(color) {
            0 => {}
            men if position.takes_own_men(color) => text += &format!(" {side}-gives:{men}"),
            men => text += &format!(" {side}-takes:{men}"),
        }
        if let Some(Action::Go(step)) = position.last_mill_step(color).map(Move::action) {
            text += &format!(" {side}-closed:{}", moves::write(board, step));
        }
        let mills = position.earlier_mills(color).iter();
        let names: Vec<_> = mills.map(|point| name(board, point)).collect();
        if !names.is_empty() {
            text += &format!(" {side}-mills:{}", names.join(","));
        }
    }
    if position.extras.ends_placing {
        text.extend([" ", ENDS_PLACING]);
    }
    text
}

/// Reads a position, without asking whether it suits the rules.
pub(super) fn read(board: &Board, text: &str) -> Result<Position, PositionError> {
    let fields = fields(text)?;
    let (first, words) = fields.split_at(fields.len().min(PLAIN_FIELDS));
    let men = plain::read(board, &first.join(" ").replace(plain::MARK, "."))?;

    let mut extras = Extras {
        marked: plain::points_with(first[0], plain::MARK),
        ..Extras::default()
    };
    for (field, word) in (PLAIN_FIELDS + 1..).zip(words) {
        read_word(board, word, &mut extras).ok_or(PositionError::Field { field })?;
    }
    Position::assemble(men, extras)
}

pub(super) fn fields(text: &str) -> Result<Vec<&str>, PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::TooLong { limit: MAX_TEXT });
    }
    Ok(plain::fields(text))
}

/// `None` if the word is malformed, or says again what an earlier one said.
fn read_word(board: &Board, word: &str, extras: &mut Extras) -> Option<()> {
    fn set_once<T: Default + PartialEq>(slot: &mut T, value: T) -> Option<()> {
        (core::mem::replace(slot, value) == T::default()).then_some(())
    }
    if word == ENDS_PLACING {
        return set_once(&mut extras.ends_placing, true);
    }
    let (side, rest) = word.split_once(is_dash)?;
    let side = plain::read_color(side)?.index();
    let count = |text: &str| text.parse().ok().filter(|&men: &i8| men > 0);
    match rest.split_once(':')? {
        ("takes", men) => set_once(&mut extras.owed[side], count(men)?),
        ("gives", men) => set_once(&mut extras.owed[side], -count(men)?),
        ("closed", step) => {
            let (from, to) = step.split_once(is_dash)?;
            let step = Move::step(board.point(from)?, board.point(to)?);
            set_once(&mut extras.last_mill_step[side], Some(step))
        }
        ("mills", names) => {
            let points: Option<PointSet> = names.split(',').map(|name| board.point(name)).collect();
            set_once(&mut extras.earlier_mills[side], points?)
        }
        _ => None,
    }
}
