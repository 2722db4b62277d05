//! Where the men stand, what is in hand, and who is to move.

pub(crate) mod counters;
mod error;
mod symmetry;

pub use error::{PositionError, PositionField};
pub use symmetry::{Symmetries, Symmetry, SymmetryError};

use core::fmt;

use crate::{
    cpu::rarely,
    game::random::split_mix,
    mlynek::{Color, MAX_POINTS, Move, Point, PointSet},
};
use counters::{Counters, Side};

/// Both sides' men must fit on the largest board.
const MAX_MEN: u8 = (MAX_POINTS / 2) as u8;

/// Where the men stand, what is in hand, who is to move, and two counters.
///
/// A position does not know its board. Its constructors check what holds under all rules, and
/// [`Game::validate`](crate::Game::validate) checks the rest. `==` compares the counters too;
/// [`Game::same_position`](crate::Game::same_position) does not.
///
/// ```
/// use plansza::mlynek::{Color, Mlynek, Position};
/// use plansza::{Game, Notation};
///
/// let game = Mlynek::polish();
/// let point = |name| game.board().point(name).unwrap();
/// let position = Position::new(Color::Dark, point("a7").into(), point("g1").into())?
///     .with_hands(8, 8)?
///     .with_counters(0, 2)?;
/// game.validate(&position)?;
/// assert_eq!(game.write_position(&position), "B../.../.../....../.../.../..W b 8 8 0 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The mover's men in the high half. The other side's are in the low half, where making a child
    /// changes them without a shift.
    men: u64,
    counters: Counters,
}

/// What both games' positions say about their men. `$men` is a position of whole turns.
macro_rules! queries {
    ($self:ident => $men:expr) => {
        /// The colour that makes the next move.
        #[inline]
        pub const fn turn(&$self) -> Color {
            $men.counters().mover().color()
        }

        /// The points on which a side's men stand.
        #[inline]
        pub fn on_board(&$self, color: Color) -> PointSet {
            if color == $self.turn() {
                $men.us()
            } else {
                $men.them()
            }
        }

        /// The number of men that a side has yet to place.
        #[inline]
        pub fn in_hand(&$self, color: Color) -> usize {
            $men.side(color).in_hand().into()
        }

        /// The number of a side's men, on the board and in hand together.
        #[inline]
        pub fn men(&$self, color: Color) -> usize {
            $men.side(color).men().into()
        }

        /// The points on which a man of either colour stands.
        #[inline]
        pub fn occupied(&$self) -> PointSet {
            $men.us() | $men.them()
        }

        /// The colour of the man on `point`, if there is one.
        #[inline]
        pub fn color_at(&$self, point: Point) -> Option<Color> {
            let mut colors = Color::ALL.into_iter();
            colors.find(|&color| $self.on_board(color).contains(point))
        }

        /// The number of plies since a man was last placed or taken.
        #[inline]
        pub const fn quiet_plies(&$self) -> u32 {
            $men.counters().quiet_plies() as u32
        }

        /// The move number, which starts at 1 and rises after the second player's turn.
        #[inline]
        pub const fn move_number(&$self) -> u32 {
            $men.counters().move_number() as u32
        }
    };
}
pub(crate) use queries;

impl Position {
    /// The value at which both counters stop.
    pub const MAX_COUNTER: u32 = u16::MAX as u32;

    /// A position with these men on the board and none in hand, at move 1.
    ///
    /// # Errors
    ///
    /// Two men share a point, or a side has more men than any rules give.
    #[inline]
    pub fn new(turn: Color, dark: PointSet, light: PointSet) -> Result<Self, PositionError> {
        if let Some(point) = (dark & light).first() {
            return Err(PositionError::SharedPoint { point });
        }
        let (us, them) = match turn {
            Color::Dark => (dark, light),
            Color::Light => (light, dark),
        };
        Self::start(turn, 0).with_men(us, them).with_hands(0, 0)
    }

