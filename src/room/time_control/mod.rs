//! How much time each player has.

mod text;

use alloc::{vec, vec::Vec};
use core::time::Duration;

pub use text::TimeControlError;

/// The longest time, increment or delay: 136 years, so that no game's sum of them overflows.
const MAX_SECONDS: u64 = u32::MAX as u64;

/// The time that each player has, as PGN's `TimeControl` tag gives it.
///
/// | Text | Meaning |
/// | --- | --- |
/// | `300` | 300 seconds for the whole game |
/// | `180+2` | 180 seconds, and 2 more after each move |
/// | `300d5` | 300 seconds, of which the first 5 of each move use none |
/// | `40/9000` | 9000 seconds for every 40 moves; what is left is carried over |
/// | `40/5400+30:1800+30` | Stages, in their order. The last repeats if it counts moves |
/// | `*180` | A sandclock: the time that one player uses goes to the other |
/// | `-` (the default), `?` | No limit, and an unknown one, which limits nothing either |
///
/// It also reads `300+5d` as `300d5`, `5|3` (minutes, then seconds) as `300+3`, `hg60` as `*60`
/// and `inf` as `-`. A text that looks like a mistake is a [`TimeControlError`].
///
/// The delay, a stage with both moves and an increment, and seconds with up to three decimals are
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
}

impl TimeControl {
    /// `time` for the whole game, and `increment` more after each move.
    ///
    /// Both are rounded down to milliseconds, and to at most 4,294,967,295 seconds. They are taken
    /// as given: if both are zero, the first flag falls at once. For no limit use `default`.
    pub fn new(time: Duration, increment: Duration) -> Self {
        let fit = |time: Duration| super::whole_millis(time.min(Duration::from_secs(MAX_SECONDS)));
        let stages = vec![Stage {
            increment: Some(fit(increment)),
            ..Stage::of(Kind::Countdown(fit(time)))
        }];
        Self { stages }
    }

    /// The stages, in their order. There is at least one.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The stage of a player who has made `moves` moves, and whether it has just begun.
    pub(super) fn stage_after(&self, mut moves: usize) -> (Stage, bool) {
        let length = |stage: &Stage| stage.moves.map_or(usize::MAX, |moves| moves as usize);
        let (last, earlier) = self.stages.split_last().expect("there is a stage");
        for stage in earlier {
            if moves < length(stage) {
                return (*stage, moves == 0);
            }
            moves -= length(stage);
        }
        (*last, moves.is_multiple_of(length(last)))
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
            Kind::Countdown(time) | Kind::Sandclock(time) => Some(time),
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
}
