//! Alpha-beta with iterative deepening and a capture search.

use std::{
    cmp::Reverse,
    io::{self, Write},
    iter,
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use plansza::{
    Chess, Game, MoveList,
    chess::{Move, Position},
};

use crate::{
    evaluation::{Node, VALUES},
    limits::{DEEPEST, Limits},
    table::{Entry, Table},
};

/// The score of mating at once. Each ply before the mate takes one from it.
const MATE: i32 = 30_000;
const LONGEST_LINE: i32 = 2 * DEEPEST as i32;
/// No evaluation is as high as this, and every mate is higher.
const WON: i32 = 20_000;

/// Its methods give scores for the side to move, or `None` once the search must stop.
pub struct Search<'a> {
    table: &'a mut Table,
    /// The game, and then the line that is being searched.
    past: Vec<Position>,
    limits: &'a Limits,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    /// For each ply, the quiet move that last refuted a line there.
    killers: [Option<Move>; LONGEST_LINE as usize],
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a mut Table,
        past: Vec<Position>,
        limits: &'a Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            table,
            past,
            limits,
            stop,
            started: Instant::now(),
            nodes: 0,
            killers: [None; _],
        }
    }

    pub fn best_move(&mut self, root: &Position) -> io::Result<Option<Move>> {
        let mut moves = self.limits.moves.clone();
        if moves.is_empty() {
            return Ok(None);
        }
        self.past.push(*root);
        for depth in 1..=self.limits.depth {
            let Some(score) = self.rank(Node::new(*root), &mut moves, depth) else {
                break;
            };
            self.report(root, moves[0], depth, score)?;
            // No deeper search finds a quicker mate.
            if MATE - score.abs() <= depth.into() {
                break;
            }
        }
        Ok(Some(moves[0]))
    }

    /// Brings the best of the root's moves to the front.
    fn rank(&mut self, root: Node, moves: &mut [Move], depth: u8) -> Option<i32> {
        let mut best = -MATE;
        for index in 0..moves.len() {
            let score = -self.search(root.after(moves[index]), depth - 1, 1, -MATE, -best)?;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        Some(best)
    }

    /// At depth 0 only captures, promotions and the answers to a check are tried.
    fn search(&mut self, node: Node, depth: u8, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.count_node()?;
        let position = &node.position;
        let is_check = position.is_check();
        if !position.has_moves() {
            return Some(if is_check { ply - MATE } else { 0 });
        }
        if self.is_drawn(position) || ply == LONGEST_LINE {
            return Some(0);
        }
        if let Some(score) = self.recall(position, depth, ply, alpha, beta) {
            return Some(score);
        }

        let (mut best, mut best_move, mut moves) = (-MATE, None, MoveList::new());
        if depth > 0 || is_check {
            position.generate(&mut moves);
        } else {
            best = node.evaluate().clamp(-WON, WON);
            if best >= beta {
                return Some(best);
            }
            position.generate_noisy(&mut moves);
            moves.retain(|&mv| position.static_exchange(mv, &VALUES) >= 0);
        }
        self.order(position, &mut moves, ply);

        self.past.push(*position);
        let rest = depth.saturating_sub(u8::from(!is_check));
        for &mv in &moves {
            let score = -self.search(node.after(mv), rest, ply + 1, -beta, -alpha.max(best))?;
            if score > best {
                (best, best_move) = (score, Some(mv));
            }
            if best >= beta {
                if !position.is_capture(mv) {
                    self.killers[ply as usize] = Some(mv);
                }
                break;
            }
        }
        self.past.pop();

        if depth > 0 {
            let score = shift_mate(best, ply) as i16;
            self.table.put(Entry {
                key: position.key(),
                best: best_move.filter(|_| best > alpha).map_or(0, Move::bits),
                lower: if best > alpha { score } else { i16::MIN },
                upper: if best < beta { score } else { i16::MAX },
                depth,
            });
        }
        Some(best)
    }

    /// What has come twice can come a third time, so a search calls it a draw already.
    fn is_drawn(&self, position: &Position) -> bool {
        position.halfmove_clock() >= 100
            || position.has_insufficient_material()
            || Chess::fide().occurrences(position, &self.past) > 1
    }

    /// A score from the table that makes a search needless.
    fn recall(&self, at: &Position, depth: u8, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        let entry = self.table.get(at).filter(|entry| entry.depth >= depth)?;
        let [lower, upper] = [entry.lower, entry.upper].map(|bound| shift_mate(bound.into(), -ply));
        if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    /// The table's move, then sound captures, the killer, quiet moves and losing captures.
    fn order(&self, position: &Position, moves: &mut [Move], ply: i32) {
        let (remembered, killer) = (self.table.best_move(position), self.killers[ply as usize]);
        moves.sort_by_cached_key(|&mv| {
            Reverse(if Some(mv) == remembered {
                i32::MAX
            } else if position.is_capture(mv) || mv.promotion().is_some() {
                position.static_exchange(mv, &VALUES) + 2
            } else {
                i32::from(Some(mv) == killer)
            })
        });
    }

    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        let is_late = || self.started.elapsed() >= self.limits.time;
        let must_stop = self.nodes > self.limits.nodes
            || self.nodes.is_multiple_of(256) && (self.stop.load(Ordering::Relaxed) || is_late());
        (!must_stop).then_some(())
    }

    fn report(&self, root: &Position, best: Move, depth: u8, score: i32) -> io::Result<()> {
        let score = if score.abs() > WON {
            format!("mate {}", score.signum() * ((MATE - score.abs() + 1) / 2))
        } else {
            format!("cp {score}")
        };
        let mut position = *root;
        let line = iter::successors(Some(best), |&mv| {
            position.play_unchecked(mv);
            self.table.best_move(&position)
        });
        let line: Vec<_> = line.take(depth.into()).map(|mv| mv.to_string()).collect();
        let (nodes, time) = (self.nodes, self.started.elapsed().as_millis());
        writeln!(
            io::stdout(),
            "info depth {depth} score {score} nodes {nodes} time {time} pv {}",
            line.join(" ")
        )
    }
}

/// The table counts a mate from its own position, and the search from the root.
fn shift_mate(score: i32, plies: i32) -> i32 {
    score
        + if score.abs() > WON {
            score.signum() * plies
        } else {
            0
        }
}
