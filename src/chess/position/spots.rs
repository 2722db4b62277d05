//! What playing a move needs to know of its two squares, looked up and not worked out.

use super::{keys, rights::EN_PASSANT_RANKS};
use crate::chess::{Bitboard, Square};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Spot {
    /// The square's bit, twice over to fill a vector.
    pub(super) bit: [u64; 2],
    /// The rights that a move from or to here may end.
    pub(super) rights: Bitboard,
    /// For either end of a pawn's double step, the squares from which it is taken en passant.
    pub(super) passers: u64,
    /// The shift that makes the square's bit the top one.
    pub(super) headroom: u32,
    /// By code, so that an empty square adds nothing and a move need not ask whether it captures.
    pub(super) keys: [u64; 16],
}

impl Spot {
    #[inline(always)]
    pub(super) fn of(square: Square) -> &'static Self {
        &SPOTS[square.index()]
    }

    const fn new(square: Square) -> Self {
        let (bit, file) = (1 << square.index(), square.file().index());
        let beside = 0b101 << file >> 1 & 0xff;
        Self {
            bit: [bit; 2],
            rights: EN_PASSANT_RANKS.with(square),
            headroom: 63 - square as u32,
            keys: keys::of_men_on(square),
            passers: match square.rank().index() {
                1 | 3 => beside << 24,
                4 | 6 => beside << 32,
                _ => 0,
            },
        }
    }
}

static SPOTS: [Spot; 64] = {
    let (mut spots, mut index) = ([Spot::new(Square::A1); 64], 0);
    while index < 64 {
        spots[index] = Spot::new(Square::ALL[index]);
        index += 1;
    }
    spots
};
