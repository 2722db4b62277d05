//! Playing a whole game from a table, as people expect of a perfect player.

use alloc::vec::Vec;

use super::{
    Solvable, Table, TableError, Value, children, probe::Probe, progress::Progress, whole_position,
};
use crate::{
    Morris, Referee,
    game::{
        random::split_mix,
        turns::{first_turn, legal_turns},
    },
    mlynek::Position,
    search::{Meter, Proof, Prover, Search, stable_hash},
};

/// The longest win that is looked for, in plies.
const LONGEST_PROOF: u8 = 41;

/// A turn that a [`Table`] has chosen, and what it is worth. `M` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice<M> {
    /// The moves of the turn. In `Mlynek` there is one.
    pub turn: Vec<M>,
    /// What perfect play comes to, for the side that makes the turn.
    pub value: Value,
    /// False for a win or a loss that the move limit or a repetition may yet turn into a draw.
    pub is_certain: bool,
    /// The plies to the end of the game, if it is a win or a loss that is near enough to count.
    pub plies: Option<u8>,
}

/// A legal turn, and the position after it.
struct Turn<M> {
    moves: Vec<M>,
    end: Position,
    value: Value,
    ends_game: bool,
}

impl<G: Solvable> Table<G> {
    /// The turn to play in a game, or `None` if that is over.
    ///
    /// - In a won game it takes the shortest win that it can find. Otherwise it heads for the next
    ///   capture, and keeps clear of earlier positions and of the move limit.
    /// - In a lost game it defends as long as it can.
    /// - In a drawn game it prefers turns to which most replies lose, and the seed varies them.
    ///
    /// `search` gives the seed, and limits the looking ahead. Its level plays no part. Whatever the
    /// limits, the turn keeps the table's [value](Self::value), unless a draw rule leaves none that does.
    ///
    /// ```
    /// use plansza::mlynek::solver::{Solver, Table, Value};
    /// use plansza::{Mlynek, Notation, Referee, search::Search};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("three.table");
    /// let game = Mlynek::six().with_men(3)?;
    /// Solver::new(&game).solve(&path)?;
    /// let table = Table::open(&path, &game)?;
    ///
    /// let position = game.read_position("WW./.../B..W/B../B.. w 0 0 0 9")?;
    /// let mill = Referee::from_position(game, position)?;
    /// let advice = table.choose(&mill, &Search::default())?.expect("the game goes on");
    /// assert_eq!((advice.value, advice.plies), (Value::Win, Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has other rules, or as for [`value`](Self::value).
    pub fn choose(
        &self,
        referee: &Referee<G>,
        search: &Search<'_>,
    ) -> Result<Option<Advice<G::Move>>, TableError> {
        let (game, position) = (referee.game(), referee.position());
        self.contents.check_rules(game)?;
        if referee.is_over() {
            return Ok(None);
        }
        let (mut probe, mut turns) = (self.probe(position)?, Vec::new());
        let mut line = referee.positions().to_vec();
        for (moves, end) in legal_turns(game, position) {
            line.push(end);
            let value = self.value_of_turn(&mut probe, game, &line)?;
            let ends_game = game.outcome(&end, &line).is_some();
            line.pop();
            let end = whole_position(end).map_err(|_| TableError::Unreachable)?;
            turns.push(Turn {
                moves,
                end,
                value,
                ends_game,
            });
        }
        let value = turns
            .iter()
            .map(|turn| turn.value)
            .fold(Value::Loss, Value::max);
        turns.retain(|turn| turn.value == value);

        let mut progress = Progress::new(referee, search);
        let (turn, plies) = match value {
            Value::Win => match self.shortest_win(referee, search, &mut probe)? {
                Some((plies, line)) => (first_turn(game, position, &line).to_vec(), Some(plies)),
                None => {
                    let ends = Vec::from_iter(turns.iter().map(|turn| turn.end));
                    (
                        turns.swap_remove(progress.best(&mut probe, &ends)?).moves,
                        None,
                    )
                }
            },
            Value::Draw => (best_trap(referee, search, &mut probe, turns)?, None),
            Value::Loss => self.longest_defence(referee, search, &mut probe, turns)?,
        };
        let is_certain = value == Value::Draw || plies.is_some() || !progress.may_be_spoilt();
        Ok(Some(Advice {
            turn,
            value,
            is_certain,
            plies,
        }))
    }

    /// The value of the last of a game's positions, for the side that has just moved. It is a draw
    /// if the rules say so now, or will after some reply.
    pub(super) fn value_of_turn(
        &self,
        probe: &mut Probe<'_>,
        game: &G,
        line: &[G::Position],
    ) -> Result<Value, TableError> {
        let [.., before, now] = line else {
            return Err(TableError::Unreachable);
        };
        let value = match self.value_by(probe, now)? {
            _ if game.outcome(now, line).is_some_and(|end| end.is_draw()) => Value::Draw,
            Value::Loss if can_draw_at_once(game, line) => Value::Draw,
            value => value,
        };
        Ok(if game.turn(now) == game.turn(before) {
            value
        } else {
            !value
        })
    }

