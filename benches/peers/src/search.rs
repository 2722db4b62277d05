//! A fixed-depth alpha-beta with a capture search and a transposition table.
//!
//! Ties in the move order are broken by squares, so every contender walks the same tree, but for
//! which entries collide in the table. The score does not depend on the table, and must agree.

use crate::worker::{Job, Result, Timing, timed};

/// A chess position. Kinds are numbered from 0 for a pawn to 5 for a king.
pub trait Node: Sized {
    type Move: Copy;

    fn from_fen(fen: &str) -> Option<Self>;
    fn key(&self) -> u64;
    fn is_check(&self) -> bool;
    /// The men of one kind, as bits: the mover's, then the opponent's.
    fn men(&self, kind: usize) -> (u64, u64);
    fn for_each_move(&self, captures_only: bool, visit: impl FnMut(Self::Move, Traits));
    fn after(&self, mv: Self::Move) -> Self;
}

/// What moves are ordered by. Castling goes to the rook's square.
pub struct Traits {
    pub from: usize,
    pub to: usize,
    pub mover: usize,
    pub victim: Option<usize>,
    pub promotion: Option<usize>,
}

impl Traits {
    /// The most valuable victim first, then the least valuable attacker. Unique to the move.
    #[inline(always)]
    fn priority(&self) -> u32 {
        let capture = self.victim.map_or(0, |victim| 8 * victim + 8 - self.mover);
        (capture << 15 | self.promotion.unwrap_or(0) << 12 | self.to << 6 | self.from) as u32
    }
}

const MATE: i32 = 100_000;
const VALUES: [i32; 5] = [100, 320, 330, 500, 900];
const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;
const TABLE_ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    depth: u8,
    /// The priority of the best move.
    best: u32,
    at_least: i32,
    at_most: i32,
}

struct Search<N: Node> {
    table: Vec<Entry>,
    /// The untried moves of every ply, with their priorities.
    stack: Vec<(u32, N::Move)>,
}

impl<N: Node> Search<N> {
    fn alpha_beta(&mut self, node: &N, depth: u8, alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return self.captures(node, alpha, beta);
        }
        let (key, mut favourite) = (node.key(), 0);
        let slot = key as usize % TABLE_ENTRIES;
        if let entry = self.table[slot]
            && entry.key == key
        {
            favourite = entry.best;
            if entry.depth == depth && (entry.at_least >= beta || entry.at_most <= alpha) {
                return if entry.at_least >= beta { beta } else { alpha };
            }
        }
        let base = self.stack.len();
        node.for_each_move(false, |mv, traits| {
            let priority = traits.priority();
            self.stack
                .push((priority | u32::from(priority == favourite) << 31, mv));
        });
        if self.stack.len() == base {
            return if node.is_check() { -MATE } else { 0 };
        }
        let mut score = alpha;
        while score < beta
            && let Some((priority, mv)) = self.pop_best(base)
        {
            let found = -self.alpha_beta(&node.after(mv), depth - 1, -beta, -score);
            if found > score {
                (score, favourite) = (found, priority & !(1 << 31));
            }
        }
        self.stack.truncate(base);
        let at_least = if score > alpha { score } else { -MATE };
        let at_most = if score < beta { score } else { MATE };
        self.table[slot] = Entry {
            key,
            depth,
            best: favourite,
            at_least,
            at_most,
        };
        score
    }

    fn captures(&mut self, node: &N, alpha: i32, beta: i32) -> i32 {
        let mut score = alpha.max(evaluate(node));
        if score >= beta {
            return score;
        }
        let base = self.stack.len();
        node.for_each_move(true, |mv, traits| self.stack.push((traits.priority(), mv)));
        while score < beta
            && let Some((_, mv)) = self.pop_best(base)
        {
            score = score.max(-self.captures(&node.after(mv), -beta, -score));
        }
        self.stack.truncate(base);
        score
    }

    #[inline]
    fn pop_best(&mut self, base: usize) -> Option<(u32, N::Move)> {
        let untried = self.stack[base..].iter().enumerate();
        let (best, _) = untried.max_by_key(|(_, (priority, _))| *priority)?;
        Some(self.stack.swap_remove(base + best))
    }
}

/// Material, and a little for men in the centre.
#[inline]
fn evaluate(node: &impl Node) -> i32 {
    let lead = |(ours, theirs): (u64, u64)| ours.count_ones() as i32 - theirs.count_ones() as i32;
    let (mut score, mut central) = (0, (0, 0));
    for (kind, value) in VALUES.into_iter().enumerate() {
        let men = node.men(kind);
        score += value * lead(men);
        central = (central.0 | men.0 & CENTRE, central.1 | men.1 & CENTRE);
    }
    score + 10 * lead(central)
}

/// Deepens to `size` plies, and counts that as one item.
pub fn run<N: Node>(job: &Job) -> Result<Timing> {
    let root = N::from_fen(&job.input).ok_or("the position was refused")?;
    let unused = Entry {
        key: 0,
        depth: 0,
        best: 0,
        at_least: -MATE,
        at_most: MATE,
    };
    let table = vec![unused; TABLE_ENTRIES];
    let (mut search, mut score) = (
        Search {
            table,
            stack: Vec::with_capacity(4_096),
        },
        0,
    );
    let timing = timed(|| {
        for depth in 1..=job.size {
            score = search.alpha_beta(&root, depth, -MATE, MATE);
        }
        1
    });
    Ok(Timing {
        answer: score.into(),
        ..timing
    })
}
