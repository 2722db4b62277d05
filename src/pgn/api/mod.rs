//! The public types that every game's records have, as macros to be called in its module.
//!
//! Generic types would show this module's traits to users, and could not have a game's own errors
//! as variants. Each macro takes the type's documentation, so that its example is of that game,
//! and names what it expects to be in scope.

mod cursor;
mod error;
mod node;
mod record;

pub(crate) use {cursor::cursor, error::error, node::node, record::record};
