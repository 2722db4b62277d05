//! One type for any of the built-in games. Nothing else in the crate names more than one of them.

/// Evaluates `$body` with `$own` bound to what a value of the enum `$any` holds.
macro_rules! each {
    ($value:expr, $any:ident($own:pat) => $body:expr) => {
        match $value {
            $any::Chess($own) => $body,
            $any::Mlynek($own) => $body,
            $any::Morris($own) => $body,
            #[cfg(feature = "variants")]
            $any::VariantChess($own) => $body,
        }
    };
}

/// Applies the macro `$apply` to the name of each game.
macro_rules! for_each_game {
    ($apply:ident $(, $argument:tt)*) => {
        $apply!(Chess $(, $argument)*);
        $apply!(Mlynek $(, $argument)*);
        $apply!(Morris $(, $argument)*);
        #[cfg(feature = "variants")]
        $apply!(VariantChess $(, $argument)*);
    };
}

mod convert;
#[cfg(feature = "diagram")]
mod diagram;
mod encode;
mod game;
#[cfg(feature = "packed")]
mod packed;
mod playouts;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "search")]
mod search;
mod values;

#[cfg(feature = "diagram")]
pub use diagram::AnyDiagram;
pub use values::{AnyEnding, AnyMove, AnyMoveError, AnyPosition, AnyPositionError};

#[cfg(feature = "variants")]
use crate::chess::variants::{Variant, VariantChess};
use crate::{Chess, Mlynek, Morris, UnknownName};

/// The rules of any built-in game, chosen at run time.
///
/// It is a [`Game`](crate::Game) with a [`Notation`](crate::Notation), so a
/// [`Referee`](crate::Referee) or a [`Room`](crate::room::Room) runs it as it does any other. Their
/// saves load without being told which game they hold.
///
/// ```
/// use plansza::{AnyGame, Chess, Mlynek, Referee};
///
/// let mut referee = Referee::new(AnyGame::new("chess", "fide")?);
/// referee.play_text("e4")?;
///
/// // Back to the game's own types, as for PGN.
/// let chess = Referee::<Chess>::try_from(&referee)?;
/// assert_eq!(chess.position().move_number(), 1);
///
/// // Rules that have no name.
/// let eight_men = AnyGame::Mlynek(Mlynek::polish().with_men(8)?);
/// assert_eq!((eight_men.name(), eight_men.rules_name()), ("mlynek", None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// A position or a move of another game is an error wherever a method can return one, so a referee
/// never takes one in. The other methods of `Game` and `Notation` may panic on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyGame {
    /// `chess`.
    Chess(Chess),
    /// `mlynek`: Nine Men's Morris in whole turns.
    Mlynek(Mlynek),
    /// `morris`: Nine Men's Morris step by step.
    Morris(Morris),
    /// A variant of chess, named by its code, such as `atomic`.
    #[cfg(feature = "variants")]
    VariantChess(VariantChess),
}

impl AnyGame {
    /// The names of the games. With the `variants` feature, the variants' codes follow the others.
    #[rustfmt::skip]
    pub const NAMES: &[&str] = if cfg!(feature = "variants") {
        &["chess", "mlynek", "morris", "crazyhouse", "atomic", "antichess", "three-check",
          "king-of-the-hill", "horde", "racing-kings"]
    } else {
        &["chess", "mlynek", "morris"]
    };

    /// The game with one of the [`NAMES`](Self::NAMES), under one of its
    /// [`rule_sets`](Self::rule_sets) or, given `None`, its default. Letter case does not matter.
    ///
    /// ```
    /// use plansza::{AnyGame, Chess};
    ///
    /// assert_eq!(AnyGame::new("Chess", "fide")?, AnyGame::Chess(Chess::fide()));
    /// assert!(AnyGame::new("go", None).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such game, or it has no such rule set.
    pub fn new<'a>(game: &str, rules: impl Into<Option<&'a str>>) -> Result<Self, UnknownName> {
        let defaults = [
            Self::Chess(Chess::default()),
            Self::Mlynek(Mlynek::default()),
            Self::Morris(Morris::default()),
        ];
        #[cfg(feature = "variants")]
        let defaults = (defaults.into_iter())
            .chain(Variant::ALL.iter().map(|&it| VariantChess::fide(it).into()));
        let named = defaults.into_iter().map(|it| (it.name(), it));
        let mut game = UnknownName::look_up("game", game, named)?;
        match (&mut game, rules.into()) {
            (_, None) => {}
            (Self::Chess(rules), Some(name)) => *rules = name.parse()?,
            (Self::Mlynek(rules), Some(name)) => *rules = name.parse()?,
            (Self::Morris(rules), Some(name)) => *rules = name.parse()?,
            #[cfg(feature = "variants")]
            (Self::VariantChess(rules), Some(name)) => rules.draws = name.parse()?,
        }
        Ok(game)
    }

    /// The name of the game.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Chess(_) => "chess",
            Self::Mlynek(_) => "mlynek",
            Self::Morris(_) => "morris",
            #[cfg(feature = "variants")]
            Self::VariantChess(rules) => rules.variant().code(),
        }
    }

    /// The name of the built-in rule set that equals these rules, if one does.
    pub fn rules_name(&self) -> Option<&'static str> {
        each!(self, Self(rules) => rules.name())
    }

    /// The names of this game's built-in rule sets, with its default first.
    pub const fn rule_sets(&self) -> &'static [&'static str] {
        match self {
            Self::Chess(_) => Chess::NAMES,
            Self::Mlynek(_) => Mlynek::NAMES,
            Self::Morris(_) => Morris::NAMES,
            #[cfg(feature = "variants")]
            Self::VariantChess(_) => &["fide", "casual"],
        }
    }
}
