//! From the movetext to a tree of legal moves.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::mem;
use std::io::Read;

use super::{
    Error, ErrorKind, Item, Limit, Nag, NodeId, ReadBy, Record, Rules, Scanner, Tags,
    clean_comment,
    scanner::Step,
    tags::START_TAGS,
    tree::{NOTE_COST, Tree},
};

/// As much of a game as could be read, and what stopped the reading.
type Partial<H, G> = (Record<H>, Option<Error<G>>);

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Reads the rest of the game whose tags have been read.
    pub(super) fn record<H: ReadBy<G>>(&mut self) -> Result<Partial<H, G>, Error<G>> {
        if !self.settings.wants_moves_only {
            self.tags.ask_for_all();
        }
        let (rules, start) = self.start()?;
        let mut builder = Builder {
            tree: Tree::new(rules, start),
            line: Line::default(),
            outer: Vec::new(),
            note_bytes: 0,
        };
        let error = self.add_all(&mut builder).err();
        let record = Record {
            tags: self.wanted_tags(),
            tree: builder.tree,
            stated: self.result(),
            outranks_board: false,
        };
        Ok((record, error))
    }

    fn wanted_tags(&self) -> Tags {
        if !self.settings.wants_moves_only {
            return self.tags.clone();
        }
        let mut tags = Tags::default();
        for (name, value) in (0..self.tags.len()).map(|index| self.tags.pair(index)) {
            let mut wanted = START_TAGS.iter().chain(&["Result", "Termination"]);
            if wanted.any(|wanted| wanted.eq_ignore_ascii_case(name)) {
                tags.push(name, value).expect("some of a game's tags fit");
            }
        }
        tags
    }

    fn add_all<H: ReadBy<G>>(&mut self, builder: &mut Builder<H>) -> Result<(), Error<G>> {
        let mut item = self.step()?;
        while !matches!(item, Item::End) {
            item = self.add(item, builder)?;
        }
        Ok(())
    }

    /// Adds an item, and returns the next, or what is to be read in its place.
    #[inline(always)]
    fn add<H: ReadBy<G>>(&mut self, item: Item<G::Text>, builder: &mut Builder<H>) -> Step<G> {
        let added = match item {
            Item::Move(text) => {
                builder.find_fork(G::starts_with_capture(&self.lexer.word));
                match builder.tree.rules.resolve(builder.position(), &text) {
                    Ok(steps) => builder.play(&steps),
                    Err(kind) => return self.mend_move(builder.position(), kind),
                }
            }
            Item::Null => match H::pass(builder.position()) {
                Ok(after) => builder.pass(after),
                Err(kind) => return self.mend_move(builder.position(), kind),
            },
            Item::Nag(_) | Item::Comment if self.settings.wants_moves_only => Ok(()),
            Item::Nag(nag) => builder.nag(nag),
            Item::Comment => {
                let text = clean_comment(&self.comment().text());
                self.check_decoded()?;
                builder.comment(text)
            }
            Item::Open if builder.line.word.is_none() => return self.mend_variation(),
            Item::Open => builder.start_variation(),
            Item::Close => builder.end_variation(),
            Item::Finish(finish) => {
                self.finish(finish, Some((&builder.tree.rules, builder.position())))?;
                builder.end_line()
            }
            Item::End => Ok(()),
        };
        added.map_err(|limit| self.fail(ErrorKind::Limit(limit)))?;
        self.step()
    }
}

struct Builder<G: Rules> {
    tree: Tree<G>,
    line: Line,
    outer: Vec<Line>,
    /// Counts the notes that wait for a move too, which the tree does not know of yet.
    note_bytes: usize,
}

#[derive(Default)]
struct Line {
    /// The last move, or where the line starts.
    at: NodeId,
    /// The first move of the last word, if the line has a move.
    word: Option<NodeId>,
    /// Notes before the line's first move.
    comments: Vec<String>,
    nags: Vec<Nag>,
}

impl<G: Rules> Builder<G> {
    fn position(&self) -> &G::Position {
        &self.tree[self.line.at].position
    }

    /// Where a word holds several moves, finds the one that a variation replaces: the start of
    /// the turn, or for a variation that opens with a capture, the first capture of the word.
    fn find_fork(&mut self, opens_with_capture: bool) {
        let outer = self.outer.last().and_then(|line| line.word);
        let (None, Some(mut replaced)) = (self.line.word, outer) else {
            return;
        };
        let tree = &self.tree;
        if !opens_with_capture {
            while tree.continues_turn(replaced) {
                replaced = tree.links.parent(replaced).unwrap_or(NodeId::START);
            }
        } else if !tree[replaced].mv.is_some_and(G::is_capture_step) {
            replaced = tree.links.next(replaced).unwrap_or(replaced);
        }
        self.line.at = tree.links.parent(replaced).unwrap_or(NodeId::START);
    }

    #[inline]
    fn play(&mut self, steps: &[G::Move]) -> Result<(), Limit> {
        for (index, &mv) in steps.iter().enumerate() {
            let mut after = *self.position();
            self.tree.rules.play_unchecked(&mut after, mv);
            self.line.at = self.tree.add(self.line.at, Some(mv), after)?;
            if index == 0 {
                self.begin_word()?;
            }
        }
        Ok(())
    }

    fn pass(&mut self, after: G::Position) -> Result<(), Limit> {
        self.line.at = self.tree.add(self.line.at, None, after)?;
        self.begin_word()
    }

    fn begin_word(&mut self) -> Result<(), Limit> {
        let id = self.line.at;
        self.line.word = Some(id);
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
        match self.line.word {
            Some(_) => self.tree.notes_for(self.line.at, 0)?.nags.push(nag),
            None => self.line.nags.push(nag),
        }
        Ok(())
    }

    fn comment(&mut self, text: String) -> Result<(), Limit> {
        self.count_note(text.len())?;
        self.line.comments.push(text);
        let opens_variation = self.line.word.is_none() && !self.outer.is_empty();
        if opens_variation {
            return Ok(());
        }
        self.attach_comments()
    }

    fn count_note(&mut self, length: usize) -> Result<(), Limit> {
        self.note_bytes += NOTE_COST + length;
        Limit::Comment.check(length)?;
        Limit::Notes.check(self.note_bytes)
    }

    fn attach_comments(&mut self) -> Result<(), Limit> {
        for text in self.line.comments.drain(..) {
            let notes = self.tree.notes_for(self.line.at, text.len())?;
            notes.after.push(text);
        }
        Ok(())
    }

    fn start_variation(&mut self) -> Result<(), Limit> {
        let fork = self.line.word.and_then(|word| self.tree.links.parent(word));
        self.outer.push(mem::take(&mut self.line));
        self.line.at = fork.unwrap_or(NodeId::START);
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), Limit> {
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
