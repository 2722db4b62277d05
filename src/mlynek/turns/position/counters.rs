//! Everything in a position but the men on the board, in one word.

use crate::mlynek::Color;

/// A side with this many men may fly, and one with fewer has lost.
pub(crate) const FEWEST_MEN: u8 = 3;

/// What one side has, in 16 bits: men in hand (7), colour (1), men in hand and on the board (8).
///
/// The total is kept so that move generation needs no population count.
#[derive(Clone, Copy)]
pub(crate) struct Side(u16);

impl Side {
    const LIGHT: u16 = 1 << 7;
    const MAN: u16 = 1 << 8;

    #[inline]
    pub(crate) const fn new(color: Color, in_hand: u8, men: u8) -> Self {
        Self(in_hand as u16 + color as u16 * Self::LIGHT + men as u16 * Self::MAN)
    }

    #[inline(always)]
    pub(crate) const fn color(self) -> Color {
        match self.0 & Self::LIGHT {
            0 => Color::Dark,
            _ => Color::Light,
        }
    }

    #[inline(always)]
    pub(crate) const fn in_hand(self) -> u8 {
        (self.0 % Self::LIGHT) as u8
    }

    #[inline(always)]
    pub(crate) const fn men(self) -> u8 {
        (self.0 / Self::MAN) as u8
    }
}

/// From the low end, 16 bits each: the side to move, the other side, quiet plies, the move number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Counters(u64);

impl Counters {
    const OTHER: u32 = 16;
    const QUIET_PLIES: u32 = 32;
    const MOVE_NUMBER: u32 = 48;

    #[inline(always)]
    pub(crate) const fn new(mover: Side, other: Side, quiet_plies: u16, move_number: u16) -> Self {
        let sides = mover.0 as u64 | (other.0 as u64) << Self::OTHER;
        let quiet_plies = (quiet_plies as u64) << Self::QUIET_PLIES;
        Self(sides | quiet_plies | (move_number as u64) << Self::MOVE_NUMBER)
    }

    #[inline(always)]
    pub(crate) const fn mover(self) -> Side {
        Side(self.0 as u16)
    }

    #[inline(always)]
    pub(crate) const fn other(self) -> Side {
        Side((self.0 >> Self::OTHER) as u16)
    }

    #[inline(always)]
    pub(crate) const fn quiet_plies(self) -> u16 {
        (self.0 >> Self::QUIET_PLIES) as u16
    }

    #[inline(always)]
    pub(crate) const fn move_number(self) -> u16 {
        (self.0 >> Self::MOVE_NUMBER) as u16
    }

    /// The part that the repetition rule compares.
    #[inline(always)]
    pub(crate) const fn sides(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(crate) const fn is_short_of_men(self) -> bool {
        // Takes the fewest from both totals at once. One that was smaller gets its top bit set.
        const EACH: u32 = Side::MAN as u32 * (1 | 1 << Counters::OTHER);
        self.sides().wrapping_sub(EACH * FEWEST_MEN as u32) & (EACH << 7) != 0
    }

    #[inline]
    pub(crate) const fn color_swapped(self) -> Self {
        Self(self.0 ^ (Side::LIGHT as u64 * (1 | 1 << Self::OTHER)))
    }

    /// After a slide or a flight, but for the move number.
    #[inline(always)]
    pub(crate) fn after_step(self) -> Self {
        let sides = u64::from(self.sides().rotate_left(Self::OTHER));
        let turned = Self(self.0 >> Self::QUIET_PLIES << Self::QUIET_PLIES | sides);
        match self.quiet_plies() {
            u16::MAX => turned.at_limit(),
            _ => Self(turned.0 + (1 << Self::QUIET_PLIES)),
        }
    }

    /// Amends [`after_step`](Self::after_step) of `before`: the second player's move ends a round.
    ///
    /// Only this needs the rules, so it comes last, and a loop over moves works the rest out once.
    #[inline(always)]
    pub(crate) fn numbered(self, before: Self, first: Color) -> Self {
        const ROUND: u64 = 1 << Counters::MOVE_NUMBER;
        static ROUNDS: [[u64; 2]; 2] = [[0, ROUND], [ROUND, 0]];
        let round = ROUNDS[before.mover().color().index()][first.index()];
        // The move number is the top field, so the word overflows only at its limit.
        self.0
            .checked_add(round)
            .map_or_else(|| self.at_limit(), Self)
    }

    /// A counter that is at its limit stays there.
    #[cold]
    fn at_limit(self) -> Self {
        self
    }

    /// Amends [`after_step`](Self::after_step): the man came from the hand.
    #[inline(always)]
    pub(crate) const fn placed(self) -> Self {
        self.spend(1 << Self::OTHER)
    }

    /// Amends [`after_step`](Self::after_step): the side now to move has lost a man.
    #[inline(always)]
    pub(crate) const fn taken(self) -> Self {
        self.spend(Side::MAN as u64)
    }

    /// Lowers a count, which can never be undone, so the quiet plies start again. Only an illegal
    /// move makes it wrap.
    #[inline(always)]
    const fn spend(self, amount: u64) -> Self {
        Self((self.0 & !(0xffff << Self::QUIET_PLIES)).wrapping_sub(amount))
    }
}
