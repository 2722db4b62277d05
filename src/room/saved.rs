//! The saved forms of a room, a clock and a time control.
//!
//! Each is written in the oldest version that holds all of it. A new version appends its fields.

use alloc::{string::String, vec::Vec};
use core::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Clock, Offer, Room, TimeControl, clock::MAX_SPENT};
use crate::{
    Game, Player, Referee,
    referee::{MAX_MOVES, saved as plain},
    saved::{self, First, Form, Versioned},
};

/// Its clock was pressed only when the other player was to move.
const ALTERNATING: u64 = 2;
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
struct RoomForm<R, C> {
    version: u64,
    game: R,
    clock: C,
    draw_offer: Option<Player>,
    take_back_offer: Option<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    alternating_moves: Option<usize>,
}

impl<R, C> Form for RoomForm<R, C> {
    const VERSIONS: &[u64] = &[plain::PLAIN, ALTERNATING, VERSION, plain::WITH_BUDGET];
}

/// The number of moves up to the last one that ended a turn and left the same player to move.
fn moves_to_last_repeated_turn<G: Game>(referee: &Referee<G>) -> usize {
    let turn = |index| referee.game().turn(&referee.positions()[index]);
    let repeats = |&index: &usize| turn(index) == turn(index + 1) && referee.ended_turn(index);
    let last = (0..referee.moves().len()).rfind(repeats);
    last.map_or(0, |index| index + 1)
}

/// Writes format version 2: `version`, `game` (as the [`Referee`] saves it), `clock`, `draw_offer`
/// and `take_back_offer`. Once a player has had two turns in a row it writes version 3, which adds
/// `alternating_moves`: how many of the first moves were timed under version 2.
impl<G: Game> Serialize for Room<G>
where
    Referee<G>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let implied = moves_to_last_repeated_turn(&self.referee);
        let alternating_moves = Some(self.alternating_moves).filter(|&moves| moves != implied);
        let form = RoomForm {
            version: alternating_moves.map_or(ALTERNATING, |_| VERSION),
            game: &self.referee,
            clock: &self.clock,
            draw_offer: self.offered_by(Offer::Draw),
            take_back_offer: self.offered_by(Offer::TakeBack),
            alternating_moves,
        };
        form.serialize(serializer)
    }
}

/// Reads versions 2 and 3, or a plain [`Referee`]'s save as a room without a time limit.
impl<'de, G: Game> Deserialize<'de> for Room<G>
where
    Referee<G>: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        saved::read_versioned(deserializer)
    }
}

impl<'de, G: Game> Versioned<'de> for Room<G>
where
    Referee<G>: Deserialize<'de>,
{
    const NAME: &'static str = "Room";
    #[rustfmt::skip]
    const KEYS: &'static [&'static str] = &[
        "version", "game", "clock", "draw_offer", "take_back_offer", "alternating_moves",
        "rules", "start", "moves", "ending", "budget", "tagged",
    ];

    fn length(version: u64) -> usize {
        if version == ALTERNATING { 5 } else { 6 }
    }

    fn read<D: Deserializer<'de>>(first: First, whole: D) -> Result<Self, D::Error> {
        let is_plain = match &first {
            First::Version(version) => [plain::PLAIN, plain::WITH_BUDGET].contains(version),
            First::Text(key) => plain::KEYS.contains(&key.as_str()) || key == "tagged",
        };
        if is_plain {
            return Referee::deserialize(whole).map(Self::from);
        }
        let form: RoomForm<_, _> = saved::read_form(first, whole)?;
        form.build().map_err(Error::custom)
    }
}

