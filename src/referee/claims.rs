//! Draws that a player must ask for.

use super::{Reason, Referee, Refusal, RefusalKind};
use crate::{Game, Outcome};

impl<G: Game> Referee<G> {
    /// The draw that the player to move may claim from the record, such as a repetition.
    ///
    /// It runs no search, so [`claim_draw`](Self::claim_draw) may succeed where this is `None`.
    pub fn claimable_draw(&self) -> Option<G::Reason> {
        self.require_in_play().ok()?;
        self.game.claimable_draw(self.position(), self.past())
    }

    /// The draw that the player to move may claim by naming `mv`. It runs no search.
    pub fn claimable_draw_with(&self, mv: G::Move) -> Option<G::Reason> {
        let child = self.child(mv).ok()?;
        self.game.claimable_draw(&child, &self.positions)
    }

    /// Claims a draw for the player to move, and returns its ground.
    ///
    /// The record is asked first. Failing that, [`Game::provable_draw`] searches within the
    /// [`budget`](Self::budget).
    ///
    /// # Errors
    ///
    /// No ground was found, or the game is over.
    ///
    /// # Examples
    ///
    /// ```
    /// use plansza::{Chess, Referee, chess::Ending};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// for mv in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
    ///     chess.play_text(mv)?;
    /// }
    /// assert_eq!(chess.claim_draw()?, Ending::Repetition);
    /// assert!(chess.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claim_draw(&mut self) -> Result<G::Reason, Refusal<G::MoveError>> {
        self.require_in_play()?;
        let reason = self
            .claimable_draw()
            .or_else(|| self.game.provable_draw(self.position(), self.budget()))
            .ok_or(RefusalKind::NoClaim)?;
        self.declared = Some(Outcome::draw(Reason::Rules(reason)));
        Ok(reason)
    }

    /// Claims a draw by naming the move that would bring it about, and returns its ground.
    ///
    /// A claim that succeeds plays the move; [`undo`](Self::undo) then takes back first the claim
    /// and next the move. If the move ends the game by itself, that ending stands.
    ///
    /// # Errors
    ///
    /// The move would give no claim, or [`play`](Self::play) would refuse it. It is not played.
    pub fn claim_draw_with(&mut self, mv: G::Move) -> Result<G::Reason, Refusal<G::MoveError>> {
        let child = self.child(mv)?;
        let reason = self.game.claimable_draw(&child, &self.positions);
        let reason = reason.ok_or(RefusalKind::NoClaim)?;
        self.advance(mv, child);
        if !self.is_over() {
            self.declared = Some(Outcome::draw(Reason::Rules(reason)));
        }
        Ok(reason)
    }
}
