//! The rules of both games: a board, its settings, and what counts as a move.

mod endings;
mod local;
mod named;
mod queries;
mod settings;

use core::fmt::Debug;

use super::{Board, Position, morris};

pub use endings::Ending;
pub use local::{Blocked, DoubleMill, FullBoard, LocalRules, PlacingMill};
pub use queries::Phase;
pub use settings::RulesError;
pub(crate) use settings::{Settings, check_quiet_limit};

/// The rules of one kind of Młynek, in which a move is a whole turn.
///
/// | Rule set | Points | Men | Starts | Flying | Double mill takes | Slide while placing | Quiet limit |
/// | --- | --- | --- | --- | --- | --- | --- | --- |
/// | [`polish`](Self::polish) (default) | 24 | 9 | dark | yes | 2 | no | none |
/// | [`standard`](Self::standard) | 24 | 9 | light | yes | 1 | no | 100 |
/// | [`lasker`](Self::lasker) | 24 | 10 | light | yes | 1 | yes | 100 |
/// | [`twelve`](Self::twelve) | 24, with diagonals | 12 | light | yes | 1 | no | 100 |
/// | [`six`](Self::six) | 16 | 6 | light | no | 1 | no | none |
///
/// In all five, a position that stands for the third time draws. Rules are cheap to clone.
///
/// ```
/// use plansza::Game;
/// use plansza::mlynek::{Color, Mlynek};
///
/// let game = Mlynek::polish().with_men(8)?.with_flying(false);
/// assert_eq!(game.start().in_hand(Color::Dark), 8);
/// assert!(Mlynek::six().with_men(9).is_err());
/// # Ok::<(), plansza::mlynek::RulesError>(())
/// ```
pub type Mlynek = MillRules<WholeTurns>;

/// The rules of one kind of Morris, played step by step: a board and its settings.
///
/// The first five rule sets are those of [`Mlynek`]. The others follow the Sanmill program, since
/// local customs vary; in them light starts, and a third repetition or 100 quiet plies draw.
///
/// ```
/// use plansza::mlynek::morris::{Blocked, FullBoard, Morris};
///
/// let game: Morris = "morabaraba".parse()?;
/// assert!(game.no_going_back());
///
/// let ours = Morris::twelve().with_full_board(FullBoard::FirstLoses)?.with_blocked(Blocked::Passes);
/// assert_eq!(ours.name(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Morris = MillRules<LocalRules>;

/// A board and its settings. Use it by one of its two names, [`Mlynek`] or [`Morris`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MillRules<K> {
    pub(super) board: Board,
    pub(super) settings: Settings,
    pub(super) kind: K,
}

impl<K: MoveKind> MillRules<K> {
    /// The same rules for another kind of move. Whole turns drop the local rules.
    pub(super) fn to_kind<Other: MoveKind>(&self) -> MillRules<Other> {
        MillRules {
            board: self.board.clone(),
            settings: self.settings,
            kind: Other::new(self.kind.local_rules()),
        }
    }
}

/// What [`Mlynek`] has in place of [`LocalRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WholeTurns;

/// Whole turns, or single steps with their local rules. No other crate can name this trait.
pub trait MoveKind: Copy + Debug + Eq {
    /// Every position can be seen as one of single steps.
    type Position: Copy + Into<morris::Position>;
    /// Without any local rule.
    const PLAIN: Self;
    /// The built-in rule sets that can be played.
    const NAMES: &'static [&'static str];

    /// Keeps the local rules, if this kind has room for them.
    fn new(local_rules: &LocalRules) -> Self;
    /// For whole turns this is a constant, so shared code pays nothing for asking.
    fn local_rules(&self) -> &LocalRules;
}

impl MoveKind for WholeTurns {
    type Position = Position;
    const PLAIN: Self = Self;
    const NAMES: &'static [&'static str] = named::NAMES.split_at(5).0;

    fn new(_: &LocalRules) -> Self {
        Self
    }

    #[inline(always)]
    fn local_rules(&self) -> &LocalRules {
        &LocalRules::NONE
    }
}

impl MoveKind for LocalRules {
    type Position = morris::Position;
    const PLAIN: Self = Self::NONE;
    const NAMES: &'static [&'static str] = &named::NAMES;

    fn new(local_rules: &Self) -> Self {
        *local_rules
    }

    #[inline(always)]
    fn local_rules(&self) -> &Self {
        self
    }
}
