//! The attacks of many men at once, with one vector lane for each direction.
//!
//! Two men never reach one square by the same direction, so the lanes hold one bit for each move.

use crate::{chess::Bitboard, cpu::Vectors};

/// Four ways up the board, and then their opposites.
struct Directions {
    /// What each adds to a square's index.
    steps: [u64; 4],
    /// The squares that each can lead to without crossing an edge.
    landings: [u64; 8],
}

const SLIDES: Directions = Directions::new([(1, 0), (0, 1), (-1, 1), (1, 1)]);
const LEAPS: Directions = Directions::new([(-2, 1), (2, 1), (-1, 2), (1, 2)]);

impl Directions {
    const fn new(ways: [(i8, i8); 4]) -> Self {
        let (mut steps, mut landings) = ([0; 4], [0; 8]);
        let mut index = 0;
        while index < 4 * 64 {
            let (way, from) = (index / 64, crate::chess::Square::ALL[index % 64]);
            if let Some(to) = from.offset(ways[way].0, ways[way].1) {
                steps[way] = to as u64 - from as u64;
                landings[way] |= 1 << to.index();
                landings[way + 4] |= 1 << from.index();
            }
            index += 1;
        }
        Self { steps, landings }
    }
}

/// What these sliders attack: a Kogge-Stone fill, which doubles its reach three times.
#[inline(always)]
pub(super) fn slides<V: Vectors>(
    v: V,
    straight: Bitboard,
    diagonal: Bitboard,
    occupied: Bitboard,
) -> V::Lanes {
    let (s, d) = (straight.0, diagonal.0);
    let landings = v.load(SLIDES.landings);
    let mut reached = v.load([s, s, d, d, s, s, d, d]);
    let mut open = v.and(v.load([!occupied.0; 8]), landings);
    for reach in [1, 2, 4] {
        let [a, b, c, d] = SLIDES.steps;
        let steps = [a * reach, b * reach, c * reach, d * reach];
        reached = v.or(reached, v.and(v.shift(reached, steps), open));
        open = v.and(open, v.shift(open, steps));
    }
    v.and(v.shift(reached, SLIDES.steps), landings)
}

/// What these knights attack.
#[inline(always)]
pub(super) fn leaps<V: Vectors>(v: V, knights: Bitboard) -> V::Lanes {
    v.and(
        v.shift(v.load([knights.0; 8]), LEAPS.steps),
        v.load(LEAPS.landings),
    )
}
