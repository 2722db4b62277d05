//! The built-in rule sets, and their names.

use core::str::FromStr;

use super::{FullBoard, MillRules, Morris, MoveKind, PlacingMill, Settings};
use crate::{
    UnknownName,
    mlynek::{Board, Color},
};

const STANDARD: Settings = Settings {
    men: 9,
    first: Color::Light,
    flying: true,
    double_mill_takes: 1,
    slide_while_placing: false,
    repetition_limit: Some(3),
    quiet_limit: Some(100),
};

/// Those of whole turns come first. Packed games store a place in this list, so add only at its end.
const RULE_SETS: &[(&str, Morris)] = &[
    ("polish", Morris::polish()),
    ("standard", Morris::standard()),
    ("lasker", Morris::lasker()),
    ("twelve", Morris::twelve()),
    ("six", Morris::six()),
    ("morabaraba", Morris::morabaraba()),
    ("dooz", Morris::dooz()),
    ("one-time-mill", Morris::one_time_mill()),
    ("cham-gonu", Morris::cham_gonu()),
    ("zhi-qi", Morris::zhi_qi()),
    ("cheng-san-qi", Morris::cheng_san_qi()),
    ("da-san-qi", Morris::da_san_qi()),
    ("nerenchi", Morris::nerenchi()),
    ("el-filja", Morris::el_filja()),
];

pub(super) const NAMES: [&str; RULE_SETS.len()] = {
    let (mut names, mut index) = ([""; RULE_SETS.len()], 0);
    while index < names.len() {
        names[index] = RULE_SETS[index].0;
        index += 1;
    }
    names
};

impl<K: MoveKind> MillRules<K> {
    /// The names of the built-in rule sets, which [`str::parse`] reads.
    pub const NAMES: &'static [&'static str] = K::NAMES;

    /// The rules of a Polish boxed set: dark starts, and a double mill takes two men.
    pub const fn polish() -> Self {
        let mut game = Self::standard();
        game.settings.first = Color::Dark;
        game.settings.double_mill_takes = 2;
        game.settings.quiet_limit = None;
        game
    }

    /// Nine Men's Morris in its usual form: light starts, and a double mill takes one man.
    pub const fn standard() -> Self {
        Self::standard_on(Board::nine())
    }

    /// Lasker Morris: ten men, who may slide before all are placed.
    pub const fn lasker() -> Self {
        let mut game = Self::standard();
        game.settings.men = 10;
        game.settings.slide_while_placing = true;
        game
    }

    /// Twelve Men's Morris, on the board with diagonals. A full board draws.
    pub const fn twelve() -> Self {
        let mut game = Self::standard_on(Board::twelve());
        game.settings.men = 12;
        game
    }

    /// Six Men's Morris, on two squares and without flying.
    pub const fn six() -> Self {
        let mut game = Self::standard_on(Board::six());
        game.settings.men = 6;
        game.settings.flying = false;
        game.settings.quiet_limit = None;
        game
    }

    /// The name of the built-in rule set that equals these rules, if one does.
    ///
    /// ```
    /// # use plansza::Mlynek;
    /// assert_eq!("Lasker".parse::<Mlynek>()?.name(), Some("lasker"));
    /// assert_eq!(Mlynek::lasker().with_flying(false).name(), None);
    /// # Ok::<(), plansza::UnknownName>(())
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        Self::rule_sets().find_map(|(name, rules)| (rules == *self).then_some(name))
    }

    pub(crate) fn rule_sets() -> impl Iterator<Item = (&'static str, Self)> {
        let own = RULE_SETS[..K::NAMES.len()].iter();
        own.map(|(name, rules)| (*name, rules.to_kind()))
    }

    const fn standard_on(board: Board) -> Self {
        Self {
            board,
            settings: STANDARD,
            kind: K::PLAIN,
        }
    }
}

impl Morris {
    /// Morabaraba: twelve men, no going back, and an endgame limit of ten plies.
    pub const fn morabaraba() -> Self {
        let mut game = Self::twelve();
        game.kind.no_going_back = true;
        game.kind.endgame_limit = Some(10);
        game
    }

    /// Dooz: twelve men, unprotected by mills. A placement takes from the hand, and on a full
    /// board the first player takes a man.
    pub const fn dooz() -> Self {
        let mut game = Self::twelve();
        game.kind.mills_protect = false;
        game.kind.placing_mill = PlacingMill::TakesFromHand;
        game.kind.full_board = FullBoard::FirstTakes;
        game
    }

    /// One-time or Russian Mill: nine men, unprotected by mills, each of which counts once.
    pub const fn one_time_mill() -> Self {
        let mut game = Self::standard();
        game.kind.mills_protect = false;
        game.kind.mills_count_once = true;
        game
    }

    /// Cham Gonu: twelve men, unprotected by mills, marked while placing, and never flying. On a
    /// full board the first player loses.
    pub const fn cham_gonu() -> Self {
        let mut game = Self::twelve();
        game.settings.flying = false;
        game.kind.mills_protect = false;
        game.kind.placing_mill = PlacingMill::Marks;
        game.kind.full_board = FullBoard::FirstLoses;
        game
    }

    /// Zhi Qi: as [`cham_gonu`](Self::cham_gonu), but on a full board each player takes a man.
    pub const fn zhi_qi() -> Self {
        let mut game = Self::cham_gonu();
        game.kind.full_board = FullBoard::EachTakes;
        game
    }

    /// Cheng San Qi: nine men, marked while placing, and never flying.
    pub const fn cheng_san_qi() -> Self {
        let mut game = Self::standard();
        game.settings.flying = false;
        game.kind.placing_mill = PlacingMill::Marks;
        game
    }

    /// Da San Qi: as [`cham_gonu`](Self::cham_gonu), but each mill of a step takes a man, and the
    /// second player slides first.
    pub const fn da_san_qi() -> Self {
        let mut game = Self::cham_gonu();
        game.kind.man_for_each_mill = true;
        game.kind.second_slides_first = true;
        game
    }

    /// Nerenchi: twelve men, unprotected by mills. The second player slides first, and on a full
    /// board the first player loses.
    pub const fn nerenchi() -> Self {
        let mut game = Self::twelve();
        game.kind.mills_protect = false;
        game.kind.full_board = FullBoard::FirstLoses;
        game.kind.second_slides_first = true;
        game
    }

    /// El Filja: twelve men on the nine men's board, unprotected by mills and never flying. The
    /// mills of the placing are counted when it ends.
    pub const fn el_filja() -> Self {
        let mut game = Self::standard();
        game.settings.men = 12;
        game.settings.flying = false;
        game.kind.mills_protect = false;
        game.kind.placing_mill = PlacingMill::CountedLater;
        game
    }
}

impl<K: MoveKind> Default for MillRules<K> {
    /// The [`polish`](Self::polish) rules.
    fn default() -> Self {
        Self::polish()
    }
}

/// Reads one of the [`NAMES`](Self::NAMES), in any letter case.
impl<K: MoveKind> FromStr for MillRules<K> {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("rule set", text, Self::rule_sets())
    }
}
