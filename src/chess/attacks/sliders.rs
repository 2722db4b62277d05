//! Bishop and rook attacks by magic multiplication.

use super::{
    geometry::{BISHOP_STEPS, ROOK_STEPS, Step, ray},
    magics,
};
use crate::chess::{Bitboard, Square};

const BISHOP_ENTRIES: usize = 5_248;
const ROOK_ENTRIES: usize = 102_400;
/// The most entries that one square has.
const WINDOW: usize = 4_096;

const BISHOP_MAGICS: [Magic; 64] = lay_out(BISHOP_STEPS, magics::BISHOP, 0);
const ROOK_MAGICS: [Magic; 64] = lay_out(ROOK_STEPS, magics::ROOK, BISHOP_ENTRIES);

pub(super) static BISHOP: [Lookup; 64] = lookups(&BISHOP_MAGICS);
pub(super) static ROOK: [Lookup; 64] = lookups(&ROOK_MAGICS);

#[allow(long_running_const_eval)]
static ATTACKS: [u64; BISHOP_ENTRIES + ROOK_ENTRIES] = {
    let mut table = [0; BISHOP_ENTRIES + ROOK_ENTRIES];
    fill(&mut table, &BISHOP_MAGICS, BISHOP_STEPS);
    fill(&mut table, &ROOK_MAGICS, ROOK_STEPS);
    table
};

/// How one square's blockers are hashed into [`ATTACKS`].
#[derive(Clone, Copy)]
struct Magic {
    /// The squares where a man could block: the last of each ray hides nothing.
    blockers: u64,
    multiplier: u64,
    shift: u32,
    offset: u32,
}

impl Magic {
    #[inline(always)]
    const fn hash(&self, occupied: u64) -> usize {
        ((occupied & self.blockers).wrapping_mul(self.multiplier) >> self.shift) as usize
    }
}

/// One square's attacks.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lookup {
    magic: Magic,
    /// It may run on into other squares' entries. A fixed length needs no bounds check.
    window: &'static [u64; WINDOW],
}

impl Lookup {
    const fn new(magic: Magic) -> Self {
        let from_offset = ATTACKS.split_at(magic.offset as usize).1;
        let window = from_offset
            .first_chunk()
            .expect("h8 comes last, and fills a window");
        Self { magic, window }
    }

    #[inline(always)]
    pub(super) fn attacks(&self, occupied: Bitboard) -> Bitboard {
        Bitboard(self.window[self.magic.hash(occupied.0) % WINDOW])
    }
}

const fn lookups(magics: &[Magic; 64]) -> [Lookup; 64] {
    let (mut lookups, mut index) = ([Lookup::new(magics[0]); 64], 1);
    while index < 64 {
        lookups[index] = Lookup::new(magics[index]);
        index += 1;
    }
    lookups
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
            table[magic.offset as usize + magic.hash(men)] = up & (a ^ (a - 1))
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
        for (lookups, steps) in [(&BISHOP, BISHOP_STEPS), (&ROOK, ROOK_STEPS)] {
            for (square, lookup) in Square::ALL.into_iter().zip(lookups) {
                let magic = lookup.magic;
                let next_subset = |men: &u64| Some(men.checked_sub(1)? & magic.blockers);
                for men in successors(Some(magic.blockers), next_subset) {
                    for occupied in [Bitboard(men), Bitboard(men | !magic.blockers)] {
                        assert_eq!(lookup.attacks(occupied), walked(square, steps, occupied));
                    }
                }
            }
        }
    }
}
