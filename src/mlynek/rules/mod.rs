//! The rule sets, and changing their settings.

mod endings;
mod game;
mod queries;
pub(super) mod settings;

pub use endings::Ending;
pub use queries::Phase;
pub use settings::RulesError;

use super::{
    Board, Color, Position, PositionError, movegen::AnyView, position::counters::FEWEST_MEN,
};
use crate::Player;
use settings::Settings;

/// The rules of one kind of Młynek: a board and its settings.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mlynek {
    pub(super) board: Board,
    pub(super) settings: Settings,
}

const STANDARD: Settings = Settings {
    men: 9,
    first: Color::Light,
    flying: true,
    double_mill_takes: 1,
    slide_while_placing: false,
    repetition_limit: Some(3),
    quiet_limit: Some(100),
};

impl Mlynek {
    /// The names that [`from_name`](Self::from_name) knows.
    pub const NAMES: &[&str] = &["polish", "standard", "lasker", "twelve", "six"];

    /// The rules of the Polish leaflet: dark starts, and a double mill takes two men.
    pub const fn polish() -> Self {
        let settings = Settings {
            first: Color::Dark,
            double_mill_takes: 2,
            quiet_limit: None,
            ..STANDARD
        };
        Self::new(Board::nine(), settings)
    }

    /// Nine Men's Morris in its usual form: light starts, and a double mill takes one man.
    pub const fn standard() -> Self {
        Self::new(Board::nine(), STANDARD)
    }

    /// Lasker Morris: ten men, who may slide before all are placed.
    pub const fn lasker() -> Self {
        let settings = Settings {
            men: 10,
            slide_while_placing: true,
            ..STANDARD
        };
        Self::new(Board::nine(), settings)
    }

    /// Twelve Men's Morris, on the board with diagonals.
    pub const fn twelve() -> Self {
        let settings = Settings {
            men: 12,
            ..STANDARD
        };
        Self::new(Board::twelve(), settings)
    }

    /// Six Men's Morris, on two squares and without flying.
    pub const fn six() -> Self {
        let settings = Settings {
            men: 6,
            flying: false,
            quiet_limit: None,
            ..STANDARD
        };
        Self::new(Board::six(), settings)
    }

