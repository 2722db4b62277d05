//! Choosing a move: a principal variation search, deepened one turn at a time.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::{
    Choice, Meter, Score, Search, Searchable,
    level::Level,
    line::{LONGEST, Line, State},
    memory::Memory,
    stable_hash,
};
use crate::{MoveList, Playout, game::random::split_mix};

/// The score of having won at the root. Each ply before the win takes one from it.
const WIN: i32 = 30_000;
/// No evaluation is higher than this, and every win is.
const HIGHEST_ESTIMATE: i32 = 20_000;
/// How much the evaluation is likely to change with each further ply.
const MARGIN: i32 = 70;
const HISTORY_SLOTS: usize = 4096;
const MOST_HISTORY: i32 = 8192;

/// Its scores are for the player to move, and are `None` once the search must stop.
pub(super) struct AlphaBeta<'a, G: Searchable> {
    line: Line<'a, G>,
    meter: Meter<'a>,
    level: Level,
    /// Decides what is misjudged and overlooked in this position.
    salt: u64,
    has_evaluation: bool,
    /// Whether moves may be skipped or searched less deeply, on the strength of the evaluation.
    is_selective: bool,
    memory: Memory<Entry>,
    /// By player and move, how often a quiet move has refuted a line.
    history: Vec<i16>,
    /// For each length of line, the quiet move that last refuted one.
    killers: [u32; LONGEST],
    /// For each length of line, the best moves from there.
    best_lines: Vec<Vec<G::Move>>,
    /// The moves still to try, of every position in the line.
    stack: Vec<Candidate<G::Move>>,
    list: MoveList<G::Move>,
}

#[derive(Clone, Copy)]
struct Entry {
    best: u32,
    score: i16,
    depth: u8,
    bound: Bound,
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
struct Candidate<M> {
    mv: M,
    hash: u32,
    /// The highest is tried first.
    rank: i32,
    priority: i16,
}

impl<'a, G: Searchable> AlphaBeta<'a, G> {
    pub(super) fn new(
        search: &Search<'a>,
        game: &'a G,
        root: &G::Position,
        past: &[G::Position],
    ) -> Self {
        let meter = Meter::new(search, 1, search.depth.is_some() || search.stop.is_some());
        let (line, mut level) = (Line::new(game, root, past), Level::numbered(search.level));
        level.depth = search.depth.unwrap_or(u8::MAX).clamp(1, level.depth);
        Self {
            salt: split_mix(search.seed) ^ stable_hash(root),
            has_evaluation: game.evaluate(root).is_some(),
            is_selective: false,
            memory: Memory::new(search.memory, 16),
            history: vec![0; 2 * HISTORY_SLOTS],
            killers: [0; LONGEST],
            best_lines: vec![Vec::new(); LONGEST + 1],
            stack: Vec::new(),
            list: MoveList::new(),
            line,
            meter,
            level,
        }
    }

    pub(super) fn run(
        mut self,
        moves: &[G::Move],
        report: &mut dyn FnMut(&Choice<G::Move>),
    ) -> Option<Choice<G::Move>> {
        let root = self.line.position().clone();
        let mut moves = self.root_moves(moves);
        let mut choice = Choice {
            line: vec![moves.first()?.0],
            turn_length: 1,
            score: Score::Estimate(self.evaluate()),
            depth: 0,
            nodes: 0,
        };
        for depth in 1..=self.level.depth {
            // The first depths skip nothing, so that no win in two turns is missed.
            self.is_selective = self.has_evaluation && depth > 3;
            let finished = self.rank_root(&mut moves, depth.into(), &mut choice);
            choice.nodes = self.meter.nodes;
            self.finish_turn(&mut choice, root.clone());
            if finished.is_none() {
                break;
            }
            choice.depth = depth;
            report(&choice);
            // A deeper search is unlikely to find a quicker ending.
            if matches!(choice.score, Score::WinIn(plies) | Score::LossIn(plies) if 2 * plies <= depth + 1)
            {
                break;
            }
        }
        Some(choice)
    }

