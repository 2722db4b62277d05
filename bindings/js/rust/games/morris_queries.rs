//! What a Morris board is asked.

use plansza::{
    Language, Morris,
    mlynek::{Color, Phase, PointSet},
};
use wasm_bindgen::prelude::*;

use crate::{
    game::names,
    shared::{border::rows, errors::Result, line::Line},
};

#[wasm_bindgen]
pub fn rule_sets() -> String {
    Morris::NAMES.join("\n")
}

#[wasm_bindgen]
impl Line {
    pub fn moves(&self, is_verbose: bool, from: Option<String>) -> String {
        let name = |point| self.rules.board().name(point);
        let from = from.as_deref();
        self.list(is_verbose, |mv| {
            from.is_none() || mv.from().and_then(name) == from
        })
    }

    /// Each point's name, coordinates and what stands on it.
    pub fn points(&self) -> String {
        let (board, position) = (self.rules.board(), self.position());
        rows(board.points(), |point, out| {
            let (x, y) = board.coordinates(point).unwrap_or_default();
            let empty = if position.marked().contains(point) {
                "marked"
            } else {
                ""
            };
            let man = position.color_at(point).map_or(empty, Color::code);
            *out += &format!("{}\t{x}\t{y}\t{man}", board.name(point).unwrap_or_default());
        })
    }

    pub fn lines(&self) -> String {
        self.sets(
            self.rules
                .board()
                .edges()
                .map(|(one, other)| PointSet::from(one).with(other)),
        )
    }

    pub fn mills(&self) -> String {
        self.sets(self.rules.board().mills())
    }

    pub fn closed_mills(&self) -> Result<String> {
        Ok(self.sets(self.referee()?.closed_mills().into_iter()))
    }

    pub fn in_hand(&self, is_light: bool) -> usize {
        self.position().in_hand(color(is_light))
    }

    pub fn phase(&self, is_light: bool) -> String {
        String::from(match self.rules.phase(self.position(), color(is_light)) {
            Phase::Placing => "placing",
            Phase::Flying => "flying",
            _ => "sliding",
        })
    }

    pub fn men(&self) -> usize {
        self.rules.men()
    }

    pub fn turns(&self) -> Result<String> {
        Ok(self.referee()?.record_turns(Language::English).join("\n"))
    }
}

impl Line {
    fn sets(&self, sets: impl Iterator<Item = PointSet>) -> String {
        rows(sets, |set, out| {
            *out += &Vec::from_iter(names(&self.rules, set)).join("\t")
        })
    }
}

fn color(is_light: bool) -> Color {
    if is_light { Color::Light } else { Color::Dark }
}
