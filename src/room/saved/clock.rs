//! The saved forms of a clock and a time control.

use alloc::{format, string::String, vec, vec::Vec};
use core::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Player,
    referee::MAX_MOVES,
    room::{Clock, TimeControl, allowance::Allowance, clock::MAX_SPENT},
    saved::{self, First, Versioned},
};

/// The players' times follow from the time that each turn took, so no save can contradict itself.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct Times {
    control: TimeControl,
    #[serde(deserialize_with = "read_turns")]
    turns_ms: Vec<u64>,
    turn: Player,
    spent_ms: u64,
    since_ms: Option<u64>,
}

/// A clock whose turns do not alternate, or that has [`Extras`].
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct ClockForm {
    /// A text, so that a binary format can be asked for it where [`Times`] has its control.
    format: String,
    times: Times,
    #[serde(deserialize_with = "read_turns")]
    players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extras: Option<Extras>,
}

const WITH_PLAYERS: &str = "v3";
const WITH_EXTRAS: &str = "v6";

/// What one time control for both players does not say.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Extras {
    second_control: TimeControl,
    increment_first: bool,
    free_move_ms: Option<u64>,
    #[serde(deserialize_with = "read_additions")]
    added: Vec<Addition>,
}

/// What each player was given, less what was taken, during the turn with this index.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Addition {
    turn: usize,
    first_ms: i64,
    second_ms: i64,
}

impl Extras {
    /// `None` if an older form holds all of the clock.
    pub(super) fn of(clock: &Clock) -> Option<Self> {
        let added = clock
            .past
            .iter()
            .map(|turn| turn.added)
            .chain([clock.added]);
        let added = added.enumerate().filter(|(_, added)| *added != [0; 2]);
        let added = Vec::from_iter(added.map(|(turn, [first_ms, second_ms])| Addition {
            turn,
            first_ms,
            second_ms,
        }));
        let (allowance, control) = (&clock.allowance, clock.control());
        let is_plain = added.is_empty()
            && *allowance == Allowance::new(control.clone())
            && !control.stages().iter().any(|stage| stage.is_per_move());
        (!is_plain).then(|| Self {
            second_control: clock.control_of(Player::Second).clone(),
            increment_first: allowance.is_increment_first,
            free_move_ms: allowance.free_turn.map(millis),
            added,
        })
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn time(millis: u64) -> Result<Duration, String> {
    let time = Some(Duration::from_millis(millis)).filter(|&time| time <= MAX_SPENT);
    time.ok_or_else(|| format!("no clock shows {millis} ms"))
}

fn read_additions<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Addition>, D::Error> {
    saved::read_list(list, MAX_MOVES + 1, "additions of time")
}

fn read_turns<'de, T: Deserialize<'de>, D: Deserializer<'de>>(list: D) -> Result<Vec<T>, D::Error> {
    saved::read_list(list, MAX_MOVES, "turns")
}

impl Times {
    /// Whose each finished turn was, if they alternate.
    fn alternating_players(&self) -> Vec<Player> {
        let turns_ago = (1..=self.turns_ms.len()).rev();
        turns_ago.map(|n| [self.turn, !self.turn][n % 2]).collect()
    }

    fn build(self, mut players: Vec<Player>, extras: Option<Extras>) -> Result<Clock, String> {
        if players.len() != self.turns_ms.len() {
            return Err("the clock needs one player for each turn".into());
        }
        players.push(self.turn);
        let (mut allowance, mut added) =
            (Allowance::new(self.control), vec![[0; 2]; players.len()]);
        if let Some(extras) = extras {
            allowance.controls[Player::Second as usize] = extras.second_control;
            allowance.is_increment_first = extras.increment_first;
            allowance.free_turn = extras.free_move_ms.map(time).transpose()?;
            for addition in extras.added {
                let both = [addition.first_ms, addition.second_ms];
                both.iter()
                    .try_for_each(|it| time(it.unsigned_abs()).map(drop))?;
                let turn = added.get_mut(addition.turn).filter(|it| **it == [0; 2]);
                *turn.ok_or("time is added in a turn that the clock lacks, or twice in one")? =
                    both;
            }
        }
        let mut clock = Clock::with_allowance(allowance, players[0]);
        for (index, millis) in self.turns_ms.into_iter().enumerate() {
            (clock.spent, clock.added) = (time(millis)?, added[index]);
            if !clock.end_turn(players[index + 1], Duration::ZERO) {
                return Err("the clock was pressed after its flag fell".into());
            }
        }
        (clock.spent, clock.added) = (time(self.spent_ms)?, added[players.len() - 1]);
        clock.since = self.since_ms.map(time).transpose()?;
        Ok(clock)
    }
}

/// Written as its `control`, the milliseconds that each finished turn took (`turns_ms`), whose
/// `turn` it is, what they had spent (`spent_ms`), and since when it has run (`since_ms`, or null).
///
/// If its turns do not alternate, all that stands under `times`, between `"format": "v3"` and the
/// `players` of the finished turns. Format `v6` adds `extras`, for all that came after version 3.
impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let times = Times {
            control: self.control().clone(),
            turns_ms: self.history().map(|turn| millis(turn.elapsed)).collect(),
            turn: self.turn(),
            spent_ms: millis(self.spent),
            since_ms: self.since.map(millis),
        };
        let players: Vec<_> = self.history().map(|turn| turn.player).collect();
        let extras = Extras::of(self);
        if extras.is_none() && players == times.alternating_players() {
            return times.serialize(serializer);
        }
        let form = ClockForm {
            format: extras.as_ref().map_or(WITH_PLAYERS, |_| WITH_EXTRAS).into(),
            times,
            players,
            extras,
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        saved::read_versioned(deserializer)
    }
}

impl<'de> Versioned<'de> for Clock {
    const NAME: &'static str = "Clock";
    const KEYS: &'static [&'static str] = &[
        "control", "turns_ms", "turn", "spent_ms", "since_ms", "format", "times", "players",
        "extras",
    ];
    const STARTS_WITH_TEXT: bool = true;

    fn length(first: &First) -> usize {
        match first {
            First::Text(format) if format == WITH_PLAYERS => 3,
            _ => 5,
        }
    }

    fn read<D: Deserializer<'de>>(first: First, whole: D) -> Result<Self, D::Error> {
        let clock = match first {
            First::Text(text)
                if matches!(
                    &*text,
                    WITH_PLAYERS | WITH_EXTRAS | "format" | "times" | "players" | "extras"
                ) =>
            {
                let form = ClockForm::deserialize(whole)?;
                match (&*form.format, &form.extras) {
                    (WITH_PLAYERS, None) | (WITH_EXTRAS, Some(_)) => {
                        form.times.build(form.players, form.extras)
                    }
                    (other, _) => Err(format!(
                        "unknown format {other:?} of a clock with these keys"
                    )),
                }
            }
            _ => {
                let times = Times::deserialize(whole)?;
                let players = times.alternating_players();
                times.build(players, None)
            }
        };
        clock.map_err(Error::custom)
    }
}

impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Unlike `parse`, it takes a control that looks like a mistake, since a saved game may have one.
impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        saved::read_text(deserializer, "a time control", Self::read_literally)
    }
}
