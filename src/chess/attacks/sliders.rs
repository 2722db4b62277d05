//! Bishop and rook attacks by magic multiplication.

use super::{
    geometry::{BISHOP_STEPS, ROOK_STEPS, Step, ray},
    magics,
};
use crate::chess::{Bitboard, Square};

const BISHOP_ENTRIES: usize = 5_248;
const ROOK_ENTRIES: usize = 102_400;

pub(super) static BISHOP: [Magic; 64] = lay_out(BISHOP_STEPS, magics::BISHOP, 0);
pub(super) static ROOK: [Magic; 64] = lay_out(ROOK_STEPS, magics::ROOK, BISHOP_ENTRIES);

#[allow(long_running_const_eval)]
static ATTACKS: [u64; BISHOP_ENTRIES + ROOK_ENTRIES] = {
    let mut table = [0; BISHOP_ENTRIES + ROOK_ENTRIES];
    fill(&mut table, &BISHOP, BISHOP_STEPS);
    fill(&mut table, &ROOK, ROOK_STEPS);
    table
};

/// How one square's blockers are hashed into [`ATTACKS`].
#[derive(Clone, Copy)]
pub(super) struct Magic {
    /// The squares where a man could block: the last of each ray hides nothing.
    blockers: u64,
    multiplier: u64,
    shift: u32,
    offset: u32,
}

impl Magic {
    #[inline(always)]
    pub(super) fn attacks(&self, occupied: Bitboard) -> Bitboard {
        Bitboard(ATTACKS[self.index(occupied.0)])
    }

    #[inline(always)]
    const fn index(&self, occupied: u64) -> usize {
        let hash = (occupied & self.blockers).wrapping_mul(self.multiplier) >> self.shift;
        self.offset as usize + hash as usize
    }
}

const fn lay_out(steps: [Step; 4], multipliers: [u64; 64], mut offset: usize) -> [Magic; 64] {
    let mut magics = [Magic {
        blockers: 0,
        multiplier: 0,
        shift: 0,
        offset: 0,
    }; 64];
    let mut index = 0;
    while index < 64 {
        let square = Square::wrapping(index as u32);
        let (mut blockers, mut direction) = (0, 0);
        while direction < 4 {
            let length = ray(square, steps[direction], 7).count_ones() as u8;
            blockers |= ray(square, steps[direction], length.saturating_sub(1));
            direction += 1;
        }
        magics[index] = Magic {
            blockers,
            multiplier: multipliers[index],
            shift: blockers.count_zeros(),
            offset: offset as u32,
        };
        offset += 1 << blockers.count_ones();
        index += 1;
    }
    magics
}

/// The compiler interprets this slowly, so the inner loop cuts rays by formula and walks none.
const fn fill(table: &mut [u64], magics: &[Magic; 64], steps: [Step; 4]) {
    let mut index = 0;
    while index < 64 {
        let (square, magic) = (Square::wrapping(index as u32), &magics[index]);
        let (up, other_up) = (ray(square, steps[0], 7), ray(square, steps[1], 7));
        let (down, other_down) = (ray(square, steps[2], 7), ray(square, steps[3], 7));
        let mut men = magic.blockers;
        loop {
            // A ray that runs up the indices ends at its lowest man, and one that runs down at
            // its highest. The added corner bit stands in where the ray holds no man.
            let (a, b) = (men & up | 1 << 63, men & other_up | 1 << 63);
            let (c, d) = (men & down | 1, men & other_down | 1);
            table[magic.index(men)] = up & (a ^ (a - 1))
                | other_up & (b ^ (b - 1))
                | down & !0 << (63 - c.leading_zeros())
                | other_down & !0 << (63 - d.leading_zeros());
            if men == 0 {
                break;
            }
            men = (men - 1) & magic.blockers;
        }
        index += 1;
    }
}

#[cfg(test)]
mod tests {
    use core::iter::successors;

    use super::*;

    fn walked(from: Square, steps: [Step; 4], occupied: Bitboard) -> Bitboard {
        let rays = steps.into_iter().flat_map(|(files, ranks)| {
            successors(from.offset(files, ranks), move |&square| {
                square
                    .offset(files, ranks)
                    .filter(|_| !occupied.contains(square))
            })
        });
        rays.collect()
    }

    #[test]
    fn every_set_of_blockers_gives_the_walked_attacks() {
        for (magics, steps) in [(&BISHOP, BISHOP_STEPS), (&ROOK, ROOK_STEPS)] {
            for (square, magic) in Square::ALL.into_iter().zip(magics) {
                let next_subset = |men: &u64| Some(men.checked_sub(1)? & magic.blockers);
                for men in successors(Some(magic.blockers), next_subset) {
                    for occupied in [Bitboard(men), Bitboard(men | !magic.blockers)] {
                        assert_eq!(magic.attacks(occupied), walked(square, steps, occupied));
                    }
                }
            }
        }
    }
}
