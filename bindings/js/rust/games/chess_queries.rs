//! What a board of chess or of a variant is asked.

use plansza::{Game, Keyed, chess::Kind};
use wasm_bindgen::prelude::*;

use crate::{game::origin, shared::line::Line};

#[wasm_bindgen]
impl Line {
    /// The legal moves, perhaps only those from the square of an index, or of one kind of piece.
    pub fn moves(&self, is_verbose: bool, square: Option<usize>, piece: Option<char>) -> String {
        let kind = piece.map(|letter| Kind::from_char(letter.to_ascii_uppercase()));
        let kind_of = |mv| Some(self.position().piece_at(origin(mv)?)?.kind);
        self.list(is_verbose, |mv| {
            square.is_none_or(|index| origin(mv).is_some_and(|from| from.index() == index))
                && kind.is_none_or(|kind| kind.is_some() && kind == kind_of(mv))
        })
    }

    pub fn is_check(&self) -> bool {
        self.position().is_check()
    }

    pub fn occurrences(&self) -> usize {
        self.rules.occurrences(self.position(), self.past())
    }

    pub fn key(&self) -> u64 {
        self.rules.key(self.position())
    }
}