    /// The same position with these numbers of men in hand.
    ///
    /// # Errors
    ///
    /// A side has more men than any rules give.
    ///
    /// ```
    /// # use plansza::{Game, Mlynek, mlynek::Color};
    /// let handicap = Mlynek::standard().start().with_hands(9, 7)?;
    /// assert_eq!(handicap.men(Color::Light), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn with_hands(self, dark: usize, light: usize) -> Result<Self, PositionError> {
        let side = |color: Color| {
            let in_hand = [dark, light][color as usize];
            let men = in_hand.saturating_add(self.on_board(color).len());
            let limit = usize::from(MAX_MEN);
            if men > limit {
                return Err(PositionError::TooManyMen { color, men, limit });
            }
            Ok(Side::new(color, in_hand as u8, men as u8))
        };
        let (quiet_plies, move_number) = (self.counters.quiet_plies(), self.counters.move_number());
        let (mover, other) = (side(self.turn())?, side(!self.turn())?);
        let counters = Counters::new(mover, other, quiet_plies, move_number);
        Ok(Self { counters, ..self })
    }

    /// The same position with these counters.
    ///
    /// # Errors
    ///
    /// A counter is above [`MAX_COUNTER`](Self::MAX_COUNTER), or the move number is 0.
    #[inline]
    pub fn with_counters(self, quiet_plies: u32, move_number: u32) -> Result<Self, PositionError> {
        let out_of_range = |field| PositionError::OutOfRange { field };
        let quiet_plies = u16::try_from(quiet_plies).ok();
        let quiet_plies = quiet_plies.ok_or(out_of_range(PositionField::QuietPlies))?;
        let move_number = u16::try_from(move_number).ok().filter(|&number| number > 0);
        let move_number = move_number.ok_or(out_of_range(PositionField::MoveNumber))?;
        let (mover, other) = (self.counters.mover(), self.counters.other());
        let counters = Counters::new(mover, other, quiet_plies, move_number);
        Ok(Self { counters, ..self })
    }

    queries!(self => self);

    /// The same position with the colours exchanged: men, hands and the turn.
    ///
    /// It has the same legal moves and the same counters.
    ///
    /// ```
    /// # use plansza::{Game, Mlynek, mlynek::Color};
    /// assert_eq!(Mlynek::polish().start().color_swapped().turn(), Color::Light);
    /// ```
    #[inline]
    #[must_use]
    pub const fn color_swapped(&self) -> Self {
        Self::from_parts(self.men, self.counters.color_swapped())
    }

    #[inline]
    pub(crate) fn start(first: Color, men: u8) -> Self {
        let (mover, other) = (Side::new(first, men, men), Side::new(!first, men, men));
        let counters = Counters::new(mover, other, 0, 1);
        Self { men: 0, counters }
    }

    /// `men` holds the mover's men in its high half and the other side's in its low half.
    #[inline(always)]
    pub(crate) const fn from_parts(men: u64, counters: Counters) -> Self {
        Self { men, counters }
    }

    /// Moves men about. The totals in the counters stay, so the numbers of men must too.
    #[inline(always)]
    pub(crate) const fn with_men(self, us: PointSet, them: PointSet) -> Self {
        Self::from_parts(us.bits() << MAX_POINTS | them.bits(), self.counters)
    }

    #[inline(always)]
    pub(crate) const fn us(&self) -> PointSet {
        PointSet((self.men >> MAX_POINTS) as u32)
    }

    #[inline(always)]
    pub(crate) const fn them(&self) -> PointSet {
        PointSet(self.men as u32)
    }

    #[inline(always)]
    pub(crate) const fn counters(&self) -> Counters {
        self.counters
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> Side {
        if color == self.turn() {
            self.counters.mover()
        } else {
            self.counters.other()
        }
    }

    /// The men as the next player sees them, in the form that `from_parts` takes.
    #[inline(always)]
    pub(crate) const fn men_swapped(&self) -> u64 {
        self.men.rotate_left(MAX_POINTS as u32)
    }

    /// Whether only the counters differ.
    #[inline]
    pub(crate) const fn repeats(&self, other: &Self) -> bool {
        self.men == other.men && self.counters.sides() == other.counters.sides()
    }

    /// The position after a legal move, in a game that `first` began.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move, first: Color) -> Self {
        let mut men = mv.stepped(self.men_swapped());
        let mut counters = self.counters.after_step();
        if mv.from().is_none() {
            counters = counters.placed();
        }
        if mv.is_capture() {
            rarely();
            let [first, second] = mv.taken();
            (men, counters) = (men ^ first, counters.taken());
            if mv.capture_count() == 2 {
                (men, counters) = (men ^ second, counters.taken());
            }
        }
        let counters = counters.numbered(self.counters, first);
        Self { men, counters }
    }

    /// A hash of all but the counters. Its values are part of the API.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let [dark, light] = Color::ALL.map(|color| self.on_board(color).bits());
        let [dark_hand, light_hand] = Color::ALL.map(|color| self.in_hand(color) as u64);
        let rest = dark_hand | light_hand << 8 | (self.turn() as u64) << 16;
        split_mix(split_mix(rest) ^ (dark | light << 32))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("turn", &self.turn())
            .field("dark", &self.on_board(Color::Dark))
            .field("light", &self.on_board(Color::Light))
            .field("dark_in_hand", &self.in_hand(Color::Dark))
            .field("light_in_hand", &self.in_hand(Color::Light))
            .field("quiet_plies", &self.quiet_plies())
            .field("move_number", &self.move_number())
            .finish()
    }
}
