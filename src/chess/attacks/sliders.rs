//! Bishop and rook attacks, looked up one line at a time.
//!
//! At most six men can block a line, and one PEXT or one multiplication gathers them into an index. The tables
//! are a sixth the size of those for whole pieces, so they stay in the cache during a real game.

use super::{BISHOP_STEPS, ROOK_STEPS, Step, ray};
use crate::{chess::Bitboard, cpu::Cpu};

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
    /// The line through a square, and its attacks for each set of blockers.
    const fn with_attacks(square: usize, step: Step) -> (Self, [u64; 64]) {
        let (up, down) = (ray(square, step, 7), ray(square, (-step.0, -step.1), 7));
        let line = up | down | 1 << square;
        let blockers = line & (line - 1) & !(1 << line.ilog2());
        let (mut multiplier, mut rest, mut place) = (0, blockers, 58);
        while rest != 0 {
            multiplier |= 1 << (place - rest.trailing_zeros());
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        // The subsets of the blockers come in falling order of their index.
        let (mut attacks, mut men, mut index) = ([0; 64], blockers, (1 << (place - 58)) - 1);
        while index > 0 {
            // A ray that runs up the indices ends at its lowest man, and one that runs down at
            // its highest. The added corner bit stands in where the ray holds no man.
            let (above, below) = (men & up | 1 << 63, men & down | 1);
            attacks[index] = up & (above ^ (above - 1)) | down & !0 << (63 - below.leading_zeros());
            (men, index) = ((men - 1) & blockers, index - 1);
        }
        attacks[0] = up | down;
        (
            Self {
                blockers,
                multiplier,
            },
            attacks,
        )
    }

    #[inline(always)]
    const fn index(&self, occupied: u64) -> usize {
        ((occupied & self.blockers).wrapping_mul(self.multiplier) >> 58) as usize
    }
}

const fn sliders(steps: [Step; 2]) -> [Slider; 64] {
    let (line, attacks) = Line::with_attacks(0, steps[0]);
    let (lines, attacks) = ([line; 2], [attacks; 2]);
    let (mut sliders, mut index) = ([Slider { lines, attacks }; 64], 0);
    while index < 64 * 2 {
        let (slider, way) = (&mut sliders[index / 2], index % 2);
        (slider.lines[way], slider.attacks[way]) = Line::with_attacks(index / 2, steps[way]);
        index += 1;
    }
    sliders
}

#[cfg(test)]
mod tests {
    use core::iter::successors;

    use super::*;
    use crate::{chess::Square, cpu::Portable};

    fn walked(from: Square, steps: [Step; 2], occupied: Bitboard) -> Bitboard {
        let steps = steps.into_iter().flat_map(|(a, b)| [(a, b), (-a, -b)]);
        let rays = steps.flat_map(|(files, ranks)| {
            let next = move |square: &Square| square.offset(files, ranks);
            successors(next(&from), move |square| {
                next(square).filter(|_| !occupied.contains(*square))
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
                        let expected = walked(square, steps, occupied);
                        assert_eq!(slider.attacks(Portable, occupied), expected);
                    }
                }
            }
        }
    }
}
