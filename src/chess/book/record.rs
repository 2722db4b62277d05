//! The sixteen bytes of an entry, and the way they spell a move.

use crate::chess::{CastlingSide, Kind, Move, Position, Square};

/// An entry as it is stored: big-endian, and in the order of the keys.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) key: u64,
    pub(super) mv: u16,
    pub(super) weight: u16,
    pub(super) learn: u32,
}

impl Record {
    pub(super) const SIZE: usize = 16;

    pub(super) fn from_bytes(bytes: [u8; Self::SIZE]) -> Self {
        let bits = u128::from_be_bytes(bytes);
        Self {
            key: (bits >> 64) as u64,
            mv: (bits >> 48) as u16,
            weight: (bits >> 32) as u16,
            learn: bits as u32,
        }
    }

    pub(super) fn to_bytes(self) -> [u8; Self::SIZE] {
        let low = u64::from(self.mv) << 48 | u64::from(self.weight) << 32 | u64::from(self.learn);
        (u128::from(self.key) << 64 | u128::from(low)).to_be_bytes()
    }
}

/// Six bits of target, six of origin, and a promotion from 1 for a knight to 4 for a queen.
///
/// The move is legal. Castling is always the king taking its rook.
pub(super) fn encode_move(position: &Position, mv: Move) -> u16 {
    let to = position
        .castling_of(mv)
        .map_or(mv.to(), |castling| castling.rook);
    let promotion = mv.promotion().map_or(0, Kind::index);
    (promotion << 12 | mv.from().index() << 6 | to.index()) as u16
}

/// The legal move that the bits spell, if any. Some books castle with `e1g1`, which is read too.
pub(super) fn decode_move(position: &Position, bits: u16) -> Option<Move> {
    let bits = u32::from(bits);
    let (from, to) = (Square::wrapping(bits >> 6), Square::wrapping(bits));
    let (us, side) = (position.turn(), CastlingSide::of(from, to));
    let mv = match bits as usize >> 12 & 7 {
        0 if from == position.king(us) && position.castling_rook(us, side) == Some(to) => {
            position.castling_move(side)?
        }
        0 => Move::new(from, to),
        promotion => Move::new(from, to).with_promotion(*Kind::ALL.get(promotion)?),
    };
    position.is_legal(mv).then_some(mv)
}
