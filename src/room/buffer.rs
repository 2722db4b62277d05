//! A value of a format that describes itself, kept so that it can be read more than once.
//!
//! A saved game's version and rules say how to read the rest, and sorted keys put them late. Serde's
//! own buffer can take 40 times the input's size; this one takes about as much as the input.

use alloc::{format, vec::Vec};
use core::fmt;

use serde::{
    Deserializer,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor,
        value::{self, MapAccessDeserializer},
    },
    forward_to_deserialize_any,
};

/// Several times the depth of any saved game.
const MAX_DEPTH: usize = 32;

// A value is one of these bytes, then a number, a length and its bytes, or parts up to `END`.
const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const UNSIGNED: u8 = 3;
const NEGATIVE: u8 = 4;
const FLOAT: u8 = 5;
const TEXT: u8 = 6;
const BYTES: u8 = 7;
const LIST: u8 = 8;
const MAP: u8 = 9;
const END: u8 = 10;

pub(crate) struct Buffer {
    bytes: Vec<u8>,
    is_human_readable: bool,
}

impl Buffer {
    pub(crate) fn new<'de, D: Deserializer<'de>>(
        input: D,
        is_human_readable: bool,
    ) -> Result<Self, D::Error> {
        let mut bytes = Vec::new();
        input.deserialize_any(Writer {
            bytes: &mut bytes,
            depth: 0,
        })?;
        bytes.shrink_to_fit();
        Ok(Self {
            bytes,
            is_human_readable,
        })
    }

    /// A deserializer of the whole value.
    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader {
            rest: &self.bytes,
            is_human_readable: self.is_human_readable,
        }
    }
}

struct Writer<'a> {
    bytes: &'a mut Vec<u8>,
    depth: usize,
}

impl Writer<'_> {
    fn mark<E>(self, kind: u8) -> Result<(), E> {
        self.bytes.push(kind);
        Ok(())
    }

    /// Seven bits a byte, the lowest first.
    fn number(&mut self, kind: u8, mut number: u64) {
        self.bytes.push(kind);
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    fn run<E>(mut self, kind: u8, bytes: &[u8]) -> Result<(), E> {
        self.number(kind, bytes.len() as u64);
        self.bytes.extend(bytes);
        Ok(())
    }

    fn part(&mut self) -> Writer<'_> {
        Writer {
            bytes: self.bytes,
            depth: self.depth + 1,
        }
    }
}

impl<'de> DeserializeSeed<'de> for Writer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(Error::custom("too deeply nested to be a saved game"));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Writer<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of a saved game")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.mark(NULL)
    }

    fn visit_none<E>(self) -> Result<(), E> {
        self.mark(NULL)
    }

    fn visit_some<D: Deserializer<'de>>(mut self, inner: D) -> Result<(), D::Error> {
        self.part().deserialize(inner)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.mark(if value { TRUE } else { FALSE })
    }

    fn visit_u64<E>(mut self, value: u64) -> Result<(), E> {
        self.number(UNSIGNED, value);
        Ok(())
    }

    fn visit_i64<E>(mut self, value: i64) -> Result<(), E> {
        match u64::try_from(value) {
            Ok(value) => self.number(UNSIGNED, value),
            Err(_) => self.number(NEGATIVE, !value as u64),
        }
        Ok(())
    }

    /// As text, since `0.1` is shorter than its bits.
    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.run(FLOAT, format!("{value:e}").as_bytes())
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.run(TEXT, text.as_bytes())
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<(), E> {
        self.run(BYTES, bytes)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        self.bytes.push(LIST);
        while list.next_element_seed(self.part())?.is_some() {}
        self.mark(END)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.bytes.push(MAP);
        while map.next_key_seed(self.part())?.is_some() {
            map.next_value_seed(self.part())?;
        }
        self.mark(END)
    }
}

pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    is_human_readable: bool,
}

impl<'a> Reader<'a> {
    fn byte(&mut self) -> u8 {
        self.rest.split_off_first().map_or(END, |&byte| byte)
    }

    fn is_at(&self, kind: u8) -> bool {
        self.rest.first() == Some(&kind)
    }

    fn number(&mut self) -> u64 {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte();
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        number
    }

    fn bytes(&mut self) -> &'a [u8] {
        let length = self.number() as usize;
        self.rest.split_off(..length).unwrap_or_default()
    }

    fn text(&mut self) -> Result<&'a str, value::Error> {
        str::from_utf8(self.bytes()).map_err(Error::custom)
    }

    /// Leaves a list or a map, which must have been read to its end.
    fn close<T>(&mut self, value: T) -> Result<T, value::Error> {
        match self.byte() {
            END => Ok(value),
            _ => Err(Error::custom("more items than expected")),
        }
    }
}

impl<'de> Deserializer<'de> for &mut Reader<'_> {
    type Error = value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, value::Error> {
        match self.byte() {
            FALSE => visitor.visit_bool(false),
            TRUE => visitor.visit_bool(true),
            UNSIGNED => visitor.visit_u64(self.number()),
            NEGATIVE => visitor.visit_i64(!self.number() as i64),
            FLOAT => visitor.visit_f64(self.text()?.parse().map_err(Error::custom)?),
            TEXT => visitor.visit_str(self.text()?),
            BYTES => visitor.visit_bytes(self.bytes()),
            LIST => visitor.visit_seq(&mut *self).and_then(|it| self.close(it)),
            MAP => visitor.visit_map(&mut *self).and_then(|it| self.close(it)),
            _ => visitor.visit_unit(),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, value::Error> {
        if self.is_at(NULL) {
            self.byte();
            return visitor.visit_none();
        }
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, value::Error> {
        visitor.visit_newtype_struct(self)
    }

    /// A variant is its name, or a map from its name to its contents.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, value::Error> {
        match self.byte() {
            TEXT => visitor.visit_enum(self.text()?.into_deserializer()),
            MAP => {
                let variant = visitor.visit_enum(MapAccessDeserializer::new(&mut *self))?;
                self.close(variant)
            }
            _ => Err(Error::invalid_type(
                Unexpected::Other("a value that names no variant"),
                &visitor,
            )),
        }
    }

    fn is_human_readable(&self) -> bool {
        self.is_human_readable
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> SeqAccess<'de> for Reader<'_> {
    type Error = value::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, value::Error> {
        if self.is_at(END) {
            return Ok(None);
        }
        seed.deserialize(self).map(Some)
    }
}

impl<'de> MapAccess<'de> for Reader<'_> {
    type Error = value::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, value::Error> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<S::Value, value::Error> {
        seed.deserialize(self)
    }
}
