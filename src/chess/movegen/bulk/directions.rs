//! Moving whole sets of men, one set in each lane.

use crate::cpu::Words;

const A_FILE: u64 = 0x0101_0101_0101_0101;

/// Files to the right and ranks up. It is always a constant, so all but the shifts folds away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Direction(i32, i32);

pub(super) const RANK: Direction = Direction(1, 0);
pub(super) const FILE: Direction = Direction(0, 1);
pub(super) const DIAGONAL: Direction = Direction(1, 1);
pub(super) const ANTIDIAGONAL: Direction = Direction(-1, 1);

impl Direction {
    #[inline(always)]
    pub(super) fn back(self) -> Self {
        Self(-self.0, -self.1)
    }

    /// What a step adds to a square's index.
    #[inline(always)]
    fn offset(self) -> i32 {
        self.0 + 8 * self.1
    }

    /// The squares that a step can lead to without crossing a side of the board.
    #[inline(always)]
    fn landings(self) -> u64 {
        A_FILE * (0xff_u64 << 8 >> (8 - self.0) & 0xff)
    }

    #[inline(always)]
    pub(super) fn step<W: Words>(self, from: W) -> W {
        from.shifted(self.offset()) & from.splat(self.landings())
    }

    /// What these sliders attack this way.
    #[inline(always)]
    pub(super) fn rays<W: Words>(self, sliders: W, occupied: W) -> W {
        if self == RANK {
            // A borrow runs up the rank to the next man, or to the last file.
            let stops = occupied | occupied.splat(A_FILE << 7);
            let borrowed = stops.wrapping_sub(self.step(sliders));
            return (borrowed | stops) - (borrowed & stops);
        }
        // A Kogge-Stone fill, whose strides double.
        let (mut reached, mut open) = (sliders, occupied.splat(self.landings()) - occupied);
        for stride in [1, 2, 4] {
            reached = reached | (reached.shifted(stride * self.offset()) & open);
            open = open & open.shifted(stride * self.offset());
        }
        self.step(reached)
    }

    /// The targets of these sliders, this way and back.
    #[inline(always)]
    pub(super) fn slides<W: Words>(self, sliders: W, occupied: W, allowed: W) -> [W; 2] {
        [
            self.rays(sliders, occupied) & allowed,
            self.back().rays(sliders, occupied) & allowed,
        ]
    }
}

/// The targets of these knights, in each direction.
#[inline(always)]
pub(super) fn leaps<W: Words>(knights: W, allowed: W) -> [W; 8] {
    [
        Direction(1, 2).step(knights) & allowed,
        Direction(1, -2).step(knights) & allowed,
        Direction(-1, 2).step(knights) & allowed,
        Direction(-1, -2).step(knights) & allowed,
        Direction(2, 1).step(knights) & allowed,
        Direction(2, -1).step(knights) & allowed,
        Direction(-2, 1).step(knights) & allowed,
        Direction(-2, -1).step(knights) & allowed,
    ]
}

#[inline(always)]
pub(super) fn knight_attacks<W: Words>(knights: W) -> W {
    let near = both_ways(RANK, knights);
    let far = both_ways(Direction(2, 0), knights);
    both_ways(Direction(0, 2), near) | both_ways(FILE, far)
}

#[inline(always)]
pub(super) fn king_attacks<W: Words>(king: W) -> W {
    let beside = both_ways(RANK, king);
    beside | both_ways(FILE, beside | king)
}

#[inline(always)]
fn both_ways<W: Words>(way: Direction, from: W) -> W {
    way.step(from) | way.back().step(from)
}
