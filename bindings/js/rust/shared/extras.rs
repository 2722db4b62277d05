//! The opponent and the saves, which load only when they are first used.

use plansza::{Language, Notation, search::Search};
use wasm_bindgen::prelude::*;

use super::{
    border::{self, Record},
    errors::{Result, error},
    line::Line,
    reading::{self, TreeBuilder},
};
use crate::game;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
impl Line {
    /// The text of the computer's whole turn.
    pub fn choose(
        &self,
        level: u8,
        seed: f64,
        nodes: Option<f64>,
        depth: Option<u8>,
        milliseconds: Option<f64>,
    ) -> Result<Option<String>> {
        let search = Search::new(level).map_err(|cause| error("bad-argument", &cause))?;
        let search = search.with_seed(seed as u64);
        let search = nodes.map_or(search, |nodes| search.with_nodes(nodes as u64));
        let search = depth.map_or(search, |depth| search.with_depth(depth));
        let stop = milliseconds
            .map(|time| now() + time)
            .map(|end| move || now() >= end);
        let search = stop.as_ref().map_or(search, |stop| search.with_stop(stop));
        let write = |turn: &_| {
            self.rules
                .record_turn(self.position(), turn, Language::English)
        };
        Ok(search.choose(&self.referee()?).map(|it| write(it.turn())))
    }

    pub fn save(&self, result: &str, termination: &str) -> Result<String> {
        if self.plies.contains(&None) {
            return Err(error(
                "null-move",
                &"A game with a null move cannot be saved.",
            ));
        }
        let referee = self.ended_referee(result, termination)?;
        serde_json::to_string(&referee).map_err(|cause| error("bad-save", &cause))
    }
}

#[wasm_bindgen]
pub fn open_save(text: &str, tree: &TreeBuilder) -> Result<()> {
    let referee = game::read_save(text.trim_start_matches('\u{feff}'));
    let referee =
        referee.map_err(|cause| error("bad-save", &format_args!("Bad saved game: {cause}")))?;
    reading::build(&Record::from_referee(&referee), referee.game(), tree);
    Ok(())
}

#[wasm_bindgen]
pub fn review(
    text: &str,
    rules: &str,
    nodes: f64,
    language: &str,
    tree: &TreeBuilder,
) -> Result<usize> {
    let (rules, language) = (game::read_rules(rules)?, border::language(language)?);
    let mut record = reading::read_one(game::reader(text, Some(&rules)), &rules, language)?;
    let reviewed = Search::default()
        .with_nodes(nodes as u64)
        .review(&mut record, language);
    reading::build(&record, &rules, tree);
    reviewed.map_err(|cause| error("bad-edit", &cause))
}
