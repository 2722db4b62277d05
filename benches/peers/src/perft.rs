//! Walking a tree to a fixed depth, and counting, listing or playing the last ply.

use std::hint::black_box;

use crate::worker::{Job, Result, Timing, timed};

/// A contender's rules. Each adapter uses its crate's fastest public calls.
pub trait Perft: Sized {
    type Position;

    fn read(&self, text: &str) -> Option<Self::Position>;

    /// Counts the legal moves in the cheapest way that the crate offers.
    fn count(&self, position: &Self::Position) -> u64;

    /// Writes every legal move into a list, `black_box`es it and returns its length.
    fn list(&self, position: &Self::Position) -> u64;

    /// Plays every legal move, giving a fully usable child, and sums `f` over the children.
    fn sum_children(&self, position: &Self::Position, f: impl FnMut(&Self::Position) -> u64)
    -> u64;

    /// Perft with counted leaves; overridden where the crate ships its own.
    fn perft(&self, position: &Self::Position, depth: u8) -> u64 {
        walk(self, position, depth, |position| self.count(position))
    }
}

/// Walks to the last ply and hands each position there to `leaves`.
fn walk<R: Perft>(
    rules: &R,
    position: &R::Position,
    depth: u8,
    leaves: impl Fn(&R::Position) -> u64 + Copy,
) -> u64 {
    match depth {
        0 => 1,
        1 => leaves(position),
        2 => rules.sum_children(position, leaves),
        _ => rules.sum_children(position, |child| walk(rules, child, depth - 1, leaves)),
    }
}

pub fn run<R: Perft>(rules: &R, job: &Job) -> Result<Timing> {
    let root = rules.read(&job.input).ok_or("the position was refused")?;
    black_box(rules.count(&root)); // Builds any lazy tables before the clock starts.
    let play = |position: &R::Position| {
        rules.sum_children(position, |child| {
            black_box(child);
            1
        })
    };
    match job.workload.as_str() {
        "count" => Ok(timed(|| rules.perft(&root, job.size))),
        "count-singly" => Ok(timed(|| {
            walk(rules, &root, job.size, |position| rules.count(position))
        })),
        "list" => Ok(timed(|| {
            walk(rules, &root, job.size, |position| rules.list(position))
        })),
        "play" => Ok(timed(|| walk(rules, &root, job.size, play))),
        _ => job.unknown(),
    }
}
