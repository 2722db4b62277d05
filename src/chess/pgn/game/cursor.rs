//! Changing the moves and notes of a game.

use core::fmt;

use super::{
    EditError, Node, NodeId,
    tree::{Tree, clean_comment},
};
use crate::{
    ReadMoveError,
    chess::{
        Move, Position,
        pgn::{Nag, Ply},
    },
};

/// A place in a [`Game`](super::Game) at which to add, annotate and remove moves.
///
/// A move that is played where the line already goes on starts a variation.
///
/// ```
/// use plansza::chess::pgn::Game;
///
/// let mut game: Game = "1. d4 d5 *".parse()?;
/// game.edit().back().play_text("Nf6")?.promote()?.play_text("c4")?;
/// assert!(game.to_string().contains("1. d4 Nf6 (1... d5) 2. c4 *"));
/// assert!(game.edit().play_text("Ke7").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cursor<'a> {
    tree: &'a mut Tree,
    at: NodeId,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(tree: &'a mut Tree, at: NodeId) -> Self {
        Self { tree, at }
    }

    /// The node that the cursor is at.
    #[inline]
    #[must_use]
    pub fn node(&self) -> Node<'_> {
        Node::new(self.tree, self.at)
    }

    /// Goes back one move. At the start it stays.
    pub fn back(&mut self) -> &mut Self {
        self.at = self.tree.parent(self.at).unwrap_or(self.at);
        self
    }

    /// Goes on one move along this line. At its end it stays.
    pub fn forward(&mut self) -> &mut Self {
        self.at = self.node().next().map_or(self.at, Node::id);
        self
    }

    /// Goes on by a move, which is added unless the game already has it here.
    ///
    /// # Errors
    ///
    /// The move is illegal, or a limit is passed.
    pub fn play(&mut self, mv: Move) -> Result<&mut Self, EditError> {
        let mut after = *self.node().position();
        after.play(mv).map_err(ReadMoveError::Illegal)?;
        self.go(Ply::Move(mv), after)
    }

    /// [`play`](Self::play), for a move in any notation that [`Position::read_move`] reads.
    ///
    /// # Errors
    ///
    /// The move is unreadable, ambiguous or illegal, or a limit is passed.
    pub fn play_text(&mut self, text: &str) -> Result<&mut Self, EditError> {
        self.play(self.node().position().read_move(text)?)
    }

    /// [`play`](Self::play), for a null move.
    ///
    /// # Errors
    ///
    /// The side to move is in check, or a limit is passed.
    pub fn pass(&mut self) -> Result<&mut Self, EditError> {
        let after = self.node().position().after_null_move();
        self.go(Ply::Null, after.ok_or(EditError::NullMoveInCheck)?)
    }

    fn go(&mut self, ply: Ply, after: Position) -> Result<&mut Self, EditError> {
        let known = self
            .node()
            .children()
            .find(|child| child.ply() == Some(ply));
        self.at = match known.map(Node::id) {
            Some(id) => id,
            None => self
                .tree
                .add(self.at, ply, after)
                .map_err(EditError::Limit)?,
        };
        Ok(self)
    }

    /// Adds a comment after the move, or at the start, before the game.
    ///
    /// PGN has no escapes in comments, so a `}` becomes `)`. Each run of spaces, line breaks and
    /// control characters becomes one space, or none at either end.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn add_comment(&mut self, text: &str) -> Result<&mut Self, EditError> {
        let text = clean_comment(text);
        let notes = self.tree.notes_for(self.at, text.len());
        notes.map_err(EditError::Limit)?.after.push(text);
        Ok(self)
    }

    /// [`add_comment`](Self::add_comment), but before the move, as at the start of a variation.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn add_comment_before(&mut self, text: &str) -> Result<&mut Self, EditError> {
        if self.at == NodeId::START {
            return self.add_comment(text);
        }
        let text = clean_comment(text);
        let notes = self.tree.notes_for(self.at, text.len());
        notes.map_err(EditError::Limit)?.before.push(text);
        Ok(self)
    }

    /// Adds a NAG to the move.
    ///
    /// # Errors
    ///
    /// The cursor is at the start, or a limit is passed.
    pub fn add_nag(&mut self, nag: Nag) -> Result<&mut Self, EditError> {
        if self.at == NodeId::START {
            return Err(EditError::NagAtStart);
        }
        let notes = self.tree.notes_for(self.at, 0);
        notes.map_err(EditError::Limit)?.nags.push(nag);
        Ok(self)
    }

    /// Removes the comments before and after the move.
    pub fn clear_comments(&mut self) -> &mut Self {
        self.tree.clear_notes(self.at, |notes| {
            notes.before.clear();
            notes.after.clear();
        });
        self
    }

    /// Removes the NAGs of the move.
    pub fn clear_nags(&mut self) -> &mut Self {
        self.tree.clear_notes(self.at, |notes| notes.nags.clear());
        self
    }

    /// Puts the move first among its alternatives, so that the line goes on by it.
    ///
    /// # Errors
    ///
    /// The line that it displaces would nest too deep.
    pub fn promote(&mut self) -> Result<&mut Self, EditError> {
        if let Some(parent) = self.tree.parent(self.at) {
            self.tree
                .promote(self.at, parent)
                .map_err(EditError::Limit)?;
        }
        Ok(self)
    }

    /// Removes the move with all that follows it, and goes back. Its first variation, if it has
    /// one, takes its place. At the start nothing happens.
    pub fn remove(&mut self) -> &mut Self {
        if let Some(parent) = self.tree.parent(self.at) {
            self.tree.remove(self.at, parent);
            self.at = parent;
        }
        self
    }
}

impl fmt::Debug for Cursor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(&self.node()).finish()
    }
}
