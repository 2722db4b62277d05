//! The memory and the work that a rule set takes, known before anything is listed.

use alloc::vec::Vec;

use super::{
    Arrangements, Block, Geometry, Mlynek, Row, group::BATCH_BYTES, men_on_board,
    sliding::GROUP_EFFORT,
};

/// Beside the lost positions, a group that is swept has its wins and those after one capture and
/// after two, and its ranks, which take up to two groups' room.
const GROUPS_WHILE_SLIDING: u64 = 5;
/// Beside the plies, one group is being made, and the allocator still holds the room of the ranks.
const GROUPS_WHILE_PLACING: u64 = 2;
/// The rows that a thread holds at once.
const ROWS_A_THREAD: u64 = 12;
/// For each arrangement: its place in the list and in the index, and its steps.
const BYTES_AN_ARRANGEMENT: u64 = 320;
/// The compressors, the pages on their way to the file, and the threads' stacks.
const BYTES_A_THREAD: u64 = 2 << 20;

pub(super) struct Cost<'a> {
    rules: &'a Mlynek,
    /// By the number of the attacker's men.
    rows: Vec<u64>,
}

impl<'a> Cost<'a> {
    pub(super) fn new(rules: &'a Mlynek, geometry: &Geometry) -> Self {
        let mut rows = Arrangements::counts(geometry);
        rows.truncate(rules.men() + 1);
        Self { rules, rows }
    }

    /// The most bytes that are in use at once.
    pub(super) fn memory(&self, threads: usize) -> u64 {
        let groups = (0..self.rows.len()).map(|men| self.group(men));
        let largest = groups.max().unwrap_or(0);
        let sliding = self.ply(0) + GROUPS_WHILE_SLIDING * largest;
        // The lost positions without men in hand wait while the first attacker's plies are solved.
        let plies = (1..=self.rules.men()).map(|hand| self.ply(hand));
        let placing = self.ply(0) + plies.max().unwrap_or(0) + GROUPS_WHILE_PLACING * largest;

        let batches = 2 * largest.min(BATCH_BYTES as u64);
        let arrangements = BYTES_AN_ARRANGEMENT * self.rows.iter().sum::<u64>();
        let threads = threads as u64 * (ROWS_A_THREAD * self.row(0) + BYTES_A_THREAD);
        let in_use = sliding.max(placing) + batches + arrangements + threads;
        // The allocator holds on to some of what is freed.
        in_use + in_use / 20
    }

    /// About the bytes of rows that are worked out.
    pub(super) fn effort(&self) -> f64 {
        // Both attackers pass each ply once for their own move, and for the defender's once more
        // for each man that he can take.
        let passes = 2 * (1 + self.rules.double_mill_takes() as u64);
        let plies: u64 = (1..=self.rules.men()).map(|hand| self.ply(hand)).sum();
        (GROUP_EFFORT + passes as f64 / 2.0) * self.ply(0) as f64 + (passes * plies) as f64
    }

    fn row(&self, men: usize) -> u64 {
        Row::width(self.rules.board().points().len() - men) as u64 * size_of::<Block>() as u64
    }

    fn group(&self, men: usize) -> u64 {
        self.rows[men] * self.row(men)
    }

    /// All the groups in which the attacker has `hand` men in hand.
    fn ply(&self, hand: usize) -> u64 {
        let groups = men_on_board(self.rules, hand).map(|men| self.group(men));
        groups.sum()
    }
}
