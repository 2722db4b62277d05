//! The attacks of many men at once, with one vector lane for each direction.

use crate::{
    chess::{Bitboard, Color, Square, position::planes::Planes},
    cpu::{Lanes, Vectors},
};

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
            let (way, from) = (index / 64, Square::ALL[index % 64]);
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

/// The men, in every lane.
#[derive(Clone, Copy)]
pub(crate) struct Fills<V: Vectors> {
    pub(crate) vectors: V,
    pub(crate) occupied: V::Lanes,
    black: V::Lanes,
    /// In each lane, the men that slide its way.
    pub(crate) sliders: V::Lanes,
    pub(crate) knights: V::Lanes,
    pub(crate) kings: V::Lanes,
    pub(crate) pawns: V::Lanes,
}

impl<V: Vectors> Fills<V> {
    #[inline(always)]
    pub(crate) fn new(vectors: V, men: &Planes) -> Self {
        let [d, s, stepping, black] = men.planes();
        let (diagonal, straight, stepping) =
            (vectors.splat(d), vectors.splat(s), vectors.splat(stepping));
        let is_straight = vectors.load([!0, !0, 0, 0, !0, !0, 0, 0]);
        Self {
            vectors,
            occupied: diagonal | straight | stepping,
            black: vectors.splat(black),
            sliders: ((straight & is_straight) | (diagonal - is_straight)) - stepping,
            knights: stepping & diagonal,
            kings: stepping & straight,
            pawns: stepping - diagonal - straight,
        }
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> V::Lanes {
        match color {
            Color::White => self.occupied - self.black,
            Color::Black => self.black,
        }
    }

    /// The same men, but that rays pass through this side's king.
    #[inline(always)]
    pub(crate) fn without_king(self, color: Color) -> Self {
        Self {
            occupied: self.occupied - (self.kings & self.side(color)),
            ..self
        }
    }

    /// `pushes` in the lane in which this side's pawns advance, and `captures` in the two in which
    /// they take.
    #[inline(always)]
    pub(crate) fn pawn_lanes(
        &self,
        color: Color,
        pushes: Bitboard,
        captures: Bitboard,
    ) -> V::Lanes {
        let (push, take) = (pushes.0, captures.0);
        self.vectors.load(match color {
            Color::White => [0, push, take, take, 0, 0, 0, 0],
            Color::Black => [0, 0, 0, 0, 0, push, take, take],
        })
    }

    /// These squares and the empty ones that follow them: a Kogge-Stone fill.
    #[inline(always)]
    pub(crate) fn flood(&self, mut reached: V::Lanes) -> V::Lanes {
        let mut open = self.vectors.load(SLIDES.landings) - self.occupied;
        for reach in [1, 2, 4] {
            let [a, b, c, d] = SLIDES.steps;
            let steps = [a * reach, b * reach, c * reach, d * reach];
            reached = reached | (reached.shift(steps) & open);
            open = open & open.shift(steps);
        }
        reached
    }

    #[inline(always)]
    pub(crate) fn step(&self, from: V::Lanes) -> V::Lanes {
        from.shift(SLIDES.steps) & self.vectors.load(SLIDES.landings)
    }

    #[inline(always)]
    pub(crate) fn leap(&self, from: V::Lanes) -> V::Lanes {
        from.shift(LEAPS.steps) & self.vectors.load(LEAPS.landings)
    }

    /// The sliders of one side, and the empty squares that they reach.
    #[inline(always)]
    pub(crate) fn slides(&self, color: Color) -> V::Lanes {
        self.flood(self.sliders & self.side(color))
    }

    /// Everything that the men of one side attack.
    #[inline(always)]
    pub(crate) fn attacked(&self, by: Color) -> Bitboard {
        // Kings and pawns join the sliders for their last step.
        let pawns = self.pawns & self.pawn_lanes(by, Bitboard::EMPTY, Bitboard::FULL);
        let steps = self.step(self.slides(by) | ((self.kings | pawns) & self.side(by)));
        Bitboard((steps | self.leap(self.knights & self.side(by))).union())
    }
}
