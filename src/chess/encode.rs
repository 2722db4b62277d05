//! Chess as numbers, for learning.

use alloc::{vec, vec::Vec};

use super::{CastlingSide, Chess, Color, File, Kind, Move, Position, Square};
use crate::{Encode, MoveList, Permutation, WrongLength, cpu::dispatch};

const THEIR_MEN: usize = Kind::ALL.len();
const CASTLING_ROOKS: usize = 12;
const EN_PASSANT: usize = 13;
const CLOCK: usize = 14;
const ONES: usize = 15;
const PLANES: usize = 16;

/// AlphaZero's 4,672 actions, and 16 planes of 8 by 8. Black sees the ranks reversed.
///
/// The mask allocates only where a [`MoveList`] would, in a position that no game reaches.
impl Encode for Chess {
    #[inline]
    fn action_count(&self) -> usize {
        ACTIONS
    }

    #[inline]
    fn encode_move(&self, position: &Position, mv: Move) -> Option<usize> {
        position.is_legal(mv).then(|| number(position, mv))
    }

    #[inline]
    fn decode_move(&self, position: &Position, action: usize) -> Option<Move> {
        legal_move(position, action)
    }

    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        [PLANES, 8, 8]
    }

    #[inline]
    fn write_planes(&self, position: &Position, planes: &mut [f32]) -> Result<(), WrongLength> {
        WrongLength::check(planes, PLANES * 64)?;
        fill_planes(position, planes.as_chunks_mut().0);
        Ok(())
    }

    #[inline]
    fn write_mask(&self, position: &Position, mask: &mut [bool]) -> Result<(), WrongLength> {
        WrongLength::check(mask, ACTIONS)?;
        fill_mask(position, mask);
        Ok(())
    }

    fn symmetries(&self) -> Vec<Permutation> {
        let mirror = Permutation::from_sources(self, mirrored, |square| square ^ 7);
        vec![Permutation::identity(self), mirror]
    }

    #[inline]
    fn has_symmetries(&self, position: &Position) -> bool {
        position.castling_rights().is_empty()
    }
}

dispatch! {
    fn fill_planes(position: &Position, planes: &mut [[f32; 64]]) = |_| {
        let (planes, us) = (&mut planes[..PLANES], position.turn());
        planes[..CLOCK].as_flattened_mut().fill(0.0);
        planes[CLOCK].fill(position.halfmove_clock() as f32 / 100.0);
        planes[ONES].fill(1.0);
        let mut mark = |plane: usize, square| planes[plane][seen_by(us, square).index()] = 1.0;
        // One loop, since the end of each is mispredicted.
        for square in position.occupied() {
            let kind = position.men.at(square).kind().map_or(0, Kind::index);
            let is_theirs = position.by_color(!us).contains(square);
            mark(kind + usize::from(is_theirs) * THEIR_MEN, square);
        }
        for rook in position.castling_rights().rooks() {
            mark(CASTLING_ROOKS, rook);
        }
        if let Some(square) = position.en_passant() {
            mark(EN_PASSANT, square);
        }
    }, registers: true;
}

dispatch! {
    fn fill_mask(position: &Position, mask: &mut [bool]) = |_| {
        let mut moves = MoveList::new();
        position.generate(&mut moves);
        mask.fill(false);
        for &mv in &moves {
            mask[number(position, mv)] = true;
        }
    }, registers: true;
}

/// A square as a player sees it, and back again.
#[inline(always)]
fn seen_by(player: Color, square: Square) -> Square {
    Square::wrapping(square as u32 ^ (player as u32 * 56))
}

/// The number of a move is `64 * way + origin`, for 73 ways to leave a square.
const ACTIONS: usize = 64 * WAYS.len();

/// The ways before this are a queen's and a knight's.
const FIRST_UNDERPROMOTION: usize = 64;

/// The files and ranks that a move crosses, as its player sees it, and what other than a queen a
/// pawn becomes.
type Way = (i8, i8, Option<Kind>);

const WAYS: [Way; 73] = {
    #[rustfmt::skip]
    const LINES: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    #[rustfmt::skip]
    const LEAPS: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let mut ways = [(0, 0, None); 73];
    let mut index = 0;
    while index < ways.len() {
        ways[index] = if index < 56 {
            let ((files, ranks), distance) = (LINES[index / 7], index as i8 % 7 + 1);
            (files * distance, ranks * distance, None)
        } else if index < FIRST_UNDERPROMOTION {
            (LEAPS[index - 56].0, LEAPS[index - 56].1, None)
        } else {
            let place = index - FIRST_UNDERPROMOTION;
            (place as i8 % 3 - 1, 1, Kind::from_index(place / 3 + 1))
        };
        index += 1;
    }
    ways
};

/// The numbers of White's moves without a promotion, by [`Move::bits`].
static NUMBERS: [u16; 64 * 64] = {
    let mut numbers = [0; 64 * 64];
    let mut action = 0;
    while action < 64 * FIRST_UNDERPROMOTION {
        let ((files, ranks, _), from) = (WAYS[action / 64], Square::wrapping(action as u32));
        if let Some(to) = from.offset(files, ranks) {
            numbers[Move::new(from, to).bits() as usize] = action as u16;
        }
        action += 1;
    }
    numbers
};

/// The number of a legal move.
#[inline(always)]
fn number(position: &Position, mut mv: Move) -> usize {
    if position.is_chess960() {
        mv = in_standard_spelling(position, mv);
    }
    if position.turn() == Color::Black {
        mv = mv.color_swapped();
    }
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

fn legal_move(position: &Position, action: usize) -> Option<Move> {
    let ((files, ranks, underpromotion), us) = (*WAYS.get(action / 64)?, position.turn());
    let from = Square::ALL[action % 64];
    let to = from.offset(files, ranks)?;
    let mut mv = Move::new(seen_by(us, from), seen_by(us, to));
    if position.by_kind(Kind::Pawn).contains(mv.from()) && mv.to().rank() == (!us).back_rank() {
        mv = mv.with_promotion(underpromotion.unwrap_or(Kind::Queen));
    }
    let is_meant = |&mv: &Move| position.is_legal(mv) && number(position, mv) == action;
    let castling = || position.castling_move(CastlingSide::of(from, to));
    let plain = Some(mv).filter(is_meant);
    plain.or_else(|| castling().filter(is_meant))
}

/// The action that does the same with left and right exchanged.
fn mirrored(action: usize) -> usize {
    let (files, ranks, underpromotion) = WAYS[action / 64];
    let image = (-files, ranks, underpromotion);
    let index = WAYS.iter().position(|&other| other == image);
    64 * index.expect("every way has its image") + ((action % 64) ^ 7)
}
