//! Deserializing a value so that the input can still be read after it proves not to fit.
//!
//! A saved game's version may come last, and it would explain any fault before it. Nothing is
//! buffered: the rest of a value that does not fit is skipped.

use alloc::string::{String, ToString};

use serde::{
    Deserializer,
    de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor, value},
    forward_to_deserialize_any,
};

/// Gives what the seed `S` reads, or why it could not. Only broken input is an error.
///
/// It needs a format that describes itself, such as JSON.
pub(crate) struct Attempt<S>(pub(crate) S);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Attempt<S> {
    type Value = Result<S::Value, String>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident($type:ty) => $deserializer:ident,)*) => {$(
        fn $visit<E: Error>(self, scalar: $type) -> Result<Self::Value, E> {
            let input = Present(value::$deserializer::<E>::new(scalar));
            Ok(self.0.deserialize(input).map_err(|misfit| misfit.to_string()))
        }
    )*};
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Attempt<S> {
    type Value = Result<S::Value, String>;

    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("any value")
    }

    scalars! {
        visit_bool(bool) => BoolDeserializer,
        visit_i64(i64) => I64Deserializer,
        visit_u64(u64) => U64Deserializer,
        visit_f64(f64) => F64Deserializer,
        visit_str(&str) => StrDeserializer,
        visit_borrowed_str(&'de str) => BorrowedStrDeserializer,
        visit_bytes(&[u8]) => BytesDeserializer,
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        let read = self.0.deserialize(value::UnitDeserializer::<E>::new());
        Ok(read.map_err(|misfit| misfit.to_string()))
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        self.visit_unit()
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        self.deserialize(inner)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        self.deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, access: A) -> Result<Self::Value, A::Error> {
        let mut parts = Parts {
            access,
            next: Next::Part,
        };
        let read = self
            .0
            .deserialize(Present(value::SeqAccessDeserializer::new(&mut parts)));
        parts.finish(read, |access| {
            Ok(access.next_element::<IgnoredAny>()?.is_some())
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<Self::Value, A::Error> {
        let mut parts = Parts {
            access,
            next: Next::Part,
        };
        let read = self
            .0
            .deserialize(Present(value::MapAccessDeserializer::new(&mut parts)));
        if parts.next == Next::Value {
            parts.access.next_value::<IgnoredAny>()?;
        }
        parts.finish(read, |access| {
            Ok(access.next_entry::<IgnoredAny, IgnoredAny>()?.is_some())
        })
    }
}

/// A list or a map whose parts are each attempted.
struct Parts<A> {
    access: A,
    next: Next,
}

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Part,
    Value,
    End,
    Broken,
}

impl<A> Parts<A> {
    /// Notes where the input stands after a part: at `next`, if there was one.
    fn track<T, E: Error>(
        &mut self,
        next: Next,
        read: Result<Option<Result<T, String>>, E>,
    ) -> Result<Option<T>, E> {
        self.next = match read {
            Ok(Some(_)) => next,
            Ok(None) => Next::End,
            Err(_) => Next::Broken,
        };
        read?.transpose().map_err(E::custom)
    }

    /// Skips the parts that are left. A value that leaves any does not fit.
    fn finish<T, E: Error>(
        mut self,
        read: Result<T, E>,
        skip: impl Fn(&mut A) -> Result<bool, E>,
    ) -> Result<Result<T, String>, E> {
        if self.next == Next::Broken {
            return read.map(Ok);
        }
        let mut read = read.map_err(|misfit| misfit.to_string());
        while self.next != Next::End && skip(&mut self.access)? {
            read = read.and_then(|_| Err("more items than expected".into()));
        }
        Ok(read)
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Parts<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let read = self.access.next_element_seed(Attempt(seed));
        self.track(Next::Part, read)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Parts<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let read = self.access.next_key_seed(Attempt(seed));
        self.track(Next::Value, read)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        let read = self.access.next_value_seed(Attempt(seed));
        self.next = if read.is_ok() {
            Next::Part
        } else {
            Next::Broken
        };
        read?.map_err(Error::custom)
    }
}

/// A value other than null. Serde's own small deserializers do not offer it as `Some`.
struct Present<D>(D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Present<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}
