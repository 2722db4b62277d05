//! The side to move and the two counters of a FEN.

use super::placement::Code;
use crate::chess::{Color, Kind};

/// One word, so that a move advances all three with one addition.
///
/// From the lowest bit: 16 for the halfmove clock, an overflow bit, 1 for the side to move, 32 for
/// the move number, which the side carries into, and another overflow bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Counters(u64);

const CLOCK: u64 = 0xffff;
const TURN_BIT: u32 = 17;
const NUMBER_BIT: u32 = 18;
const ONE_PLY: u64 = 1 | 1 << TURN_BIT;
const OVERFLOW: u64 = 1 << 16 | 1 << (NUMBER_BIT + 32);

/// The bits that survive a move, by the code of the man that moves and of the one that is taken.
static KEPT: [[u64; 16]; 2] = {
    let (mut by_mover, mut by_victim) = ([!0; 16], [!CLOCK; 16]);
    by_mover[Code::new(Color::White, Kind::Pawn).index()] = !CLOCK;
    by_mover[Code::new(Color::Black, Kind::Pawn).index()] = !CLOCK;
    by_victim[Code::EMPTY.index()] = !0;
    [by_mover, by_victim]
};

impl Counters {
    #[inline(always)]
    pub(crate) fn new(turn: Color, halfmove_clock: u16, move_number: u32) -> Self {
        let (turn, number) = (turn as u64, u64::from(move_number));
        Self(u64::from(halfmove_clock) + (turn << TURN_BIT) + (number << NUMBER_BIT))
    }

    #[inline(always)]
    pub(crate) fn turn(self) -> Color {
        Color::white_if(self.0 & 1 << TURN_BIT == 0)
    }

    #[inline(always)]
    pub(crate) fn halfmove_clock(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub(crate) fn move_number(self) -> u32 {
        (self.0 >> NUMBER_BIT) as u32
    }

    /// After a quiet ply. A counter that is at its limit stays there.
    #[inline(always)]
    pub(crate) fn advanced(self) -> Self {
        if (self.0 + ONE_PLY) & OVERFLOW == 0 {
            Self(self.0 + ONE_PLY)
        } else {
            self.saturated()
        }
    }

    /// With the clock at zero if `mover` is a pawn or there is a `victim`.
    #[inline(always)]
    pub(crate) fn clocked(self, mover: Code, victim: Code) -> Self {
        Self(self.0 & KEPT[0][mover.index()] & KEPT[1][victim.index()])
    }

    #[cold]
    fn saturated(self) -> Self {
        let number = self.move_number().saturating_add(self.turn() as u32);
        let clock = self.halfmove_clock().saturating_add(1);
        Self::new(!self.turn(), clock, number)
    }
}
