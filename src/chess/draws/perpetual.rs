//! Can the side to move check for ever?

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::ops::Range;

use super::{Answer, BudgetLeft, position_set::PositionSet};
use crate::{
    Budget, MoveList,
    chess::{Move, Position},
};

/// Whether the side to move can give check with every move, for ever or until it mates.
///
/// No budget makes the search use more than 256 MiB.
///
/// ```
/// use plansza::{Budget, chess::{Position, draws}};
///
/// let position: Position = "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1".parse()?;
/// let proof = draws::perpetual_check(&position, Budget::default()).into_proof().unwrap();
/// assert!(proof.verify(&position));
/// assert_eq!(proof.check_in(&position).unwrap().to_string(), "h5e8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perpetual_check(position: &Position, budget: Budget) -> Answer<Perpetual> {
    let graph = Graph {
        table: PositionSet::new(position),
        nodes: vec![Node::NEW],
        checks: Vec::new(),
        replies: Vec::new(),
        queue: VecDeque::new(),
        walk: 0,
        budget: BudgetLeft(budget.positions()),
    };
    graph.solve()
}

/// The proof of a perpetual check: the check to give in each position that the defender can reach.
///
/// One can also be collected from pairs of a position and a move, to [`verify`](Self::verify) a
/// proof that was stored or came from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Perpetual {
    /// Sorted by key.
    checks: Vec<(Position, Move)>,
}

impl Perpetual {
    /// The check to give in a position, whatever its move counters.
    pub fn check_in(&self, position: &Position) -> Option<Move> {
        let key = position.key();
        let first = self.checks.partition_point(|(known, _)| known.key() < key);
        self.checks[first..]
            .iter()
            .take_while(|(known, _)| known.key() == key)
            .find_map(|(known, mv)| known.repeats(position).then_some(*mv))
    }

    /// Every position of the proof with its check, in no particular order.
    pub fn checks(&self) -> impl ExactSizeIterator<Item = (&Position, Move)> {
        self.checks.iter().map(|(position, mv)| (position, *mv))
    }

    /// Whether this proves a perpetual check from `position`, trusting nothing but the rules.
    ///
    /// It does if it holds that position, each of its moves is a legal check, and every reply
    /// leads to a position that it holds.
    #[must_use]
    pub fn verify(&self, position: &Position) -> bool {
        let holds = |position: &Position| self.check_in(position).is_some();
        holds(position)
            && self.checks().all(|(position, mv)| {
                let mut checked = *position;
                checked.play(mv).is_ok()
                    && checked.is_check()
                    && (checked.legal_moves().iter()).all(|&reply| holds(&checked.after(reply)))
            })
    }
}

impl FromIterator<(Position, Move)> for Perpetual {
    fn from_iter<I: IntoIterator<Item = (Position, Move)>>(checks: I) -> Self {
        let mut checks: Vec<_> = checks.into_iter().collect();
        checks.sort_unstable_by_key(|(position, _)| position.key());
        Self { checks }
    }
}

// The graph of checks and replies, which decides whether checks can go on for ever.
//
// A position is *refuted* when each of its checks has a reply that leads to a refuted position.
// By induction the checks run out there, whatever is still unexplored. A set of positions is
// *closed* when each has a check whose replies all stay in the set, and that is a perpetual.

// With these limits the graph and its proof stay under 256 MiB.
const MOST_POSITIONS: usize = 1 << 19;
const MOST_CHECKS: usize = 1 << 21;
const MOST_REPLIES: usize = 1 << 22;

const ROOT: u32 = 0;
const NONE: u32 = u32::MAX;

/// A position with the checking side to move.
#[derive(Clone)]
struct Node {
    /// `None` until the node is expanded.
    checks: Option<Range<u32>>,
    /// How many of its checks are not refuted.
    standing: u32,
    /// The check that is being tried.
    choice: u32,
    /// The first of the replies that lead here.
    arrival: u32,
    /// The last walk that came here.
    walk: u32,
    /// Whether it lies in a closed set, with `choice` as its check.
    is_proved: bool,
}

impl Node {
    const NEW: Self = Self {
        checks: None,
        standing: 0,
        choice: NONE,
        arrival: NONE,
        walk: 0,
        is_proved: false,
    };

    fn is_refuted(&self) -> bool {
        self.checks.is_some() && self.standing == 0
    }
}

struct Check {
    mv: Move,
    from: u32,
    replies: Range<u32>,
    is_refuted: bool,
}

struct Reply {
    check: u32,
    to: u32,
    /// The next reply that leads to the same node.
    next_arrival: u32,
}

