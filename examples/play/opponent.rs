//! The computer's play: one alpha-beta search for any game.

use plansza::{AnyGame, AnyMove, AnyPosition, Game, Player, Referee};

use super::games::advantage;

/// More than any evaluation.
const WIN: i32 = 1_000_000;
const INFINITY: i32 = 2 * WIN;

/// The best move found by looking `depth` moves ahead, or `None` if the game is over.
pub fn choose(referee: &Referee<AnyGame>, depth: u8, rng: &mut fastrand::Rng) -> Option<AnyMove> {
    let mut search = Search {
        game: referee.game(),
        player: referee.turn(),
        past: referee.positions().to_vec(),
    };
    // The first of equally good moves wins, so shuffling varies the games.
    let mut moves = referee.legal_moves();
    rng.shuffle(&mut moves);
    let (mut best, mut alpha) = (None, -INFINITY);
    for (mv, child) in search.children(referee.position(), &moves) {
        let score = search.score(&child, depth.saturating_sub(1), alpha, INFINITY);
        if score > alpha {
            (best, alpha) = (Some(mv), score);
        }
    }
    best
}

struct Search<'a> {
    game: &'a AnyGame,
    /// Every score is from this player's side, since turns need not alternate.
    player: Player,
    past: Vec<AnyPosition>,
}

impl Search<'_> {
    fn score(&mut self, position: &AnyPosition, depth: u8, mut alpha: i32, mut beta: i32) -> i32 {
        if let Some(outcome) = self.game.outcome(position, &self.past) {
            // A win is worth more the sooner it comes.
            let win = WIN + i32::from(depth);
            return outcome
                .winner()
                .map_or(0, |winner| if winner == self.player { win } else { -win });
        }
        if depth == 0 {
            return advantage(self.game, position, self.player);
        }
        let is_ours = self.game.turn(position) == self.player;
        self.past.push(*position);
        for (_, child) in self.children(position, &self.game.legal_moves(position)) {
            let score = self.score(&child, depth - 1, alpha, beta);
            if is_ours {
                alpha = alpha.max(score);
            } else {
                beta = beta.min(score);
            }
            if alpha >= beta {
                break;
            }
        }
        self.past.pop();
        if is_ours { alpha } else { beta }
    }

    /// Each move with its position, the most promising first, so that cut-offs come early.
    fn children(&self, position: &AnyPosition, moves: &[AnyMove]) -> Vec<(AnyMove, AnyPosition)> {
        let play = |&mv| {
            let mut child = *position;
            self.game.play_unchecked(&mut child, mv);
            (mv, child)
        };
        let mover = self.game.turn(position);
        let mut children: Vec<_> = moves.iter().map(play).collect();
        children.sort_by_cached_key(|(_, child)| -advantage(self.game, child, mover));
        children
    }
}
