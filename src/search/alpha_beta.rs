//! Choosing a move: a principal variation search, deepened one turn at a time.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::{
    Choice, Meter, Score, Search, Searchable,
    level::Level,
    line::{LONGEST, Line, State},
    memory::{Bound, ENTRY_BYTES, Entry, Memory},
    order::{Candidate, MoveOrder},
    slots::Slots,
    stable_hash,
};
use crate::{MoveList, Playout, game::random::split_mix};

/// The score of having won at the root. Each ply before the win takes one from it.
const WIN: i32 = 30_000;
/// No evaluation is higher than this, and every win is.
const HIGHEST_ESTIMATE: i32 = 20_000;
/// The estimate of a position that a table calls won. The evaluation of chess stays below it.
#[cfg(feature = "syzygy")]
pub(crate) const KNOWN_WIN: i32 = 19_000;
/// How much the evaluation is likely to change with each further ply.
const MARGIN: i32 = 70;

/// Gives the score of a position for the player to move, if that needs no search.
pub(super) type Known<'a, G> = Option<&'a dyn Fn(&<G as crate::Game>::Position) -> Option<i32>>;

/// Its scores are for the player to move, and are `None` once the search must stop.
pub(super) struct AlphaBeta<'a, G: Searchable> {
    line: Line<'a, G>,
    meter: Meter<'a>,
    known: Known<'a, G>,
    level: Level,
    /// Decides what is misjudged and overlooked in this position.
    salt: u64,
    has_evaluation: bool,
    /// Whether moves may be skipped or searched less deeply, on the strength of the evaluation.
    is_selective: bool,
    memory: &'a mut Slots<Entry>,
    order: MoveOrder<'a, G::Move>,
    /// For each length of line, the evaluation there.
    standings: [i32; LONGEST],
    /// For each length of line, the best moves from there.
    best_lines: Vec<Vec<G::Move>>,
    list: MoveList<G::Move>,
}

