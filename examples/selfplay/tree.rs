//! Monte Carlo tree search, as AlphaZero does it, for any game.

use std::ops::Range;

use fastrand::Rng;
use plansza::{Game, Player, Playout};

/// How much a move that has been tried little is favoured.
const EXPLORATION: f32 = 2.0;
/// A random game that is longer than this counts as a draw.
const LONGEST_PLAYOUT: usize = 200;
/// How many new positions are judged in one call, as a network would judge them.
const BATCH: u32 = 16;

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

/// The end of a line that the search has followed.
struct Leaf<G: Game> {
    position: G::Position,
    past: Vec<G::Position>,
    /// Turns need not alternate, so each edge comes with the player whose move it is.
    line: Vec<(usize, Player)>,
}

struct Tree<'a, G: Game> {
    game: &'a G,
    edges: Vec<Edge<G::Move>>,
    rng: &'a mut Rng,
}

/// How many of the `simulations` went through each legal move.
pub fn search<G: Game>(
    game: &G,
    root: &G::Position,
    past: &[G::Position],
    simulations: u32,
    rng: &mut Rng,
) -> Vec<(G::Move, u32)> {
    let edges = Vec::new();
    let mut tree = Tree { game, edges, rng };
    let first = tree.expand(root);
    for done in (0..simulations).step_by(BATCH as usize) {
        let descents = done..simulations.min(done + BATCH);
        let leaves = Vec::from_iter(descents.map(|_| tree.descend(root, past, first.clone())));
        for (leaf, value) in leaves.iter().zip(tree.estimate(&leaves)) {
            for &(index, player) in &leaf.line {
                let own = if player == Player::First {
                    value
                } else {
                    -value
                };
                tree.edges[index].total += own + 1.0;
            }
        }
    }
    let edges = tree.edges[first].iter();
    edges.map(|edge| (edge.mv, edge.visits)).collect()
}

impl<G: Game> Tree<'_, G> {
    /// Follows the most promising moves to a new position, or to the end of the game.
    ///
    /// Each move counts as lost until its value is known, so that a batch tries different lines.
    fn descend(
        &mut self,
        root: &G::Position,
        past: &[G::Position],
        mut choices: Range<usize>,
    ) -> Leaf<G> {
        let (mut position, mut past, mut line) = (root.clone(), past.to_vec(), Vec::new());
        while !choices.is_empty() {
            let index = self.select(choices);
            let edge = &mut self.edges[index];
            (edge.visits, edge.total) = (edge.visits + 1, edge.total - 1.0);
            line.push((index, self.game.turn(&position)));
            past.push(position.clone());
            self.game.play_unchecked(&mut position, edge.mv);
            choices = edge.next.clone();
            if choices.is_empty() && self.game.outcome(&position, &past).is_none() {
                self.edges[index].next = self.expand(&position);
            }
        }
        Leaf {
            position,
            past,
            line,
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

    /// The first player's prospects. A network's values would give them; here random games do.
    fn estimate(&mut self, leaves: &[Leaf<G>]) -> Vec<f32> {
        let playouts = Vec::from_iter(leaves.iter().map(|leaf| {
            let playout = Playout::new(&leaf.position, self.rng.u64(..));
            playout
                .with_past(&leaf.past)
                .with_max_moves(LONGEST_PLAYOUT)
        }));
        let games = self
            .game
            .play_out(&playouts)
            .expect("the positions are this game's");
        let scores = games
            .iter()
            .map(|game| game.outcome().map_or(0, |end| end.score(Player::First)));
        scores.map(f32::from).collect()
    }
}
