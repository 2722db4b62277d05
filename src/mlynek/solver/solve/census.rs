//! Counting the wins, draws and losses of each ending, symmetric positions once.

use alloc::vec::Vec;
use core::array;

use rayon::prelude::*;

use super::{
    Block, Census, Change, FEWEST_MEN, Group, Row, cycles,
    row::{count_by_size, holds},
};

/// A count for each number of the defender's men.
type Counts = [u64; 33];

/// The counts of one group.
pub(super) struct Tally {
    all: Counts,
    wins: Counts,
    lost: Counts,
}

impl Tally {
    pub(super) fn new(wins: &Group, lost: &Group) -> Self {
        let all = Row::fewer_than(wins.variables(), wins.variables() + 1);
        Self {
            all: count(wins, &all, |_| &all),
            wins: count(wins, &all, |row| wins.row(row)),
            lost: count(lost, &all, |row| lost.row(row)),
        }
    }
}

/// The census of each ending, by the mover's men and then the other side's, from all the groups.
pub(super) fn censuses(tallies: &[Tally]) -> Vec<Census> {
    let groups = || tallies.iter().zip(FEWEST_MEN..);
    let endings = groups().flat_map(|(mover, men)| {
        groups().map(move |(other, other_men)| {
            let (wins, losses) = (mover.wins[other_men], other.lost[men]);
            let draws = mover.all[other_men] - wins - losses;
            Census([wins, draws, losses])
        })
    });
    endings.collect()
}

fn count<'a>(group: &Group, all: &Row, row: impl Fn(usize) -> &'a [Block] + Sync) -> Counts {
    let rows = (0..group.rows()).into_par_iter();
    let counts = rows.map(|number| {
        // A short row is filled up with sets that mean nothing.
        let mut sets = all.clone();
        sets.and(row(number), Change::NONE);
        count_row(group, number, &sets)
    });
    counts.reduce(|| [0; _], |a, b| array::from_fn(|men| a[men] + b[men]))
}

/// Burnside's lemma: of the symmetries that leave the attacker's men in place, the mean number of the
/// row's sets that one leaves in place too. Those are the unions of its cycles.
fn count_row(group: &Group, number: usize, row: &[Block]) -> Counts {
    let (geometry, men) = (group.geometry, group.arrangements.list[number]);
    let (mut counts, mut symmetries) = ([0; _], 1);
    count_by_size(row, &mut counts);
    let others = geometry.symmetries[1..].iter();
    for symmetry in others.filter(|symmetry| symmetry.map_points(men) == men) {
        let cycles = cycles(symmetry, geometry.board.points() - men);
        let cycles: Vec<_> = cycles.map(|cycle| geometry.index(men, cycle)).collect();
        // A Gray code, in which each union differs from the last by one cycle.
        let mut set = 0_usize;
        for step in 0..1_usize << cycles.len() {
            counts[set.count_ones() as usize] += u64::from(holds(row, set));
            set ^= cycles.get(step.trailing_ones() as usize).unwrap_or(&0);
        }
        symmetries += 1;
    }
    counts.map(|count| count / symmetries)
}