impl<'a, G: Searchable> AlphaBeta<'a, G> {
    pub(super) fn new(
        search: &Search<'a>,
        game: &'a G,
        root: &G::Position,
        past: &[G::Position],
        memory: &'a mut Memory,
        known: Known<'a, G>,
    ) -> Self {
        memory.positions.limit(search.memory, ENTRY_BYTES);
        let meter = Meter::new(search, 1, search.depth.is_some() || search.stop.is_some());
        let (line, mut level) = (Line::new(game, root, past), Level::numbered(search.level));
        level.depth = search.depth.unwrap_or(u8::MAX).clamp(1, level.depth);
        let salt = split_mix(search.seed) ^ stable_hash(root);
        Self {
            salt,
            has_evaluation: game.evaluate(root).is_some(),
            is_selective: false,
            memory: &mut memory.positions,
            order: MoveOrder::new(&mut memory.history, salt, level.overlooked),
            standings: [0; LONGEST],
            best_lines: vec![Vec::new(); LONGEST + 1],
            list: MoveList::new(),
            line,
            meter,
            known,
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
        let all = self.order.push(&self.line, moves, 0);
        let candidates = Vec::from_iter(
            all.clone()
                .map(|at| self.order.take_best(&self.line, at..all.end, true)),
        );
        self.order.pop(all);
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
            let is_late = self.is_selective
                && index >= 3
                && self.line.game.priority(self.line.position(), mv) <= 0;
            let reduction = if is_late {
                reduction(depth, index as i32, 1)
            } else {
                0
            };
            if (reduction > 0 && self.score_move(mv, depth - reduction, alpha, alpha + 1)? <= alpha)
                || (index > 0 && self.score_move(mv, depth, alpha, alpha + 1)? <= alpha)
            {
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
        if let Some(score) = self.known.and_then(|known| known(self.line.position())) {
            return Some(score);
        }
        let is_threatened = game.is_threatened(self.line.position());
        let must_move = is_threatened || step.is_mid_turn;
        let mut depth =
            depth.max(0) + i32::from(is_threatened && depth > 0 && length < LONGEST / 2);
        let is_principal = beta > alpha + 1;
        let entry = if depth > 0 {
            self.memory.get(step.key).copied()
        } else {
            None
        };
        let recalled = |bound: i32| {
            let score = moved_away(entry?.score.into(), step.plies.into());
            let useless = if score >= bound {
                Bound::Upper
            } else {
                Bound::Lower
            };
            (entry?.bound != useless).then_some(score)
        };
        if !is_principal
            && entry.is_some_and(|entry| i32::from(entry.depth) >= depth)
            && let Some(score) = recalled(beta)
        {
            return Some(score);
        }
        // A position that no shallower search has met is unlikely to matter.
        depth -= i32::from(self.is_selective && depth >= 4 && entry.is_none());

        let (mut best, mut best_hash, first_alpha) = (-WIN, entry.map_or(0, |it| it.best), alpha);
        let evaluation = (!must_move).then(|| self.evaluate());
        self.standings[length] = evaluation.unwrap_or(-WIN);
        let is_improving = length < 3 || self.standings[length] > self.standings[length - 2];
        let standing = evaluation.map(|it| recalled(it).filter(|&it| !is_ending(it)).unwrap_or(it));
        let may_prune = self.is_selective && !is_principal && !is_ending(beta);
        match standing {
            Some(standing) if depth == 0 => {
                if standing >= beta {
                    return Some(standing);
                }
                (best, alpha) = (standing, alpha.max(standing));
                game.generate_noisy(self.line.position(), &mut self.list);
            }
            Some(standing)
                if may_prune && self.is_far_ahead(standing, depth, beta, is_improving)? =>
            {
                return Some(standing.midpoint(beta));
            }
            _ => game.generate(self.line.position(), &mut self.list),
        }

        let moves = self.order.push(&self.line, &self.list, best_hash);
        for (tried, index) in (0..).zip(moves.clone()) {
            // Far from the leaves, a good order repays an evaluation of each move.
            let next = self
                .order
                .take_best(&self.line, index..moves.end, depth >= 4);
            if let Some(standing) = standing.filter(|_| !is_ending(best)) {
                let gain = i32::from(next.priority.max(0));
                let at_most = standing + gain + MARGIN * (depth + 2);
                let is_late = tried >= (4 + depth * depth) >> u8::from(!is_improving);
                let is_weak = match depth {
                    0 => next.priority < 0 || (self.is_selective && at_most <= alpha),
                    _ => {
                        may_prune
                            && depth <= 5
                            && next.priority <= 0
                            && (is_late || at_most <= alpha)
                    }
                };
                if is_weak {
                    best = best.max(at_most.min(alpha));
                    // The moves that are left are no better.
                    break;
                }
            }
            let is_dull = self.is_selective && !must_move && next.priority <= 0;
            let reduction = match is_dull && depth >= 3 && tried >= 2 {
                true => {
                    let trust = i32::from(is_principal)
                        + i32::from(is_improving)
                        + next.is_promising() as i32;
                    reduction(depth, tried, trust)
                }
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
                self.order.learn(&self.line, moves.start..index + 1, depth);
                break;
            }
        }
        self.order.pop(moves);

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
    fn is_far_ahead(
        &mut self,
        standing: i32,
        depth: i32,
        beta: i32,
        is_improving: bool,
    ) -> Option<bool> {
        if depth <= 6 && standing - MARGIN * depth + i32::from(is_improving) * MARGIN / 2 >= beta {
            return Some(true);
        }
        let may_pass = depth >= 2 && standing >= beta;
        let passed = may_pass.then(|| self.line.game.pass(self.line.position()));
        let Some(passed) = passed.flatten() else {
            return Some(false);
        };
        self.line.pass(passed);
        let score = -self.search(depth - 4 - depth / 4, -beta, 1 - beta)?;
        self.line.undo();
        Some(score >= beta)
    }

    fn evaluate(&self) -> i32 {
        evaluate(self.line.game, self.line.position())
    }
}

pub(super) fn evaluate<G: Searchable>(game: &G, position: &G::Position) -> i32 {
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

/// How many plies less a late, quiet move is searched. `trust` counts what speaks for it. At least one
/// ply is left after the move.
#[inline]
fn reduction(depth: i32, tried: i32, trust: i32) -> i32 {
    let plies =
        2 + ((depth * depth).ilog2() * tried.saturating_mul(tried).ilog2()) as i32 / 18 - trust;
    plies.clamp(0, depth - 2)
}
