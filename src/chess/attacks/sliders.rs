//! Bishop and rook attacks, looked up one line at a time.
//!
//! At most six men can block a line, and one multiplication gathers them into an index. The tables
//! are a sixth the size of those for whole pieces, so they stay in the cache during a real game.

use super::geometry::{BISHOP_STEPS, ROOK_STEPS, Step, ray};
use crate::chess::{Bitboard, Square};

pub(super) static BISHOP: [Slider; 64] = sliders(BISHOP_STEPS);
pub(super) static ROOK: [Slider; 64] = sliders(ROOK_STEPS);

/// Multiplying by this brings a man on each of the files b to g into the top six bits.
const FILE_B: u64 = 0x0202_0202_0202_0202;
/// And by this, the men on a2 to a7.
const C7_TO_H2: u64 = 0x0004_0810_2040_8000;

/// The two lines through one square.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Slider {
    lines: [Line; 2],
    attacks: [[u64; 64]; 2],
}

impl Slider {
    #[inline(always)]
    pub(super) fn attacks(&self, occupied: Bitboard) -> Bitboard {
        let along = |line: usize| self.attacks[line][self.lines[line].index(occupied.0)];
        Bitboard(along(0) | along(1))
    }
}

#[derive(Clone, Copy)]
struct Line {
    /// The squares where a man could block: the last of each ray hides nothing.
    blockers: u64,
    multiplier: u64,
}

impl Line {
    const fn new(square: Square, up: Step, down: Step) -> Self {
        let is_file = up.0 == 0;
        Self {
            blockers: inner_ray(square, up) | inner_ray(square, down),
            multiplier: if is_file {
                C7_TO_H2 >> square.file().index()
            } else {
                FILE_B
            },
        }
    }

    #[inline(always)]
    const fn index(&self, occupied: u64) -> usize {
        ((occupied & self.blockers).wrapping_mul(self.multiplier) >> 58) as usize
    }

    /// The attacks along two opposite rays, for each set of blockers.
    const fn attacks(&self, up: u64, down: u64) -> [u64; 64] {
        let (mut table, mut men) = ([0; 64], self.blockers);
        loop {
            // A ray that runs up the indices ends at its lowest man, and one that runs down at
            // its highest. The added corner bit stands in where the ray holds no man.
            let (above, below) = (men & up | 1 << 63, men & down | 1);
            table[self.index(men)] = up & (above ^ (above - 1)) | down & !0 << below.ilog2();
            if men == 0 {
                return table;
            }
            men = (men - 1) & self.blockers;
        }
    }
}

const fn inner_ray(square: Square, step: Step) -> u64 {
    let length = ray(square, step, 7).count_ones() as u8;
    ray(square, step, length.saturating_sub(1))
}

/// `steps` are two ways up the indices, and then their opposites.
const fn sliders([a, b, back_a, back_b]: [Step; 4]) -> [Slider; 64] {
    let unfilled = Slider {
        lines: [Line::new(Square::A1, a, back_a); 2],
        attacks: [[0; 64]; 2],
    };
    let (mut sliders, mut index) = ([unfilled; 64], 0);
    while index < 64 {
        let square = Square::ALL[index];
        let lines = [Line::new(square, a, back_a), Line::new(square, b, back_b)];
        let attacks = [
            lines[0].attacks(ray(square, a, 7), ray(square, back_a, 7)),
            lines[1].attacks(ray(square, b, 7), ray(square, back_b, 7)),
        ];
        sliders[index] = Slider { lines, attacks };
        index += 1;
    }
    sliders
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
        for (sliders, steps) in [(&BISHOP, BISHOP_STEPS), (&ROOK, ROOK_STEPS)] {
            for (square, slider) in Square::ALL.into_iter().zip(sliders) {
                let blockers = slider.lines[0].blockers | slider.lines[1].blockers;
                let next_subset = |men: &u64| Some(men.checked_sub(1)? & blockers);
                for men in successors(Some(blockers), next_subset) {
                    for occupied in [Bitboard(men), Bitboard(men | !blockers)] {
                        assert_eq!(slider.attacks(occupied), walked(square, steps, occupied));
                    }
                }
            }
        }
    }
}