    /// As [`Search::prove`], but the table rules out the moves that do not win, so it reaches
    /// further.
    ///
    /// # Errors
    ///
    /// As for [`choose`](Self::choose).
    pub fn prove(
        &self,
        referee: &Referee<G>,
        plies: u8,
        search: &Search<'_>,
    ) -> Result<Proof<G::Move>, TableError> {
        self.contents.check_rules(referee.game())?;
        let mut probe = self.probe(referee.position())?;
        if self.value_by(&mut probe, referee.position())? != Value::Win {
            return Ok(Proof::NoWin);
        }
        guided(&mut probe, |guide| {
            search.prove_guided(referee, plies, Some(guide))
        })
    }

    #[allow(clippy::type_complexity)]
    fn shortest_win(
        &self,
        referee: &Referee<G>,
        search: &Search<'_>,
        probe: &mut Probe<'_>,
    ) -> Result<Option<(u8, Vec<G::Move>)>, TableError> {
        // The other half of the limits is for making progress, if the end is too far off.
        let meter = Meter::new(search, 2, false);
        guided(probe, |guide| {
            let mut prover = Prover::new(search, meter, referee, referee.turn(), Some(guide));
            prover.shortest_win(LONGEST_PROOF).flatten()
        })
    }

    /// Drops the turns that lose soonest, for as long as some are left.
    fn longest_defence(
        &self,
        referee: &Referee<G>,
        search: &Search<'_>,
        probe: &mut Probe<'_>,
        mut turns: Vec<Turn<G::Move>>,
    ) -> Result<(Vec<G::Move>, Option<u8>), TableError> {
        let meter = Meter::new(search, 1, false);
        let plies = guided(probe, |guide| {
            let mut prover = Prover::new(search, meter, referee, !referee.turn(), Some(guide));
            for plies in (2..LONGEST_PROOF).step_by(2) {
                let loses = turns
                    .iter()
                    .map(|turn| prover.wins_after_turn(&turn.moves, plies));
                let loses: Vec<bool> = loses.collect::<Option<_>>()?;
                if !loses.contains(&false) {
                    return Some(plies);
                }
                let mut loses = loses.into_iter();
                turns.retain(|_| loses.next() == Some(false));
            }
            None
        })?;
        let best = probe.best(turns.iter().map(|turn| turn.end).enumerate().collect())?;
        Ok((
            turns.swap_remove(best.ok_or(TableError::Damaged)?).moves,
            plies,
        ))
    }
}

/// Whether a move from the last of a game's positions draws it.
pub(super) fn can_draw_at_once<G: Solvable>(game: &G, line: &[G::Position]) -> bool {
    let draws = |(_, child)| game.outcome(&child, line).is_some_and(|end| end.is_draw());
    line.last()
        .is_some_and(|now| children(game, now).any(draws))
}

/// Lends `work` a guide for a prover, which says whether the side to move has lost.
fn guided<P: Copy + Into<crate::mlynek::morris::Position>, T>(
    probe: &mut Probe<'_>,
    work: impl FnOnce(&mut dyn FnMut(&P) -> bool) -> T,
) -> Result<T, TableError> {
    let mut failure = None;
    let result = work(&mut |position| {
        whole_position(*position).ok().is_none_or(|whole| {
            let is_lost = probe.is_lost(&whole);
            is_lost
                .map_err(|error| failure = Some(error))
                .unwrap_or(false)
        })
    });
    failure.map_or(Ok(result), Err)
}

/// Of some drawing turns, one that is hard to answer.
fn best_trap<G: Solvable>(
    referee: &Referee<G>,
    search: &Search<'_>,
    probe: &mut Probe<'_>,
    turns: Vec<Turn<G::Move>>,
) -> Result<Vec<G::Move>, TableError> {
    let rules: Morris = referee.game().clone().into();
    let mut best = (i32::MIN, Vec::new());
    for Turn {
        moves,
        end,
        ends_game,
        ..
    } in turns
    {
        let (replies, mut losing) = (probe.children(&end), 0);
        for reply in &replies {
            losing += i32::from(probe.is_won(reply)?);
        }
        let has_stood =
            |&earlier: &G::Position| whole_position(earlier).is_ok_and(|it| it.repeats(&end));
        let is_repetition = referee.positions().iter().any(has_stood);
        let luck = split_mix(split_mix(search.seed) ^ stable_hash(&end)) % 60;
        // A reply that looks bad to the evaluation is hard for a person to get right too.
        let score = 200 * losing / replies.len().max(1) as i32 - rules.evaluate_turn(&end.into())
            + luck as i32
            - 100 * i32::from(is_repetition)
            - 10_000 * i32::from(ends_game);
        if score > best.0 {
            best = (score, moves);
        }
    }
    Ok(best.1)
}
