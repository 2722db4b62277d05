//! Deserializing a list without trusting the length that the input declares.

use alloc::vec::Vec;
use core::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

/// Reads a list of `things`, and stops with the error `too_long` once it has more than `limit`.
pub(crate) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    things: &'static str,
    limit: usize,
    too_long: impl fmt::Display,
) -> Result<Vec<T>, D::Error> {
    let items = Vec::new();
    deserializer.deserialize_seq(BoundedList {
        items,
        things,
        limit,
        too_long,
    })
}

struct BoundedList<T, M> {
    items: Vec<T>,
    things: &'static str,
    limit: usize,
    too_long: M,
}

impl<'de, T: Deserialize<'de>, M: fmt::Display> Visitor<'de> for BoundedList<T, M> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {}", self.things)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<Vec<T>, A::Error> {
        while let Some(item) = seq.next_element()? {
            if self.items.len() == self.limit {
                return Err(Error::custom(self.too_long));
            }
            self.items.push(item);
        }
        Ok(self.items)
    }
}
