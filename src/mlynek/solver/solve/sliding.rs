//! The positions without men in hand: a group for each number of the attacker's men, fewest first.
//!
//! A group is swept until nothing changes, and that twice. The first time finds the values. The
//! second time starts from the captures that win, so the sweep that finds a lost position measures
//! the way to the next capture.

use alloc::{vec, vec::Vec};

use rayon::prelude::*;

use super::{
    Block, Census, Change, FEWEST_MEN, Group, Kind, Mlynek, PointSet, Row, Sides, SolveError, Work,
    census::{Tally, censuses},
    men_on_board,
    numbering::Ranks,
    recurrences::{Movement, Replies, Step, attack, attack_sets, defend},
};

/// About as many passes over a group as sweeping it to the end is worth.
const SWEEPING_EFFORT: f64 = 10.0;
/// The same for all the work on a group.
pub(super) const GROUP_EFFORT: f64 = 2.0 * SWEEPING_EFFORT + 2.0;

/// Solves and saves the groups. Returns their lost positions, and the census of each ending.
pub(super) fn solve<'a>(work: &mut Work<'a>) -> Result<(Vec<Group<'a>>, Vec<Census>), SolveError> {
    let (mut groups, mut tallies) = (Vec::new(), Vec::new());
    // With a man fewer: the attacker's wins, and those that survive the loss of another.
    let (mut fewer, mut fewer_after_capture) = (None, None);
    for men in men_on_board(work.rules, 0) {
        let wins = work.empty_group(men)?;
        let one_taken = work.before_losing(&wins, fewer.take().as_ref())?;
        let takes_two = a_slide_takes_two(work);
        let two_taken =
            takes_two.then(|| work.before_losing(&wins, fewer_after_capture.take().as_ref()));
        let group = Sliding::new(work, one_taken, two_taken.transpose()?);

        let (wins, lost) = group.solve(work, wins)?;
        tallies.push(Tally::new(&wins, &lost));
        groups.push(lost);
        (fewer, fewer_after_capture) = (Some(wins), takes_two.then_some(group.one_taken));
    }
    Ok((groups, censuses(&tallies)))
}

fn a_slide_takes_two(work: &Work) -> bool {
    let points = work.rules.board().points();
    let closes_two = |from, to| work.rules.view().mills_at(to, points.without(from)) >= 2;
    let mut edges = work.rules.board().edges();
    work.rules.double_mill_takes() == 2 && edges.any(|(a, b)| closes_two(a, b) || closes_two(b, a))
}

/// The attacker's slides or flights from `men`.
pub(super) fn steps<'a>(
    rules: &'a Mlynek,
    group: &'a Group,
    men: PointSet,
) -> impl Iterator<Item = Step> {
    let steps = (group.geometry).steps(men, rules.flying() && men.len() == FEWEST_MEN);
    steps.map(|(to, men)| Step::new(rules, group, to, men))
}

/// The sets that a row has gained. After the first sweeps they are few, and quicker to follow one
/// by one than by fetching the row.
#[derive(Clone)]
enum Gains {
    Few(Vec<u32>),
    Many,
}

impl Gains {
    const NONE: Self = Self::Few(Vec::new());
    /// Following a set costs about half as much as fetching a block.
    const FEW_A_BLOCK: usize = 2;

    /// Replaces `row` with one that has grown from it.
    fn update(row: &mut [Block], new: &Row) -> Self {
        let gained = new.gains(row, Self::FEW_A_BLOCK * row.len());
        row.copy_from_slice(new);
        gained.map_or(Self::Many, Self::Few)
    }

    fn is_none(&self) -> bool {
        matches!(self, Self::Few(sets) if sets.is_empty())
    }
}

/// What stays the same while a group is swept.
struct Sliding<'a> {
    /// For each row.
    steps: Vec<Vec<Step>>,
    flies: bool,
    /// The wins that survive the loss of any man, and of any two.
    one_taken: Group<'a>,
    two_taken: Option<Group<'a>>,
    too_few: Row,
    /// The sets that the rules allow, but for one that fills the board and so draws.
    can_lose: Row,
}

impl<'a> Sliding<'a> {
    fn new(work: &Work, one_taken: Group<'a>, two_taken: Option<Group<'a>>) -> Self {
        let (rules, variables) = (work.rules, one_taken.variables());
        let arrangements = one_taken.arrangements.list.par_iter();
        let steps = arrangements.map(|&men| steps(rules, &one_taken, men).collect());
        Self {
            steps: steps.collect(),
            flies: rules.flying(),
            one_taken,
            two_taken,
            too_few: Row::fewer_than(variables, FEWEST_MEN),
            can_lose: Row::fewer_than(variables, variables.min(rules.men() + 1)),
        }
    }

