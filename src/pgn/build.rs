//! From the events of a replay to a game.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::mem;
use std::io::Read;

use super::{
    Game, NodeId,
    tree::{Tree, clean_comment},
};
use crate::chess::{
    Position,
    pgn::{Error, ErrorKind, Event, Limit, Nag, Ply, Replay, limit::NOTE_COST},
};

pub(in super::super) fn build<R: Read>(mut replay: Replay<'_, R>) -> Result<Game, Error> {
    let mut builder = Builder {
        tree: Tree::new(*replay.position()),
        line: Line::default(),
        outer: Vec::new(),
        note_bytes: 0,
    };
    loop {
        let event = replay.next_event()?;
        let is_last = event.is_none();
        let added = match event {
            Some(Event::Ply(ply)) => builder.ply(ply, *replay.position()),
            Some(Event::Nag(nag)) => builder.nag(nag),
            Some(Event::Comment(comment)) => builder.comment(clean_comment(&comment.text())),
            Some(Event::StartVariation) => builder.start_variation(),
            Some(Event::EndVariation) => builder.end_variation(),
            None => builder.end_line(),
        };
        added.map_err(|limit| replay.scanner.fail(ErrorKind::Limit(limit)))?;
        if is_last {
            return Ok(Game {
                tags: replay.tags().clone(),
                tree: builder.tree,
                result: replay.result(),
            });
        }
    }
}

struct Builder {
    tree: Tree,
    line: Line,
    outer: Vec<Line>,
    /// Counts the notes that wait for a move too, which the tree does not know of yet.
    note_bytes: usize,
}

struct Line {
    /// The last move, or where the line starts.
    at: NodeId,
    has_move: bool,
    /// Notes that belong to the next move, if one comes.
    comments: Vec<String>,
    nags: Vec<Nag>,
}

impl Default for Line {
    fn default() -> Self {
        Self {
            at: NodeId::START,
            has_move: false,
            comments: Vec::new(),
            nags: Vec::new(),
        }
    }
}

impl Builder {
    fn ply(&mut self, ply: Ply, after: Position) -> Result<(), Limit> {
        let id = self.tree.add(self.line.at, ply, after)?;
        (self.line.at, self.line.has_move) = (id, true);
        for text in self.line.comments.drain(..) {
            self.tree.notes_for(id, text.len())?.before.push(text);
        }
        for nag in self.line.nags.drain(..) {
            self.tree.notes_for(id, 0)?.nags.push(nag);
        }
        Ok(())
    }

    fn nag(&mut self, nag: Nag) -> Result<(), Limit> {
        self.count_note(0)?;
        if self.line.has_move {
            self.tree.notes_for(self.line.at, 0)?.nags.push(nag);
        } else {
            self.line.nags.push(nag);
        }
        Ok(())
    }

    fn comment(&mut self, text: String) -> Result<(), Limit> {
        self.count_note(text.len())?;
        self.line.comments.push(text);
        let opens_variation = !self.line.has_move && !self.outer.is_empty();
        if opens_variation || self.follows_variation() {
            return Ok(());
        }
        self.attach_comments()
    }

    /// Whether variations are written between the last move and the next.
    fn follows_variation(&self) -> bool {
        self.tree.parent(self.line.at).is_some_and(|parent| {
            matches!(self.tree[parent].children[..], [main, _, ..] if main == self.line.at)
        })
    }

    fn count_note(&mut self, length: usize) -> Result<(), Limit> {
        self.note_bytes += NOTE_COST + length;
        Limit::Comment.check(length)?;
        Limit::Notes.check(self.note_bytes)
    }

    fn attach_comments(&mut self) -> Result<(), Limit> {
        for text in self.line.comments.drain(..) {
            self.tree
                .notes_for(self.line.at, text.len())?
                .after
                .push(text);
        }
        Ok(())
    }

    fn start_variation(&mut self) -> Result<(), Limit> {
        // A comment between two variations introduces the second.
        let variation = Line {
            at: self.tree.parent(self.line.at).unwrap_or(NodeId::START),
            comments: mem::take(&mut self.line.comments),
            ..Line::default()
        };
        self.outer.push(mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), Limit> {
        if self.line.has_move {
            self.attach_comments()?;
        }
        // A variation without moves, such as `(?)`, is a note on the move before it.
        let outer = self.outer.pop().unwrap_or_default();
        let variation = mem::replace(&mut self.line, outer);
        for nag in variation.nags {
            self.tree.notes_for(self.line.at, 0)?.nags.push(nag);
        }
        self.line.comments = variation.comments;
        self.attach_comments()
    }

    fn end_line(&mut self) -> Result<(), Limit> {
        // Only a game without moves has NAGs left, and other readers would refuse them there.
        let nags = self.line.nags.drain(..);
        self.line.comments.extend(nags.map(|nag| nag.to_string()));
        self.attach_comments()
    }
}