    /// The rule set with one of the [`NAMES`](Self::NAMES).
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "polish" => Some(Self::polish()),
            "standard" => Some(Self::standard()),
            "lasker" => Some(Self::lasker()),
            "twelve" => Some(Self::twelve()),
            "six" => Some(Self::six()),
            _ => None,
        }
    }

    /// The name of the built-in rule set that equals these rules, if one does.
    pub fn name(&self) -> Option<&'static str> {
        let mut names = Self::NAMES.iter().copied();
        names.find(|name| Self::from_name(name).as_ref() == Some(self))
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The number of men that each side starts with.
    #[inline]
    pub const fn men(&self) -> usize {
        self.settings.men as usize
    }

    /// The colour that makes the first move.
    #[inline]
    pub const fn first(&self) -> Color {
        self.settings.first
    }

    /// Whether a side with three men may move a man to any empty point.
    #[inline]
    pub const fn flying(&self) -> bool {
        self.settings.flying
    }

    /// The number of men taken by a move that closes two mills or more: 1 or 2.
    #[inline]
    pub const fn double_mill_takes(&self) -> usize {
        self.settings.double_mill_takes as usize
    }

    /// Whether a side with men in hand may move a man on the board.
    #[inline]
    pub const fn slide_while_placing(&self) -> bool {
        self.settings.slide_while_placing
    }

    /// How many times a position must stand to draw the game, if repetition draws at all.
    #[inline]
    pub fn repetition_limit(&self) -> Option<u32> {
        self.settings.repetition_limit.map(u32::from)
    }

    /// How many plies without a placement or a capture draw the game, if any number does.
    #[inline]
    pub fn quiet_limit(&self) -> Option<u32> {
        self.settings.quiet_limit.map(u32::from)
    }

    /// The same settings on another board, with `men` men a side.
    ///
    /// # Errors
    ///
    /// As for [`with_men`](Self::with_men).
    pub fn with_board(self, board: Board, men: usize) -> Result<Self, RulesError> {
        Self::new(board, self.settings).with_men(men)
    }

    /// Sets the number of men that each side starts with.
    ///
    /// # Errors
    ///
    /// They are fewer than three, or both sides' men do not fit on the board together.
    pub fn with_men(mut self, men: usize) -> Result<Self, RulesError> {
        let points = self.board.points().len();
        if men < FEWEST_MEN.into() {
            return Err(RulesError::TooFewMen { men });
        }
        if men > points / 2 {
            return Err(RulesError::TooManyMen { men, points });
        }
        self.settings.men = men as u8;
        Ok(self)
    }

    /// Sets the colour that makes the first move.
    #[must_use]
    pub const fn with_first(mut self, first: Color) -> Self {
        self.settings.first = first;
        self
    }

    /// Sets whether a side with three men may move a man to any empty point.
    #[must_use]
    pub const fn with_flying(mut self, flying: bool) -> Self {
        self.settings.flying = flying;
        self
    }

    /// Sets the number of men taken by a move that closes two mills or more.
    ///
    /// # Errors
    ///
    /// It is neither 1 nor 2.
    pub fn with_double_mill_takes(mut self, men: usize) -> Result<Self, RulesError> {
        if !matches!(men, 1 | 2) {
            return Err(RulesError::DoubleMillTakes { men });
        }
        self.settings.double_mill_takes = men as u8;
        Ok(self)
    }

    /// Sets whether a side with men in hand may move a man on the board.
    #[must_use]
    pub const fn with_slide_while_placing(mut self, allowed: bool) -> Self {
        self.settings.slide_while_placing = allowed;
        self
    }

    /// Sets how many times a position must stand to draw the game. `None` lifts the rule.
    ///
    /// # Errors
    ///
    /// The limit is not from 2 to 255.
    pub fn with_repetition_limit(mut self, limit: Option<u32>) -> Result<Self, RulesError> {
        let check = |limit| match u8::try_from(limit) {
            Ok(times @ 2..) => Ok(times),
            _ => Err(RulesError::RepetitionLimit { limit }),
        };
        self.settings.repetition_limit = limit.map(check).transpose()?;
        Ok(self)
    }

    /// Sets how many plies without a placement or a capture draw the game. `None` lifts the rule.
    ///
    /// # Errors
    ///
    /// The limit is not from 1 to 65,535.
    pub fn with_quiet_limit(mut self, limit: Option<u32>) -> Result<Self, RulesError> {
        self.settings.quiet_limit = limit.map(settings::quiet_limit).transpose()?;
        Ok(self)
    }

    /// The colour of a player's men.
    #[inline]
    pub fn color(&self, player: Player) -> Color {
        match player {
            Player::First => self.first(),
            Player::Second => !self.first(),
        }
    }

    /// The player whose men have this colour.
    #[inline]
    pub fn player(&self, color: Color) -> Player {
        if color == self.first() {
            Player::First
        } else {
            Player::Second
        }
    }

    const fn new(board: Board, settings: Settings) -> Self {
        Self { board, settings }
    }

    #[inline(always)]
    pub(super) fn view(&self) -> AnyView<'_> {
        AnyView::new(self.board.tables())
    }

    /// Checks what the position's own constructors could not.
    pub(super) fn admit(&self, position: &Position) -> Result<(), PositionError> {
        if let Some(point) = (position.occupied() - self.board.points()).first() {
            return Err(PositionError::NoSuchPoint { point });
        }
        for color in Color::ALL {
            let (men, limit) = (position.men(color), self.men());
            if men > limit {
                return Err(PositionError::TooManyMen { color, men, limit });
            }
        }
        if Color::ALL
            .iter()
            .all(|&color| position.side(color).men() < FEWEST_MEN)
        {
            return Err(PositionError::BothTooFew);
        }
        Ok(())
    }
}

impl Default for Mlynek {
    /// The [`polish`](Self::polish) rules.
    fn default() -> Self {
        Self::polish()
    }
}

/// Reads one of the [`NAMES`](Self::NAMES), in any letter case.
impl core::str::FromStr for Mlynek {
    type Err = crate::UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::NAMES
            .iter()
            .filter_map(|&name| Some((name, Self::from_name(name)?)));
        Self::Err::look_up("rule set", text, named)
    }
}
