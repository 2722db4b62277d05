//! A whole turn: a step, and the men that it takes.

use core::{cmp::Ordering, fmt};

use crate::mlynek::{MAX_POINTS, Point, PointSet};

// A move has a byte for each of its points. A placement starts where it lands, and has `FROM_HAND`
// set. A capture is a point's number with `PRESENT` set, or zero; two stand in ascending order.
const FROM: u32 = 8;
const FROM_HAND: u32 = 0x40 << FROM;
const FIRST_TAKEN: u32 = 16;
const SECOND_TAKEN: u32 = 24;
const PRESENT: u32 = 0x20;

/// The bit that a byte of a move names, and none for the hand. Without BMI2 a look-up beats a shift.
static BITS: [u64; 256] = {
    let (mut bits, mut point) = ([0; 256], 0);
    while point < 2 * MAX_POINTS {
        bits[point] = 1 << point;
        point += 1;
    }
    bits
};

/// A whole turn: a placement, slide or flight, with the men that it takes.
///
/// Any move can be built; [`Game::check`](crate::Game::check) says whether it is legal.
///
/// ```
/// use plansza::mlynek::{Mlynek, Move};
/// use plansza::{Game, Notation};
///
/// let game = Mlynek::standard();
/// let position = game.read_position("WW./.../.../B....W/.../.../BB. w 0 0 0 20")?;
/// let point = |name| game.board().point(name).unwrap();
///
/// let mv = Move::step(point("g4"), point("g7")).taking(point("a1").into()).unwrap();
/// assert_eq!(game.check(&position, mv), Ok(()));
/// assert_eq!(game.write_move(&position, mv), "g4-g7xa1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u32);

impl Move {
    /// A man from the hand is put on `to`.
    #[inline]
    pub const fn place(to: Point) -> Self {
        Self(Self::step(to, to).0 | FROM_HAND)
    }

    /// A man slides or flies from one point to another.
    #[inline]
    pub const fn step(from: Point, to: Point) -> Self {
        Self((to.index() | from.index() << FROM) as u32)
    }

    /// The same step, taking exactly these men. `None` if they are more than two.
    ///
    /// ```
    /// # use plansza::mlynek::{Board, Move};
    /// let board = Board::nine();
    /// let [a1, d2] = ["a1", "d2"].map(|name| board.point(name).unwrap());
    /// assert!(Move::place(a1).taking(d2.into()).unwrap().is_capture());
    /// assert_eq!(Move::place(a1).taking(board.points()), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn taking(self, men: PointSet) -> Option<Self> {
        let (step, mut men) = (self.without_captures(), men.iter());
        match (men.next(), men.next(), men.next()) {
            (None, ..) => Some(step),
            (Some(man), None, _) => Some(step.taking_one(man)),
            (Some(first), Some(second), None) => Some(step.taking_two(first, second)),
            _ => None,
        }
    }

    /// The same step, taking nothing.
    #[inline]
    #[must_use]
    pub(crate) const fn without_captures(self) -> Self {
        Self(self.0 & ((1 << FIRST_TAKEN) - 1))
    }

    /// The point that the man leaves, or `None` if he comes from the hand.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        if self.0 & FROM_HAND != 0 {
            None
        } else {
            Some(self.origin())
        }
    }

    /// The point that the man lands on.
    #[inline]
    pub const fn to(self) -> Point {
        Point::at(self.0 as usize)
    }

    /// The men that are taken: none, one or two.
    #[inline]
    pub const fn captures(self) -> PointSet {
        PointSet(self.bit(FIRST_TAKEN) | self.bit(SECOND_TAKEN))
    }

    /// Whether the move takes a man.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.0 & PRESENT << FIRST_TAKEN != 0
    }

    /// The move as a number for tables, which is never 0 and is the same in every release.
    ///
    /// From the low end, a byte each: the target, the origin, and the men taken in ascending
    /// order. A byte holds a point's index plus one, or 0 for none.
    ///
    /// ```
    /// use plansza::mlynek::{Move, Point};
    ///
    /// let mv = Move::step(Point::from_index(0).unwrap(), Point::from_index(9).unwrap());
    /// assert_eq!(mv.bits(), 0x01_0a);
    /// assert_eq!(Move::from_bits(0x01_0a), Some(mv));
    /// assert_eq!(Move::from_bits(0), None);
    /// ```
    #[inline]
    pub fn bits(self) -> u32 {
        let mut taken = self.captures().iter();
        let points = [Some(self.to()), self.from(), taken.next(), taken.next()];
        u32::from_le_bytes(points.map(|point| point.map_or(0, |point| point.index() as u8 + 1)))
    }

    /// The move with these [`bits`](Self::bits). `None` for 0, and for any number that no move has.
    #[inline]
    pub fn from_bits(bits: u32) -> Option<Self> {
        let point = |byte: u8| Point::from_index(byte.checked_sub(1)?.into());
        let [to, from, first, second] = bits.to_le_bytes().map(point);
        let to = to?;
        let step = from.map_or(Self::place(to), |from| Self::step(from, to));
        let mv = step.taking(first.into_iter().chain(second).collect())?;
        (mv.bits() == bits).then_some(mv)
    }

    /// For a move that takes nothing yet.
    #[inline(always)]
    pub(crate) const fn taking_one(self, man: Point) -> Self {
        self.with(FIRST_TAKEN, man)
    }

    /// For a move that takes nothing yet, and `first < second`.
    #[inline(always)]
    pub(crate) const fn taking_two(self, first: Point, second: Point) -> Self {
        self.with(FIRST_TAKEN, first).with(SECOND_TAKEN, second)
    }

    #[inline(always)]
    pub(crate) const fn capture_count(self) -> u8 {
        self.is_capture() as u8 + (self.0 >> SECOND_TAKEN != 0) as u8
    }

    /// The point that the man leaves. For a placement, it is the one that he lands on.
    #[inline(always)]
    pub(crate) const fn origin(self) -> Point {
        Point::at((self.0 >> FROM) as usize)
    }

    /// The points that the man leaves and lands on.
    #[inline(always)]
    pub(crate) const fn ends(self) -> PointSet {
        PointSet(self.origin().bit() | self.to().bit())
    }

    /// The mover's men, who are the low half of `men`, after the step.
    #[inline(always)]
    pub(crate) const fn stepped(self, men: u64) -> u64 {
        let [to, from, ..] = self.0.to_le_bytes();
        men ^ BITS[from as usize] ^ BITS[to as usize]
    }

    /// The bits of the men that are taken, in the high half. One that is absent means nothing.
    #[inline(always)]
    pub(crate) const fn taken(self) -> [u64; 2] {
        let [.., first, second] = self.0.to_le_bytes();
        [BITS[first as usize], BITS[second as usize]]
    }

    #[inline(always)]
    const fn with(self, field: u32, point: Point) -> Self {
        Self(self.0 | (PRESENT | point.index() as u32) << field)
    }

    /// The bit of the point in `field`, or zero.
    #[inline(always)]
    const fn bit(self, field: u32) -> u32 {
        // Only a point that is present is shifted far enough to reach the high half.
        (1_u64.wrapping_shl(self.0 >> field) >> PRESENT) as u32
    }
}

/// By origin, placements first; then by target; then by the men taken.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        let parts = |mv: Self| (mv.from(), mv.to(), mv.bits().swap_bytes());
        parts(*self).cmp(&parts(*other))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("from", &Self::from(*self).map(Point::index))
            .field("to", &self.to().index())
            .field("captures", &self.captures())
            .finish()
    }
}
