//! A game between two people, as a server holds it: a referee, a clock and offers.
//!
//! Start from [`Room`]. Nothing here reads the time or sleeps: the time is an argument.

mod allowance;
mod arbiter;
mod clock;
mod offers;
#[cfg(feature = "serde")]
mod saved;
mod time_control;

use core::time::Duration;

pub use clock::{BadTime, Clock, TurnTime};
pub use offers::Offer;
pub use time_control::{Stage, TimeControl, TimeControlError};

use crate::{Budget, Game, Notation, Player, Referee, Refusal, RefusalKind, Undone};

/// A request's result, or why it was turned down.
type Answer<G, T = ()> = Result<T, Refusal<<G as Game>::MoveError>>;

/// A [`Referee`] with a [`Clock`] and the players' [`Offer`]s.
///
/// Each request says when it was made, in the same way as for a [`Clock`]. If a flag has fallen by then,
/// the game first ends by [`Referee::time_out`]. Apart from that, a refused request changes
/// nothing. With the `serde` feature a room is also a saved game.
///
/// A time past [`Clock::MAX_NOW`] is refused as `bad-time`.
///
/// The clock is pressed whenever a turn [ends](Game::ends_turn), so a turn of several steps earns
/// one increment, and two turns in a row earn two. It starts with [`start_clock`](Self::start_clock)
/// or a move, and stops when the game ends.
///
/// ```
/// use std::time::Duration;
/// use plansza::room::{Offer, Room};
/// use plansza::{Chess, Player, Referee};
///
/// let at = Duration::from_secs;
/// let mut room = Room::new(Referee::new(Chess::fide()), "180+2".parse()?);
/// room.start_clock(at(0))?;
/// room.play_turn(Player::First, "e4", at(5))?;
/// room.offer(Player::First, Offer::Draw, at(6))?;
/// assert_eq!(room.clock().remaining(Player::First, at(6)), Some(at(177)));
///
/// // Black's flag falls at 185.
/// assert!(room.accept(Player::Second, Offer::Draw, at(190)).is_err());
/// assert_eq!(room.referee().outcome().unwrap().code(), "timeout");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room<G: Game> {
    referee: Referee<G>,
    /// On the same turn as the referee. Its finished turns are the last of the game's.
    clock: Clock,
    /// Who has made each kind of [`Offer`].
    offers: [Option<Player>; 2],
    /// How many of the first moves come from a save of version 2, whose clock was pressed only when
    /// the other player was to move.
    alternating_moves: usize,
    /// While there is one, the clock is stopped. It outlasts an ending, which may be undone.
    pause: Option<arbiter::Pause>,
}

impl<G: Game> Room<G> {
    /// A room with a stopped clock. Moves that were made already do not count on it.
    pub fn new(referee: Referee<G>, control: TimeControl) -> Self {
        Self {
            clock: Clock::new(control, referee.turn()),
            referee,
            offers: [None; 2],
            alternating_moves: 0,
            pause: None,
        }
    }

    /// The game. Its [`explain`](Referee::explain) and [`refusal_code`](Referee::refusal_code)
    /// serve the room's refusals too.
    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    /// The clock. Its [`deadline`](Clock::deadline) says when to call [`tick`](Self::tick).
    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// As [`Referee::set_budget`].
    pub fn set_budget(&mut self, budget: Budget) {
        self.referee.set_budget(budget);
    }

