//! The saved forms of a room, a clock and a time control.

use alloc::{string::String, vec::Vec};
use core::{fmt, marker::PhantomData, time::Duration};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::MapAccessDeserializer,
    },
    forward_to_deserialize_any,
};

use super::{Clock, Offer, Room, TimeControl, buffer::Buffer, on_the_dial};
use crate::{Game, Player, Referee, game::bounded_list, referee::MAX_MOVES};

/// The version that a plain [`Referee`] writes.
const PLAIN: u64 = 1;
const VERSION: u64 = 2;
/// As many as a plain save has, since a binary format is told how many to expect.
const FIELDS: &[&str; 5] = &["version", "game", "clock", "draw_offer", "take_back_offer"];

#[derive(Serialize, Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
struct RoomForm<R, C> {
    version: u64,
    game: R,
    clock: C,
    draw_offer: Option<Player>,
    take_back_offer: Option<Player>,
}

/// Writes format version 2: `version`, `game` (as the [`Referee`] saves it), `clock`, `draw_offer`
/// and `take_back_offer`.
impl<G: Game> Serialize for Room<G>
where
    Referee<G>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = RoomForm {
            version: VERSION,
            game: &self.referee,
            clock: &self.clock,
            draw_offer: self.offered_by(Offer::Draw),
            take_back_offer: self.offered_by(Offer::TakeBack),
        };
        form.serialize(serializer)
    }
}

/// Reads version 2, or a plain [`Referee`]'s version 1 as a room without a time limit.
impl<'de, G: Game> Deserialize<'de> for Room<G>
where
    Referee<G>: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let loader = Loader {
            is_human_readable: deserializer.is_human_readable(),
            game: PhantomData,
        };
        deserializer.deserialize_struct("Room", FIELDS, loader)
    }
}

struct Loader<G> {
    is_human_readable: bool,
    game: PhantomData<G>,
}

impl<'de, G: Game> Visitor<'de> for Loader<G>
where
    Referee<G>: Deserialize<'de>,
{
    type Value = Room<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<Room<G>, A::Error> {
        let version = rest.next_element()?;
        let version = version.ok_or_else(|| Error::missing_field("version"))?;
        let fields = Fields {
            version: Some(version),
            rest,
        };
        load(version, fields)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Room<G>, A::Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let buffer = Buffer::new(MapAccessDeserializer::new(map), self.is_human_readable)?;
        let load = |Versioned { version }| load(version, &mut buffer.reader());
        let room = Versioned::deserialize(&mut buffer.reader()).and_then(load);
        room.map_err(Error::custom)
    }
}

fn load<'de, G: Game, D: Deserializer<'de>>(version: u64, save: D) -> Result<Room<G>, D::Error>
where
    Referee<G>: Deserialize<'de>,
{
    match version {
        PLAIN => Referee::deserialize(save).map(Room::from),
        VERSION => RoomForm::deserialize(save)?.build().map_err(Error::custom),
        _ => Err(Error::custom(format_args!(
            "unknown saved-game format version {version}: \
             this release reads versions {PLAIN} and {VERSION}"
        ))),
    }
}

impl<G: Game> RoomForm<Referee<G>, Clock> {
    fn build(self) -> Result<Room<G>, &'static str> {
        let mut room = Room {
            referee: self.game,
            clock: self.clock,
            offers: [self.draw_offer, self.take_back_offer],
        };
        let turn = |position| room.referee.game().turn(position);
        let steps = room.referee.positions().windows(2);
        let turns = steps.filter(|step| turn(&step[0]) != turn(&step[1]));
        if room.clock.turn() != room.referee.turn() || room.clock.history().len() > turns.count() {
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

/// The fields of a save in their order, of which the version has been read already.
struct Fields<A> {
    version: Option<u64>,
    rest: A,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Fields<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.version.take() {
            Some(version) => seed.deserialize(version.into_deserializer()).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}

impl<'de, A: SeqAccess<'de>> Deserializer<'de> for Fields<A> {
    type Error = A::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_seq(self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// What the faces show follows from the time that each turn took, so no save can contradict itself.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct ClockForm {
    control: TimeControl,
    #[serde(deserialize_with = "read_turns")]
    turns_ms: Vec<u64>,
    turn: Player,
    spent_ms: u64,
    since_ms: Option<u64>,
}

fn read_turns<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u64>, D::Error> {
    let too_long = format_args!("a saved clock holds at most {MAX_MOVES} turns");
    bounded_list::deserialize(deserializer, "times", MAX_MOVES, too_long)
}

/// Written as its `control`, the milliseconds that each finished turn took (`turns_ms`), whose
/// `turn` it is, what they had spent (`spent_ms`), and since when it has run (`since_ms`, or null).
impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let millis = |time: Duration| time.as_millis() as u64;
        let form = ClockForm {
            control: self.control().clone(),
            turns_ms: self.history().map(|turn| millis(turn.elapsed)).collect(),
            turn: self.turn(),
            spent_ms: millis(self.spent),
            since_ms: self.since.map(millis),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = ClockForm::deserialize(deserializer)?;
        let time = |millis| {
            let time = Some(Duration::from_millis(millis)).filter(|&it| it == on_the_dial(it));
            time.ok_or_else(|| Error::custom(format_args!("no clock shows {millis} ms")))
        };
        let first = super::clock::after(form.turn, form.turns_ms.len());
        let mut clock = Self::new(form.control, first);
        for millis in form.turns_ms {
            clock.spent = time(millis)?;
            if !clock.press(Duration::ZERO) {
                return Err(Error::custom("the clock was pressed after its flag fell"));
            }
        }
        clock.spent = time(form.spent_ms)?;
        clock.since = form.since_ms.map(time).transpose()?;
        Ok(clock)
    }
}

impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(Error::custom)
    }
}