/// Which checks a walk follows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Breadth {
    /// All of them, which finds short proofs and refutations whatever the order of the moves.
    Every,
    /// One in each position until it fails, which finds proofs of thousands of positions.
    One,
}

struct Graph {
    table: PositionSet,
    nodes: Vec<Node>,
    checks: Vec<Check>,
    replies: Vec<Reply>,
    queue: VecDeque<u32>,
    walk: u32,
    budget: BudgetLeft,
}

impl Graph {
    /// Looks for a closed set that holds the root, until the budget or the room runs out.
    fn solve(mut self) -> Answer<Perpetual> {
        let mut allowance = 8;
        loop {
            for (breadth, share) in [(Breadth::Every, 1), (Breadth::One, 3)] {
                let finished = self.explore(breadth, share * allowance);
                if self.nodes[ROOT as usize].is_refuted() {
                    return Answer::No;
                }
                self.mark_closed_set();
                if self.nodes[ROOT as usize].is_proved {
                    return Answer::Yes(self.proof());
                }
                if finished.is_none() {
                    return Answer::Unknown;
                }
            }
            allowance += allowance / 2;
        }
    }

    /// Walks breadth-first from the root, and expands at most `allowance` new nodes.
    fn explore(&mut self, breadth: Breadth, mut allowance: usize) -> Option<()> {
        self.start_walk();
        while let Some(index) = self.queue.pop_front() {
            if self.nodes[index as usize].checks.is_none() {
                if allowance == 0 || self.nodes[ROOT as usize].is_refuted() {
                    break;
                }
                if !self.is_wanted(index, breadth) {
                    self.nodes[index as usize].walk = 0;
                    continue;
                }
                allowance -= 1;
                self.expand(index)?;
            }
            let node = &self.nodes[index as usize];
            if node.is_proved || node.is_refuted() {
                continue;
            }
            if breadth == Breadth::Every {
                for check in node.checks.clone().unwrap_or_default() {
                    self.follow(check);
                }
            } else if let Some(check) = self.choose(index) {
                self.follow(check);
            }
        }
        Some(())
    }

    fn start_walk(&mut self) {
        self.walk += 1;
        self.nodes[ROOT as usize].walk = self.walk;
        self.queue.clear();
        self.queue.push_back(ROOT);
    }

    /// Queues the positions after a check that this walk has not seen yet.
    fn follow(&mut self, check: u32) {
        let check = &self.checks[check as usize];
        for reply in check.replies.clone().filter(|_| !check.is_refuted) {
            let to = self.replies[reply as usize].to;
            if core::mem::replace(&mut self.nodes[to as usize].walk, self.walk) != self.walk {
                self.queue.push_back(to);
            }
        }
    }

    /// Whether a check that led to a node is still of interest.
    fn is_wanted(&self, index: u32, breadth: Breadth) -> bool {
        let is_followed = |check: u32| {
            let known = &self.checks[check as usize];
            let is_chosen = || self.nodes[known.from as usize].choice == check;
            !known.is_refuted && (breadth == Breadth::Every || is_chosen())
        };
        index == ROOT || self.arrivals(index).any(is_followed)
    }

    /// The checks that have a reply which leads to a node.
    fn arrivals(&self, index: u32) -> impl Iterator<Item = u32> {
        let reply = |index: u32| self.replies.get(index as usize);
        let first = reply(self.nodes[index as usize].arrival);
        core::iter::successors(first, move |last| reply(last.next_arrival)).map(|reply| reply.check)
    }

    /// Keeps to a check until it fails, then takes the one that adds least to the proof.
    fn choose(&mut self, index: u32) -> Option<u32> {
        let stands = |&check: &u32| check != NONE && !self.checks[check as usize].is_refuted;
        let reply_cost = |reply: u32| match &self.nodes[self.replies[reply as usize].to as usize] {
            node if node.is_proved => 0,
            node if node.walk == self.walk => 1,
            node if node.checks.is_some() => 6,
            _ => 8,
        };
        let replies = |check: u32| self.checks[check as usize].replies.clone();
        let cost = |&check: &u32| replies(check).map(reply_cost).sum::<u32>();
        let node = &self.nodes[index as usize];
        let best = || node.checks.clone()?.filter(stands).min_by_key(cost);
        let choice = Some(node.choice).filter(stands).or_else(best)?;
        self.nodes[index as usize].choice = choice;
        Some(choice)
    }

