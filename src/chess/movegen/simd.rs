//! Counting the legal moves direction by direction, and not man by man.
//!
//! Two men never reach one square from the same direction, so the lanes of [`Fills`] hold one bit
//! for each move.

use super::{
    generator::{self, Movers, count_unusual_moves, king_moves},
    sinks::Counter,
};
use crate::{
    chess::{Bitboard, Color, Kind, Position, Rank, attacks, position::placement::Placement},
    cpu::{Cpu, Lanes, Vectors, rarely},
};

#[inline(always)]
pub(super) fn count<C: Cpu>(cpu: C, vectors: impl Vectors, position: &Position) -> usize {
    let unusual = count_unusual_moves(position);
    unusual
        + match position.turn() {
            us if C::ONE_COPY => count_for(us, cpu, vectors, position),
            Color::White => count_for(Color::White, cpu, vectors, position),
            Color::Black => count_for(Color::Black, cpu, vectors, position),
        }
}

#[inline(always)]
fn count_for<V: Vectors>(us: Color, cpu: impl Cpu, vectors: V, position: &Position) -> usize {
    if V::IS_WIDE {
        count_wide(us, cpu, vectors, position)
    } else {
        count_narrow(us, cpu, vectors, position)
    }
}

/// Narrow vectors leave pins and pawns to the integer units, which work alongside them.
#[inline(always)]
fn count_narrow(us: Color, cpu: impl Cpu, vectors: impl Vectors, position: &Position) -> usize {
    let mut counter: Counter = Counter(0);
    let (men, lanes) = (&position.men, Fills::new(vectors, &position.men));
    let movers = Movers::new(men, us, Bitboard::FULL);
    let mut attacked = lanes.attacked(!us);
    if movers.answers != Bitboard::FULL {
        rarely();
        attacked = generator::attacked(cpu, men, !us);
    }
    king_moves(us, cpu, position, Bitboard::FULL, attacked, &mut counter);
    let allowed = movers.allowed(Bitboard::FULL);
    movers.pawns(cpu, Bitboard::FULL, &mut counter);
    let mut free = lanes.side(us);
    if movers.pinned.intersects(men.by_color(us)) {
        free = free - vectors.splat(movers.pinned.0);
        movers.pinned_sliders(cpu, allowed, &mut counter);
    }
    let allowed = vectors.splat(allowed.0);
    let slides = lanes.step(lanes.flood(lanes.sliders & free));
    let leaps = lanes.leap(lanes.knights & free);
    counter.0 + (slides & allowed).count_with(leaps & allowed)
}

/// A pinned man simply takes part only in the two lanes along its pin.
#[inline(always)]
pub(super) fn count_wide(
    us: Color,
    cpu: impl Cpu,
    vectors: impl Vectors,
    position: &Position,
) -> usize {
    let mut counter: Counter = Counter(0);
    let men = Fills::new(vectors, &position.men);
    let (ours, theirs) = (men.side(us), men.side(!us));
    let (mut attacked, mut answers) = (men.attacked(!us), Bitboard::FULL);
    if attacked.contains(position.king(us)) {
        rarely();
        attacked = generator::attacked(cpu, &position.men, !us);
        answers = generator::answers(position.king(us), position.men.checkers(us));
    }
    king_moves(us, cpu, position, Bitboard::FULL, attacked, &mut counter);
    let allowed = vectors.splat(answers.0) - ours;

    // A man is pinned where the next square one way leads to our king, and a slider comes from the other.
    let seen_by_king = men.step(men.flood(men.kings & ours)).swap_halves();
    let pinned = men.step(men.slides(!us)) & seen_by_king;
    let free = ours - pinned.spread();
    let movers = free | ((pinned | pinned.swap_halves()) & ours);

    let pushes = men.pawn_lanes(us, Bitboard::FULL, Bitboard::EMPTY) - men.occupied;
    let captures = men.pawn_lanes(us, Bitboard::EMPTY, Bitboard::FULL) & theirs;
    let single = men.step(men.pawns & movers) & (pushes | captures);
    let third_rank = men.pawn_lanes(us, us.relative_rank(Rank::Third).into(), Bitboard::EMPTY);
    let double = men.step(single & third_rank) - men.occupied;

    let pawns = position.pieces(us, Kind::Pawn);
    if pawns.intersects(us.relative_rank(Rank::Seventh).into()) {
        rarely();
        let promotions = single & allowed & vectors.splat(Bitboard::from((!us).back_rank()).0);
        counter.0 += (Kind::PROMOTIONS.len() - 1) * promotions.count_with(vectors.splat(0));
    }
    let slides = men.step(men.flood(men.sliders & movers));
    let leaps = men.leap(men.knights & free);
    counter.0 + ((slides | single | double) & allowed).count_with(leaps & allowed)
}

/// Four ways up the board, and then their opposites.
struct Directions {
    /// What each adds to a square's index.
    steps: [u64; 4],
    /// The squares that each can lead to without crossing an edge.
    landings: [u64; 8],
}

const SLIDES: Directions = Directions::new(attacks::KING_STEPS);
const LEAPS: Directions = Directions::new(attacks::KNIGHT_STEPS);

impl Directions {
    const fn new(ways: [(i8, i8); 4]) -> Self {
        let (mut steps, mut landings) = ([0; 4], [0; 8]);
        let mut index = 0;
        while index < 4 {
            let (files, ranks) = ways[index];
            steps[index] = (files + 8 * ranks) as u64;
            landings[index] = Bitboard::FULL.offset(files, ranks).0;
            landings[index + 4] = Bitboard::FULL.offset(-files, -ranks).0;
            index += 1;
        }
        Self { steps, landings }
    }
}

/// The men, in every lane. Each lane finds their attacks in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Fills<V: Vectors> {
    vectors: V,
    occupied: V::Lanes,
    black: V::Lanes,
    /// In each lane, the men that slide its way.
    sliders: V::Lanes,
    knights: V::Lanes,
    kings: V::Lanes,
    pawns: V::Lanes,
}

impl<V: Vectors> Fills<V> {
    #[inline(always)]
    pub(crate) fn new(vectors: V, men: &Placement) -> Self {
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

    /// Lets rays pass through this side's king.
    #[inline(always)]
    pub(crate) fn without_king(mut self, color: Color) -> Self {
        self.occupied = self.occupied - (self.kings & self.side(color));
        self
    }

    /// `pushes` in the lane in which this side's pawns advance, and `captures` in the two in which
    /// they take.
    #[inline(always)]
    fn pawn_lanes(&self, color: Color, pushes: Bitboard, captures: Bitboard) -> V::Lanes {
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
