//! From the movetext to a tree of legal moves.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::mem;
use std::io::Read;

use super::{
    Dialect, Fault, Item, Limit, Nag, NodeId, Record, Rules, Scanner, Tree, clean_comment,
    tree::NOTE_COST,
};

impl<R: Read, D: Dialect> Scanner<R, D> {
    /// Reads the rest of the game whose tags have been read.
    pub(crate) fn record(&mut self) -> Result<Record<D::Rules>, D::Error> {
        let (rules, start) = self.start()?;
        let mut builder = Builder {
            tree: Tree::new(rules, start),
            line: Line::new(NodeId::START),
            outer: Vec::new(),
            note_bytes: 0,
        };
        loop {
            let item = self.step(true)?;
            let is_last = matches!(item, Item::End);
            self.add(item, &mut builder)
                .map_err(|kind| self.fail(kind))?;
            if is_last {
                return Ok(Record {
                    tags: self.tags.clone(),
                    tree: builder.tree,
                    result: self.result(),
                });
            }
        }
    }

    fn add(&self, item: Item<D::Text>, builder: &mut Builder<D::Rules>) -> Result<(), D::Kind> {
        let Builder { tree, line, .. } = &*builder;
        let added = match item {
            Item::Move(text) => {
                let steps = D::resolve(&tree.rules, &tree[line.at].position, &text)?;
                steps.into_iter().try_for_each(|mv| builder.play(mv))
            }
            Item::Null => builder.ply(None, D::pass(&tree[line.at].position)?),
            Item::Nag(nag) => builder.nag(nag),
            Item::Comment => builder.comment(clean_comment(&self.comment().text())),
            Item::Open if !line.has_move => return Err(Fault::MisplacedVariation.into()),
            Item::Open => builder.start_variation(),
            Item::Close => builder.end_variation(),
            Item::End => builder.end_line(),
        };
        added.map_err(|limit| Fault::Limit(limit).into())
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
    has_move: bool,
    /// Notes that belong to the next move, if one comes.
    comments: Vec<String>,
    nags: Vec<Nag>,
}

impl Line {
    fn new(at: NodeId) -> Self {
        Self {
            at,
            has_move: false,
            comments: Vec::new(),
            nags: Vec::new(),
        }
    }
}

impl<G: Rules> Builder<G> {
    fn play(&mut self, mv: G::Move) -> Result<(), Limit> {
        let mut after = self.tree[self.line.at].position;
        self.tree.rules.play_unchecked(&mut after, mv);
        self.ply(Some(mv), after)
    }

    fn ply(&mut self, mv: Option<G::Move>, after: G::Position) -> Result<(), Limit> {
        let id = self.tree.add(self.line.at, mv, after)?;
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
        let links = &self.tree.links;
        links.parent(self.line.at).is_some_and(|parent| {
            links.children(parent).len() > 1 && links.next(parent) == Some(self.line.at)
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
        let fork = self.tree.links.parent(self.line.at);
        let mut variation = Line::new(fork.unwrap_or(NodeId::START));
        variation.comments = mem::take(&mut self.line.comments);
        self.outer.push(mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), Limit> {
        if self.line.has_move {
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
