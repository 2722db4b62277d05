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
    /// `None` in a draw.
    winner: Option<Winner>,
    reason: R,
}

/// A [`Player`], and serialized as one, unless the game has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Player", rename_all = "kebab-case"))]
enum Winner {
    First,
    Second,
    Unscored,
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

    /// Neither a win nor a draw, as when a game is aborted.
    #[inline]
    pub const fn unscored(reason: R) -> Self {
        let winner = Some(Winner::Unscored);
        Self { winner, reason }
    }

    /// A win for `winner`, or without one a draw.
    #[inline]
    pub(crate) const fn new(winner: Option<Player>, reason: R) -> Self {
        let winner = match winner {
            Some(Player::First) => Some(Winner::First),
            Some(Player::Second) => Some(Winner::Second),
            None => None,
        };
        Self { winner, reason }
    }

    /// The same result for another reason.
    #[inline]
    pub(crate) fn with_reason<S>(self, reason: S) -> Outcome<S> {
        let winner = self.winner;
        Outcome { winner, reason }
    }

    /// The winner, if there is one.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        match self.winner {
            Some(Winner::First) => Some(Player::First),
            Some(Winner::Second) => Some(Player::Second),
            Some(Winner::Unscored) | None => None,
        }
    }

    /// Whether the game is drawn. An [unscored](Self::unscored) one is not.
    #[inline]
    pub const fn is_draw(self) -> bool {
        self.winner.is_none()
    }

    /// The result for one player: 1 for a win, -1 for a loss, and otherwise 0.
    #[inline]
    pub fn score(self, player: Player) -> i8 {
        self.winner()
            .map_or(0, |winner| if winner == player { 1 } else { -1 })
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(self) -> R {
        self.reason
    }
}
