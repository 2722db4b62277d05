//! What the serialized forms share. Each form is a derived struct in its own module's `saved.rs`.

mod buffered;
mod parts;
mod versioned;

pub(crate) use buffered::{Attempt, buffered, read_enum};
pub(crate) use parts::{read_list, read_map, read_text, write_variant};
pub(crate) use versioned::{First, Form, Versioned, read_form, read_versioned};
