//! How much time each player has, and how PGN's `TimeControl` tag writes it.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{fmt, str::FromStr, time::Duration};

use crate::text::typography::{is_dash, is_space};

/// The longest time, increment or delay: 136 years, so that no game's sum of them overflows.
const MAX_SECONDS: u64 = u32::MAX as u64;
pub(super) const MAX_TIME: Duration = Duration::from_secs(MAX_SECONDS);

/// The time that each player has, as PGN's `TimeControl` tag gives it.
///
/// | Text | Meaning |
/// | --- | --- |
/// | `300` | 300 seconds for the whole game |
/// | `180+2` | 180 seconds, and 2 more after each move |
/// | `300d5` | 300 seconds, of which the first 5 of each move use none |
/// | `40/9000` | 9000 seconds for every 40 moves; what is left is carried over |
/// | `40/5400+30:1800+30` | Stages, in their order. The last repeats if it counts moves |
/// | `86400/move` | 86400 seconds for each move; what is left is not saved up |
/// | `*180` | A sandclock: the time that one player uses goes to the other |
/// | `-` (the default), `?` | No limit, and an unknown one, which limits nothing either |
///
/// It also reads `300+5d` as `300d5`, `5|3` (minutes, then seconds) as `300+3`, `hg60` as `*60`
/// and `inf` as `-`. A text that looks like a mistake is a [`TimeControlError`].
///
/// The delay, `/move`, a stage with both moves and an increment, and seconds with up to three decimals are
/// additions to the PGN standard. With the `serde` feature a time control is this text.
///
/// ```
/// use std::time::Duration;
/// use plansza::room::TimeControl;
///
/// let classical: TimeControl = "40/5400+30:1800+30".parse()?;
/// assert_eq!(classical.stages()[0].moves(), Some(40));
///
/// let blitz = TimeControl::new(Duration::from_secs(180), Duration::from_secs(2));
/// assert_eq!(blitz.to_string(), "180+2");
/// # Ok::<(), plansza::room::TimeControlError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    /// Never empty, and all but the last count moves.
    stages: Vec<Stage>,
}

/// One period of a [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage {
    kind: Kind,
    moves: Option<u32>,
    // These two are options so that `300+0` is written as it was read.
    increment: Option<Duration>,
    delay: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Unknown,
    Unlimited,
    Countdown(Duration),
    Sandclock(Duration),
    PerMove(Duration),
}

impl TimeControl {
    /// `time` for the whole game, and `increment` more after each move.
    ///
    /// Both are rounded down to milliseconds, and to at most 4,294,967,295 seconds. They are taken
    /// as given: if both are zero, the first flag falls at once. For no limit use `default`.
    pub fn new(time: Duration, increment: Duration) -> Self {
        let fit = |time: Duration| super::whole_millis(time.min(MAX_TIME));
        let mut stage = Stage::of(Kind::Countdown(fit(time)));
        stage.increment = Some(fit(increment));
        let stages = vec![stage];
        Self { stages }
    }

    /// The stages, in their order. There is at least one.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// What a text says, whether or not anyone would mean it.
    pub(super) fn read_literally(text: &str) -> Result<Self, TimeControlError> {
        if text.len() > MAX_TEXT {
            return Err(TimeControlError::TooLong);
        }
        let stages: Vec<_> = text.split(':').map(read_stage).collect::<Result<_, _>>()?;
        let mut earlier = stages.iter().rev().skip(1);
        if earlier.any(|stage| stage.moves.is_none()) {
            return Err(TimeControlError::EndlessStage);
        }
        Ok(Self { stages })
    }

    /// The stage of a player who has made `moves` moves, and whether it has just begun.
    pub(super) fn stage_after(&self, moves: usize) -> (Stage, bool) {
        let (stage, made) = self.place_after(moves);
        (stage, made == 0)
    }

    /// How many more moves a player who has made `moves` has in this stage, if it counts them.
    #[cfg(feature = "engine")]
    pub(super) fn turns_to_go(&self, moves: usize) -> Option<usize> {
        let (stage, made) = self.place_after(moves);
        Some(stage.moves? as usize - made)
    }

