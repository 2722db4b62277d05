//! Records as text: reading and splitting them, and writing a tree that JavaScript holds.

use plansza::{
    Game, Notation,
    pgn::{Cursor, EditError, Nag, NodeId},
};
use wasm_bindgen::prelude::*;

use super::{
    border::{self, NULL_MOVE, Reader, Record, Referee, Rules},
    errors::{Result, error},
    reading::{self, TreeBuilder},
};
use crate::game;

fn bad_edit(cause: impl std::fmt::Display) -> JsValue {
    error("bad-edit", &cause)
}

/// Reads one game. `rules` fill in what its tags leave open, and in Morris only if `insists`.
#[wasm_bindgen]
pub fn read_record(
    text: &str,
    rules: &str,
    insists: bool,
    is_lenient: bool,
    language: &str,
    tree: &TreeBuilder,
) -> Result<()> {
    let rules = game::read_rules(rules)?;
    let reader = game::reader(text, insists.then_some(&rules));
    let reader = if is_lenient { reader.lenient() } else { reader };
    let record = reading::read_one(reader, &rules, border::language(language)?)?;
    reading::build(&record, &game::rules_of(&record, &rules), tree);
    Ok(())
}

/// The text of each game, whether it can be played or not.
#[wasm_bindgen]
pub fn split_records(text: &str) -> Vec<String> {
    let (mut reader, mut starts) = (Reader::from_text(text), Vec::new());
    while reader.next_entry().is_some() {
        starts.push(reader.offset() as usize);
    }
    starts.dedup();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let games = starts
        .iter()
        .zip(ends)
        .filter_map(|(&start, end)| text.get(start..end));
    games.map(|game| game.trim().into()).collect()
}

/// A tag's value as a record would hold it.
#[wasm_bindgen]
pub fn clean_tag(rules: &str, name: &str, value: &str) -> Result<String> {
    let mut record = Record::from_referee(&Referee::new(game::read_rules(rules)?));
    record.set_tag(name, value).map_err(bad_edit)?;
    Ok(record.tag(name).unwrap_or_default().into())
}

/// Takes a game's parts in the order in which a `TreeBuilder` does.
#[wasm_bindgen]
pub struct Writer {
    rules: Rules,
    record: Record,
    ids: Vec<NodeId>,
}

#[wasm_bindgen]
impl Writer {
    /// `start` is a record that has only the tags that cannot be set later.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, start: &str) -> Result<Self> {
        let (rules, ids) = (game::read_rules(rules)?, vec![NodeId::START]);
        let record = reading::read_one(
            game::reader(start, Some(&rules)),
            &rules,
            Default::default(),
        )?;
        Ok(Self { rules, record, ids })
    }

    pub fn tag(&mut self, name: &str, value: &str) -> Result<()> {
        self.record.set_tag(name, value).map(drop).map_err(bad_edit)
    }

    pub fn play(&mut self, parent: usize, text: &str) -> Result<()> {
        let rules = self.rules.clone();
        let id = self.edit(parent, |cursor| {
            if text == NULL_MOVE && game::HAS_NULL_MOVES {
                return game::add_null_move(cursor);
            }
            let mv = rules.read_move(cursor.node().position(), text)?;
            cursor.add_move(mv).map(drop)
        })?;
        self.ids.push(id);
        Ok(())
    }

    pub fn comment(&mut self, text: &str, is_before: bool) -> Result<()> {
        let add = |cursor: &mut Cursor<'_, Rules>| match is_before {
            true => cursor.add_comment_before(text).map(drop),
            false => cursor.add_comment(text).map(drop),
        };
        self.edit(self.ids.len() - 1, add).map(drop)
    }

    pub fn nag(&mut self, nag: u8) -> Result<()> {
        let add = |cursor: &mut Cursor<'_, Rules>| cursor.add_nag(Nag(nag)).map(drop);
        self.edit(self.ids.len() - 1, add).map(drop)
    }

    /// The text. A game that has ended on the board gets its result, unless it states one.
    pub fn finish(&mut self) -> Result<String> {
        let nodes = std::iter::once(self.record.start()).chain(self.record.main_line());
        let line = Vec::from_iter(nodes.map(|node| *node.position()));
        if self.record.tag("Result").is_none_or(|it| it == "*")
            && self
                .rules
                .outcome(self.record.end().position(), &line)
                .is_some()
            && let Ok(referee) = game::to_referee(&self.record, &self.rules)
        {
            self.tag(
                "Result",
                &Record::from_referee(&referee).result().to_string(),
            )?;
        }
        Ok(self.record.to_string())
    }
}

impl Writer {
    fn edit(
        &mut self,
        number: usize,
        change: impl FnOnce(&mut Cursor<'_, Rules>) -> std::result::Result<(), EditError<Rules>>,
    ) -> Result<NodeId> {
        let cursor = self.ids.get(number).and_then(|&id| self.record.edit_at(id));
        let mut cursor = cursor.ok_or_else(|| bad_edit("the game has no such node"))?;
        change(&mut cursor).map_err(bad_edit)?;
        Ok(cursor.node().id())
    }
}
