//! A game clock that is told the time.

use alloc::vec::Vec;
use core::time::Duration;

use super::{Stage, TimeControl, allowance::Allowance, whole_millis};
use crate::Player;

/// The longest turn: no more milliseconds than every reader of JSON holds exactly.
pub(super) const MAX_SPENT: Duration = Duration::from_millis((1 << 53) - 1);

/// A clock for two players, as plain data. A [`Room`](super::Room) has one, and presses it for you.
///
/// It never reads the time: you pass `now`. Measure it from any fixed moment, such as the Unix
/// epoch. It is rounded down to milliseconds.
///
/// If `now` is earlier than the last press or start of a running clock, no time is charged. A time
/// past [`MAX_NOW`](Self::MAX_NOW) changes nothing and uses no time.
///
/// ```
/// use std::time::Duration;
/// use plansza::{Player, room::Clock};
///
/// let at = Duration::from_secs;
/// let mut clock = Clock::new("180+2".parse()?, Player::First);
/// clock.start(at(1000))?;
/// assert!(clock.press(at(1010)));
/// assert_eq!(clock.remaining(Player::First, at(1030)), Some(at(172)));
/// assert_eq!(clock.remaining(Player::Second, at(1030)), Some(at(160)));
/// assert_eq!(clock.deadline(), Some(at(1190)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(super) allowance: Allowance,
    turn: Player,
    pub(super) past: Vec<Turn>,
    /// The milliseconds that each player has been given during this turn, less those taken.
    pub(super) added: [i64; 2],
    /// How long this turn had taken at `since`, or when the clock was stopped.
    pub(super) spent: Duration,
    /// `None` while the clock is stopped.
    pub(super) since: Option<Duration>,
}

/// The times of a finished turn, from [`Clock::history`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnTime {
    /// Whose turn it was.
    pub player: Player,
    /// How long it took: PGN's `%emt`.
    pub elapsed: Duration,
    /// The time that the player had left after it, or `None` without a limit: PGN's `%clk`.
    pub remaining: Option<Duration>,
}

/// A time past [`Clock::MAX_NOW`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the time is past the year 9999: were nanoseconds or microseconds taken for milliseconds?")]
#[non_exhaustive]
pub struct BadTime;

impl BadTime {
    pub(super) fn check(now: Duration) -> Result<(), Self> {
        (now <= Clock::MAX_NOW).then_some(()).ok_or(Self)
    }
}

/// A finished turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    player: Player,
    spent: Duration,
    pub(super) added: [i64; 2],
    /// What each player had after it.
    left: [Duration; 2],
    /// How many turns each player had finished after it.
    counts: [usize; 2],
}

impl Clock {
    /// The latest time: the end of the year 9999, counted from the Unix epoch. Today's date passes
    /// it when its microseconds or nanoseconds are taken for milliseconds.
    pub const MAX_NOW: Duration = Duration::from_millis(253_402_300_799_999);

    /// A stopped clock, on which it is the turn of `turn`.
    ///
    /// A control with an increment alone, such as `0+1`, gives that much for the first move too.
    pub fn new(control: TimeControl, turn: Player) -> Self {
        Self::with_allowance(Allowance::new(control), turn)
    }

    pub(super) fn with_allowance(allowance: Allowance, turn: Player) -> Self {
        Self {
            allowance,
            turn,
            past: Vec::new(),
            added: [0; 2],
            spent: Duration::ZERO,
            since: None,
        }
    }

    /// The time control. If the players have different ones, this is the first player's.
    pub fn control(&self) -> &TimeControl {
        self.control_of(Player::First)
    }

    /// One player's time control.
    pub fn control_of(&self, player: Player) -> &TimeControl {
        &self.allowance.controls[player as usize]
    }

    /// Whether each increment [comes before its move](super::Room::set_increment_first).
    pub fn is_increment_first(&self) -> bool {
        self.allowance.is_increment_first
    }

    /// How long each player's first move may take, if it is [free](super::Room::set_free_first_moves).
    pub fn first_move_limit(&self) -> Option<Duration> {
        self.allowance.free_turn
    }

    /// The player whose time runs, or would if the clock were started.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Whether the clock has been started or pressed, and not stopped since.
    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    /// The time that a player has left, or `None` if they have no limit. A delay is not included.
    pub fn remaining(&self, player: Player, now: Duration) -> Option<Duration> {
        self.stage(player).time()?;
        Some(self.left_after(self.spent_at(now))[player as usize])
    }

