//! The number of a move: `64 * way + origin`, for 73 ways to leave a square.

use super::seen_by;
use crate::chess::{CastlingSide, Color, File, Kind, Move, Position, Square};

pub(super) const COUNT: usize = 64 * WAYS.len();

/// The ways before this are a queen's and a knight's.
const FIRST_UNDERPROMOTION: usize = 64;

/// How far a move goes, as its player sees it, and what other than a queen a pawn becomes.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    files: i8,
    ranks: i8,
    underpromotion: Option<Kind>,
}

const WAYS: [Way; 73] = {
    #[rustfmt::skip]
    const LINES: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    #[rustfmt::skip]
    const LEAPS: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let mut ways = [Way::new(0, 0, None); 73];
    let mut index = 0;
    while index < ways.len() {
        ways[index] = if index < 56 {
            let ((files, ranks), distance) = (LINES[index / 7], index as i8 % 7 + 1);
            Way::new(files * distance, ranks * distance, None)
        } else if index < FIRST_UNDERPROMOTION {
            Way::new(LEAPS[index - 56].0, LEAPS[index - 56].1, None)
        } else {
            let place = index - FIRST_UNDERPROMOTION;
            Way::new(place as i8 % 3 - 1, 1, Kind::from_index(place / 3 + 1))
        };
        index += 1;
    }
    ways
};

impl Way {
    const fn new(files: i8, ranks: i8, underpromotion: Option<Kind>) -> Self {
        Self {
            files,
            ranks,
            underpromotion,
        }
    }
}

/// The numbers of White's moves without a promotion, by [`Move::bits`].
static NUMBERS: [u16; 64 * 64] = {
    let mut numbers = [0; 64 * 64];
    let mut action = 0;
    while action < 64 * FIRST_UNDERPROMOTION {
        let (way, from) = (WAYS[action / 64], Square::ALL[action % 64]);
        if let Some(to) = from.offset(way.files, way.ranks) {
            numbers[Move::new(from, to).bits() as usize] = action as u16;
        }
        action += 1;
    }
    numbers
};

/// The number of a legal move.
#[inline(always)]
pub(super) fn number(position: &Position, mv: Move) -> usize {
    let mv = if position.is_chess960() {
        in_standard_spelling(position, mv)
    } else {
        mv
    };
    let mv = match position.turn() {
        Color::White => mv,
        Color::Black => mv.color_swapped(),
    };
    match mv.promotion() {
        None | Some(Kind::Queen) => NUMBERS[usize::from(mv.bits()) % NUMBERS.len()].into(),
        Some(kind) => {
            let side = mv.to().file().index() + 1 - mv.from().file().index();
            64 * (FIRST_UNDERPROMOTION + 3 * (kind.index() - 1) + side) + mv.from().index()
        }
    }
}

/// A Chess960 castling that standard chess has too takes the same number, since the planes do
/// not tell the two games apart.
fn in_standard_spelling(position: &Position, mv: Move) -> Move {
    match position.castling_of(mv) {
        Some(castling)
            if castling.king.file() == File::E
                && matches!(castling.rook.file(), File::A | File::H) =>
        {
            castling.to_move(false)
        }
        _ => mv,
    }
}

pub(super) fn legal_move(position: &Position, action: usize) -> Option<Move> {
    let (way, us) = (WAYS.get(action / 64)?, position.turn());
    let from = Square::ALL[action % 64];
    let to = from.offset(way.files, way.ranks)?;
    let mut mv = Move::new(seen_by(us, from), seen_by(us, to));
    if position.by_kind(Kind::Pawn).contains(mv.from()) && mv.to().rank() == (!us).back_rank() {
        mv = mv.with_promotion(way.underpromotion.unwrap_or(Kind::Queen));
    }
    let is_meant = |&mv: &Move| position.is_legal(mv) && number(position, mv) == action;
    let castling = || position.castling_move(CastlingSide::of(from, to));
    Some(mv)
        .filter(is_meant)
        .or_else(|| castling().filter(is_meant))
}

/// The action that does the same with left and right exchanged.
pub(super) fn mirrored(action: usize) -> usize {
    let way = WAYS[action / 64];
    let image = Way::new(-way.files, way.ranks, way.underpromotion);
    let index = WAYS.iter().position(|&other| other == image);
    64 * index.expect("every way has its image") + ((action % 64) ^ 7)
}
