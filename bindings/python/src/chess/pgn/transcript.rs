//! A game that has been checked, but whose tree is built only if it is wanted. Most programs want
//! no more than the tags and the main line, and building is most of the work.

use std::fmt::{self, Write};

use plansza::chess::{
    Move, Position,
    pgn::{self, Entry, Event, GameResult, Limit, Nag, Ply, Tags},
};
use pyo3::prelude::*;

use crate::{
    errors::{RecordError, record_error},
    input::Input,
};

#[derive(Clone)]
pub struct Transcript {
    pub tags: Tags,
    pub result: GameResult,
    pub start: Position,
    steps: Vec<Step>,
    comments: String,
}

#[derive(Clone, Copy)]
enum Step {
    /// Whether it is on the main line.
    Ply(Ply, bool),
    Nag(Nag),
    /// How many bytes of the comments it takes.
    Comment(u32),
    Bracket(char),
}

/// What a tree charges for a comment or a NAG, besides its text.
const NOTE_COST: usize = 16;

impl Transcript {
    pub fn read(entry: Entry<'_, Input>) -> PyResult<Self> {
        // Looking at a tag is what makes it an error if it does not decode.
        entry.tags().iter().for_each(drop);
        let number = entry.number();
        let mut replay = entry.replay().map_err(|error| record_error!(error))?;
        let (mut steps, mut comments) = (Vec::with_capacity(120), String::with_capacity(1000));
        let (start, mut depth, mut notes) = (*replay.position(), 0, 0);
        while let Some(event) = replay.next_event().map_err(|error| record_error!(error))? {
            steps.push(match event {
                Event::Ply(ply) => Step::Ply(ply, depth == 0),
                Event::Nag(nag) => {
                    notes += NOTE_COST;
                    Step::Nag(nag)
                }
                Event::Comment(comment) => {
                    let text = comment.text();
                    comments += &text;
                    notes += NOTE_COST + text.len();
                    Step::Comment(text.len() as u32)
                }
                // Brackets count as notes, or empty ones could fill the memory.
                Event::StartVariation => {
                    (depth, notes) = (depth + 1, notes + 1);
                    Step::Bracket('(')
                }
                Event::EndVariation => {
                    depth -= 1;
                    Step::Bracket(')')
                }
                _ => continue,
            });
            if notes > Limit::Notes.max() {
                let message = format!("game {number}: the limit is {}", Limit::Notes);
                return Err(RecordError::new_err((message, "bad-record", number)));
            }
        }
        let (tags, result) = (replay.tags().clone(), replay.result());
        Ok(Self {
            tags,
            result,
            start,
            steps,
            comments,
        })
    }

    pub fn main_line(&self) -> Vec<Ply<Move>> {
        let mut line = Vec::with_capacity(self.steps.len());
        line.extend(self.steps.iter().filter_map(|&step| match step {
            Step::Ply(ply, true) => Some(ply),
            _ => None,
        }));
        line
    }

    /// The crate's reader does it, so that notes land where they do in any other game.
    pub fn build(&self) -> PyResult<pgn::Game> {
        self.to_string()
            .parse()
            .map_err(|error: pgn::Error| record_error!(error))
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            writeln!(
                f,
                "[{name} \"{}\"]",
                value.replace('\\', "\\\\").replace('"', "\\\"")
            )?;
        }
        let mut comments = &self.comments[..];
        for &step in &self.steps {
            match step {
                Step::Ply(ply, _) => f.write_str(&Move::write_uci(ply.to_move()))?,
                Step::Nag(nag) => nag.fmt(f)?,
                Step::Comment(length) => {
                    let text;
                    (text, comments) = comments.split_at(length as usize);
                    write!(f, "{{{}}}", text.replace('}', ")"))?;
                }
                Step::Bracket(bracket) => f.write_char(bracket)?,
            }
            f.write_char(' ')?;
        }
        writeln!(f, "{}", self.result)
    }
}
