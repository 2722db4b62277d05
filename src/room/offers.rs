//! What one player proposes and the other answers.

use core::time::Duration;

use super::{Answer, Room};
use crate::{Game, Player, RefusalKind};

/// What a player may propose, whoever is to move. Every offer lapses when the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Offer {
    /// To agree to a draw. As FIDE Law 9.1.2 has it, the offer cannot be withdrawn, and stands
    /// until the opponent accepts it, declines it or moves.
    Draw,
    /// To take back the offering player's latest turn, finished or not, with all its steps and
    /// whatever was played since. Both players' times go back to what they were as that turn
    /// began, but for [added or taken time](Room::add_time). The offer lapses at the next move, whoever makes it.
    TakeBack,
}

impl<G: Game> Room<G> {
    /// The player whose offer of this kind stands, if one does.
    pub fn offered_by(&self, offer: Offer) -> Option<Player> {
        self.offers[offer as usize]
    }

    /// Makes an offer. Making it again changes nothing.
    ///
    /// To offer a draw while the opponent's offer stands is to [`accept`](Self::accept) it. A
    /// request for a take-back replaces any that the opponent has made.
    ///
    /// # Errors
    ///
    /// The game is over, or `player` has no move to take back.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::{Offer, Room};
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let mut room = Room::new(Referee::new(Chess::default()), "300".parse()?);
    /// let now = Duration::ZERO;
    /// room.play_turn(Player::First, "f3", now)?;
    /// room.offer(Player::First, Offer::TakeBack, now)?;
    /// room.accept(Player::Second, Offer::TakeBack, now)?;
    /// assert!(room.referee().moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offer(&mut self, player: Player, offer: Offer, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        match offer {
            Offer::Draw if self.offered_by(offer) == Some(!player) => return self.agree_draw(now),
            Offer::TakeBack if self.latest_turn_of(player).is_none() => {
                return Err(RefusalKind::NothingToUndo.into());
            }
            _ => self.offers[offer as usize] = Some(player),
        }
        Ok(())
    }

    /// Accepts the offer that the opponent of `player` has made.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::{Offer, Room};
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.play_turn(Player::First, "e4", at(0))?;
    /// room.play_turn(Player::Second, "e5", at(1))?;
    /// room.offer(Player::Second, Offer::Draw, at(2))?;
    /// room.accept(Player::First, Offer::Draw, at(3))?;
    /// assert_eq!(room.referee().outcome().unwrap().code(), "agreement");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No such offer stands, the game is over, or the rules allow no agreed draw yet.
    pub fn accept(&mut self, player: Player, offer: Offer, now: Duration) -> Answer<G> {
        self.require_offer_to(player, offer, now)?;
        match offer {
            Offer::Draw => self.agree_draw(now),
            Offer::TakeBack => self.take_back(!player, now),
        }
    }

    /// Declines the offer that the opponent of `player` has made.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::{Offer, Room};
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.offer(Player::First, Offer::Draw, at(0))?;
    /// room.decline(Player::Second, Offer::Draw, at(1))?;
    /// assert_eq!(room.offered_by(Offer::Draw), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No such offer stands, or the game is over.
    pub fn decline(&mut self, player: Player, offer: Offer, now: Duration) -> Answer<G> {
        self.require_offer_to(player, offer, now)?;
        self.offers[offer as usize] = None;
        Ok(())
    }

    /// The number of moves before the latest turn in which `player` has moved.
    pub(super) fn latest_turn_of(&self, player: Player) -> Option<usize> {
        let (game, past) = (self.referee.game(), self.referee.past());
        let last = past.iter().rposition(|it| game.turn(it) == player)?;
        let earlier = (0..last).rfind(|&index| self.referee.ended_turn(index));
        Some(earlier.map_or(0, |index| index + 1))
    }

    fn require_offer_to(&mut self, player: Player, offer: Offer, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        if self.offered_by(offer) != Some(!player) {
            return Err(RefusalKind::NoOffer.into());
        }
        Ok(())
    }

    fn take_back(&mut self, player: Player, now: Duration) -> Answer<G> {
        let kept = self.latest_turn_of(player);
        for _ in kept.ok_or(RefusalKind::NothingToUndo)?..self.referee.moves().len() {
            self.retract(now)?;
        }
        self.clock.restart_turn(now);
        self.clock.refund_taken_time();
        self.settle_clock(now);
        Ok(())
    }
}
