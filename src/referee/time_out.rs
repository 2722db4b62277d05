//! Who wins when a player runs out of time.

use alloc::vec::Vec;

use super::{Reason, Referee, Refusal, forfeit};
use crate::{Game, Player};

/// How many forced moves are played out with the game's past in view. The search goes on from there.
const FORCED_MOVES: usize = 100;

impl<G: Game> Referee<G> {
    /// Ends the game because `player` has run out of time, whoever is to move.
    ///
    /// The opponent wins, unless no series of moves would let them. Then it is a draw. That is so
    /// where a repetition is forced, and where [`Game::can_win`] proves it within the
    /// [`budget`](Self::budget).
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn time_out(&mut self, player: Player) -> Result<(), Refusal<G::MoveError>> {
        self.require_in_play()?;
        self.declared = Some(forfeit(player, self.might_win(!player), Reason::Timeout));
        Ok(())
    }

    /// [`Game::can_win`] knows no past, so moves that a repetition draws are ruled out here.
    fn might_win(&self, player: Player) -> bool {
        let (game, mut line) = (&self.game, self.positions.clone());
        let mut position = self.position().clone();
        for _ in 0..FORCED_MOVES {
            let mut open = Vec::new();
            for mv in game.legal_moves(&position) {
                let mut child = position.clone();
                game.play_unchecked(&mut child, mv);
                match game.outcome(&child, &line) {
                    Some(end) if end.winner() == Some(player) => return true,
                    Some(_) if game.outcome(&child, &[]).is_none() => {}
                    end => open.push((child, end.is_some())),
                }
            }
            match &open[..] {
                [] => return false,
                [(child, is_over)] => {
                    position = child.clone();
                    if *is_over {
                        break;
                    }
                    line.push(child.clone());
                }
                _ => break,
            }
        }
        game.can_win(&position, player, self.budget())
    }
}
