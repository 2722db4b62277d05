//! The three kinds of step, each numbered so that a set of them is one word.

use crate::{
    game::move_list::Refill,
    mlynek::{Move, Point, PointSet, board::Page},
};

/// A family of up to 64 steps.
pub(super) trait Steps: Copy {
    const FROM_HAND: bool = false;

    /// The lowest step of a set that is not empty: its move, and the points that the man leaves
    /// and lands on.
    fn lowest(self, set: u64) -> (Move, PointSet);

    /// Lists the moves of a set.
    fn list(self, set: u64, moves: &mut Refill<'_, Move>);
}

/// Placements, numbered by the point they land on.
#[derive(Clone, Copy)]
pub(super) struct Placements;

impl Steps for Placements {
    const FROM_HAND: bool = true;

    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, PointSet) {
        let to = Point::at(set.trailing_zeros() as usize);
        (Move::place(to), PointSet((set & set.wrapping_neg()) as u32))
    }

    #[inline(always)]
    fn list(self, set: u64, moves: &mut Refill<'_, Move>) {
        list_points(PointSet(set as u32), moves, Move::place);
    }
}

/// The flights of one man, numbered by the point they land on.
#[derive(Clone, Copy)]
pub(super) struct Flights(pub(super) Point);

impl Steps for Flights {
    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, PointSet) {
        let (placement, landing) = Placements.lowest(set);
        (Move::step(self.0, placement.to()), landing ^ self.0)
    }

    #[inline(always)]
    fn list(self, set: u64, moves: &mut Refill<'_, Move>) {
        list_points(
            PointSet(set as u32),
            moves,
            #[inline(always)]
            |to| Move::step(self.0, to),
        );
    }
}

/// Slides, numbered by their edge.
impl Steps for &Page {
    #[inline(always)]
    fn lowest(self, set: u64) -> (Move, PointSet) {
        let edge = set.trailing_zeros() as usize % self.moves.len();
        (self.moves[edge], self.ends[edge])
    }

    #[inline(always)]
    fn list(self, mut set: u64, moves: &mut Refill<'_, Move>) {
        while set != 0 {
            moves.push(self.lowest(set).0);
            set &= set - 1;
        }
    }
}

/// For each value of a byte, the numbers of its set bits, and then zeros.
static SET_BITS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut slot) = (byte as u8, 0);
        while rest != 0 {
            table[byte][slot] = rest.trailing_zeros();
            rest &= rest - 1;
            slot += 1;
        }
        byte += 1;
    }
    table
};

/// Lists a move for each of some points. It goes a byte at a time, since the end of a loop over
/// the points would be mispredicted.
#[inline(always)]
pub(crate) fn list_points<M: Copy>(
    points: PointSet,
    moves: &mut Refill<'_, M>,
    move_for: impl Fn(Point) -> M,
) {
    for (number, byte) in points.0.to_le_bytes().into_iter().enumerate() {
        // Only a large board has points in the last byte.
        if number == 3 && byte == 0 {
            break;
        }
        let bits = SET_BITS[usize::from(byte)];
        let batch = bits.map(
            #[inline(always)]
            |bit| move_for(Point::at(8 * number + bit as usize)),
        );
        moves.push_batch(batch, byte.count_ones() as usize);
    }
}
