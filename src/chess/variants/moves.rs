//! A move in a variant.

use core::{fmt, str::FromStr};

use crate::{
    chess::{self, Kind, ParseMoveError, Square},
    text::typography::is_space,
};

/// A move on the board or a drop, in two bytes. It displays and parses as UCI.
///
/// ```
/// use plansza::chess::{Kind, Square, variants::Move};
///
/// assert_eq!(Move::drop(Kind::Knight, Square::F3).to_string(), "N@f3");
/// let mv: Move = "a7a8k".parse()?;
/// assert_eq!((mv.from(), mv.promotion()), (Some(Square::A7), Some(Kind::King)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(super) u16);

/// A drop is this bit, over a move from its square to itself that promotes to the dropped man.
const DROP: u16 = 1 << 15;

impl Move {
    /// A move on the board, without a promotion.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self(chess::Move::new(from, to).bits())
    }

    /// A drop from the pocket.
    #[inline]
    pub const fn drop(kind: Kind, to: Square) -> Self {
        Self(chess::Move::new(to, to).with_promotion(kind).bits() | DROP)
    }

    /// The square that the piece leaves. A drop has none.
    #[inline]
    pub fn from(self) -> Option<Square> {
        self.on_board().map(chess::Move::from)
    }

    /// The square that the piece goes to; for castling in Chess960, the rook's.
    #[inline]
    pub const fn to(self) -> Square {
        self.parts().to()
    }

    /// What the pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Kind> {
        self.on_board()?.promotion()
    }

    /// What is dropped, if this is a drop.
    #[inline]
    pub fn dropped(self) -> Option<Kind> {
        self.parts().promotion().filter(|_| self.0 & DROP != 0)
    }

    #[inline(always)]
    pub(super) fn on_board(self) -> Option<chess::Move> {
        (self.0 & DROP == 0).then_some(self.parts())
    }

    /// The two squares and the kind, as a move of chess holds them.
    #[inline(always)]
    pub(crate) const fn parts(self) -> chess::Move {
        chess::Move(self.0 & !DROP)
    }
}

impl From<chess::Move> for Move {
    #[inline(always)]
    fn from(mv: chess::Move) -> Self {
        Self(mv.bits())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dropped() {
            Some(kind) => f.pad(&alloc::format!("{}@{}", kind.to_char(), self.to())),
            None => self.parts().fmt(f),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads UCI as a [`chess::Move`] does, and also a drop and a promotion to a king.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let text = text.trim_matches(is_space);
        if let [letter, b'@', ..] = *text.as_bytes()
            && let Some(kind) = Kind::from_char(letter.into())
        {
            return Ok(Self::drop(kind, text[2..].parse()?));
        }
        let mv: chess::Move = match text.strip_suffix(['k', 'K']) {
            Some(step) if step.len() == 4 => {
                step.parse::<chess::Move>()?.with_promotion(Kind::King)
            }
            _ => text.parse()?,
        };
        Ok(mv.into())
    }
}
