//! Chess as numbers, for learning.

mod actions;

use alloc::{vec, vec::Vec};

use super::{Chess, Color, Kind, Move, Position, Square};
use crate::{Encode, MoveList, Permutation, WrongLength};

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
        actions::COUNT
    }

    #[inline]
    fn encode_move(&self, position: &Position, mv: Move) -> Option<usize> {
        position.is_legal(mv).then(|| actions::number(position, mv))
    }

    #[inline]
    fn decode_move(&self, position: &Position, action: usize) -> Option<Move> {
        actions::legal_move(position, action)
    }

    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        [PLANES, 8, 8]
    }

    fn write_planes(&self, position: &Position, planes: &mut [f32]) -> Result<(), WrongLength> {
        WrongLength::check(planes, PLANES * 64)?;
        let (planes, us) = (planes.as_chunks_mut::<64>().0, position.turn());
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
        Ok(())
    }

    fn write_mask(&self, position: &Position, mask: &mut [bool]) -> Result<(), WrongLength> {
        WrongLength::check(mask, actions::COUNT)?;
        mask.fill(false);
        let mut moves = MoveList::new();
        position.generate(&mut moves);
        for &mv in &moves {
            mask[actions::number(position, mv)] = true;
        }
        Ok(())
    }

    fn symmetries(&self) -> Vec<Permutation> {
        let mirror = Permutation::from_sources(self, actions::mirrored, |square| square ^ 7);
        vec![Permutation::identity(self), mirror]
    }

    #[inline]
    fn has_symmetries(&self, position: &Position) -> bool {
        position.castling_rights().is_empty()
    }
}

/// A square as a player sees it, and back again.
#[inline(always)]
fn seen_by(player: Color, square: Square) -> Square {
    Square::wrapping(square as u32 ^ (player as u32 * 56))
}
