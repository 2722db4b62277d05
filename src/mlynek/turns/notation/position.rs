//! The text of a position.

use alloc::{format, string::String, vec::Vec};

use super::MAX_TEXT;
use crate::{
    mlynek::{Board, Color, Point, PointSet, Position, PositionError, PositionField},
    text::typography::is_space,
};

/// How a point is written that Morris has marked.
pub(crate) const MARK: char = 'X';

pub(crate) fn write(board: &Board, position: &Position, marked: PointSet) -> String {
    let mut points = board.points().iter();
    let mut ranks = String::new();
    for length in board.rank_lengths() {
        if !ranks.is_empty() {
            ranks.push('/');
        }
        let symbol = |color| color_letter(color).to_ascii_uppercase();
        let empty = |point| if marked.contains(point) { MARK } else { '.' };
        let symbol_at = |point| position.color_at(point).map_or(empty(point), symbol);
        ranks.extend(points.by_ref().take(length).map(symbol_at));
    }
    let turn = color_letter(position.turn());
    let [dark, light] = Color::ALL.map(|color| position.in_hand(color));
    let (quiet_plies, move_number) = (position.quiet_plies(), position.move_number());
    format!("{ranks} {turn} {dark} {light} {quiet_plies} {move_number}")
}

/// Reads a position, without asking whether the numbers of men suit the rules.
pub(crate) fn read(board: &Board, text: &str) -> Result<Position, PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::TooLong { limit: MAX_TEXT });
    }
    let fields = fields(text);
    let [ranks, turn, dark_hand, light_hand, quiet_plies, move_number] = fields[..] else {
        let found = fields.len();
        return Err(PositionError::FieldCount { found });
    };
    let (dark, light) = read_ranks(board, ranks)?;
    let turn = read_color(turn).ok_or(PositionError::Turn)?;
    let dark_hand = read_number(dark_hand, PositionField::DarkInHand)?;
    let light_hand = read_number(light_hand, PositionField::LightInHand)?;
    let quiet_plies = read_number(quiet_plies, PositionField::QuietPlies)?;
    let move_number = read_number(move_number, PositionField::MoveNumber)?;
    Position::new(turn, dark, light)?
        .with_hands(dark_hand.into(), light_hand.into())?
        .with_counters(quiet_plies.into(), move_number.into())
}

pub(crate) fn fields(text: &str) -> Vec<&str> {
    text.split(is_space)
        .filter(|field| !field.is_empty())
        .collect()
}

pub(crate) fn color_letter(color: Color) -> char {
    ['b', 'w'][color.index()]
}

pub(crate) fn read_color(text: &str) -> Option<Color> {
    match text {
        "b" => Some(Color::Dark),
        "w" => Some(Color::Light),
        _ => None,
    }
}

fn read_ranks(board: &Board, text: &str) -> Result<(PointSet, PointSet), PositionError> {
    if let Some(symbol) = text.chars().find(|symbol| !"BW./".contains(*symbol)) {
        return Err(PositionError::Symbol { symbol });
    }
    let (expected, found) = (board.rank_lengths().count(), text.split('/').count());
    if expected != found {
        return Err(PositionError::RankCount { expected, found });
    }
    let lengths = board.rank_lengths().zip(text.split('/').map(str::len));
    for (rank, (expected, found)) in (1..).zip(lengths) {
        if expected != found {
            return Err(PositionError::RankLength {
                rank,
                expected,
                found,
            });
        }
    }
    Ok((points_with(text, 'B'), points_with(text, 'W')))
}

/// The points that show `symbol` in the text of the ranks.
pub(crate) fn points_with(ranks: &str, symbol: char) -> PointSet {
    let symbols = ranks.chars().filter(|&other| other != '/').enumerate();
    let found = symbols.filter(|&(_, other)| other == symbol);
    found.map(|(index, _)| Point::at(index)).collect()
}

fn read_number(text: &str, field: PositionField) -> Result<u16, PositionError> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(PositionError::NotANumber { field });
    }
    text.parse()
        .map_err(|_| PositionError::OutOfRange { field })
}
