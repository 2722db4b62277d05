//! The rule sets.

mod endings;
mod game;
mod options;
mod queries;
mod settings;
mod winnable;

use core::str::FromStr;

pub(super) use options::LocalRules;
pub use options::{Blocked, DoubleMill, FullBoard, PlacingMill};

use crate::{
    UnknownName,
    mlynek::{Board, Mlynek},
};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Morris {
    /// The board, and the settings that whole turns have too.
    pub(super) base: Mlynek,
    pub(super) local: LocalRules,
}

/// What most local rules have in common.
const UNPROTECTED: LocalRules = LocalRules {
    mills_protect: false,
    ..LocalRules::NONE
};

const MARKING: LocalRules = LocalRules {
    placing_mill: PlacingMill::Marks,
    ..UNPROTECTED
};

impl Morris {
    /// The names that [`from_name`](Self::from_name) knows.
    pub const NAMES: &[&str] = &[
        "polish",
        "standard",
        "lasker",
        "twelve",
        "six",
        "morabaraba",
        "dooz",
        "one-time-mill",
        "cham-gonu",
        "zhi-qi",
        "cheng-san-qi",
        "da-san-qi",
        "nerenchi",
        "el-filja",
    ];

    /// The rules of the Polish leaflet: dark starts, and a double mill takes two men.
    pub const fn polish() -> Self {
        Self::new(Mlynek::polish(), LocalRules::NONE)
    }

    /// Nine Men's Morris in its usual form: light starts, and a double mill takes one man.
    pub const fn standard() -> Self {
        Self::new(Mlynek::standard(), LocalRules::NONE)
    }

    /// Lasker Morris: ten men, who may slide before all are placed.
    pub const fn lasker() -> Self {
        Self::new(Mlynek::lasker(), LocalRules::NONE)
    }

    /// Twelve Men's Morris, on the board with diagonals. A full board draws.
    pub const fn twelve() -> Self {
        Self::new(Mlynek::twelve(), LocalRules::NONE)
    }

    /// Six Men's Morris, on two squares and without flying.
    pub const fn six() -> Self {
        Self::new(Mlynek::six(), LocalRules::NONE)
    }

    /// Morabaraba: twelve men, no going back, and an endgame limit of ten plies.
    pub const fn morabaraba() -> Self {
        let local = LocalRules {
            no_going_back: true,
            endgame_limit: Some(10),
            ..LocalRules::NONE
        };
        Self::new(Mlynek::twelve(), local)
    }

    /// Dooz: twelve men, unprotected by mills. A placement takes from the hand, and on a full
    /// board the first player takes a man.
    pub const fn dooz() -> Self {
        let local = LocalRules {
            placing_mill: PlacingMill::TakesFromHand,
            full_board: FullBoard::FirstTakes,
            ..UNPROTECTED
        };
        Self::new(Mlynek::twelve(), local)
    }

    /// One-time or Russian Mill: nine men, unprotected by mills, each of which counts once.
    pub const fn one_time_mill() -> Self {
        let local = LocalRules {
            mills_count_once: true,
            ..UNPROTECTED
        };
        Self::new(Mlynek::standard(), local)
    }

    /// Cham Gonu: twelve men, unprotected by mills, marked while placing, and never flying. On a
    /// full board the first player loses.
    pub const fn cham_gonu() -> Self {
        let local = LocalRules {
            full_board: FullBoard::FirstLoses,
            ..MARKING
        };
        Self::new(Mlynek::twelve().with_flying(false), local)
    }

    /// Zhi Qi: as [`cham_gonu`](Self::cham_gonu), but on a full board each player takes a man.
    pub const fn zhi_qi() -> Self {
        let local = LocalRules {
            full_board: FullBoard::EachTakes,
            ..MARKING
        };
        Self::new(Mlynek::twelve().with_flying(false), local)
    }

    /// Cheng San Qi: nine men, marked while placing, and never flying.
    pub const fn cheng_san_qi() -> Self {
        let local = LocalRules {
            mills_protect: true,
            ..MARKING
        };
        Self::new(Mlynek::standard().with_flying(false), local)
    }

    /// Da San Qi: as [`cham_gonu`](Self::cham_gonu), but each mill of a step takes a man, and the
    /// second player slides first.
    pub const fn da_san_qi() -> Self {
        let mut game = Self::cham_gonu();
        game.local.man_for_each_mill = true;
        game.local.second_slides_first = true;
        game
    }

    /// Nerenchi: twelve men, unprotected by mills. The second player slides first, and on a full
    /// board the first player loses.
    pub const fn nerenchi() -> Self {
        let local = LocalRules {
            full_board: FullBoard::FirstLoses,
            second_slides_first: true,
            ..UNPROTECTED
        };
        Self::new(Mlynek::twelve(), local)
    }

    /// El Filja: twelve men on the nine men's board, unprotected by mills and never flying. The
    /// mills of the placing are counted when it ends.
    pub const fn el_filja() -> Self {
        let mut base = Mlynek::standard().with_flying(false);
        base.settings.men = 12;
        let local = LocalRules {
            placing_mill: PlacingMill::CountedLater,
            ..UNPROTECTED
        };
        Self::new(base, local)
    }

    /// The rule set with one of the [`NAMES`](Self::NAMES).
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "morabaraba" => Self::morabaraba(),
            "dooz" => Self::dooz(),
            "one-time-mill" => Self::one_time_mill(),
            "cham-gonu" => Self::cham_gonu(),
            "zhi-qi" => Self::zhi_qi(),
            "cheng-san-qi" => Self::cheng_san_qi(),
            "da-san-qi" => Self::da_san_qi(),
            "nerenchi" => Self::nerenchi(),
            "el-filja" => Self::el_filja(),
            _ => Mlynek::from_name(name)?.into(),
        })
    }

    /// The name of the built-in rule set that equals these rules, if one does.
    pub fn name(&self) -> Option<&'static str> {
        let mut names = Self::NAMES.iter().copied();
        names.find(|name| Self::from_name(name).as_ref() == Some(self))
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        self.base.board()
    }

    pub(super) const fn new(base: Mlynek, local: LocalRules) -> Self {
        Self { base, local }
    }
}

impl Default for Morris {
    /// The [`polish`](Self::polish) rules.
    fn default() -> Self {
        Self::polish()
    }
}

/// Reads one of the [`NAMES`](Self::NAMES), in any letter case.
impl FromStr for Morris {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let names = Self::NAMES.iter();
        let named = names.filter_map(|&name| Some((name, Self::from_name(name)?)));
        UnknownName::look_up("rule set", text, named)
    }
}