    /// Ends the game if a flag has fallen, and says whether this call did. In a
    /// [free first move](Self::set_free_first_moves), that aborts it.
    ///
    /// A time past [`Clock::MAX_NOW`] changes nothing.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Room;
    /// use plansza::{Chess, Referee};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.start_clock(at(0))?;
    /// assert!(!room.tick(at(59)));
    /// assert!(room.tick(at(60)));
    /// assert_eq!(room.referee().outcome().unwrap().code(), "timeout");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tick(&mut self, now: Duration) -> bool {
        if now > Clock::MAX_NOW {
            return false;
        }
        let ends = self.clock.has_flag_fallen(now)
            && match self.clock.free_turn() {
                Some(_) => self.referee.abort().is_ok(),
                None => self.referee.time_out(self.clock.turn()).is_ok(),
            };
        self.settle_clock(now);
        ends
    }

    /// Lets the time of the player to move run.
    ///
    /// # Errors
    ///
    /// The game is over or paused.
    pub fn start_clock(&mut self, now: Duration) -> Answer<G> {
        self.require_unpaused(now)?;
        self.clock.run(now);
        Ok(())
    }

    /// Stops the clock until it is started, or a move is made or taken back. To refuse moves
    /// meanwhile, [`pause`](Self::pause) the game.
    ///
    /// It also forgives the time for which a server was down:
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use plansza::{Chess, Player, Referee, room::Room};
    /// # let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.start_clock(at(0))?;
    /// let (saved_at, restarted_at) = (at(10), at(500));
    /// room.stop_clock(saved_at)?;
    /// room.start_clock(restarted_at)?;
    /// assert_eq!(room.clock().remaining(Player::First, restarted_at), Some(at(50)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn stop_clock(&mut self, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        self.clock.halt(now);
        Ok(())
    }

    /// Plays a move for `player`.
    ///
    /// # Errors
    ///
    /// It is the opponent's turn, the game is paused, or [`Referee::play`] refuses.
    pub fn play(&mut self, player: Player, mv: G::Move, now: Duration) -> Answer<G> {
        self.require_unpaused(now)?;
        self.on_turn(player, now, |referee| referee.play(mv))
    }

    /// Serves a request to move as if it had come `lag` sooner, so that the network's delay costs
    /// the player no time. The opponent's time still starts at `now`.
    ///
    /// No more is forgiven than the time since the clock was last pressed or started. If no move
    /// is played, nothing is. Measure the lag yourself or cap it, since a client can claim any.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::{Chess, Player, Referee, room::Room};
    ///
    /// let at = Duration::from_millis;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.start_clock(at(0))?;
    /// let now = at(60_100);
    /// room.with_lag(at(300), now, |room| room.play_turn(Player::First, "e4", now))?;
    /// assert_eq!(room.clock().remaining(Player::First, now), Some(at(200)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of the request.
    pub fn with_lag<T>(
        &mut self,
        lag: Duration,
        now: Duration,
        request: impl FnOnce(&mut Self) -> Answer<G, T>,
    ) -> Answer<G, T> {
        BadTime::check(now).map_err(|_| RefusalKind::BadTime)?;
        let (since, moves) = (self.clock.since, self.referee.moves().len());
        self.clock.forgive(lag, now);
        let (forgiven, answer) = (self.clock.since, request(self));
        if let Some((since, forgiven)) = since.zip(forgiven)
            && self.referee.moves().len() == moves
        {
            self.clock.charge_again(since, forgiven);
        }
        answer
    }

    /// Claims a draw for `player`, and returns its ground.
    ///
    /// # Errors
    ///
    /// It is the opponent's turn, or [`Referee::claim_draw`] refuses.
    pub fn claim_draw(&mut self, player: Player, now: Duration) -> Answer<G, G::Reason> {
        self.on_turn(player, now, Referee::claim_draw)
    }

    /// Claims a draw for `player` by naming the move that would bring it about.
    ///
    /// # Errors
    ///
    /// It is the opponent's turn, the game is paused, or [`Referee::claim_draw_with`] refuses.
    pub fn claim_draw_with(
        &mut self,
        player: Player,
        mv: G::Move,
        now: Duration,
    ) -> Answer<G, G::Reason> {
        self.require_unpaused(now)?;
        self.on_turn(player, now, |referee| referee.claim_draw_with(mv))
    }

    /// As [`Referee::resign`], whoever is to move.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn resign(&mut self, player: Player, now: Duration) -> Answer<G> {
        self.end(now, |referee| referee.resign(player))
    }

    /// As [`Referee::time_out`], whatever the clock shows: for a player who has left.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn time_out(&mut self, player: Player, now: Duration) -> Answer<G> {
        self.end(now, |referee| referee.time_out(player))
    }

    /// Ends the game with a draw that both players have agreed to, with or without an [`Offer`].
    ///
    /// # Errors
    ///
    /// [`Referee::agree_draw`] refuses.
    pub fn agree_draw(&mut self, now: Duration) -> Answer<G> {
        self.end(now, Referee::agree_draw)
    }

    /// As [`Referee::undo`], without asking either player, and lets the clock run unless the game is paused.
    ///
    /// If a flag has fallen by `now`, the game ends first, so this call takes back that time-out and
    /// no move.
    ///
    /// If a player gets a turn back, or their flag had fallen, their time goes back to what it was at
    /// the start of that turn.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Room;
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// room.start_clock(at(0))?;
    /// room.play_turn(Player::First, "e4", at(20))?;
    /// room.undo(at(30))?;
    /// assert_eq!(room.clock().remaining(Player::First, at(30)), Some(at(60)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Nothing has happened yet.
    pub fn undo(&mut self, now: Duration) -> Answer<G, Undone<G::Move>> {
        self.catch_up(now)?;
        let undone = self.retract(now)?;
        if self.clock.has_flag_fallen(now) {
            self.clock.restart_turn(now);
        }
        self.clock.refund_taken_time();
        self.clock.run(now);
        self.settle_clock(now);
        Ok(undone)
    }

    /// What every request begins with.
    fn catch_up(&mut self, now: Duration) -> Answer<G> {
        BadTime::check(now).map_err(|_| RefusalKind::BadTime)?;
        self.tick(now);
        Ok(())
    }

    fn require_in_play(&mut self, now: Duration) -> Answer<G> {
        self.catch_up(now)?;
        Ok(self.referee.require_in_play()?)
    }

    fn require_unpaused(&mut self, now: Duration) -> Answer<G> {
        self.require_in_play(now)?;
        self.pause
            .map_or(Ok(()), |_| Err(RefusalKind::Paused.into()))
    }

    /// Serves a request that only the player to move may make, and that may play moves.
    fn on_turn<T>(
        &mut self,
        player: Player,
        now: Duration,
        request: impl FnOnce(&mut Referee<G>) -> Answer<G, T>,
    ) -> Answer<G, T> {
        self.require_in_play(now)?;
        if player != self.referee.turn() {
            return Err(RefusalKind::NotYourTurn.into());
        }
        let before = self.referee.moves().len();
        let answer = request(&mut self.referee)?;
        // A request that played no move has ended the game, so these change nothing then.
        // A move declines the opponent's offer of a draw, and outdates any take-back.
        self.offers[Offer::Draw as usize].take_if(|by| *by != player);
        self.offers[Offer::TakeBack as usize] = None;
        self.clock.run(now);
        let last = (before..self.referee.moves().len()).next_back();
        if last.is_some_and(|index| self.pressed_clock(index)) {
            let is_in_time = self.clock.end_turn(self.referee.turn(), now);
            debug_assert!(is_in_time, "a fallen flag ends the game first");
        }
        self.settle_clock(now);
        Ok(answer)
    }

    fn end(
        &mut self,
        now: Duration,
        request: impl FnOnce(&mut Referee<G>) -> Answer<G>,
    ) -> Answer<G> {
        self.catch_up(now)?;
        request(&mut self.referee)?;
        self.settle_clock(now);
        Ok(())
    }

    /// Whether the move with this index presses the clock.
    pub(crate) fn pressed_clock(&self, index: usize) -> bool {
        let turn = |index| self.referee.game().turn(&self.referee.positions()[index]);
        let may_repeat = index >= self.alternating_moves;
        turn(index) != turn(index + 1) || may_repeat && self.referee.ended_turn(index)
    }

    /// Undoes one event, and keeps the clock on the same turn.
    fn retract(&mut self, now: Duration) -> Answer<G, Undone<G::Move>> {
        let last = self.referee.moves().len().checked_sub(1);
        let pressed = last.is_some_and(|index| self.pressed_clock(index));
        let undone = self.referee.undo()?;
        if pressed && undone != Undone::Ending {
            self.clock.undo_turn(self.referee.turn(), now);
        }
        self.alternating_moves = self.alternating_moves.min(self.referee.moves().len());
        self.offers[Offer::TakeBack as usize] = None;
        Ok(undone)
    }

    /// Stops the clock of a game that is over or paused. One that is over has no offers.
    fn settle_clock(&mut self, now: Duration) {
        if self.referee.is_over() || self.is_paused() {
            self.clock.halt(now);
        }
        if self.referee.is_over() {
            self.offers = [None; 2];
        }
    }

    /// The same clock and offers round the same game in another type.
    pub(crate) fn with_referee<H: Game>(&self, referee: Referee<H>) -> Room<H> {
        Room {
            referee,
            clock: self.clock.clone(),
            offers: self.offers,
            alternating_moves: self.alternating_moves,
            pause: self.pause,
        }
    }
}

impl<G: Notation> Room<G> {
    /// Plays a move, or a whole turn of several steps, as `player` typed it.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Room;
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let at = Duration::from_secs;
    /// let mut room = Room::new(Referee::new(Chess::fide()), "60".parse()?);
    /// assert!(room.play_turn(Player::Second, "e5", at(0)).is_err());
    /// room.play_turn(Player::First, "e4", at(0))?;
    /// assert_eq!(room.clock().deadline(), Some(at(60)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It is the opponent's turn, the game is paused, or [`Referee::play_turn`] refuses.
    #[doc(alias = "play_text")]
    pub fn play_turn(&mut self, player: Player, text: &str, now: Duration) -> Answer<G> {
        self.require_unpaused(now)?;
        self.on_turn(player, now, |referee| referee.play_turn(text))
    }
}

/// A room without a time limit.
impl<G: Game> From<Referee<G>> for Room<G> {
    fn from(referee: Referee<G>) -> Self {
        Self::new(referee, TimeControl::default())
    }
}

fn whole_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