    fn expand(&mut self, index: u32) -> Option<()> {
        let position = self.table[index];
        let first = self.checks.len() as u32;
        let (moves, mut replies) = (position.legal_moves(), MoveList::new());
        self.budget.spend(moves.len())?;
        for &mv in &moves {
            let checked = position.after(mv);
            if checked.is_check() {
                checked.generate(&mut replies);
                self.add_check(index, mv, &checked, &replies)?;
                if replies.is_empty() {
                    let node = &mut self.nodes[index as usize];
                    (node.is_proved, node.choice) = (true, self.checks.len() as u32 - 1);
                    break;
                }
            }
        }
        let new = self.checks[first as usize..].iter();
        let node = &mut self.nodes[index as usize];
        node.standing = new.filter(|check| !check.is_refuted).count() as u32;
        node.checks = Some(first..self.checks.len() as u32);
        if node.is_refuted() {
            self.refute(index);
        }
        Some(())
    }

    fn add_check(
        &mut self,
        from: u32,
        mv: Move,
        checked: &Position,
        replies: &[Move],
    ) -> Option<()> {
        self.budget.spend(replies.len())?;
        if self.nodes.len() + replies.len() > MOST_POSITIONS
            || self.checks.len() == MOST_CHECKS
            || self.replies.len() + replies.len() > MOST_REPLIES
        {
            return None;
        }
        let (check, first) = (self.checks.len() as u32, self.replies.len() as u32);
        let mut is_refuted = false;
        for &reply in replies {
            let (to, is_new) = self.table.insert(&checked.after(reply));
            if is_new {
                self.nodes.push(Node::NEW);
            }
            let node = &mut self.nodes[to as usize];
            is_refuted |= node.is_refuted();
            let next_arrival = core::mem::replace(&mut node.arrival, self.replies.len() as u32);
            self.replies.push(Reply {
                check,
                to,
                next_arrival,
            });
        }
        let replies = first..self.replies.len() as u32;
        self.checks.push(Check {
            mv,
            from,
            replies,
            is_refuted,
        });
        Some(())
    }

    /// Passes a refutation back, and queues the nodes that now need another check.
    fn refute(&mut self, index: u32) {
        let mut refuted = vec![index];
        while let Some(index) = refuted.pop() {
            let mut arrival = self.nodes[index as usize].arrival;
            while let Some(reply) = self.replies.get(arrival as usize) {
                arrival = reply.next_arrival;
                let check = &mut self.checks[reply.check as usize];
                if core::mem::replace(&mut check.is_refuted, true) {
                    continue;
                }
                let node = &mut self.nodes[check.from as usize];
                node.standing -= 1;
                if node.is_refuted() {
                    refuted.push(check.from);
                } else if node.choice == reply.check && node.walk == self.walk {
                    self.queue.push_front(check.from);
                }
            }
        }
    }

    /// Finds the largest closed set, by taking every unexpanded node to be refuted.
    fn mark_closed_set(&mut self) {
        let mut fails: Vec<_> = self.checks.iter().map(|check| check.is_refuted).collect();
        let mut standing: Vec<_> = self.nodes.iter().map(|node| node.standing).collect();
        let is_unexpanded = |&index: &u32| self.nodes[index as usize].checks.is_none();
        let mut failed: Vec<_> = (0..self.nodes.len() as u32).filter(is_unexpanded).collect();
        while let Some(index) = failed.pop() {
            for check in self.arrivals(index) {
                let from = self.checks[check as usize].from;
                // A node whose expansion was cut short has checks, but none that stand.
                let left = &mut standing[from as usize];
                if !core::mem::replace(&mut fails[check as usize], true) && *left > 0 {
                    *left -= 1;
                    failed.extend((*left == 0).then_some(from));
                }
            }
        }
        for node in self.nodes.iter_mut().filter(|node| !node.is_proved) {
            let checks = node.checks.clone().unwrap_or_default();
            let closed = checks.filter(|&check| !fails[check as usize]);
            let replies = |check: u32| self.checks[check as usize].replies.len();
            let size = |&check: &u32| (check != node.choice, replies(check));
            if let Some(check) = closed.min_by_key(size) {
                (node.is_proved, node.choice) = (true, check);
            }
        }
    }

    /// The part of the closed set that the defender can reach from the root.
    fn proof(&mut self) -> Perpetual {
        let mut proof = Vec::new();
        self.start_walk();
        while let Some(index) = self.queue.pop_front() {
            let choice = self.nodes[index as usize].choice;
            proof.push((self.table[index], self.checks[choice as usize].mv));
            self.follow(choice);
        }
        Perpetual::from_iter(proof)
    }
}
