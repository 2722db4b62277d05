//! What an arbiter or a site does to the clock: odds, added time, pauses and aborts.

use core::time::Duration;

use super::{
    Answer, Room, TimeControl, allowance::Allowance, time_control::MAX_TIME, whole_millis,
};
use crate::{Game, Player, Referee, RefusalKind};

/// What the clock was doing when the game was paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Pause {
    pub(super) clock_ran: bool,
}

impl<G: Game> Room<G> {
    /// Gives each increment before its move, as FIDE does. So `180+2` starts at 182 seconds.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, room::Room};
    ///
    /// let mut room = Room::new(Referee::new(Chess::fide()), "180+2".parse()?);
    /// room.set_increment_first()?;
    /// let time = room.clock().remaining(Player::First, Duration::ZERO);
    /// assert_eq!(time, Some(Duration::from_secs(182)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A turn has already been timed.
    pub fn set_increment_first(&mut self) -> Answer<G> {
        self.set_up(|allowance| allowance.is_increment_first = true)
    }

    /// Makes each player's first move free, as on Lichess: it uses no time, and earns no increment.
    /// If one takes as long as `limit`, the game is aborted.
    ///
    /// The first player's limit runs from [`start_clock`](Self::start_clock). A limit is rounded down
    /// to milliseconds, and to at most 4,294,967,295 seconds.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, room::Room};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.set_free_first_moves(at(30))?;
    /// room.start_clock(at(0))?;
    /// room.play_turn(Player::First, "e4", at(20))?;
    /// assert_eq!(room.clock().remaining(Player::First, at(20)), Some(at(60)));
    /// assert!(room.tick(at(50)));
    /// assert_eq!(room.referee().outcome().unwrap().code(), "aborted");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A turn has already been timed.
    pub fn set_free_first_moves(&mut self, limit: Duration) -> Answer<G> {
        self.set_up(|allowance| allowance.free_turn = Some(whole_millis(limit.min(MAX_TIME))))
    }

    /// Gives one player another time control: for odds, for Armageddon, or to go berserk. It may be
    /// called until that player's first move.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, room::Room};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "180+2".parse()?);
    /// room.play_turn(Player::First, "e4", at(0))?;
    /// room.set_time_control(Player::Second, "90".parse()?, at(1))?;
    /// assert_eq!(room.clock().deadline(), Some(at(90)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The player has finished a turn on this clock, or the game is over.
    pub fn set_time_control(
        &mut self,
        player: Player,
        control: TimeControl,
        now: Duration,
    ) -> Answer<G> {
        self.require_in_play(now)?;
        let mut allowance = self.clock.allowance.clone();
        allowance.controls[player as usize] = control;
        let changed = self
            .clock
            .replayed(allowance)
            .filter(|_| !self.clock.has_moved(player));
        self.clock = changed.ok_or(RefusalKind::TooLate)?;
        self.tick(now);
        Ok(())
    }

    /// Gives a player more time, unless they have no limit. A take-back leaves it with them.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, room::Room};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.start_clock(at(0))?;
    /// room.add_time(Player::First, at(15), at(50))?;
    /// room.take_time(Player::First, at(5), at(50))?;
    /// assert_eq!(room.clock().deadline(), Some(at(70)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or the player would have more than 4,294,967,295 seconds.
    pub fn add_time(&mut self, player: Player, time: Duration, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        match self.clock.remaining(player, now) {
            Some(left) if left.saturating_add(time) > MAX_TIME => {
                return Err(RefusalKind::TooMuchTime.into());
            }
            Some(_) => self.clock.add(player, time.as_millis() as i64),
            None => {}
        }
        Ok(())
    }

    /// Takes time from a player, down to none. With none, their flag falls in their next turn, once any
    /// delay has passed.
    ///
    /// After a take-back or an [`undo`](Self::undo) the time stays taken, unless that would leave them none.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn take_time(&mut self, player: Player, time: Duration, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        let left = self.clock.remaining(player, now).unwrap_or_default();
        self.clock.add(player, -(time.min(left).as_millis() as i64));
        self.tick(now);
        Ok(())
    }

    /// Stops the clock, and refuses moves until [`resume`](Self::resume). Offers, take-backs,
    /// claims and resignations are still served, and start no clock.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, room::Room};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.start_clock(at(0))?;
    /// room.pause(at(10))?;
    /// assert!(room.is_paused() && room.play_turn(Player::First, "e4", at(20)).is_err());
    /// room.resume(at(100))?;
    /// assert_eq!(room.clock().deadline(), Some(at(150)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn pause(&mut self, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        let clock_ran = self.clock.is_running();
        self.pause.get_or_insert(Pause { clock_ran });
        self.clock.halt(now);
        Ok(())
    }

    /// Ends a pause, if there is one. The clock runs again if it ran before.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn resume(&mut self, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        if self.pause.take().is_some_and(|pause| pause.clock_ran) {
            self.clock.run(now);
        }
        Ok(())
    }

    /// Whether the game is [paused](Self::pause).
    pub fn is_paused(&self) -> bool {
        self.pause.is_some() && !self.referee.is_over()
    }

    /// As [`Referee::abort`]: ends the game without a score.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn abort(&mut self, now: Duration) -> Answer<G> {
        self.end(now, Referee::abort)
    }

    fn set_up(&mut self, change: impl FnOnce(&mut Allowance)) -> Answer<G> {
        if self.clock.history().len() > 0 {
            return Err(RefusalKind::TooLate.into());
        }
        change(&mut self.clock.allowance);
        self.clock.fit_spent();
        Ok(())
    }
}