    /// The moves that the player thinks of, each with a bonus to its score.
    fn root_moves(&mut self, moves: &[G::Move]) -> Vec<(G::Move, i32)> {
        self.list.clear();
        self.list.extend(moves.iter().copied());
        self.stack_moves(1, 0);
        let mut candidates = core::mem::take(&mut self.stack);
        candidates.sort_by_key(|it| Reverse((it.rank, it.hash)));
        let noise = u64::from(self.level.noise);
        let with_bonus = |Candidate { mv, hash, .. }| {
            let error = split_mix(!self.salt ^ u64::from(hash)) % (2 * noise + 1);
            (mv, error as i32 - noise as i32)
        };
        let mut moves = Vec::from_iter(candidates.into_iter().map(with_bonus));
        if !self.has_evaluation {
            self.add_random_games(&mut moves);
        }
        moves
    }

    /// Without an evaluation, a move is worth what random games after it come to.
    fn add_random_games(&mut self, moves: &mut [(G::Move, i32)]) {
        let (game, mover) = (self.line.game, self.line.turn());
        let children = Vec::from_iter(moves.iter().map(|&(mv, _)| self.line.child(mv)));
        let mut totals = vec![0; moves.len()];
        let (mut rounds, most_rounds) = (0, 100 * i32::from(self.level.depth));
        while rounds < most_rounds && self.meter.is_in_first_half() {
            let seed = self.salt.wrapping_add(rounds as u64);
            let playout = |child| Playout::new(child, seed).with_max_moves(300);
            let playouts = Vec::from_iter(children.iter().map(playout));
            let games = game.play_out(&playouts).unwrap_or_default();
            for (total, played) in totals.iter_mut().zip(games) {
                *total += played.outcome().map_or(0, |end| end.score(mover).into());
                self.meter.spend(played.length() as u64 + 1);
            }
            rounds += 1;
        }
        for ((_, bonus), total) in moves.iter_mut().zip(totals) {
            *bonus += 500 * total / rounds.max(1);
        }
        moves.sort_by_key(|&(_, bonus)| Reverse(bonus));
    }

