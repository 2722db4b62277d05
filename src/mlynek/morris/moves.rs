//! One step of a turn.

use core::fmt;

use crate::mlynek::{self, Point, Symmetry};

/// One step: a placement, a slide or flight, a capture, or a blocked player's pass.
///
/// Any move can be built; [`Game::check`](crate::Game::check) says whether it is legal.
///
/// ```
/// use plansza::mlynek::morris::{Morris, Move};
/// use plansza::{Game, Notation};
///
/// let game = Morris::standard();
/// let mut position = game.read_position("WW./.../.../B....W/.../.../BB. w 0 0 0 20")?;
/// let point = |name| game.board().point(name).unwrap();
///
/// game.play(&mut position, Move::step(point("g4"), point("g7")))?;
/// let capture = Move::take(point("a1"));
/// assert_eq!(game.check(&position, capture), Ok(()));
/// assert_eq!(game.write_move(&position, capture), "xa1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(super) u16);

// The low byte is the point that a man lands on or is taken from. The high byte is the point that
// he leaves, or one of these, which no point has.
const PLACE: u16 = 32;
const TAKE: u16 = 33;
const PASS: u16 = 34;

/// A move taken apart.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// A placement, slide or flight, as a turn that takes nothing.
    Go(mlynek::Move),
    Take(Point),
    Pass,
}

impl Move {
    /// The move of a blocked player, where the rules [let him pass](super::Blocked::Passes).
    pub const PASS: Self = Self(PASS << 8);

    /// A man from the hand is put on `to`.
    #[inline]
    pub const fn place(to: Point) -> Self {
        Self::new(PLACE, to)
    }

    /// A man slides or flies from one point to another.
    #[inline]
    pub const fn step(from: Point, to: Point) -> Self {
        Self::new(from.index() as u16, to)
    }

    /// The man on `point` is taken.
    #[inline]
    pub const fn take(point: Point) -> Self {
        Self::new(TAKE, point)
    }

    /// The point that the man leaves, in a slide or flight.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        Point::from_index((self.0 >> 8) as usize)
    }

    /// The point that the man lands on, in a placement, slide or flight.
    #[inline]
    pub const fn to(self) -> Option<Point> {
        match self.0 >> 8 {
            ..=PLACE => Some(self.point()),
            _ => None,
        }
    }

    /// The point of the man that is taken, in a capture.
    #[inline]
    pub const fn captured(self) -> Option<Point> {
        if self.is_capture() {
            Some(self.point())
        } else {
            None
        }
    }

    /// Whether the move is a capture.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.0 >> 8 == TAKE
    }

    /// The move as a number for tables, which is never 0 and is the same in every release.
    ///
    /// The low byte is the index of the point that a man lands on or is taken from. The high byte
    /// is that of the point that he leaves plus one, or 33 to place, 34 to take and 35 to pass.
    ///
    /// ```
    /// use plansza::mlynek::{Point, morris::Move};
    ///
    /// let [a7, a4] = [0, 9].map(|index| Point::from_index(index).unwrap());
    /// let moves = [Move::step(a7, a4), Move::place(a4), Move::take(a4), Move::PASS];
    /// assert_eq!(moves.map(Move::bits), [0x01_09, 0x21_09, 0x22_09, 0x23_00]);
    /// assert_eq!(moves.map(Move::bits).map(Move::from_bits), moves.map(Some));
    /// assert_eq!([0, 9, 0x01_20, 0x23_01, 0x24_00].map(Move::from_bits), [None; 5]);
    /// ```
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0 + (1 << 8)
    }

    /// The move with these [`bits`](Self::bits). `None` for 0, and for any number that no move has.
    #[inline]
    pub fn from_bits(bits: u16) -> Option<Self> {
        let mv = Self(bits.checked_sub(1 << 8)?);
        let has_point = mv.0 >> 8 <= TAKE && Point::from_index(usize::from(bits & 0xff)).is_some();
        (has_point || mv == Self::PASS).then_some(mv)
    }

    /// The move that does in a [`mapped`](super::Position::mapped) position what this one does in
    /// the original.
    #[must_use]
    pub fn mapped(self, symmetry: &Symmetry) -> Self {
        match self.action() {
            Action::Go(step) => Self::going(symmetry.map_move(step)),
            Action::Take(point) => Self::take(symmetry.map_point(point)),
            Action::Pass => self,
        }
    }

    /// The first step of a whole turn.
    #[inline(always)]
    pub(super) const fn going(turn: mlynek::Move) -> Self {
        match turn.from() {
            Some(from) => Self::step(from, turn.to()),
            None => Self::place(turn.to()),
        }
    }

    /// The same, for a turn that is known to be no placement.
    #[inline(always)]
    pub(super) const fn sliding(turn: mlynek::Move) -> Self {
        Self::step(turn.origin(), turn.to())
    }

    #[inline(always)]
    pub(super) const fn action(self) -> Action {
        match self.0 >> 8 {
            PLACE => Action::Go(mlynek::Move::place(self.point())),
            TAKE => Action::Take(self.point()),
            PASS => Action::Pass,
            from => Action::Go(mlynek::Move::step(Point::at(from as usize), self.point())),
        }
    }

    #[inline(always)]
    const fn new(high: u16, point: Point) -> Self {
        Self(high << 8 | point.index() as u16)
    }

    #[inline(always)]
    const fn point(self) -> Point {
        Point::at(self.0 as usize)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.action().fmt(f)
    }
}