    /// The stage of a player who has made `moves` moves, and how many of them were in it.
    fn place_after(&self, mut moves: usize) -> (Stage, usize) {
        let length = |stage: &Stage| stage.moves.map_or(usize::MAX, |moves| moves as usize);
        let (last, earlier) = self.stages.split_last().expect("there is a stage");
        for stage in earlier {
            if moves < length(stage) {
                return (*stage, moves);
            }
            moves -= length(stage);
        }
        (*last, moves % length(last))
    }
}

impl Default for TimeControl {
    /// No limit: `-`.
    fn default() -> Self {
        let stages = vec![Stage::of(Kind::Unlimited)];
        Self { stages }
    }
}

impl Stage {
    const fn of(kind: Kind) -> Self {
        Self {
            kind,
            moves: None,
            increment: None,
            delay: None,
        }
    }

    /// The moves that each player makes in it, or `None` if it lasts to the end of the game.
    pub const fn moves(self) -> Option<u32> {
        self.moves
    }

    /// The time that a player gets as it begins, or `None` for `-` and `?`.
    pub const fn time(self) -> Option<Duration> {
        match self.kind {
            Kind::Countdown(time) | Kind::Sandclock(time) | Kind::PerMove(time) => Some(time),
            Kind::Unknown | Kind::Unlimited => None,
        }
    }

    /// The time that a player gets after each move.
    pub fn increment(self) -> Duration {
        self.increment.unwrap_or_default()
    }

    /// How long each move may take before it uses any time.
    pub fn delay(self) -> Duration {
        self.delay.unwrap_or_default()
    }

    /// Whether the time that one player uses goes to the other.
    pub const fn is_sandclock(self) -> bool {
        matches!(self.kind, Kind::Sandclock(_))
    }

    /// Whether each move has the stage's [`time`](Self::time) afresh.
    pub const fn is_per_move(self) -> bool {
        matches!(self.kind, Kind::PerMove(_))
    }
}

const MAX_TEXT: usize = 256;
/// A stage for people has at most this many moves, and engines may have less than a second for each.
const USUAL_MOVES: u32 = 60;

/// Why a text is not a [`TimeControl`].
///
/// ```
/// let error = "5 min".parse::<plansza::room::TimeControl>().unwrap_err();
/// assert!(error.to_string().contains("\"5 min\" is not a number of seconds"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeControlError {
    /// This stands where a time, an increment or a delay should.
    #[error("{0:?} is not a number of seconds up to {MAX_SECONDS}, with at most three decimals")]
    Seconds(String),
    /// This stands where the moves of a stage should.
    #[error("{0:?} is not a number of moves from 1 to {max}", max = u32::MAX)]
    Moves(String),
    /// A stage follows one that lasts to the end of the game.
    #[error("every stage but the last needs its number of moves, as in 40/5400:1800")]
    EndlessStage,
    /// A stage has over 60 moves and less than a second for each, as `5400/40` has.
    #[error("{0:?} has more moves than seconds: the moves come first, as in 40/5400")]
    MovesAfterTime(String),
    /// A stage has an increment or a delay of a minute or more that is at least 30 times its time,
    /// as `2+180` has.
    #[error("{0:?} adds far more than it starts with: the time comes first, as in 180+2")]
    TimeAfterIncrement(String),
    /// The first stage has no time, increment or delay, as `0+0` has.
    #[error("there is no time for the first move, so the game is lost at once; no limit is \"-\"")]
    NoTime,
    /// The text is longer than 256 bytes.
    #[error("a time control holds at most {MAX_TEXT} bytes")]
    TooLong,
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let control = Self::read_literally(text)?;
        control.stages.iter().try_for_each(check_order)?;
        let first = control.stages[0];
        if first.time() == Some(Duration::ZERO) && (first.increment() + first.delay()).is_zero() {
            return Err(TimeControlError::NoTime);
        }
        Ok(control)
    }
}

