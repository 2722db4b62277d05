//! The text of a move.

use alloc::string::String;

use super::{MAX_TEXT, name};
use crate::{
    mlynek::{Board, Move, Point},
    text::typography::is_dash,
};

/// PlayOK numbers the points of this many, and of no other board.
const PLAY_OK_POINTS: usize = 24;

pub(super) fn write(board: &Board, mv: Move) -> String {
    let mut text = String::with_capacity(11);
    if let Some(from) = mv.from() {
        text.extend([name(board, from), "-"]);
    }
    text.push_str(name(board, mv.to()));
    let mut men = mv.captures().iter().map(|man| name(board, man));
    let mut taken = [men.next(), men.next()];
    taken.sort_unstable();
    text.extend(taken.into_iter().flatten().flat_map(|man| ["x", man]));
    text
}

/// The step that a text names, and the men that it takes. The position plays no part.
pub(super) fn read(board: &Board, text: &str) -> Option<(Move, [Option<Point>; 2])> {
    if text.len() > MAX_TEXT {
        return None;
    }
    let mut parts = text.split(['x', 'X', '×', ':']);
    let step = read_step(board, parts.next()?.trim())?;
    let mut taken = [None; 2];
    for (index, part) in parts.enumerate() {
        *taken.get_mut(index)? = Some(read_point(board, part)?);
    }
    Some((step, taken))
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
        let (from, to) = (!symbol.is_whitespace()).then(|| text.split_at(index))?;
        Some(Move::step(read_name(board, from)?, read_name(board, to)?))
    });
    let mut readings = steps.chain(read_name(board, text).map(Move::place));
    readings.next().filter(|_| readings.next().is_none())
}

fn read_point(board: &Board, text: &str) -> Option<Point> {
    read_number(board, text.trim()).or_else(|| read_name(board, text))
}

/// A name in either case, with spaces anywhere.
fn read_name(board: &Board, text: &str) -> Option<Point> {
    let typed = text.chars().filter(|symbol| !symbol.is_whitespace());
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
