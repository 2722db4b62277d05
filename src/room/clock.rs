//! A game clock that is told the time.

use alloc::vec::Vec;
use core::time::Duration;

use super::{Stage, TimeControl, on_the_dial};
use crate::Player;

/// A game clock with two faces, as plain data. A [`Room`](super::Room) works one by itself.
///
/// It never reads the time. `now` is the time since any moment that the caller keeps to, such as
/// the Unix epoch, rounded down to milliseconds. Time never runs backwards here: while the clock
/// runs, a time before it was last pressed or started counts as that moment.
///
/// ```
/// use std::time::Duration;
/// use plansza::{Player, room::Clock};
///
/// let at = Duration::from_secs;
/// let mut clock = Clock::new("180+2".parse()?, Player::First);
/// clock.start(at(1000));
/// assert!(clock.press(at(1010)));
/// assert_eq!(clock.remaining(Player::First, at(1030)), Some(at(172)));
/// assert_eq!(clock.remaining(Player::Second, at(1030)), Some(at(160)));
/// assert_eq!(clock.deadline(), Some(at(1190)));
/// # Ok::<(), plansza::room::TimeControlError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    turn: Player,
    past: Vec<Turn>,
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
    /// What the player's face showed after it, or `None` without a limit: PGN's `%clk`.
    pub remaining: Option<Duration>,
}

/// A finished turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    spent: Duration,
    /// What each player had after it.
    left: [Duration; 2],
}

impl Clock {
    /// A stopped clock, on which it is the turn of `turn`.
    ///
    /// A control with an increment alone, such as `0+1`, gives that much for the first move too.
    pub fn new(control: TimeControl, turn: Player) -> Self {
        Self {
            control,
            turn,
            past: Vec::new(),
            spent: Duration::ZERO,
            since: None,
        }
    }

    /// The time control.
    pub fn control(&self) -> &TimeControl {
        &self.control
    }

    /// The player whose time runs, or would if the clock were started.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Whether the clock has been started or pressed, and not stopped since.
    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    /// What a player's face shows, or `None` if they have no limit. A delay is not shown.
    pub fn remaining(&self, player: Player, now: Duration) -> Option<Duration> {
        self.stage(player).time()?;
        Some(self.faces(self.spent_at(now))[player as usize])
    }

    /// When the flag of the player to move falls, if the clock runs and they have a limit.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.since? + self.allowance()?.saturating_sub(self.spent))
    }

    /// Whether the player to move has no time left. At the deadline itself they have none.
    pub fn has_flag_fallen(&self, now: Duration) -> bool {
        self.allowance() == Some(self.spent_at(now))
    }

    /// The turns that were finished on this clock, oldest first.
    ///
    /// A turn of several steps is one. Moves made before the clock was set up have none, so match
    /// these with a game's moves from the end.
    pub fn history(&self) -> impl ExactSizeIterator<Item = TurnTime> {
        let first = after(self.turn, self.past.len());
        self.past.iter().enumerate().map(move |(index, turn)| {
            let (stage, _) = self.control.stage_after(index / 2 + 1);
            let player = after(first, index);
            let remaining = stage.time().and(Some(turn.left[player as usize]));
            TurnTime {
                player,
                elapsed: turn.spent,
                remaining,
            }
        })
    }

    /// Lets the time of the player to move run, unless it runs already.
    pub fn start(&mut self, now: Duration) {
        self.since.get_or_insert(on_the_dial(now));
    }

    /// Stops the clock. It may be started again at any time, even an earlier one.
    pub fn stop(&mut self, now: Duration) {
        self.spent = self.spent_at(now);
        self.since = None;
    }

    /// Ends a turn: adds its increment and any new stage's time, and starts the opponent's.
    ///
    /// Returns `false`, and changes nothing, if the flag has fallen.
    #[must_use = "the flag may have fallen"]
    pub fn press(&mut self, now: Duration) -> bool {
        if self.has_flag_fallen(now) {
            return false;
        }
        let (spent, stage) = (self.spent_at(now), self.stage(self.turn));
        let (next, begins) = self.control.stage_after(self.past.len() / 2 + 1);
        let grant = next.time().filter(|_| begins).unwrap_or_default();
        let mut left = self.faces(spent);
        left[self.turn as usize] += stage.increment() + grant;
        self.past.push(Turn { spent, left });
        self.turn = !self.turn;
        self.restart_turn(now);
        true
    }

    /// Goes back to the start of the turn before this one. Before its first turn, the clock is new.
    pub(super) fn unpress(&mut self, now: Duration) {
        self.past.pop();
        self.turn = !self.turn;
        self.restart_turn(now);
    }

    /// Lets this turn begin at `now`.
    pub(super) fn restart_turn(&mut self, now: Duration) {
        self.spent = Duration::ZERO;
        self.since = self.since.max(Some(on_the_dial(now)));
    }

    fn stage(&self, player: Player) -> Stage {
        let moves = (self.past.len() + usize::from(player != self.turn)) / 2;
        self.control.stage_after(moves).0
    }

    /// What each player had as this turn began.
    fn left(&self) -> [Duration; 2] {
        let first = self.control.stages()[0];
        let time = first.time().filter(|time| !time.is_zero());
        let new = [time.unwrap_or(first.increment()); 2];
        self.past.last().map_or(new, |turn| turn.left)
    }

    /// How long this turn may take.
    fn allowance(&self) -> Option<Duration> {
        let stage = self.stage(self.turn);
        stage.time()?;
        Some(self.left()[self.turn as usize] + stage.delay())
    }

    /// How long this turn has taken, up to the fall of the flag.
    fn spent_at(&self, now: Duration) -> Duration {
        let since = self.since.unwrap_or(Duration::MAX);
        let spent = on_the_dial(self.spent + on_the_dial(now).saturating_sub(since));
        spent.min(self.allowance().unwrap_or(spent))
    }

    /// What each player has once this turn has taken `spent`.
    fn faces(&self, spent: Duration) -> [Duration; 2] {
        let (stage, mut left) = (self.stage(self.turn), self.left());
        let own = &mut left[self.turn as usize];
        *own = own.saturating_sub(spent.saturating_sub(stage.delay()));
        if stage.is_sandclock() {
            left[!self.turn as usize] += spent;
        }
        left
    }
}

/// Whose turn it is `turns` turns after that of `player`, or as many before it.
pub(super) fn after(player: Player, turns: usize) -> Player {
    [player, !player][turns % 2]
}
