//! The text of a move.

use alloc::string::String;

use smallvec::SmallVec;

use super::{MAX_TEXT, name};
use crate::{
    mlynek::{Board, Move, Point},
    text::{
        bare_move,
        typography::{is_dash, is_space},
    },
};

/// PlayOK numbers the points of this many, and of no other board.
const PLAY_OK_POINTS: usize = 24;

/// The men that a text takes, in its order.
pub(crate) type Captures = SmallVec<[Point; 8]>;

pub(crate) fn write(board: &Board, mv: Move) -> String {
    let mut text = String::with_capacity(11);
    if let Some(from) = mv.from() {
        text.extend([name(board, from), "-"]);
    }
    text.push_str(name(board, mv.to()));
    let mut men = mv.captures().iter().map(|man| name(board, man));
    let (one, other) = (men.next(), men.next());
    let taken = [one.min(other), one.max(other)];
    text.extend(taken.into_iter().flatten().flat_map(|man| ["x", man]));
    text
}

/// A text without its number and marks, or `None` if it is too long to be a move.
pub(crate) fn bare(text: &str) -> Option<&str> {
    (text.len() <= MAX_TEXT).then(|| bare_move(text))
}

pub(crate) fn is_capture_sign(symbol: char) -> bool {
    matches!(symbol, 'x' | 'X' | '×' | ':')
}

/// The step that a [`bare`] text names and the men that it takes, of which one may be missing.
/// The position plays no part.
pub(crate) fn read(board: &Board, text: &str) -> Option<(Option<Move>, Captures)> {
    let mut parts = text.split(is_capture_sign);
    let step = parts.next()?.trim_matches(is_space);
    let taken: Captures = parts
        .map(|part| read_point(board, part))
        .collect::<Option<_>>()?;
    if step.is_empty() && !taken.is_empty() {
        return Some((None, taken));
    }
    Some((Some(read_step(board, step)?), taken))
}

fn read_step(board: &Board, text: &str) -> Option<Move> {
    if let Some((from, to)) = text.split_once(is_dash) {
        return Some(Move::step(read_point(board, from)?, read_point(board, to)?));
    }
    if let Some(to) = board.point(text).or_else(|| read_number(board, text)) {
        return Some(Move::place(to));
    }
    // A custom board's names may run together in several ways, and then the text names no move.
    let steps = text.char_indices().filter_map(|(index, symbol)| {
        let (from, to) = (!is_space(symbol)).then(|| text.split_at(index))?;
        Some(Move::step(read_name(board, from)?, read_name(board, to)?))
    });
    let mut readings = steps.chain(read_name(board, text).map(Move::place));
    readings.next().filter(|_| readings.next().is_none())
}

fn read_point(board: &Board, text: &str) -> Option<Point> {
    read_number(board, text.trim_matches(is_space)).or_else(|| read_name(board, text))
}

/// A name in either case, with spaces anywhere.
fn read_name(board: &Board, text: &str) -> Option<Point> {
    let typed = text.chars().filter(|&symbol| !is_space(symbol));
    let typed = typed.map(|symbol| symbol.to_ascii_lowercase());
    board.point(text).or_else(|| {
        board.points().iter().find(|&point| {
            let name = name(board, point).chars();
            typed
                .clone()
                .eq(name.map(|symbol| symbol.to_ascii_lowercase()))
        })
    })
}

/// A PlayOK number. A space inside it is not skipped, since `1 2` may well mean `1-2`.
fn read_number(board: &Board, text: &str) -> Option<Point> {
    if board.points().len() != PLAY_OK_POINTS || text.starts_with('+') {
        return None;
    }
    match text.parse() {
        Ok(number @ 1..=PLAY_OK_POINTS) => Point::from_index(number - 1),
        _ => None,
    }
}
