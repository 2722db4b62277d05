//! The types of the game that this module is built for, and the text that crosses to JavaScript.
//!
//! One string crosses faster than many. So a value is a row of fields with tabs between them, and a
//! list is such rows with line feeds between them.

use plansza::{Game, Language};

use super::errors::{Result, error};
pub use crate::game::Rules;

pub type Position = <Rules as Game>::Position;
pub type Move = <Rules as Game>::Move;
pub type Referee = plansza::Referee<Rules>;
pub type Record = plansza::pgn::Record<Rules>;
pub type Reader<'a> = plansza::pgn::Reader<&'a [u8], Rules>;

/// A move, or `None` for a null move.
pub type Ply = Option<Move>;

pub const NULL_MOVE: &str = "--";

pub fn language(code: &str) -> Result<Language> {
    code.parse().map_err(|cause| error("unknown-name", &cause))
}

pub fn rows<T>(
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(T, &mut String),
) -> String {
    let mut text = String::with_capacity(256);
    for item in items {
        write(item, &mut text);
        text.push('\n');
    }
    text.pop();
    text
}