impl<G: Game> RoomForm<Referee<G>, Clock> {
    fn build(self) -> Result<Room<G>, &'static str> {
        let alternating_moves = match (self.version, self.alternating_moves) {
            (ALTERNATING, None) => moves_to_last_repeated_turn(&self.game),
            (VERSION, Some(moves)) if moves <= self.game.moves().len() => moves,
            _ => return Err("the keys of the room do not go with its version and its moves"),
        };
        let mut room = Room {
            referee: self.game,
            clock: self.clock,
            offers: [self.draw_offer, self.take_back_offer],
            alternating_moves,
        };
        let (referee, clock) = (&room.referee, &room.clock);
        let presses = (0..referee.moves().len()).filter(|&index| room.pressed_clock(index));
        let players = presses.map(|index| referee.game().turn(&referee.positions()[index]));
        let timed = clock.history().rev().map(|turn| turn.player);
        if clock.turn() != referee.turn() || !players.rev().take(timed.len()).eq(timed) {
            return Err("the turns on the clock are not those of the game");
        }
        let asker = self.take_back_offer;
        if asker.is_some_and(|player| room.latest_turn_of(player).is_none()) {
            return Err("a take-back is asked for by a player who has not moved");
        }
        // A sharper draw test than the writer's may find the game over.
        room.close_if_over(Duration::ZERO);
        Ok(room)
    }
}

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

/// A clock whose turns do not alternate.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct ClockForm {
    /// A text, so that a binary format can be asked for it where [`Times`] has its control.
    format: String,
    times: Times,
    #[serde(deserialize_with = "read_turns")]
    players: Vec<Player>,
}

const CLOCK_FORMAT: &str = "v3";

fn read_turns<'de, T: Deserialize<'de>, D: Deserializer<'de>>(list: D) -> Result<Vec<T>, D::Error> {
    saved::read_list(list, MAX_MOVES, "turns")
}

impl Times {
    /// Whose each finished turn was, if they alternate.
    fn alternating_players(&self) -> Vec<Player> {
        let turns_ago = (1..=self.turns_ms.len()).rev();
        turns_ago.map(|n| [self.turn, !self.turn][n % 2]).collect()
    }

    fn build(self, mut players: Vec<Player>) -> Result<Clock, String> {
        if players.len() != self.turns_ms.len() {
            return Err("the clock needs one player for each turn".into());
        }
        let time = |millis| {
            let time = Some(Duration::from_millis(millis)).filter(|&time| time <= MAX_SPENT);
            time.ok_or_else(|| alloc::format!("no clock shows {millis} ms"))
        };
        players.push(self.turn);
        let mut clock = Clock::new(self.control, players[0]);
        for (millis, &next) in self.turns_ms.into_iter().zip(&players[1..]) {
            clock.spent = time(millis)?;
            if !clock.end_turn(next, Duration::ZERO) {
                return Err("the clock was pressed after its flag fell".into());
            }
        }
        clock.spent = time(self.spent_ms)?;
        clock.since = self.since_ms.map(time).transpose()?;
        Ok(clock)
    }
}

/// Written as its `control`, the milliseconds that each finished turn took (`turns_ms`), whose
/// `turn` it is, what they had spent (`spent_ms`), and since when it has run (`since_ms`, or null).
///
/// If its turns do not alternate, all that stands under `times`, between `"format": "v3"` and the
/// `players` of the finished turns.
impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let millis = |time: Duration| time.as_millis() as u64;
        let times = Times {
            control: self.control().clone(),
            turns_ms: self.history().map(|turn| millis(turn.elapsed)).collect(),
            turn: self.turn(),
            spent_ms: millis(self.spent),
            since_ms: self.since.map(millis),
        };
        let players: Vec<_> = self.history().map(|turn| turn.player).collect();
        if players == times.alternating_players() {
            return times.serialize(serializer);
        }
        let form = ClockForm {
            format: CLOCK_FORMAT.into(),
            times,
            players,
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
    ];
    const STARTS_WITH_TEXT: bool = true;

    fn read<D: Deserializer<'de>>(first: First, whole: D) -> Result<Self, D::Error> {
        let clock = match first {
            First::Text(text)
                if matches!(&*text, CLOCK_FORMAT | "format" | "times" | "players") =>
            {
                let form = ClockForm::deserialize(whole)?;
                match &*form.format {
                    CLOCK_FORMAT => form.times.build(form.players),
                    other => Err(alloc::format!("unknown format {other:?} of a clock")),
                }
            }
            _ => {
                let times = Times::deserialize(whole)?;
                let players = times.alternating_players();
                times.build(players)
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
