//! Asking a solved game.

mod probe;

use alloc::vec::Vec;
use core::fmt;
use std::path::Path;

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
    /// Without move limits.
    rules: Mlynek,
    geometry: Geometry,
    catalogue: Catalogue,
    file: Reader,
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
        let (file, catalogue) = Reader::open(path.as_ref())?;
        let rules = without_limits(catalogue.rules.clone());
        if game.whole_rules().map(without_limits).as_ref() != Some(&rules) {
            return Err(TableError::OtherRules);
        }
        let (game, geometry) = (game.clone(), Geometry::new(rules.board()));
        let contents = Contents {
            rules,
            geometry,
            catalogue,
            file,
        };
        Ok(Self { game, contents })
    }

    /// What perfect play from here comes to, for the side to move.
    ///
    /// # Errors
    ///
    /// The position belongs to other rules, its hands and turn cannot arise, or the file cannot be
    /// read or is damaged.
    pub fn value(&self, position: &G::Position) -> Result<Value, TableError> {
        let mut probe = self.probe(position)?;
        match (G::whole_position(position), ending(&self.game, position)) {
            (Ok(whole), _) => probe.value(&whole),
            (Err(_), Some(value)) => Ok(value),
            (Err(_), None) => Ok(!self.worst_for_other_side(&mut probe, position)?),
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
        self.children(position).map(judge).collect()
    }

    /// A move that keeps the value, or `None` if there is no move.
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
        for (mv, child) in self.children(position) {
            self.finish_turn(&child, &mut |end| turns.push((mv, end)));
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
        let sizes = FEWEST_MEN..self.contents.rules.men() + 1;
        let index = |men| sizes.clone().position(|size| size == men);
        let index = index(mover)? * sizes.len() + index(other)?;
        self.contents.catalogue.censuses.get(index).copied()
    }

    /// Checks that the table has the position.
    fn probe(&self, position: &G::Position) -> Result<Probe<'_>, TableError> {
        self.game.validate(position).map_err(TableError::Position)?;
        let rules = &self.contents.rules;
        if G::whole_position(position).is_err_and(|owed| owed > rules.double_mill_takes()) {
            return Err(TableError::Unreachable);
        }
        let mut can_arise = true;
        self.finish_turn(position, &mut |end| {
            let [mover, other] = [end.turn(), !end.turn()].map(|color| end.in_hand(color));
            let is_behind = end.turn() != rules.first();
            can_arise &= mover + other == 0 || mover == other + usize::from(is_behind);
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
        let mut ends = Vec::new();
        self.finish_turn(position, &mut |end| ends.push(end));
        (ends.iter()).try_fold(Value::Win, |worst, end| Ok(worst.min(probe.value(end)?)))
    }

    /// Visits the position itself, or in the middle of a turn each one in which the turn can end.
    fn finish_turn(&self, position: &G::Position, visit: &mut dyn FnMut(Position)) {
        match G::whole_position(position) {
            Ok(whole) => visit(whole),
            Err(_) => {
                (self.children(position)).for_each(|(_, child)| self.finish_turn(&child, visit))
            }
        }
    }

    fn children(&self, position: &G::Position) -> impl Iterator<Item = (G::Move, G::Position)> {
        self.game.legal_moves(position).into_iter().map(|mv| {
            let mut child = position.clone();
            self.game.play_unchecked(&mut child, mv);
            (mv, child)
        })
    }
}

impl<G: fmt::Debug> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.game).finish()
    }
}

fn without_limits(rules: Mlynek) -> Mlynek {
    let lifted = rules.with_repetition_limit(None);
    let lifted = lifted.and_then(|rules| rules.with_quiet_limit(None));
    lifted.expect("a limit can always be lifted")
}

/// A game that a [`Table`] answers for: [`Mlynek`], and [`Morris`] where its rules
/// are those of a `Mlynek`. No other type can implement it.
pub trait Solvable: Game + Clone + InWholeTurns {}

/// How a game is seen as a [`Mlynek`]. It cannot be named from outside.
pub trait InWholeTurns: Game {
    /// The same rules but for move limits, if a `Mlynek` can have them.
    fn whole_rules(&self) -> Option<Mlynek>;

    /// The same position, or in the middle of a turn the number of captures that are owed.
    fn whole_position(position: &Self::Position) -> Result<Position, usize>;
}

impl Solvable for Mlynek {}

impl InWholeTurns for Mlynek {
    fn whole_rules(&self) -> Option<Mlynek> {
        Some(self.clone())
    }

    fn whole_position(position: &Position) -> Result<Position, usize> {
        Ok(*position)
    }
}

impl Solvable for Morris {}

impl InWholeTurns for Morris {
    fn whole_rules(&self) -> Option<Mlynek> {
        self.clone().with_endgame_limit(None).ok()?.try_into().ok()
    }

    fn whole_position(position: &morris::Position) -> Result<Position, usize> {
        Position::try_from(*position).map_err(|_| position.captures_owed(position.turn()))
    }
}
