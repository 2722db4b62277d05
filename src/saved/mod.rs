//! What the serialized forms share. Each form is a derived struct in its own module's `saved.rs`.

mod buffered;
mod versioned;

pub(crate) use buffered::{Attempt, buffered, read_enum};
pub(crate) use versioned::{First, Form, Versioned, read_form, read_versioned};

use alloc::{string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::MapAccessDeserializer,
    },
};

/// The `version` of a form that has had only one. Reading any other number fails, and names it.
pub(crate) struct Version<const NUMBER: u64>;

impl<const NUMBER: u64> Serialize for Version<NUMBER> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(NUMBER)
    }
}

impl<'de, const NUMBER: u64> Deserialize<'de> for Version<NUMBER> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            version if version == NUMBER => Ok(Self),
            version => Err(Error::custom(format_args!(
                "unknown format version {version}: this release reads version {NUMBER}"
            ))),
        }
    }
}

/// Reads the `game` of a rule set. It fails at once, so that another game's keys are not blamed.
pub(crate) fn read_game<'de, D: Deserializer<'de>>(name: D, own: &str) -> Result<(), D::Error> {
    match String::deserialize(name)? {
        game if game == own => Ok(()),
        game => Err(Error::custom(format_args!(
            "these are the rules of `{}`, not of `{own}`",
            String::from_iter(game.escape_debug().take(40))
        ))),
    }
}

/// An optional field that older versions lack. In a version that has it, it is written even as
/// `None`, since a format such as postcard must know how many fields there are.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Added<T> {
    #[serde(skip)]
    is_in_version: bool,
    pub(crate) value: Option<T>,
}

impl<T> Added<T> {
    pub(crate) fn new(is_in_version: bool, value: Option<T>) -> Self {
        Self {
            is_in_version,
            value,
        }
    }

    pub(crate) fn is_absent(&self) -> bool {
        !self.is_in_version
    }
}

impl<T> Default for Added<T> {
    fn default() -> Self {
        Self::new(false, None)
    }
}

/// Writes a variant with one value, for [`read_enum`].
///
/// A text format gets a map of one entry. YAML would otherwise write a tag, which serde cannot read
/// inside a user's tagged, untagged or flattened type.
pub(crate) fn write_variant<S: Serializer>(
    serializer: S,
    (name, index, variant): (&'static str, u32, &'static str),
    value: &impl Serialize,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return serializer.collect_map([(variant, value)]);
    }
    serializer.serialize_newtype_variant(name, index, variant, value)
}

/// Reads a text, and gives it to `parse`.
pub(crate) fn read_text<'de, T, E: fmt::Display, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(Text(expected, parse))
}

struct Text<T, E>(&'static str, fn(&str) -> Result<T, E>);

impl<T, F: fmt::Display> Visitor<'_> for Text<T, F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let Self(expected, parse) = self;
        parse(text).map_err(|cause| match text.len() {
            // A short text is worth repeating: it says which of a game's moves is meant.
            ..=16 => E::custom(format_args!("{text:?} is not {expected}: {cause}")),
            _ => E::custom(format_args!("not {expected}: {cause}")),
        })
    }
}

/// Reads a list of `things`. Unlike `Vec`'s own reader, it stops as soon as it has passed `limit`.
pub(crate) fn read_list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    limit: usize,
    things: &'static str,
) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_seq(List(Vec::new(), limit, things))
}

struct List<T>(Vec<T>, usize, &'static str);

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {}", self.2)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Vec<T>, A::Error> {
        let Self(mut items, limit, things) = self;
        while let Some(item) = seq.next_element()? {
            if items.len() == limit {
                return Err(Error::custom(format_args!(
                    "found more than {limit} {things}, where at most {limit} are allowed"
                )));
            }
            items.push(item);
        }
        Ok(items)
    }
}

/// Reads a derived struct that was written as a map, so that binary formats hold its keys too.
pub(crate) fn read_map<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    deserializer.deserialize_map(Map(expected, PhantomData))
}

struct Map<T>(&'static str, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Map<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(TextKeys(map)))
    }
}

/// Reads keys as texts. A derive asks for identifiers, which postcard lacks.
struct TextKeys<A>(A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for TextKeys<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let read = |key: String| seed.deserialize(key.into_deserializer());
        self.0.next_key()?.map(read).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}
