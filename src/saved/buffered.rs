//! Reading through the buffer of serde's untagged enums, which lets a value be read more than once.
//!
//! No other buffer would do: RON gives the names of variants to this one alone.

use alloc::string::{String, ToString};
use core::{cell::Cell, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{
        DeserializeSeed, EnumAccess, Error, IntoDeserializer, MapAccess, SeqAccess, VariantAccess,
        Visitor,
    },
    forward_to_deserialize_any,
};

/// Several times the depth of any saved game.
const MAX_DEPTH: usize = 32;
/// A little more than a game's moves, so that a game just too long is refused in its own words.
const MAX_ITEMS: usize = 1 << 18;
/// Keys count too. The longest room of Młynek has under ten values for each move.
const MAX_VALUES: usize = 3_000_000;

/// Reads `T`, an untagged enum, from a format that describes itself.
pub(crate) fn buffered<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(Bufferable {
        inner: deserializer,
        depth: 0,
        items: 0,
        values: &Cell::new(0),
    })
}

/// A `T` from a buffer, or what is wrong with it. An untagged enum would drop that error.
#[derive(Deserialize)]
#[serde(untagged, bound = "T: Deserialize<'de>")]
pub(crate) enum Attempt<T> {
    Made(#[serde(deserialize_with = "catch")] Result<T, String>),
}

impl<T> Attempt<T> {
    pub(crate) fn result<E: Error>(self) -> Result<T, E> {
        let Self::Made(result) = self;
        result.map_err(E::custom)
    }
}

pub(super) fn catch<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    buffer: D,
) -> Result<Result<T, String>, D::Error> {
    Ok(T::deserialize(buffer).map_err(|error| error.to_string()))
}

/// Reads an enum from [`write_variant`](super::write_variant)'s form, or from the format's own.
pub(crate) fn read_enum<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return buffered::<Attempt<T>, D>(deserializer)?.result();
    }
    T::deserialize(deserializer)
}

/// Passes a value on to the buffer, which sets no limits and refuses YAML's tags. This sets the
/// limits, and turns a tag into a map of one entry.
struct Bufferable<'a, T> {
    inner: T,
    depth: usize,
    /// How many items of this list or map have been read.
    items: usize,
    /// How many values of the whole input have been read.
    values: &'a Cell<usize>,
}

impl<'a, T> Bufferable<'a, T> {
    fn wrap<U>(&self, inner: U) -> Bufferable<'a, U> {
        Bufferable {
            inner,
            depth: self.depth,
            items: 0,
            values: self.values,
        }
    }

    fn item<S, E: Error>(&mut self, seed: S) -> Result<Bufferable<'a, S>, E> {
        self.items += 1;
        if self.items > MAX_ITEMS || self.values.get() > MAX_VALUES {
            return Err(E::custom("too long to be a saved game"));
        }
        Ok(self.wrap(seed))
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Bufferable<'_, D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(Error::custom("too deeply nested to be a saved game"));
        }
        self.depth += 1;
        self.values.set(self.values.get() + 1);
        let visitor = self.wrap(visitor);
        self.inner.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Bufferable<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<S::Value, D::Error> {
        let input = self.wrap(input);
        self.inner.deserialize(input)
    }
}

macro_rules! pass_on {
    ($($visit:ident($($value:ident: $type:ty)?))*) => {$(
        fn $visit<E: Error>(self $(, $value: $type)?) -> Result<V::Value, E> {
            self.inner.$visit($($value)?)
        }
    )*};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Bufferable<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of a saved game")
    }

    pass_on! {
        visit_unit() visit_none() visit_bool(it: bool) visit_u64(it: u64) visit_i64(it: i64)
        visit_f64(it: f64) visit_str(it: &str) visit_borrowed_str(it: &'de str) visit_bytes(it: &[u8])
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<V::Value, D::Error> {
        let input = self.wrap(input);
        self.inner.visit_some(input)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, input: D) -> Result<V::Value, D::Error> {
        let input = self.wrap(input);
        self.inner.visit_newtype_struct(input)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<V::Value, A::Error> {
        let seq = self.wrap(seq);
        self.inner.visit_seq(seq)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        let map = self.wrap(map);
        self.inner.visit_map(map)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<V::Value, A::Error> {
        let (name, value) = tagged.variant()?;
        self.visit_map(Tag(Some(name), Some(value)))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Bufferable<'_, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let seed = self.item(seed)?;
        self.inner.next_element_seed(seed)
    }

    fn size_hint(&self) -> Option<usize> {
        self.inner.size_hint()
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Bufferable<'_, A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let seed = self.item(seed)?;
        self.inner.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        let seed = self.wrap(seed);
        self.inner.next_value_seed(seed)
    }
}

/// The name of a tag, and the value after it.
struct Tag<A>(Option<String>, Option<A>);

impl<'de, A: VariantAccess<'de>> MapAccess<'de> for Tag<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let read = |name: String| seed.deserialize(name.into_deserializer());
        self.0.take().map(read).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        let value = self.1.take().expect("a value is read once, after its key");
        value.newtype_variant_seed(seed)
    }
}
