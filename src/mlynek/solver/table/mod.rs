//! Asking a solved game.

mod play;
mod probe;
mod progress;
#[cfg(feature = "pgn")]
mod review;

use alloc::{vec, vec::Vec};
use core::fmt;
use std::path::Path;

pub use play::Advice;
use probe::{Probe, ending};

use super::{
    Census, FEWEST_MEN, TableError, Value,
    file::{Catalogue, Reader},
    geometry::Geometry,
};
use crate::mlynek::{Position, morris};
use crate::{Game, Mlynek, Morris};

/// A solved game, in the file that a [`Solver`](super::Solver) wrote.
///
/// It answers for any arrangement of men, even one that no game reaches. Only the numbers of men in
/// hand must fit the side to move. Values ignore repetitions and move limits. The file is read a few pages at a time, and
/// each is checked first: damage gives an error, never a wrong answer. Threads can share a table.
///
/// The same file opens for a [`Morris`](crate::mlynek::morris::Morris) with the same rules, and then
/// answers step by step, also while a capture is owed.
///
/// ```
/// use plansza::mlynek::Mlynek;
/// use plansza::mlynek::solver::{Solver, Table, Value};
/// use plansza::Notation;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("three.table");
/// let game = Mlynek::six().with_men(3)?;
/// Solver::new(&game).solve(&path)?;
/// let table = Table::open(&path, &game)?;
///
/// let position = game.read_position("WW./.../B..W/B../B.. w 0 0 0 9")?;
/// assert_eq!(table.value(&position)?, Value::Win);
/// for (mv, value) in table.moves(&position)? {
///     println!("{}: {value}", game.write_move(&position, mv));
/// }
/// let best = table.best_move(&position)?.expect("the game goes on");
/// assert!(game.write_move(&position, best).starts_with("e3-e5x"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table<G = Mlynek> {
    game: G,
    contents: Contents,
}

struct Contents {
    geometry: Geometry,
    /// Its rules have had their move limits lifted.
    catalogue: Catalogue,
    file: Reader,
}

impl Contents {
    fn check_rules(&self, game: &impl Solvable) -> Result<(), TableError> {
        let steps: Morris = game.clone().into();
        let steps = steps.with_endgame_limit(None).ok();
        let turns = steps.and_then(|steps| Mlynek::try_from(steps).ok());
        let is_same = turns.map(without_limits).as_ref() == Some(&self.catalogue.rules);
        is_same.then_some(()).ok_or(TableError::OtherRules)
    }
}

impl Table {
    /// The rules that the table in a file was made for.
    ///
    /// ```
    /// use plansza::Mlynek;
    /// use plansza::mlynek::solver::{Solver, Table};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("three.table");
    /// let game = Mlynek::six().with_men(3)?;
    /// Solver::new(&game).solve(&path)?;
    /// assert_eq!(Table::rules_of(&path)?.men(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file cannot be read, is no table, or is cut or damaged.
    pub fn rules_of(path: impl AsRef<Path>) -> Result<Mlynek, TableError> {
        Ok(Reader::open(path.as_ref())?.1.rules)
    }
}

impl<G: Solvable> Table<G> {
    /// Opens the table of `game`. Its move limits need not be those that the solver was given.
    ///
    /// ```
    /// use plansza::mlynek::solver::{Solver, Table};
    /// use plansza::{Mlynek, Morris, Referee};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("three.table");
    /// let game = Morris::six().with_men(3)?;
    /// Solver::new(&Mlynek::try_from(game.clone())?).solve(&path)?;
    /// let table = Table::open(&path, &game)?;
    ///
    /// let mut mill = Referee::new(game);
    /// for step in ["a5", "a1", "c5", "c1", "e5"] {
    ///     mill.play_text(step)?;
    /// }
    /// let best = table.best_move(mill.position())?.expect("a capture is owed");
    /// assert!(best.captured().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file cannot be read, is no table, is cut or damaged, or is for other rules.
    pub fn open(path: impl AsRef<Path>, game: &G) -> Result<Self, TableError> {
        let (file, mut catalogue) = Reader::open(path.as_ref())?;
        catalogue.rules = without_limits(catalogue.rules);
        let (game, geometry) = (game.clone(), Geometry::new(catalogue.rules.board()));
        let contents = Contents {
            geometry,
            catalogue,
            file,
        };
        contents.check_rules(&game)?;
        Ok(Self { game, contents })
    }

    /// What perfect play from here comes to, for the side to move.
    ///
    /// # Errors
    ///
    /// The position belongs to other rules, its hands and turn cannot arise, or the file cannot be
    /// read or is damaged.
    pub fn value(&self, position: &G::Position) -> Result<Value, TableError> {
        self.value_by(&mut self.probe(position)?, position)
    }

    fn value_by(&self, probe: &mut Probe, position: &G::Position) -> Result<Value, TableError> {
        match (whole_position(*position), ending(&self.game, position)) {
            (Ok(whole), _) => probe.value(&whole),
            (Err(_), Some(value)) => Ok(value),
            (Err(_), None) => Ok(!self.worst_for_other_side(probe, position)?),
        }
    }

