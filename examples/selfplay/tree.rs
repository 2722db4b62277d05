//! Monte Carlo tree search, as AlphaZero does it, for any game.

use std::ops::Range;

use fastrand::Rng;
use plansza::{Game, MoveList, Player};

/// How much a move that has been tried little is favoured.
const EXPLORATION: f32 = 2.0;
/// A random game that is longer than this counts as a draw.
const LONGEST_PLAYOUT: usize = 200;

/// A move in the tree, with what is known of it.
struct Edge<M> {
    mv: M,
    prior: f32,
    visits: u32,
    /// The sum of the results, for the player who makes the move.
    total: f32,
    /// The moves that follow, once they are listed.
    next: Range<usize>,
}

struct Tree<'a, G: Game> {
    game: &'a G,
    edges: Vec<Edge<G::Move>>,
    rng: &'a mut Rng,
}

/// How many of the `simulations` went through each legal move. `past` is left as it was.
pub fn search<G: Game>(
    game: &G,
    root: &G::Position,
    past: &mut Vec<G::Position>,
    simulations: u32,
    rng: &mut Rng,
) -> Vec<(G::Move, u32)> {
    let edges = Vec::new();
    let mut tree = Tree { game, edges, rng };
    let (first, played) = (tree.expand(root), past.len());
    for _ in 0..simulations {
        tree.simulate(root.clone(), past, first.clone());
        past.truncate(played);
    }
    let edges = tree.edges[first].iter();
    edges.map(|edge| (edge.mv, edge.visits)).collect()
}

impl<G: Game> Tree<'_, G> {
    /// Follows the most promising moves to a new position, and credits them with its value.
    fn simulate(
        &mut self,
        mut position: G::Position,
        past: &mut Vec<G::Position>,
        mut choices: Range<usize>,
    ) {
        let mut line = Vec::new();
        let value = loop {
            let index = self.select(choices);
            // Turns need not alternate, so each move remembers whose it is.
            line.push((index, self.game.turn(&position)));
            past.push(position.clone());
            self.game
                .play_unchecked(&mut position, self.edges[index].mv);
            if let Some(outcome) = self.game.outcome(&position, past) {
                break outcome.score(Player::First).into();
            }
            choices = self.edges[index].next.clone();
            if choices.is_empty() {
                self.edges[index].next = self.expand(&position);
                break self.estimate(position, past);
            }
        };
        for (index, player) in line {
            let edge = &mut self.edges[index];
            edge.visits += 1;
            edge.total += if player == Player::First {
                value
            } else {
                -value
            };
        }
    }

    fn select(&self, choices: Range<usize>) -> usize {
        let visits: u32 = self.edges[choices.clone()]
            .iter()
            .map(|edge| edge.visits)
            .sum();
        let curiosity = EXPLORATION * (visits as f32 + 1.0).sqrt();
        let promise = |index: usize| {
            let edge = &self.edges[index];
            let tries = edge.visits as f32;
            edge.total / tries.max(1.0) + curiosity * edge.prior / (tries + 1.0)
        };
        let best = choices.max_by(|&a, &b| promise(a).total_cmp(&promise(b)));
        best.expect("a game that is not over has moves")
    }

    /// Lists a position's moves. A network's policy would give the priors; here they are equal.
    fn expand(&mut self, position: &G::Position) -> Range<usize> {
        let (mut moves, first) = (self.game.legal_moves(position), self.edges.len());
        self.rng.shuffle(&mut moves);
        self.edges.extend(moves.iter().map(|&mv| Edge {
            mv,
            prior: 1.0 / moves.len() as f32,
            visits: 0,
            total: 0.0,
            next: 0..0,
        }));
        first..self.edges.len()
    }

    /// The first player's prospects. A network's value would give them; here a random game does.
    fn estimate(&mut self, mut position: G::Position, past: &mut Vec<G::Position>) -> f32 {
        let mut moves = MoveList::new();
        for _ in 0..LONGEST_PLAYOUT {
            self.game.generate(&position, &mut moves);
            past.push(position.clone());
            self.game
                .play_unchecked(&mut position, moves[self.rng.usize(..moves.len())]);
            if let Some(outcome) = self.game.outcome(&position, past) {
                return outcome.score(Player::First).into();
            }
        }
        0.0
    }
}
