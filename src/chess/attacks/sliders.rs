//! Bishop and rook attacks, looked up one line at a time.
//!
//! At most six men can block a line, and one PEXT or one multiplication gathers them into an index. The tables
//! are a sixth the size of those for whole pieces, so they stay in the cache during a real game.

use super::geometry::{BISHOP_STEPS, ROOK_STEPS, Step, ray};
use crate::{
    chess::{Bitboard, Square},
    cpu::Cpu,
};

pub(super) static BISHOP: [Slider; 64] = sliders(BISHOP_STEPS);
pub(super) static ROOK: [Slider; 64] = sliders(ROOK_STEPS);

/// The two lines through one square.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Slider {
    lines: [Line; 2],
    attacks: [[u64; 64]; 2],
}

impl Slider {
    #[inline(always)]
    pub(super) fn attacks(&self, cpu: impl Cpu, occupied: Bitboard) -> Bitboard {
        Bitboard(self.along(0, cpu, occupied.0) | self.along(1, cpu, occupied.0))
    }

    #[inline(always)]
    fn along(&self, index: usize, cpu: impl Cpu, occupied: u64) -> u64 {
        let line = &self.lines[index];
        let men = match cpu.extract_bits(occupied, line.blockers) {
            Some(men) => men as usize % 64,
            None => line.index(occupied),
        };
        self.attacks[index][men]
    }
}

#[derive(Clone, Copy)]
struct Line {
    /// The line without its two ends, which hide nothing.
    blockers: u64,
    /// It brings the blockers into the top six bits, in the order that PEXT gives them.
    multiplier: u64,
}

impl Line {
    const fn new(square: Square, up: Step, down: Step) -> Self {
        let line = ray(square, up, 7) | ray(square, down, 7) | 1 << square.index();
        let blockers = line & (line - 1) & !(1 << line.ilog2());
        let (mut multiplier, mut rest, mut place) = (0, blockers, 58);
        while rest != 0 {
            multiplier |= 1 << (place - rest.trailing_zeros());
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        Self {
            blockers,
            multiplier,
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
    use crate::cpu::Portable;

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
                    for line in slider.lines {
                        let blockers = Bitboard(line.blockers).into_iter().enumerate();
                        let extracted = blockers.map(|(bit, square)| {
                            usize::from(Bitboard(men).contains(square)) << bit
                        });
                        assert_eq!(line.index(men), extracted.sum::<usize>());
                    }
                    for occupied in [Bitboard(men), Bitboard(men | !blockers)] {
                        assert_eq!(
                            slider.attacks(Portable, occupied),
                            walked(square, steps, occupied)
                        );
                    }
                }
            }
        }
    }
}
