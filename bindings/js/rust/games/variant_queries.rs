//! What only the board of a variant is asked.

use plansza::chess::{Kind, variants::Variant};
use wasm_bindgen::prelude::*;

use crate::{
    game::color,
    shared::{border::rows, line::Line},
};

#[wasm_bindgen]
pub fn variants() -> String {
    rows(Variant::ALL, |variant, out| out.push_str(variant.code()))
}

#[wasm_bindgen]
impl Line {
    pub fn pocket(&self, is_white: bool, letter: char) -> u8 {
        let count = |kind| self.position().pocket(color(is_white), kind);
        Kind::from_char(letter).map_or(0, count)
    }

    pub fn checks_given(&self, is_white: bool) -> u8 {
        self.position().checks_given(color(is_white))
    }
}
