//! The saved-game format.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
    ser::SerializeStruct,
};

use super::{MAX_MOVES, RecordError, Referee};
use crate::{
    Game,
    game::{attempt::Attempt, bounded_list},
};

const VERSION: u64 = 1;
const FIELDS: &[&str] = &["version", "rules", "start", "moves", "ending"];

/// Writes format version 1: `version`, `rules`, `start`, `moves` and `ending`.
impl<G> Serialize for Referee<G>
where
    G: Game<Position: Serialize, Move: Serialize, Reason: Serialize> + Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut saved = serializer.serialize_struct("Referee", FIELDS.len())?;
        saved.serialize_field("version", &VERSION)?;
        saved.serialize_field("rules", &self.game)?;
        saved.serialize_field("start", self.start())?;
        saved.serialize_field("moves", &self.moves)?;
        saved.serialize_field("ending", &self.ending())?;
        saved.end()
    }
}

/// Checks the version, then replays the game through [`Referee::from_record`].
impl<'de, G> Deserialize<'de> for Referee<G>
where
    G: Game<Position: Deserialize<'de>, Move: Deserialize<'de>, Reason: Deserialize<'de>>,
    G: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let loader = Loader {
            may_be_reordered: deserializer.is_human_readable(),
            game: PhantomData,
        };
        deserializer.deserialize_struct("Referee", FIELDS, loader)
    }
}

struct Loader<G> {
    /// Tools sort the keys of JSON, which puts the version last.
    may_be_reordered: bool,
    game: PhantomData<G>,
}

impl<'de, G> Visitor<'de> for Loader<G>
where
    G: Game<Position: Deserialize<'de>, Move: Deserialize<'de>, Reason: Deserialize<'de>>,
    G: Deserialize<'de>,
{
    type Value = Referee<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Referee<G>, A::Error> {
        check_version(required(seq.next_element()?, "version")?)?;
        let rules = required(seq.next_element()?, "rules")?;
        let start = required(seq.next_element()?, "start")?;
        let Moves(moves) = required(seq.next_element()?, "moves")?;
        let ending = required(seq.next_element()?, "ending")?;
        Referee::from_record(rules, start, moves, ending).map_err(Error::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Referee<G>, A::Error> {
        let mut fields = Fields {
            map,
            awaits_version: self.may_be_reordered,
            fault: None,
        };
        let (mut version, mut rules, mut start, mut moves, mut ending) = Default::default();
        while let Some(Key(key)) = fields.map.next_key()? {
            match key.as_str() {
                "version" => {
                    fields.awaits_version = false;
                    fields.read(&key, &mut version)?;
                    check_version(required(version, "version")?)?;
                }
                "rules" => fields.read(&key, &mut rules)?,
                "start" => fields.read(&key, &mut start)?,
                "moves" => fields.read(&key, &mut moves)?,
                "ending" => fields.read(&key, &mut ending)?,
                _ => {
                    fields.map.next_value::<IgnoredAny>()?;
                    fields.note(format_args!("unknown field {key:?}"));
                }
            }
        }
        required(version, "version")?;
        if let Some(fault) = fields.fault {
            return Err(Error::custom(fault));
        }
        let (rules, start) = (required(rules, "rules")?, required(start, "start")?);
        let Moves(moves) = required(moves, "moves")?;
        Referee::from_record(rules, start, moves, ending.flatten()).map_err(Error::custom)
    }
}

fn required<T, E: Error>(value: Option<T>, name: &'static str) -> Result<T, E> {
    value.ok_or_else(|| E::missing_field(name))
}

fn check_version<E: Error>(version: u64) -> Result<(), E> {
    if version != VERSION {
        return Err(E::custom(format_args!(
            "unknown saved-game format version {version}: this release reads version {VERSION}"
        )));
    }
    Ok(())
}

/// Reads fields and holds their first fault back, since an unknown version would explain it.
struct Fields<A> {
    map: A,
    awaits_version: bool,
    fault: Option<String>,
}

impl<'de, A: MapAccess<'de>> Fields<A> {
    fn read<T: Deserialize<'de>>(
        &mut self,
        key: &str,
        slot: &mut Option<T>,
    ) -> Result<(), A::Error> {
        if slot.is_some() {
            self.note(format_args!("duplicate field `{key}`"));
        }
        if !self.awaits_version {
            *slot = Some(self.map.next_value()?);
            return Ok(());
        }
        match self.map.next_value_seed(Attempt(PhantomData))? {
            Ok(value) => *slot = Some(value),
            Err(fault) => self.note(format_args!("in `{key}`: {fault}")),
        }
        Ok(())
    }

    fn note(&mut self, fault: fmt::Arguments<'_>) {
        self.fault.get_or_insert_with(|| format!("{fault}"));
    }
}

/// A field's name, which some formats tell apart from a string.
struct Key(String);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(String::new()))
    }
}

impl Visitor<'_> for Key {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self, E> {
        // An unknown name is quoted in the error, which should stay short.
        Ok(Self(name.chars().take(40).collect()))
    }
}

/// A list that stops being read at the limit, whatever length the input declares.
struct Moves<M>(Vec<M>);

impl<'de, M: Deserialize<'de>> Deserialize<'de> for Moves<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bounded_list::deserialize(
            deserializer,
            "moves",
            MAX_MOVES,
            RecordError::<D::Error>::TooLong,
        )
        .map(Self)
    }
}
