//! Endings that the board does not show: resignation, agreement, claims, time-outs and aborts.

use alloc::vec::Vec;

use super::{Reason, Referee, Refusal, RefusalKind};
use crate::{Game, Outcome, Player};

/// How many forced moves are played out with the game's past in view. The search goes on from there.
const FORCED_MOVES: usize = 100;

impl<G: Game> Referee<G> {
    /// Ends the game because `player` gives up, whoever is to move.
    ///
    /// The opponent wins, unless [`Game::resignation_loses`] says otherwise: under the FIDE Laws
    /// it is a draw if they could never mate.
    ///
    /// ```
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.resign(Player::First)?;
    /// assert_eq!(chess.outcome().unwrap().winner(), Some(Player::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn resign(&mut self, player: Player) -> Result<(), Refusal<G::MoveError>> {
        self.require_in_play()?;
        let (position, budget) = (self.position(), self.budget());
        let is_lost = self.game.resignation_loses(position, player, budget);
        let winner = is_lost.then_some(!player);
        self.declared = Some(Outcome::new(winner, Reason::Resignation));
        Ok(())
    }

    /// Ends the game with a draw that both players have agreed to.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.play_text("e4")?;
    /// assert!(chess.agree_draw().is_err());
    /// chess.play_text("e5")?;
    /// chess.agree_draw()?;
    /// assert_eq!(chess.outcome().unwrap().code(), "agreement");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or it is too early: the FIDE Laws want a move from each player first.
    pub fn agree_draw(&mut self) -> Result<(), Refusal<G::MoveError>> {
        self.require_in_play()?;
        if !self.game.may_agree_draw(self.position()) {
            return Err(RefusalKind::TooEarly.into());
        }
        self.declared = Some(Outcome::draw(Reason::Agreement));
        Ok(())
    }

    /// Ends the game without a score. It is no draw, and PGN writes its result as `*`.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.abort()?;
    /// let outcome = chess.outcome().unwrap();
    /// assert_eq!((outcome.code(), outcome.winner(), outcome.is_draw()), ("aborted", None, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn abort(&mut self) -> Result<(), Refusal<G::MoveError>> {
        self.require_in_play()?;
        self.declared = Some(Outcome::unscored(Reason::Aborted));
        Ok(())
    }

    pub(crate) fn is_aborted(&self) -> bool {
        self.declared
            .is_some_and(|it| it.reason() == Reason::Aborted)
    }

    /// The draw that the player to move may claim from the record, such as a repetition.
    ///
    /// It runs no search, so [`claim_draw`](Self::claim_draw) may succeed where this is `None`.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let fifty_moves = "7k/8/8/8/8/8/8/KR6 w - - 100 90".parse()?;
    /// let chess = Referee::from_position(Chess::fide(), fifty_moves)?;
    /// assert!(chess.claimable_draw().is_some() && !chess.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claimable_draw(&self) -> Option<G::Reason> {
        self.require_in_play().ok()?;
        self.game.claimable_draw(self.position(), self.past())
    }

    /// The draw that the player to move may claim by naming `mv`. It runs no search.
    pub fn claimable_draw_with(&self, mv: G::Move) -> Option<G::Reason> {
        let (_, child) = self.child(mv).ok()?;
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
        let search = || self.game.provable_draw(self.position(), self.budget());
        let reason = self.claimable_draw().or_else(search);
        let reason = reason.ok_or(RefusalKind::NoClaim)?;
        self.declared = Some(Outcome::draw(Reason::Rules(reason)));
        Ok(reason)
    }

    /// Claims a draw by naming the move that would bring it about, and returns its ground.
    ///
    /// A claim that succeeds plays the move; [`undo`](Self::undo) then takes back first the claim
    /// and next the move. If the move ends the game by itself, that ending stands.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// for mv in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"] {
    ///     chess.play_text(mv)?;
    /// }
    /// chess.claim_draw_with(chess.read_move("Ng8")?)?;
    /// assert!(chess.outcome().unwrap().is_draw());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move would give no claim, or [`play`](Self::play) would refuse it. It is not played.
    pub fn claim_draw_with(&mut self, mv: G::Move) -> Result<G::Reason, Refusal<G::MoveError>> {
        let (mv, child) = self.child(mv)?;
        let reason = self.game.claimable_draw(&child, &self.positions);
        let reason = reason.ok_or(RefusalKind::NoClaim)?;
        self.advance(mv, child);
        if !self.is_over() {
            self.declared = Some(Outcome::draw(Reason::Rules(reason)));
        }
        Ok(reason)
    }

    /// Ends the game because `player` has run out of time, whoever is to move.
    ///
    /// The opponent wins, but it is a draw if they could not win by any series of moves. The
    /// referee sees that when a repetition is forced, or when [`Game::can_win`] proves it within
    /// the [`budget`](Self::budget).
    ///
    /// ```
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let bare_king = "7k/8/8/8/8/8/8/KR6 w - - 0 1".parse()?;
    /// let mut chess = Referee::from_position(Chess::fide(), bare_king)?;
    /// chess.time_out(Player::First)?;
    /// assert!(chess.outcome().unwrap().is_draw());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn time_out(&mut self, player: Player) -> Result<(), Refusal<G::MoveError>> {
        self.require_in_play()?;
        let winner = self.might_win(!player).then_some(!player);
        self.declared = Some(Outcome::new(winner, Reason::Timeout));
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