    /// Each legal move, with its value for the side that makes it.
    ///
    /// Winning moves alone can go round in a circle: [`best_move`](Self::best_move) does not.
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
    pub fn moves(&self, position: &G::Position) -> Result<Vec<(G::Move, Value)>, TableError> {
        let mut probe = self.probe(position)?;
        let judge = |(mv, child)| Ok((mv, !self.worst_for_other_side(&mut probe, &child)?));
        children(&self.game, position).map(judge).collect()
    }

    /// A move that keeps the value, or `None` if there is no move. It is quick, but knows nothing
    /// of the game so far. To play a game, call [`choose`](Self::choose).
    ///
    /// From a won position these moves win against any defence without repeating a position, though
    /// not always by the shortest way, nor within a limit on quiet plies. From a lost one they never
    /// allow a reply that ends the game while another move lasts longer.
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
    pub fn best_move(&self, position: &G::Position) -> Result<Option<G::Move>, TableError> {
        let (mut probe, mut turns) = (self.probe(position)?, Vec::new());
        for (mv, child) in children(&self.game, position) {
            turns.extend(self.turn_ends(&child).into_iter().map(|end| (mv, end)));
        }
        probe.best(turns)
    }

    /// The counts of the positions without men in hand in which the side to move has `mover` men
    /// and the other side `other`. `None` unless both have from three to all their men.
    ///
    /// ```
    /// use plansza::Mlynek;
    /// use plansza::mlynek::solver::{Solver, Table, Value};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("three.table");
    /// let game = Mlynek::six().with_men(3)?;
    /// Solver::new(&game).solve(&path)?;
    /// let table = Table::open(&path, &game)?;
    /// assert!(table.census(3, 3).unwrap().count(Value::Win) > 0);
    /// assert_eq!(table.census(4, 3), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn census(&self, mover: usize, other: usize) -> Option<Census> {
        let sizes = FEWEST_MEN..self.contents.catalogue.rules.men() + 1;
        let index = |men| sizes.clone().position(|size| size == men);
        let index = index(mover)? * sizes.len() + index(other)?;
        self.contents.catalogue.censuses.get(index).copied()
    }

    /// Checks that the table has the position.
    fn probe(&self, position: &G::Position) -> Result<Probe<'_>, TableError> {
        self.game.validate(position).map_err(TableError::Position)?;
        let rules = &self.contents.catalogue.rules;
        if whole_position(*position).is_err_and(|owed| owed > rules.double_mill_takes()) {
            return Err(TableError::Unreachable);
        }
        let can_arise = self.turn_ends(position).iter().all(|end| {
            let [mover, other] = [end.turn(), !end.turn()].map(|color| end.in_hand(color));
            let is_behind = end.turn() != rules.first();
            mover + other == 0 || mover == other + usize::from(is_behind)
        });
        let probe = can_arise.then(|| Probe::new(&self.contents));
        probe.ok_or(TableError::Unreachable)
    }

    /// The least value that a turn, whole or begun, can leave to the side that replies.
    fn worst_for_other_side(
        &self,
        probe: &mut Probe,
        position: &G::Position,
    ) -> Result<Value, TableError> {
        let ends = self.turn_ends(position);
        (ends.iter()).try_fold(Value::Win, |worst, end| Ok(worst.min(probe.value(end)?)))
    }

    /// The position itself, or in the middle of a turn each one in which the turn can end.
    fn turn_ends(&self, position: &G::Position) -> Vec<Position> {
        if let Ok(whole) = whole_position(*position) {
            return vec![whole];
        }
        let ends = |(_, child)| self.turn_ends(&child);
        children(&self.game, position).flat_map(ends).collect()
    }
}

impl<G: fmt::Debug> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.game).finish()
    }
}

/// Each legal move, with the position after it.
fn children<G: Game>(game: &G, from: &G::Position) -> impl Iterator<Item = (G::Move, G::Position)> {
    game.legal_moves(from).into_iter().map(|mv| {
        let mut child = from.clone();
        game.play_unchecked(&mut child, mv);
        (mv, child)
    })
}

fn without_limits(rules: Mlynek) -> Mlynek {
    let lifted = rules.with_repetition_limit(None);
    let lifted = lifted.and_then(|rules| rules.with_quiet_limit(None));
    lifted.expect("a limit can always be lifted")
}

/// A game that a [`Table`] answers for: [`Mlynek`], and [`Morris`] where its rules
/// are those of a `Mlynek`. No other type can implement it.
pub trait Solvable: Game + Clone + MillGame {}

impl Solvable for Mlynek {}
impl Solvable for Morris {}

/// A game that can be seen as one of single steps. It cannot be named from outside.
pub trait MillGame: Game<Position: Copy + Into<morris::Position>> + Into<Morris> {}

impl MillGame for Mlynek {}
impl MillGame for Morris {}

/// The same position in whole turns, or in the middle of a turn the number of captures owed.
fn whole_position(position: impl Into<morris::Position>) -> Result<Position, usize> {
    let position = position.into();
    Position::try_from(position).map_err(|_| position.captures_owed(position.turn()))
}