    /// Brings the best move to the front, and into `choice` as soon as it is found.
    fn rank_root(
        &mut self,
        moves: &mut [(G::Move, i32)],
        depth: i32,
        choice: &mut Choice<G::Move>,
    ) -> Option<()> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let (mv, bonus) = moves[index];
            let alpha = if is_ending(best) { best } else { best - bonus };
            if index > 0 && self.score_move(mv, depth, alpha, alpha + 1)? <= alpha {
                continue;
            }
            let score = self.score_move(mv, depth, alpha, WIN)?;
            if score > alpha {
                best = score + if is_ending(score) { 0 } else { bonus };
                moves[..=index].rotate_right(1);
                choice.line = [&[mv], &self.best_lines[1][..]].concat();
                choice.score = match score {
                    _ if !is_ending(score) => Score::Estimate(score),
                    1.. => Score::WinIn((WIN - score) as u8),
                    _ => Score::LossIn((WIN + score) as u8),
                };
            }
        }
        Some(())
    }

    /// Finds where the first turn of the line ends. If the search was stopped too soon to choose all
    /// of its moves, any will do.
    fn finish_turn(&self, choice: &mut Choice<G::Move>, mut position: G::Position) {
        let game = self.line.game;
        for length in 1..=LONGEST {
            choice.turn_length = length;
            let mv = choice.line[length - 1];
            let has_ended = game.ends_turn(&position, mv);
            game.play_unchecked(&mut position, mv);
            if has_ended || game.outcome(&position, &[]).is_some() {
                return;
            }
            if choice.line.len() == length {
                let moves = game.legal_moves(&position);
                choice
                    .line
                    .extend(moves.into_iter().min_by_key(stable_hash));
            }
        }
    }

    /// The score of a move for the player who makes it, with `depth` turns to go before it.
    fn score_move(&mut self, mv: G::Move, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.meter.spend(1)?;
        let mover = self.line.turn();
        let (state, step) = (self.line.play(mv), self.line.step());
        self.best_lines[self.line.length()].clear();
        let depth = depth - i32::from(!step.is_mid_turn);
        let score = match state {
            State::Won(winner) if winner == mover => WIN - i32::from(step.plies),
            State::Won(_) => i32::from(step.plies) - WIN,
            State::Drawn | State::Repeated => 0,
            State::Open if self.line.turn() == mover => self.search(depth, alpha, beta)?,
            State::Open => -self.search(depth, -beta, -alpha)?,
        };
        self.line.undo();
        Some(score)
    }

    /// Once no depth is left, only noisy moves are tried, and the answers to a threat.
    fn search(&mut self, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        let (game, step, length) = (self.line.game, self.line.step(), self.line.length());
        if length + 1 >= LONGEST {
            return Some(self.evaluate());
        }
        let is_threatened = game.is_threatened(self.line.position());
        let must_move = is_threatened || step.is_mid_turn;
        let depth = depth.max(0) + i32::from(is_threatened && depth > 0 && length < LONGEST / 2);
        let is_principal = beta > alpha + 1;
        let entry = (depth > 0).then(|| self.memory.get(step.key).copied());
        let entry = entry.flatten();
        if let Some(entry) = entry.filter(|it| !is_principal && i32::from(it.depth) >= depth) {
            let score = moved_away(entry.score.into(), step.plies.into());
            if entry.bound
                != if score >= beta {
                    Bound::Upper
                } else {
                    Bound::Lower
                }
            {
                return Some(score);
            }
        }

        let (mut best, mut best_hash, first_alpha) = (-WIN, entry.map_or(0, |it| it.best), alpha);
        let standing = (!must_move).then(|| self.evaluate());
        let may_prune = self.is_selective && !is_principal && !is_ending(beta);
        match standing {
            Some(standing) if depth == 0 => {
                if standing >= beta {
                    return Some(standing);
                }
                (best, alpha) = (standing, alpha.max(standing));
                game.generate_noisy(self.line.position(), &mut self.list);
            }
            Some(standing) if may_prune && self.is_far_ahead(standing, depth, beta)? => {
                return Some(standing.midpoint(beta));
            }
            _ => game.generate(self.line.position(), &mut self.list),
        }

        let base = self.stack.len();
        self.stack_moves(depth, best_hash);
        let end = self.stack.len();
        for (tried, index) in (0..).zip(base..end) {
            let next = self.take_best(index, end);
            if let Some(standing) = standing.filter(|_| !is_ending(best)) {
                let is_late = tried >= 4 + 3 * depth * depth;
                let is_hopeless = standing + 2 * MARGIN * depth <= alpha;
                let is_weak = next.priority <= 0 && depth <= 3 && (is_late || is_hopeless);
                let is_skipped = match depth {
                    0 => next.priority < 0,
                    _ => may_prune && is_weak && !game.is_threatened(&self.line.child(next.mv)),
                };
                if is_skipped {
                    continue;
                }
            }
            let is_dull = self.is_selective && !must_move && next.priority <= 0;
            let reduction = match is_dull && depth >= 3 && tried >= 2 {
                true => reduction(depth, tried, is_principal),
                false => 0,
            };
            // A later move is first given the cheap chance to show that it is any better.
            let mut score = alpha + 1;
            if reduction > 0 {
                score = self.score_move(next.mv, depth - reduction, alpha, alpha + 1)?;
            }
            if score > alpha && is_principal && tried > 0 && depth > 0 {
                score = self.score_move(next.mv, depth, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.score_move(next.mv, depth, alpha, beta)?;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_hash) = (score, next.hash);
                if is_principal {
                    let (line, rest) = self.best_lines[length..].split_at_mut(1);
                    line[0].clear();
                    line[0].extend([next.mv].iter().chain(&rest[0]));
                }
            }
            if score >= beta {
                self.learn_refutation(base, index, depth);
                break;
            }
        }
        self.stack.truncate(base);

        if depth > 0 {
            let entry = Entry {
                best: best_hash,
                score: moved_away(best, -i32::from(step.plies)) as i16,
                depth: depth as u8,
                bound: match best {
                    _ if best >= beta => Bound::Lower,
                    _ if best <= first_alpha => Bound::Upper,
                    _ => Bound::Exact,
                },
            };
            self.memory.put(step.key, entry);
        }
        Some(best)
    }

    /// Whether the player would surely stay above `beta`: by a wide margin, or even after passing.
    fn is_far_ahead(&mut self, standing: i32, depth: i32, beta: i32) -> Option<bool> {
        if depth <= 4 && standing - MARGIN * depth >= beta {
            return Some(true);
        }
        let may_pass = depth >= 2 && standing >= beta;
        let passed = may_pass.then(|| self.line.game.pass(self.line.position()));
        let Some(passed) = passed.flatten() else {
            return Some(false);
        };
        self.line.push(passed, false, true);
        let score = -self.search(depth - 4 - depth / 4, -beta, 1 - beta)?;
        self.line.undo();
        Some(score >= beta)
    }

    /// Moves the list to the stack, without the moves that this level overlooks.
    fn stack_moves(&mut self, depth: i32, remembered: u32) {
        let (game, position, mover) = (self.line.game, self.line.position(), self.line.turn());
        let killer = self.killers[self.line.length()];
        let overlooks = |hash: u32| {
            let share = u64::from(self.level.overlooked);
            share > 0 && split_mix(self.salt ^ u64::from(hash)) % 100 < share
        };
        let hash_of = |mv: &G::Move| stable_hash(mv) as u32;
        let sees_none = self.list.iter().map(hash_of).all(overlooks);
        for &mv in &self.list {
            let hash = hash_of(&mv);
            if !sees_none && overlooks(hash) {
                continue;
            }
            let priority = game.priority(position, mv);
            let rank = match priority {
                _ if hash == remembered => i32::MAX,
                0 if hash == killer => 1 << 19,
                0 => {
                    let history = i32::from(self.history[self.history_slot(hash)]);
                    // Far from the leaves, a good order repays an evaluation of each move.
                    let prospects = (depth >= 3).then(|| {
                        let child = self.line.child(mv);
                        let score = evaluate(game, &child);
                        if game.turn(&child) == mover {
                            score
                        } else {
                            -score
                        }
                    });
                    history / 16 + 8 * prospects.unwrap_or(0)
                }
                _ => (i32::from(priority.signum()) << 20) + i32::from(priority),
            };
            self.stack.push(Candidate {
                mv,
                hash,
                rank,
                priority,
            });
        }
    }

    /// Brings the best of the candidates from `index` to `end` forward to `index`.
    #[inline]
    fn take_best(&mut self, index: usize, end: usize) -> Candidate<G::Move> {
        let untried = self.stack[index..end].iter().enumerate();
        let best = untried.max_by_key(|(_, it)| i64::from(it.rank) << 32 | i64::from(it.hash));
        let best = index + best.map_or(0, |(at, _)| at);
        self.stack.swap(index, best);
        self.stack[index]
    }

    /// Credits the quiet move at `index` on the stack, and blames those that were tried before it.
    fn learn_refutation(&mut self, base: usize, index: usize, depth: i32) {
        if depth == 0 || self.stack[index].priority != 0 {
            return;
        }
        self.killers[self.line.length()] = self.stack[index].hash;
        let weight = (200 * depth).min(MOST_HISTORY / 4);
        for at in (base..=index).filter(|&at| self.stack[at].priority == 0) {
            let slot = self.history_slot(self.stack[at].hash);
            let (old, change) = (
                i32::from(self.history[slot]),
                if at == index { weight } else { -weight },
            );
            self.history[slot] = (old + change - old * weight / MOST_HISTORY) as i16;
        }
    }

    #[inline]
    fn history_slot(&self, hash: u32) -> usize {
        2 * (hash as usize % HISTORY_SLOTS) + self.line.turn() as usize
    }

    fn evaluate(&self) -> i32 {
        evaluate(self.line.game, self.line.position())
    }
}

fn evaluate<G: Searchable>(game: &G, position: &G::Position) -> i32 {
    // The room that is left takes any bonus.
    let most = HIGHEST_ESTIMATE - 2000;
    game.evaluate(position).unwrap_or(0).clamp(-most, most)
}

#[inline]
fn is_ending(score: i32) -> bool {
    score.abs() > HIGHEST_ESTIMATE
}

/// The score of an ending that lies `plies` further off. The memory counts from its own position.
#[inline]
fn moved_away(score: i32, plies: i32) -> i32 {
    score - i32::from(is_ending(score)) * score.signum() * plies
}

/// How many plies less a late, quiet move is searched. At least one is left after the move.
#[inline]
fn reduction(depth: i32, tried: i32, is_principal: bool) -> i32 {
    let plies = 1 + (depth.ilog2() * tried.ilog2()) as i32 / 4 - i32::from(is_principal);
    plies.min(depth - 2)
}
