//! Which moves a search thinks of, and in what order it tries them.

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    Searchable,
    alpha_beta::evaluate,
    line::{LONGEST, Line},
    stable_hash,
};
use crate::game::random::split_mix;

pub(super) const HISTORY_SLOTS: usize = 1 << 15;
const MOST_HISTORY: i32 = 8192;
/// Quiet moves rank between minus this and this. The killer and the good captures are above it.
const QUIET: i32 = 1 << 19;

pub(super) struct MoveOrder<'a, M> {
    /// The moves of every position in the line.
    stack: Vec<Candidate<M>>,
    /// How often a quiet move has refuted a line: in all, and as an answer to one move.
    history: &'a mut [i16],
    /// For each length of line, the quiet move that last refuted one.
    killers: [u32; LONGEST],
    salt: u64,
    /// How many moves in a hundred are overlooked.
    overlooked: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) mv: M,
    pub(super) hash: u32,
    pub(super) priority: i16,
    /// The highest is tried first.
    rank: i32,
    /// What the history says of a quiet move. It is looked up only once its turn may have come.
    history: Option<i16>,
}

impl<M> Candidate<M> {
    pub(super) fn is_promising(&self) -> bool {
        self.rank >= QUIET
            || self
                .history
                .is_some_and(|it| i32::from(it) > MOST_HISTORY / 4)
    }
}

impl<'a, M: Copy + core::hash::Hash> MoveOrder<'a, M> {
    pub(super) fn new(history: &'a mut [i16], salt: u64, overlooked: u8) -> Self {
        Self {
            stack: Vec::new(),
            history,
            killers: [0; LONGEST],
            salt,
            overlooked,
        }
    }

    /// Adds the moves that are not overlooked, or all if none would be left. Returns their places.
    pub(super) fn push<G: Searchable<Move = M>>(
        &mut self,
        line: &Line<'_, G>,
        moves: &[M],
        remembered: u32,
    ) -> Range<usize> {
        let (killer, first) = (self.killers[line.length()], self.stack.len());
        let hash_of = |mv: &M| stable_hash(mv) as u32;
        let overlooks =
            |hash| split_mix(self.salt ^ u64::from(hash)) % 100 < self.overlooked.into();
        let sees_all = self.overlooked == 0 || moves.iter().map(hash_of).all(overlooks);
        for &mv in moves {
            let hash = hash_of(&mv);
            if sees_all || !overlooks(hash) {
                let priority = line.game.priority(line.position(), mv);
                let rank = match priority {
                    _ if hash == remembered => i32::MAX,
                    0 => QUIET * i32::from(hash == killer),
                    _ => 2 * QUIET * i32::from(priority.signum()) + i32::from(priority),
                };
                self.stack.push(Candidate {
                    mv,
                    hash,
                    priority,
                    rank,
                    history: None,
                });
            }
        }
        first..self.stack.len()
    }

    pub(super) fn pop(&mut self, places: Range<usize>) {
        self.stack.truncate(places.start);
    }

    /// Brings the best of the `untried` moves to their first place.
    #[inline]
    pub(super) fn take_best<G: Searchable<Move = M>>(
        &mut self,
        line: &Line<'_, G>,
        untried: Range<usize>,
        evaluates: bool,
    ) -> Candidate<M> {
        let mut best = self.best_of(untried.clone());
        if self.stack[best].rank == 0 && self.stack[best].history.is_none() {
            self.rank_quiet_moves(line, untried.clone(), evaluates);
            best = self.best_of(untried.clone());
        }
        self.stack.swap(untried.start, best);
        self.stack[untried.start]
    }

    #[inline]
    fn best_of(&self, places: Range<usize>) -> usize {
        let (mut best, mut highest) = (places.start, i64::MIN);
        for (at, candidate) in places.clone().zip(&self.stack[places]) {
            let order = i64::from(candidate.rank) << 32 | i64::from(candidate.hash);
            best = core::hint::select_unpredictable(order > highest, at, best);
            highest = highest.max(order);
        }
        best
    }

    fn rank_quiet_moves<G: Searchable<Move = M>>(
        &mut self,
        line: &Line<'_, G>,
        places: Range<usize>,
        evaluates: bool,
    ) {
        for quiet in self.stack[places].iter_mut().filter(|it| it.rank == 0) {
            let history: i16 = slots(line, quiet.hash)
                .map(|slot| self.history[slot])
                .iter()
                .sum();
            let prospects = evaluates.then(|| {
                let child = line.child(quiet.mv);
                let sign = if line.game.turn(&child) == line.turn() {
                    1
                } else {
                    -1
                };
                sign * evaluate(line.game, &child)
            });
            quiet.rank = i32::from(history) / 8 + 8 * prospects.unwrap_or(0);
            quiet.history = Some(history);
        }
    }

    /// Credits the last of the `tried` moves, which has refuted the line, and blames the others.
    pub(super) fn learn<G: Searchable<Move = M>>(
        &mut self,
        line: &Line<'_, G>,
        tried: Range<usize>,
        depth: i32,
    ) {
        let refutation = self.stack[tried.end - 1];
        if depth == 0 || refutation.priority != 0 {
            return;
        }
        self.killers[line.length()] = refutation.hash;
        let weight = (250 * depth).min(MOST_HISTORY / 4);
        for quiet in self.stack[tried].iter().filter(|it| it.priority == 0) {
            let change = if quiet.hash == refutation.hash {
                weight
            } else {
                -weight
            };
            for slot in slots(line, quiet.hash) {
                let old = i32::from(self.history[slot]);
                self.history[slot] = (old + change - old * weight / MOST_HISTORY) as i16;
            }
        }
    }
}

/// Where the history counts a move of this player, and where it counts it after the last move.
#[inline]
fn slots<G: Searchable>(line: &Line<'_, G>, hash: u32) -> [usize; 2] {
    let after_last = line.step().last_move.rotate_left(16);
    [hash ^ line.turn() as u32, !hash ^ after_last].map(|it| it as usize % HISTORY_SLOTS)
}
