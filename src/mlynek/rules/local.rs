//! The choices in which local rules differ.

use crate::mlynek::FEWEST_MEN;

/// What a step takes that closes two mills or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum DoubleMill {
    /// One man.
    #[default]
    TakesOne,
    /// Two men. The second is taken even if the first has decided the game.
    TakesTwo,
    /// A man for each mill, until the game is decided.
    TakesOneEach,
}

/// What a mill does while men are being placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum PlacingMill {
    /// It takes a man from the board, as at any other time.
    #[default]
    Takes,
    /// The opponent loses a man from the hand, with no further step. If that hand is empty, or
    /// the mill was closed by a slide or flight, a man is taken from the board.
    TakesFromHand,
    /// It takes a man, whose point stays barred until the placing ends.
    Marks,
    /// No placement takes. When the placing ends, both sides' mills are counted. Each side takes as
    /// many men as the lower count, and at least one. A side with more mills takes one more. If
    /// nobody has a mill, each gives up a man of their own. The first player takes first.
    CountedLater,
}

/// What happens when the placing ends with a man on every point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FullBoard {
    /// The game is drawn.
    #[default]
    Draws,
    /// The first player loses.
    FirstLoses,
    /// The first player takes a man, and the second slides.
    FirstTakes,
    /// The first player takes a man, then the second does, and the first slides.
    EachTakes,
}

/// What becomes of a player who has no step on their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Blocked {
    /// The player loses.
    #[default]
    Loses,
    /// The player [passes](crate::mlynek::morris::Move::PASS). If both are blocked, it is a draw.
    Passes,
    /// The game is drawn.
    Draws,
}

/// The settings that [`Morris`](crate::Morris) has and [`Mlynek`](crate::Mlynek) lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LocalRules {
    /// Three where nobody flies, so that equal rules are equal values.
    pub(crate) flying_at: u8,
    pub(crate) mills_protect: bool,
    /// The shared settings then say that a double mill takes one.
    pub(crate) man_for_each_mill: bool,
    pub(crate) placing_mill: PlacingMill,
    pub(crate) full_board: FullBoard,
    pub(crate) blocked: Blocked,
    pub(crate) second_slides_first: bool,
    pub(crate) no_going_back: bool,
    pub(crate) mills_count_once: bool,
    pub(crate) endgame_limit: Option<u16>,
}

impl LocalRules {
    pub(crate) const NONE: Self = Self {
        flying_at: FEWEST_MEN,
        mills_protect: true,
        man_for_each_mill: false,
        placing_mill: PlacingMill::Takes,
        full_board: FullBoard::Draws,
        blocked: Blocked::Loses,
        second_slides_first: false,
        no_going_back: false,
        mills_count_once: false,
        endgame_limit: None,
    };
}
