//! The two players, and how a game between them ended.

use core::ops::Not;

/// One of the two players. Each game maps them to its own colours.
///
/// ```
/// use plansza::Player;
///
/// assert_eq!(!Player::First, Player::Second);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Player {
    /// The player who makes the first move of a game.
    First,
    /// The other player.
    Second,
}

impl Player {
    /// Both players, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Player {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Who won, if anyone, and why.
///
/// ```
/// use plansza::{Outcome, Player};
///
/// let outcome = Outcome::win(Player::Second, "three in a row");
/// assert_eq!(outcome.winner(), Some(Player::Second));
/// assert_eq!(outcome.score(Player::First), -1);
/// assert_eq!(outcome.reason(), "three in a row");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Outcome<R> {
    winner: Option<Player>,
    reason: R,
}

impl<R: Copy> Outcome<R> {
    /// A win for `winner`.
    #[inline]
    pub const fn win(winner: Player, reason: R) -> Self {
        Self::new(Some(winner), reason)
    }

    /// A draw.
    #[inline]
    pub const fn draw(reason: R) -> Self {
        Self::new(None, reason)
    }

    /// A win for `winner`, or without one a draw.
    #[inline]
    pub(crate) const fn new(winner: Option<Player>, reason: R) -> Self {
        Self { winner, reason }
    }

    /// The winner, or `None` in a draw.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        self.winner
    }

    /// Whether nobody won.
    #[inline]
    pub const fn is_draw(self) -> bool {
        self.winner.is_none()
    }

    /// The result for one player: 1 for a win, 0 for a draw and -1 for a loss.
    #[inline]
    pub fn score(self, player: Player) -> i8 {
        self.winner
            .map_or(0, |winner| if winner == player { 1 } else { -1 })
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(self) -> R {
        self.reason
    }
}
