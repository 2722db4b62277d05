//! Perft on several threads, with a table and a progress bar.

use std::{
    hint::black_box,
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use plansza::{Game, Keyed, MoveList};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use crate::{
    common::{Result, progress_bar},
    table::Table,
};

/// A run that is shorter shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);
const OVERFLOW: &str = "the count is too large for 64 bits";

/// A game that can be shared between threads and stored in a table.
pub trait Countable: Keyed<Position: Send + Sync, Move: Send + Sync> + Sync {}

impl<G: Keyed<Position: Send + Sync, Move: Send + Sync> + Sync> Countable for G {}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Leaves {
    /// Count them without listing them
    #[default]
    Count,
    /// Write them into a list
    List,
    /// Play each
    Play,
}

type ByMove<G> = Vec<(<G as Game>::Move, u64)>;

pub struct Counter {
    leaves: Leaves,
    pool: ThreadPool,
    table: Option<Table>,
}

impl Counter {
    pub fn new(leaves: Leaves, threads: u16, hash_mib: u16) -> Result<Self> {
        // The deepest walk keeps 255 move lists on the stack.
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .stack_size(8 << 20)
            .build()?;
        let table = (hash_mib > 0).then(|| Table::new(hash_mib)).transpose()?;
        Ok(Self {
            leaves,
            pool,
            table,
        })
    }

    /// The count, and its share for each first move.
    pub fn divide<G: Countable>(
        &self,
        game: &G,
        root: &G::Position,
        depth: u8,
    ) -> Result<(u64, ByMove<G>)> {
        let Some(mut depth) = depth.checked_sub(1) else {
            return Ok((1, Vec::new()));
        };
        let first_moves = children(game, root);
        let mut by_move: ByMove<G> = first_moves.iter().map(|&(mv, _)| (mv, 0)).collect();

        // Many small jobs keep every thread busy and the bar moving.
        let mut jobs: Vec<_> = first_moves
            .into_iter()
            .map(|(_, child)| child)
            .enumerate()
            .collect();
        while depth > 3 && jobs.len() < 2_000 {
            let split = |(first, position): &(usize, G::Position)| {
                let first = *first;
                children(game, position)
                    .into_iter()
                    .map(move |(_, child)| (first, child))
            };
            jobs = jobs.iter().flat_map(split).collect();
            depth -= 1;
        }

        let (bar, started, done) = (
            progress_bar(jobs.len() as u64),
            Instant::now(),
            AtomicU64::new(0),
        );
        let work = |(_, position): &(usize, G::Position)| {
            let nodes = self.count(game, position, depth);
            let done = done.fetch_add(1, Relaxed) + 1;
            if started.elapsed() > LONG_RUN {
                bar.set_position(done);
            }
            nodes
        };
        let counts: Option<Vec<u64>> = self
            .pool
            .install(|| jobs.par_iter().with_max_len(8).map(work).collect());

        let mut total: u64 = 0;
        for ((first, _), nodes) in jobs.iter().zip(counts.ok_or(OVERFLOW)?) {
            total = total.checked_add(nodes).ok_or(OVERFLOW)?;
            by_move[*first].1 += nodes;
        }
        Ok((total, by_move))
    }

    /// `None` if the count overflows, which a table makes possible within seconds.
    fn count<G: Countable>(&self, game: &G, position: &G::Position, depth: u8) -> Option<u64> {
        let Some(table) = self.table.as_ref().filter(|_| depth >= 2) else {
            return Some(self.visit_every_leaf(game, position, depth));
        };
        let key = game.key(position);
        if let Some(nodes) = table.get(key, depth) {
            return Some(nodes);
        }
        let nodes = if depth == 2 {
            self.visit_every_leaf(game, position, depth)
        } else {
            children(game, position)
                .iter()
                .try_fold(0_u64, |nodes, (_, child)| {
                    nodes.checked_add(self.count(game, child, depth - 1)?)
                })?
        };
        table.put(key, depth, nodes);
        Some(nodes)
    }

    fn visit_every_leaf<G: Game>(&self, game: &G, position: &G::Position, depth: u8) -> u64 {
        match self.leaves {
            Leaves::Count => plansza::perft(game, position, depth),
            Leaves::List => walk(game, position, depth, &|position| {
                let mut moves = MoveList::new();
                game.generate(position, &mut moves);
                black_box(&moves).len() as u64
            }),
            Leaves::Play => walk(game, position, depth, &|position| {
                sum_children(game, position, |child| {
                    black_box(child);
                    1
                })
            }),
        }
    }
}

/// Walks to the last ply and hands each position there to `leaves`.
fn walk<G: Game>(
    game: &G,
    position: &G::Position,
    depth: u8,
    leaves: &impl Fn(&G::Position) -> u64,
) -> u64 {
    match depth {
        0 => 1,
        1 => leaves(position),
        2 => sum_children(game, position, leaves),
        _ => sum_children(game, position, |child| walk(game, child, depth - 1, leaves)),
    }
}

fn sum_children<G: Game>(
    game: &G,
    position: &G::Position,
    count: impl Fn(&G::Position) -> u64,
) -> u64 {
    let mut sum = 0;
    let _ = game.for_each_child(position, |_, child| {
        sum += count(child);
        ControlFlow::<()>::Continue(())
    });
    sum
}

fn children<G: Game>(game: &G, position: &G::Position) -> Vec<(G::Move, G::Position)> {
    let mut children = Vec::with_capacity(64);
    let _ = game.for_each_child(position, |mv, child| {
        children.push((mv, child.clone()));
        ControlFlow::<()>::Continue(())
    });
    children
}