    /// Fills the empty `wins`, and saves the lost positions with their ranks.
    fn solve(
        &self,
        work: &mut Work<'a>,
        mut wins: Group<'a>,
    ) -> Result<(Group<'a>, Group<'a>), SolveError> {
        let lost = self.sweep_all(work, &mut wins, |_| true, |_| {})?;
        work.save(Kind::Lost, Sides::default(), &lost)?;

        work.update(&mut wins, |board, row, _| {
            let steps = self.steps[row].iter().copied();
            attack(board, steps.filter(|step| step.takes > 0), &lost)
        })?;
        let defenders = men_on_board(work.rules, 0);
        let mut ranks: Vec<_> = defenders.map(|men| Ranks::new(&lost, men)).collect();
        drop(lost);
        let note = |found: &Group| ranks.iter_mut().for_each(|ranks| ranks.note(found));
        let lost = self.sweep_all(work, &mut wins, |step| step.takes == 0, note)?;
        ranks.into_iter().try_for_each(|ranks| ranks.save(work))?;
        Ok((wins, lost))
    }

    /// Adds to `wins` all that the steps which it `tries` can win, and returns what is then lost.
    ///
    /// A row sees what earlier batches found in the same sweep. So a lost position is always found
    /// after those that it follows from: in a later sweep, or in a later row.
    fn sweep_all(
        &self,
        work: &mut Work<'a>,
        wins: &mut Group<'a>,
        tries: impl Fn(&Step) -> bool + Sync,
        mut after_sweep: impl FnMut(&Group),
    ) -> Result<Group<'a>, SolveError> {
        let mut lost = work.empty_group(wins.men())?;
        // What each row of `lost` gained at its last visit. Every row sees each visit's gains once.
        let mut gains = vec![Gains::NONE; lost.rows()];
        let mut effort_left = SWEEPING_EFFORT;
        for sweep in 0.. {
            let effort = effort_left / SWEEPING_EFFORT;
            for batch in lost.batches() {
                let visits = wins.batch_mut(batch.clone()).map(|(row, wins)| {
                    let grew = self.attack(row, wins, &tries, &gains, &lost);
                    (grew || sweep == 0).then(|| self.defend(row, wins))
                });
                let visits: Vec<_> = visits.collect();
                let rows = lost.batch_mut(batch.clone()).zip(&mut gains[batch.clone()]);
                rows.zip(visits).for_each(|(((_, row), gains), new)| {
                    *gains = new.map_or(Gains::NONE, |new| Gains::update(row, &new));
                });
                work.advance(effort * lost.bytes(batch.len()) as f64)?;
            }
            effort_left -= effort;
            after_sweep(&lost);
            if gains.iter().all(Gains::is_none) {
                break;
            }
        }
        work.advance(effort_left * lost.bytes(lost.rows()) as f64)?;
        Ok(lost)
    }

    /// Adds to a row of `wins` what follows from the `gains` of `lost`, and says whether it grew.
    fn attack(
        &self,
        row: usize,
        wins: &mut [Block],
        tries: impl Fn(&Step) -> bool,
        gains: &[Gains],
        lost: &Group,
    ) -> bool {
        let gains_of = |step: &Step| &gains[step.image.row as usize];
        let steps = self.steps[row].iter().copied();
        let steps = steps.filter(|step| tries(step) && !gains_of(step).is_none());
        if steps.clone().next().is_none() {
            return false;
        }
        let board = lost.board(row);
        let has_many = |step: &Step| matches!(gains_of(step), Gains::Many);
        let mut new_wins = attack(&board, steps.clone().filter(has_many), lost);
        for step in steps {
            if let Gains::Few(sets) = gains_of(&step) {
                attack_sets(&board, step, sets, lost, &mut new_wins);
            }
        }
        new_wins.or(wins, Change::NONE);
        let grew = *new_wins != *wins;
        if grew {
            wins.copy_from_slice(&new_wins);
        }
        grew
    }

    /// The row of `lost` that follows from a row of `wins`.
    fn defend(&self, row: usize, wins: &[Block]) -> Row {
        let replies = Replies {
            none: wins,
            one: self.one_taken.row(row),
            two: self.two_taken.as_ref().map(|group| group.row(row)),
        };
        let movement = Movement::Slides { flies: self.flies };
        let mut lost = defend(&self.one_taken.board(row), movement, &replies);
        lost.or(&self.too_few, Change::NONE);
        lost.and(&self.can_lose, Change::NONE);
        lost
    }
}
