//! From a record to a tree in JavaScript.

use plansza::{Language, Notation, pgn::ErrorKind};
use wasm_bindgen::prelude::*;

use super::{
    border::{self, Reader, Record, Rules},
    errors::{Result, error},
};
use crate::game;

#[wasm_bindgen]
extern "C" {
    /// Takes a game's parts. Its nodes are numbered as they arrive, from 0 for the start.
    pub type TreeBuilder;

    #[wasm_bindgen(method)]
    fn start(this: &TreeBuilder, rules: &str, position: &str);
    #[wasm_bindgen(method)]
    fn tag(this: &TreeBuilder, name: &str, value: &str);
    #[wasm_bindgen(method, js_name = "move")]
    fn add_move(this: &TreeBuilder, parent: usize, row: &str);
    #[wasm_bindgen(method)]
    fn comment(this: &TreeBuilder, text: &str, is_before: bool);
    #[wasm_bindgen(method)]
    fn nag(this: &TreeBuilder, nag: u8);
}

/// The one game of a text.
pub fn read_one(mut reader: Reader<'_>, rules: &Rules, language: Language) -> Result<Record> {
    let sentence = |english, polish| match language {
        Language::Polish => polish,
        _ => english,
    };
    let no_game = || {
        error(
            "no-game",
            &sentence("The text holds no game.", "W tekście nie ma żadnej partii."),
        )
    };
    let read = reader.next().ok_or_else(no_game)?;
    let record = read.map_err(|cause| {
        // A Morris record may have named its own board before the fault.
        let rules = reader
            .partial()
            .map_or(rules.clone(), |it| game::rules_of(it, rules));
        refuse(&cause, &rules, language)
    })?;
    match reader.next_entry() {
        None => Ok(record),
        Some(Err(cause)) => Err(refuse(&cause, rules, language)),
        Some(Ok(_)) => {
            let several = sentence(
                "The text holds more than one game.",
                "W tekście jest więcej niż jedna partia.",
            );
            Err(error("several-games", &several))
        }
    }
}

pub fn refuse(cause: &plansza::pgn::Error<Rules>, rules: &Rules, language: Language) -> JsValue {
    let mut sentence = cause.explain(rules, language);
    // The crate's advice names its own methods.
    if let Some(start) = sentence
        .find("; `into_variant_game`")
        .or(sentence.find(", with Reader::rules"))
    {
        sentence.replace_range(start.., ".");
    }
    match cause.kind() {
        ErrorKind::NoGame => error("no-game", &sentence),
        _ => error("bad-record", &sentence),
    }
}

pub fn build(record: &Record, rules: &Rules, tree: &TreeBuilder) {
    let start = rules.write_position(record.start().position());
    tree.start(&game::write_rules(rules), &start);
    for (name, value) in record.tags() {
        tree.tag(name, value);
    }
    if record.tag("Result").is_none_or(|it| it == "*") {
        tree.tag("Result", &record.result().to_string());
    }
    let (mut waiting, mut row) = (vec![(0, record.start())], String::new());
    for number in 0.. {
        let Some((parent_number, node)) = waiting.pop() else {
            break;
        };
        if let Some(parent) = node.parent() {
            row.clear();
            let ply: border::Ply = game::ply_of(node);
            game::describe(rules, parent.position(), ply, node.position(), &mut row);
            tree.add_move(parent_number, &row);
        }
        node.comments_before()
            .iter()
            .for_each(|text| tree.comment(text, true));
        node.comments()
            .iter()
            .for_each(|text| tree.comment(text, false));
        node.nags().iter().for_each(|nag| tree.nag(nag.0));
        let first = waiting.len();
        waiting.extend(node.children().map(|child| (number, child)));
        waiting[first..].reverse();
    }
}