/// Refuses a stage whose numbers seem to be the wrong way round.
fn check_order(stage: &Stage) -> Result<(), TimeControlError> {
    let (moves, time) = (stage.moves.unwrap_or(0), stage.time().unwrap_or_default());
    if moves > USUAL_MOVES && time < Duration::from_secs(moves.into()) {
        return Err(TimeControlError::MovesAfterTime(stage.to_string()));
    }
    let added = stage.increment().max(stage.delay());
    if !time.is_zero() && added >= (30 * time).max(Duration::from_secs(60)) {
        return Err(TimeControlError::TimeAfterIncrement(stage.to_string()));
    }
    Ok(())
}

fn read_stage(text: &str) -> Result<Stage, TimeControlError> {
    let text = text.trim_matches(is_space);
    if text == "?" {
        return Ok(Stage::of(Kind::Unknown));
    }
    if text.strip_prefix(is_dash) == Some("") || text.eq_ignore_ascii_case("inf") {
        return Ok(Stage::of(Kind::Unlimited));
    }
    let mut signs = ["*", "hg", "HG", "Hg"].iter();
    if let Some(time) = signs.find_map(|sign| text.strip_prefix(sign)) {
        return Ok(Stage::of(Kind::Sandclock(read_seconds(time)?)));
    }
    let (moves, text) = match text.split_once('/') {
        Some((time, unit)) if unit.trim_matches(is_space).eq_ignore_ascii_case("move") => {
            return Ok(Stage::of(Kind::PerMove(read_seconds(time)?)));
        }
        Some((moves, rest)) => (Some(read_moves(moves)?), rest),
        None => (None, text),
    };
    let (text, delay) = match text.strip_suffix(['d', 'D']) {
        Some(rest) if rest.contains('+') => split_seconds(rest, &['+'])?,
        _ => split_seconds(text, &['d', 'D'])?,
    };
    let (time, increment) = split_seconds(text, &['+', '|'])?;
    let seconds = read_seconds(time)? * if text.contains('|') { 60 } else { 1 };
    if seconds.as_secs() > MAX_SECONDS {
        return Err(TimeControlError::Seconds(text.into()));
    }
    Ok(Stage {
        kind: Kind::Countdown(seconds),
        moves,
        increment,
        delay,
    })
}

/// Takes off the seconds that follow a number and one of `signs`.
fn split_seconds<'a>(
    text: &'a str,
    signs: &[char],
) -> Result<(&'a str, Option<Duration>), TimeControlError> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    match text.split_once(signs) {
        Some((rest, seconds)) if rest.trim_end_matches(is_space).ends_with(is_digit) => {
            Ok((rest, Some(read_seconds(seconds)?)))
        }
        _ => Ok((text, None)),
    }
}

fn read_moves(text: &str) -> Result<u32, TimeControlError> {
    let moves = read_digits(text.trim_matches(is_space)).filter(|&moves| moves > 0);
    moves.ok_or_else(|| TimeControlError::Moves(text.into()))
}

fn read_seconds(text: &str) -> Result<Duration, TimeControlError> {
    let text = text.trim_matches(is_space);
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let read = || {
        let scale = 10_u32.pow(3_usize.checked_sub(decimals.len())? as u32);
        let part = Duration::from_millis((read_digits(decimals)? * scale).into());
        Some(Duration::from_secs(read_digits(whole)?.into()) + part)
    };
    read().ok_or_else(|| TimeControlError::Seconds(text.into()))
}

/// Unlike `parse`, takes no sign.
fn read_digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages: Vec<_> = self.stages.iter().map(Stage::to_string).collect();
        f.write_str(&stages.join(":"))
    }
}

/// Writes the stage's part of the time control's text, which tells `?` from `-`.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        f.write_str(match self.kind {
            Kind::Unknown => "?",
            Kind::Unlimited => "-",
            Kind::Sandclock(_) => "*",
            Kind::Countdown(_) | Kind::PerMove(_) => "",
        })?;
        for (sign, time) in [("", self.time()), ("+", self.increment), ("d", self.delay)] {
            if let Some(time) = time {
                // The shortest decimals that give this float are exactly the milliseconds.
                write!(f, "{sign}{}", time.as_millis() as f64 / 1000.0)?;
            }
        }
        f.write_str(if self.is_per_move() { "/move" } else { "" })
    }
}