    /// When the flag of the player to move falls, if the clock runs and they have a limit. In a
    /// [free first move](super::Room::set_free_first_moves), it falls at that move's limit.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.since? + self.longest_turn()?.saturating_sub(self.spent))
    }

    /// Whether the player to move has no time left. At the deadline itself they have none.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Clock;
    /// use plansza::Player;
    ///
    /// let at = Duration::from_secs;
    /// let mut clock = Clock::new("60".parse()?, Player::First);
    /// clock.start(at(0))?;
    /// assert!(!clock.has_flag_fallen(at(59)) && clock.has_flag_fallen(at(60)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn has_flag_fallen(&self, now: Duration) -> bool {
        self.longest_turn() == Some(self.spent_at(now))
    }

    /// The turns that were finished on this clock, oldest first.
    ///
    /// A turn of several steps is one. Moves made before the clock was set up have none, so match
    /// these with a game's moves from the end.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Clock;
    /// use plansza::Player;
    ///
    /// let at = Duration::from_secs;
    /// let mut clock = Clock::new("60+2".parse()?, Player::First);
    /// clock.start(at(0))?;
    /// assert!(clock.press(at(10)));
    /// let turn = clock.history().next().unwrap();
    /// assert_eq!((turn.elapsed, turn.remaining), (at(10), Some(at(52))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history(&self) -> impl ExactSizeIterator<Item = TurnTime> + DoubleEndedIterator {
        self.past.iter().map(|turn| {
            let side = turn.player as usize;
            let stage = self.allowance.stage(turn.player, turn.counts[side]);
            TurnTime {
                player: turn.player,
                elapsed: turn.spent,
                remaining: stage.time().and(Some(turn.left[side])),
            }
        })
    }

    /// Lets the time of the player to move run, unless it runs already.
    ///
    /// # Errors
    ///
    /// `now` is past [`MAX_NOW`](Self::MAX_NOW).
    pub fn start(&mut self, now: Duration) -> Result<(), BadTime> {
        BadTime::check(now).map(|()| self.run(now))
    }

    /// Stops the clock. It may be started again at any time, even an earlier one.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Clock;
    /// use plansza::Player;
    ///
    /// let at = Duration::from_secs;
    /// let mut clock = Clock::new("60+2".parse()?, Player::First);
    /// clock.start(at(0))?;
    /// clock.stop(at(10))?;
    /// assert_eq!(clock.remaining(Player::First, at(500)), Some(at(50)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `now` is past [`MAX_NOW`](Self::MAX_NOW).
    pub fn stop(&mut self, now: Duration) -> Result<(), BadTime> {
        BadTime::check(now).map(|()| self.halt(now))
    }

    /// Ends a turn: adds its increment and any new stage's time, and starts the opponent's.
    ///
    /// Returns `false`, and changes nothing, if the flag has fallen or `now` is past
    /// [`MAX_NOW`](Self::MAX_NOW).
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Clock;
    /// use plansza::Player;
    ///
    /// let at = Duration::from_secs;
    /// let mut clock = Clock::new("60+2".parse()?, Player::First);
    /// clock.start(at(0))?;
    /// assert!(clock.press(at(10)));
    /// // The second player's flag falls at 70.
    /// assert!(!clock.press(at(70)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "the flag may have fallen"]
    pub fn press(&mut self, now: Duration) -> bool {
        self.end_turn(!self.turn, now)
    }

    /// As [`press`](Self::press), but starts the turn of `next`, who may be the same player.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plansza::room::Clock;
    /// use plansza::Player;
    ///
    /// let at = Duration::from_secs;
    /// let mut clock = Clock::new("60+2".parse()?, Player::First);
    /// clock.start(at(0))?;
    /// assert!(clock.end_turn(Player::First, at(10)));
    /// assert_eq!(clock.deadline(), Some(at(62)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "the flag may have fallen"]
    pub fn end_turn(&mut self, next: Player, now: Duration) -> bool {
        if now > Self::MAX_NOW || self.has_flag_fallen(now) {
            return false;
        }
        let (player, spent) = (self.turn, self.spent_at(now));
        let (mut left, mut counts) = (self.left_after(spent), self.counts());
        counts[player as usize] += 1;
        let own = &mut left[player as usize];
        *own = (self.allowance).next_time(player, counts[player as usize], *own);
        self.past.push(Turn {
            player,
            spent,
            added: core::mem::take(&mut self.added),
            left,
            counts,
        });
        self.turn = next;
        self.restart_turn(now);
        true
    }

    pub(super) fn run(&mut self, now: Duration) {
        self.since = self.reachable_since().or(Some(whole_millis(now)));
    }

    pub(super) fn halt(&mut self, now: Duration) {
        self.spent = self.spent_at(now);
        self.since = None;
    }

    /// Goes back to the start of the turn before this one, which was that of `player`. Before its
    /// first turn, the clock is new. Time that was given or taken since then stays so.
    pub(super) fn undo_turn(&mut self, player: Player, now: Duration) {
        let earlier = self.past.pop().map_or([0; 2], |turn| turn.added);
        for player in Player::ALL {
            self.add(player, earlier[player as usize]);
        }
        self.turn = player;
        self.restart_turn(now);
    }

    /// Gives a player so many milliseconds, or takes them.
    pub(super) fn add(&mut self, player: Player, millis: i64) {
        let (added, most) = (
            &mut self.added[player as usize],
            MAX_SPENT.as_millis() as i64,
        );
        *added = (*added + millis).clamp(-most, most);
    }

    /// Gives back the time last taken from a player who has none, so that going back to an earlier
    /// turn never ends the game again.
    pub(super) fn refund_taken_time(&mut self) {
        for (side, player) in Player::ALL.into_iter().enumerate() {
            let has_none =
                |clock: &Self| (clock.left()[side] + clock.stage(player).delay()).is_zero();
            if has_none(self) {
                self.added[side] = self.added[side].max(0);
            }
            let last_taken = self
                .past
                .iter()
                .map(|turn| turn.added[side])
                .rfind(|&millis| millis < 0);
            if let Some(millis) = last_taken.filter(|_| has_none(self)) {
                self.add(player, -millis);
            }
        }
    }

    /// Takes up to `lag` off the time for which the clock has run since it was last pressed or started.
    pub(super) fn forgive(&mut self, lag: Duration, now: Duration) {
        let later = |since: Duration| whole_millis(since.saturating_add(lag).min(now)).max(since);
        self.since = self.since.map(later);
    }

    /// Takes back a `forgive` that moved the start from `since` to `forgiven`, even if the clock has stopped.
    pub(super) fn charge_again(&mut self, since: Duration, forgiven: Duration) {
        if self.since == Some(forgiven) {
            self.since = Some(since);
        } else if self.since.is_none() {
            self.spent += forgiven - since;
            self.fit_spent();
        }
    }

    /// The same turns under other settings, unless a flag would have fallen in one of them.
    pub(super) fn replayed(&self, allowance: Allowance) -> Option<Self> {
        let mut players = self.past.iter().map(|turn| turn.player).chain([self.turn]);
        let mut clock = Self::with_allowance(allowance, players.next()?);
        for (turn, next) in self.past.iter().zip(players) {
            (clock.spent, clock.added) = (turn.spent, turn.added);
            clock.end_turn(next, Duration::ZERO).then_some(())?;
        }
        (clock.spent, clock.added, clock.since) = (self.spent, self.added, self.since);
        Some(clock)
    }

    /// Cuts the time that this turn has taken to what new settings allow it.
    pub(super) fn fit_spent(&mut self) {
        self.spent = self.spent_at(Duration::ZERO);
    }

    /// A player's stage, and how many turns are left in it if it counts them.
    #[cfg(feature = "engine")]
    pub(crate) fn outlook(&self, player: Player) -> (Stage, Option<usize>) {
        let turns = self.counts()[player as usize];
        (
            self.stage(player),
            self.control_of(player).turns_to_go(turns),
        )
    }

    pub(super) fn has_moved(&self, player: Player) -> bool {
        self.counts()[player as usize] > 0
    }

    /// How long this turn may take, if it is a free one.
    pub(crate) fn free_turn(&self) -> Option<Duration> {
        self.allowance
            .free_turn
            .filter(|_| !self.has_moved(self.turn))
    }

    /// Lets this turn begin at `now`.
    pub(super) fn restart_turn(&mut self, now: Duration) {
        self.spent = Duration::ZERO;
        self.since = self.reachable_since().max(Some(whole_millis(now)));
    }

    /// An old save may have run since a time that `now` cannot reach, and would stand still for ever.
    fn reachable_since(&self) -> Option<Duration> {
        self.since.filter(|&since| since <= Self::MAX_NOW)
    }

    fn counts(&self) -> [usize; 2] {
        self.past.last().map_or([0; 2], |turn| turn.counts)
    }

    fn stage(&self, player: Player) -> Stage {
        self.allowance.stage(player, self.counts()[player as usize])
    }

    /// What each player had as this turn began, with what has been given or taken since.
    fn left(&self) -> [Duration; 2] {
        Player::ALL.map(|player| {
            let last = self.past.last().map(|turn| turn.left[player as usize]);
            let time = last.unwrap_or_else(|| self.allowance.first_time(player));
            match self.added[player as usize] {
                millis @ 0.. => time + Duration::from_millis(millis.unsigned_abs()),
                millis => time.saturating_sub(Duration::from_millis(millis.unsigned_abs())),
            }
        })
    }

    /// How long this turn may take.
    fn longest_turn(&self) -> Option<Duration> {
        let stage = self.stage(self.turn);
        let timed = || {
            stage
                .time()
                .map(|_| self.left()[self.turn as usize] + stage.delay())
        };
        self.free_turn().or_else(timed)
    }

    /// How long this turn has taken, up to the fall of the flag.
    fn spent_at(&self, now: Duration) -> Duration {
        let since = self.since.filter(|_| now <= Self::MAX_NOW);
        let running = whole_millis(now).saturating_sub(since.unwrap_or(Duration::MAX));
        let spent = MAX_SPENT.min(self.spent + running);
        spent.min(self.longest_turn().unwrap_or(spent))
    }

    /// What each player has once this turn has taken `spent`.
    fn left_after(&self, spent: Duration) -> [Duration; 2] {
        let (stage, mut left) = (self.stage(self.turn), self.left());
        if self.free_turn().is_some() {
            return left;
        }
        let own = &mut left[self.turn as usize];
        *own = own.saturating_sub(spent.saturating_sub(stage.delay()));
        if stage.is_sandclock() {
            left[!self.turn as usize] += spent;
        }
        left
    }
}
