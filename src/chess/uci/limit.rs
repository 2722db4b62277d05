//! How long an engine may think.

use alloc::{format, string::String};
use core::{fmt, time::Duration};

/// How long an engine may think. It stops at the first limit that it reaches. With none set, it has
/// one second.
///
/// ```
/// use std::time::Duration;
/// use plansza::chess::uci::Limit;
///
/// let quick = Limit::default().with_depth(12).with_time(Duration::from_millis(200));
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Limit<'a> {
    time: Option<Duration>,
    depth: Option<u8>,
    nodes: Option<u64>,
    /// The words that give both clocks, and the most that the side to move can spend.
    clocks: Option<(String, Duration)>,
    is_infinite: bool,
    pub(super) stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

/// What ends a search by itself.
#[derive(Clone, Copy)]
pub(super) enum End {
    Time(Duration),
    Work,
    Nothing,
}

impl<'a> Limit<'a> {
    /// No limit: the engine thinks until you stop it.
    pub fn infinite() -> Self {
        Self {
            is_infinite: true,
            ..Self::default()
        }
    }

    /// Stops after this long.
    pub fn with_time(self, time: Duration) -> Self {
        Self {
            time: Some(time),
            ..self
        }
    }

    /// Stops at this depth, in plies.
    pub fn with_depth(self, depth: u8) -> Self {
        Self {
            depth: Some(depth),
            ..self
        }
    }

    /// Stops after about this many positions.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..self
        }
    }

    /// Stops once `stop` returns true, as when another thread sets a flag. It is asked every few
    /// milliseconds.
    pub fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            stop: Some(stop),
            ..self
        }
    }

    /// Lets the engine share out its own time. Each pair is White's and then Black's. Without
    /// `moves_to_go`, the time must last the game.
    pub fn with_times(
        self,
        remaining: [Duration; 2],
        increments: [Duration; 2],
        moves_to_go: Option<usize>,
    ) -> Self {
        let mut words = String::new();
        for (side, letter) in ["w", "b"].into_iter().enumerate() {
            let (time, increment) = (millis(remaining[side]), increments[side].as_millis());
            words += &format!(
                " {letter}time {time} {letter}inc {}",
                increment.min(LONGEST)
            );
        }
        if let Some(moves) = moves_to_go {
            words += &format!(" movestogo {}", moves.min(LONGEST as usize));
        }
        Self {
            clocks: Some((words, remaining[0].max(remaining[1]))),
            ..self
        }
    }

    /// Lets the engine share out its own time, by a room's clock as it stands at `now`. It sets nothing
    /// if the side to move has no limit.
    ///
    /// ```no_run
    /// use std::time::Duration;
    /// use plansza::chess::uci::{Engine, Limit};
    /// use plansza::{Chess, Referee, room::Room};
    ///
    /// let room = Room::new(Referee::new(Chess::fide()), "180+2".parse()?);
    /// let limit = Limit::default().with_clock(room.clock(), Duration::ZERO);
    /// let mv = Engine::start("stockfish")?.best_move(room.referee(), &limit)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "room")]
    pub fn with_clock(mut self, clock: &crate::room::Clock, now: Duration) -> Self {
        use crate::Player;

        let (stage, turns_to_go) = clock.outlook(clock.turn());
        let Some(own) = clock.remaining(clock.turn(), now) else {
            return self;
        };
        // UCI cannot say that time is not saved up. Some of it is left for the move to arrive.
        let to_deadline = clock
            .deadline()
            .map(|deadline| deadline.saturating_sub(now));
        let fixed = match clock.free_turn() {
            Some(limit) => Some((to_deadline.unwrap_or(limit) / 2).min(own / 20)),
            None => stage.is_per_move().then(|| own - own / 10),
        };
        if let Some(time) = fixed {
            self.time = Some(self.time.map_or(time, |set| set.min(time)));
            return self;
        }
        let remaining = Player::ALL.map(|player| clock.remaining(player, now).unwrap_or(own));
        // An engine knows no delay, and an increment is nearly the same.
        let stages = Player::ALL.map(|player| clock.outlook(player).0);
        let increments = stages.map(|stage| stage.increment() + stage.delay());
        self = self.with_times(remaining, increments, turns_to_go);
        self.clocks = (self.clocks).map(|(words, _)| (words, own + stage.delay()));
        self
    }

    /// The `go` command.
    pub(super) fn command(&self) -> (String, End) {
        let has_work = self.depth.is_some() || self.nodes.is_some();
        let is_unset = !has_work && self.clocks.is_none() && !self.is_infinite;
        let time = self.time.or(is_unset.then_some(Duration::from_secs(1)));
        // To many engines a limit of 0 is none.
        let words = [
            self.clocks.as_ref().map(|(words, _)| words.clone()),
            time.map(|time| format!(" movetime {}", millis(time))),
            self.depth.map(|depth| format!(" depth {}", depth.max(1))),
            self.nodes
                .map(|nodes| format!(" nodes {}", nodes.clamp(1, i64::MAX as u64))),
        ];
        let end = match time
            .into_iter()
            .chain(self.clocks.as_ref().map(|it| it.1))
            .min()
        {
            Some(time) => End::Time(time),
            None if has_work => End::Work,
            None => return ("go infinite".into(), End::Nothing),
        };
        (
            format!("go{}", String::from_iter(words.into_iter().flatten())),
            end,
        )
    }
}

/// Many engines read a number into 32 bits.
const LONGEST: u128 = i32::MAX as u128;

fn millis(time: Duration) -> u128 {
    time.as_millis().clamp(1, LONGEST)
}

impl fmt::Debug for Limit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Limit({})", self.command().0)
    }
}
