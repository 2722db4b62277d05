//! From the movetext to a tree of legal moves.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::mem;
use std::io::Read;

use super::{
    Dialect, Fault, GameResult, Item, Limit, Nag, NodeId, Record, Rules, Scanner, Tree,
    clean_comment, marks::FORFEIT, scanner::Step, tree::NOTE_COST,
};

type Partial<D> = (
    Record<<D as Dialect>::Rules>,
    Result<(), <D as Dialect>::Error>,
);

impl<R: Read, D: Dialect> Scanner<R, D> {
    /// Reads the rest of the game whose tags have been read.
    pub(crate) fn record(&mut self) -> Result<Record<D::Rules>, D::Error> {
        let (record, end) = self.partial_record()?;
        end.map(|()| record)
    }

    /// The same, but after an error among the moves, with what came before it.
    pub(crate) fn partial_record(&mut self) -> Result<Partial<D>, D::Error> {
        let (rules, start) = self.start()?;
        let mut builder = Builder {
            tree: Tree::new(rules, start),
            line: Line::new(NodeId::START),
            outer: Vec::new(),
            note_bytes: 0,
        };
        let end = self.add_all(&mut builder);
        let mut record = Record {
            tags: self.tags.clone(),
            tree: builder.tree,
            result: self.result(),
        };
        if self.is_forfeit && record.result == GameResult::Unknown {
            record.set_result_tag(FORFEIT);
        }
        Ok((record, end))
    }

    fn add_all(&mut self, builder: &mut Builder<D::Rules>) -> Result<(), D::Error> {
        let mut item = self.step()?;
        while !matches!(item, Item::End | Item::Cut { .. }) {
            item = self.add(item, builder)?;
        }
        if matches!(item, Item::Cut { .. }) {
            self.confirm_end(&builder.tree.rules, builder.position())?;
        }
        builder
            .end_line()
            .map_err(|limit| self.fail(Fault::Limit(limit)))
    }

    /// Adds an item, and returns the next, or what is to be read in its place.
    #[inline(always)]
    fn add(&mut self, item: Item<D::Text>, builder: &mut Builder<D::Rules>) -> Step<D> {
        let added = match item {
            Item::Move(text) => {
                builder.find_fork(D::is_sequel(&text));
                match D::resolve(&builder.tree.rules, builder.position(), &text) {
                    Ok(steps) => builder.play(&steps),
                    Err(kind) => return self.mend_move(builder.position(), kind),
                }
            }
            Item::Null => match D::pass(builder.position()) {
                Ok(after) => builder.pass(after),
                Err(kind) => return self.mend_move(builder.position(), kind),
            },
            Item::Nag(nag) => builder.nag(nag),
            Item::Comment => builder.comment(clean_comment(&self.comment().text())),
            Item::Open if builder.line.word.is_none() => return self.mend_variation(),
            Item::Open => builder.start_variation(),
            Item::Close => builder.end_variation(),
            Item::Cut { .. } | Item::End => Ok(()),
        };
        added.map_err(|limit| self.fail(Fault::Limit(limit)))?;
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

struct Line {
    /// The last move, or where the line starts.
    at: NodeId,
    /// The first move of the last word, if the line has a move.
    word: Option<NodeId>,
    /// Notes that belong to the next move, if one comes.
    comments: Vec<String>,
    nags: Vec<Nag>,
}

impl Line {
    fn new(at: NodeId) -> Self {
        Self {
            at,
            word: None,
            comments: Vec::new(),
            nags: Vec::new(),
        }
    }
}

impl<G: Rules> Builder<G> {
    fn position(&self) -> &G::Position {
        &self.tree[self.line.at].position
    }

    /// Where a word holds several moves, finds the one that a variation replaces: the start of
    /// the turn, or for a variation that opens with a sequel, the first sequel of the word.
    fn find_fork(&mut self, opens_with_sequel: bool) {
        let (
            None,
            Some(Line {
                word: Some(word), ..
            }),
        ) = (self.line.word, self.outer.last())
        else {
            return;
        };
        let (tree, mut replaced) = (&self.tree, *word);
        if !opens_with_sequel {
            while tree.is_sequel(replaced) {
                replaced = tree.links.parent(replaced).unwrap_or(NodeId::START);
            }
        } else if !tree[replaced].mv.is_some_and(G::is_sequel) {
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
        if self.line.word.is_some() {
            self.tree.notes_for(self.line.at, 0)?.nags.push(nag);
        } else {
            self.line.nags.push(nag);
        }
        Ok(())
    }

    fn comment(&mut self, text: String) -> Result<(), Limit> {
        self.count_note(text.len())?;
        self.line.comments.push(text);
        let opens_variation = self.line.word.is_none() && !self.outer.is_empty();
        if opens_variation || self.follows_variation() {
            return Ok(());
        }
        self.attach_comments()
    }

    /// Whether variations are written between the last move and the next.
    fn follows_variation(&self) -> bool {
        let (links, word) = (&self.tree.links, self.line.word);
        word.and_then(|word| links.parent(word))
            .is_some_and(|parent| links.children(parent).len() > 1 && links.next(parent) == word)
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
        let fork = self.line.word.and_then(|word| self.tree.links.parent(word));
        let mut variation = Line::new(fork.unwrap_or(NodeId::START));
        variation.comments = mem::take(&mut self.line.comments);
        self.outer.push(mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), Limit> {
        if self.line.word.is_some() {
            self.attach_comments()?;
        }
        // A variation without moves, such as `(?)`, is a note on the move before it.
        let outer = self.outer.pop().unwrap_or(Line::new(NodeId::START));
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
