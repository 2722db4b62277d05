//! Changing the moves and notes of a game.

use core::fmt;

use super::{EditError, Nag, Node, NodeId, Rules, clean_comment, tree::Tree};
use crate::ReadMoveError;

/// A place in a game at which to add, annotate and remove moves.
///
/// A move that is played where the line already goes on starts a variation.
pub struct Cursor<'a, G: Rules> {
    pub(crate) tree: &'a mut Tree<G>,
    pub(crate) at: NodeId,
}

impl<G: Rules> Cursor<'_, G> {
    /// The node that the cursor is at.
    #[inline]
    #[must_use]
    pub fn node(&self) -> Node<'_, G> {
        Node::new(self.tree, self.at)
    }

    /// Goes back one move. At the start it stays.
    pub fn back(&mut self) -> &mut Self {
        self.at = self.tree.links.parent(self.at).unwrap_or(self.at);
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
    pub fn play(&mut self, mv: G::Move) -> Result<&mut Self, EditError<G>> {
        let mut after = *self.node().position();
        let played = self.tree.rules.play(&mut after, mv);
        played.map_err(ReadMoveError::Illegal)?;
        self.go(Some(mv), after)
    }

    pub(crate) fn go(
        &mut self,
        mv: Option<G::Move>,
        after: G::Position,
    ) -> Result<&mut Self, EditError<G>> {
        self.at = self
            .tree
            .follow(self.at, mv, after)
            .map_err(EditError::Limit)?;
        Ok(self)
    }

    /// Adds a comment after the move, or at the start, before the game.
    ///
    /// PGN has no escapes in comments, so a `}` becomes `)`. A blank line between paragraphs
    /// stays. Any other run of spaces, line breaks and control characters becomes one space.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn add_comment(&mut self, text: &str) -> Result<&mut Self, EditError<G>> {
        let text = clean_comment(text);
        let notes = self.tree.notes_for(self.at, text.len());
        notes.map_err(EditError::Limit)?.after.push(text);
        Ok(self)
    }

    /// [`add_comment`](Self::add_comment), but before the move, as at the start of a variation.
    /// Anywhere else, PGN can only write it as a comment on the move before.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn add_comment_before(&mut self, text: &str) -> Result<&mut Self, EditError<G>> {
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
    pub fn add_nag(&mut self, nag: Nag) -> Result<&mut Self, EditError<G>> {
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
    pub fn promote(&mut self) -> Result<&mut Self, EditError<G>> {
        self.tree.links.promote(self.at).map_err(EditError::Limit)?;
        Ok(self)
    }

    /// Removes the move with all that follows it, and goes back. Its first variation, if it has
    /// one, takes its place. At the start nothing happens.
    pub fn remove(&mut self) -> &mut Self {
        let id = self.at;
        self.back().tree.remove(id);
        self
    }
}

impl<G: Rules> fmt::Debug for Cursor<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(&self.node()).finish()
    }
}
