//! Reading a struct whose first field says how to read the rest.
//!
//! That field is looked at and put back. Nothing is buffered unless the keys have been reordered.

use alloc::{format, string::String};
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
    forward_to_deserialize_any,
};

use super::buffered::{buffered, catch};

/// What a struct begins with.
#[derive(Clone)]
pub(crate) enum First {
    Version(u64),
    /// A key other than `version`, or the first value of a struct that starts with a text.
    Text(String),
}

/// A type with more than one form.
pub(crate) trait Versioned<'de>: Sized {
    const NAME: &'static str;
    /// The keys of all its forms.
    const KEYS: &'static [&'static str];
    const STARTS_WITH_TEXT: bool = false;

    /// How many fields a version has. A format such as postcard does not say where they end.
    fn length(first: &First) -> usize;

    /// Reads the `whole` struct, from its `first` field on.
    fn read<D: Deserializer<'de>>(first: First, whole: D) -> Result<Self, D::Error>;
}

pub(crate) fn read_versioned<'de, T: Versioned<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let reader = Reader(deserializer.is_human_readable(), PhantomData);
    deserializer.deserialize_struct(T::NAME, T::KEYS, reader)
}

/// A derived struct with a `version`.
pub(crate) trait Form {
    const VERSIONS: &'static [u64];
}

/// Reads a form. An unknown version is named before any other fault, since it would explain them.
pub(crate) fn read_form<'de, F: Form + Deserialize<'de>, D: Deserializer<'de>>(
    first: First,
    whole: D,
) -> Result<F, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, bound = "F: Form + Deserialize<'de>")]
    enum Reordered<F> {
        Unknown(#[serde(deserialize_with = "find_unknown_version::<F, _>")] String),
        Known(#[serde(deserialize_with = "catch")] Result<F, String>),
    }
    let form = match first {
        First::Version(version) => match version_fault::<F>(Some(version)) {
            Some(fault) => Err(fault),
            None => return F::deserialize(whole),
        },
        First::Text(_) => match buffered(whole)? {
            Reordered::Unknown(fault) => Err(fault),
            Reordered::Known(form) => form,
        },
    };
    form.map_err(Error::custom)
}

fn find_unknown_version<'de, F: Form, D: Deserializer<'de>>(buffer: D) -> Result<String, D::Error> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u64>,
    }
    version_fault::<F>(Header::deserialize(buffer)?.version).ok_or_else(|| Error::custom("known"))
}

fn version_fault<F: Form>(version: Option<u64>) -> Option<String> {
    match version {
        Some(version) if F::VERSIONS.contains(&version) => None,
        Some(version) => Some(format!(
            "unknown saved-game format version {version}: this type reads versions {:?}",
            F::VERSIONS
        )),
        None => Some("missing field `version`".into()),
    }
}

/// Knows whether the format is one for humans.
struct Reader<T>(bool, PhantomData<T>);

impl<'de, T: Versioned<'de>> Visitor<'de> for Reader<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let first = if T::STARTS_WITH_TEXT {
            rest.next_element()?.map(First::Text)
        } else {
            rest.next_element()?.map(First::Version)
        };
        let first = first.ok_or_else(|| Error::missing_field("version"))?;
        let left = T::length(&first);
        let values = SeqAccessDeserializer::new(Values(Some(first.clone()), left - 1, rest));
        T::read(first, Whole(values, self.0))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier, rename_all = "lowercase")]
        enum Key {
            Version,
            Other(String),
        }
        let (key, version) = match rest.next_key()? {
            Some(Key::Version) => ("version".into(), Some(rest.next_value()?)),
            Some(Key::Other(key)) => (key, None),
            None => return Err(Error::missing_field(T::KEYS[0])),
        };
        let first = version.map_or_else(|| First::Text(key.clone()), First::Version);
        let entries = MapAccessDeserializer::new(Entries(Some(key), version, rest));
        T::read(first, Whole(entries, self.0))
    }
}

/// The first value until it is read again, how many more there are, and those.
struct Values<A>(Option<First>, usize, A);

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Values<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.0.take() {
            Some(First::Version(it)) => seed.deserialize(it.into_deserializer()).map(Some),
            Some(First::Text(it)) => seed.deserialize(it.into_deserializer()).map(Some),
            None if self.1 == 0 => Ok(None),
            None => {
                self.1 -= 1;
                self.2.next_element_seed(seed)
            }
        }
    }
}

/// The first key and the version until they are read again, and the rest of the map.
struct Entries<A>(Option<String>, Option<u64>, A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Entries<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.0.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.2.next_key_seed(seed),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        match self.1.take() {
            Some(version) => seed.deserialize(version.into_deserializer()),
            None => self.2.next_value_seed(seed),
        }
    }
}

/// Still knows whether the format is one for humans, which serde's own adapters forget.
struct Whole<D>(D, bool);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Whole<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn is_human_readable(&self) -> bool {
        self.1
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
