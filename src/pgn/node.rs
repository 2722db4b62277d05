//! Looking at one point of a game.

use alloc::string::String;
use core::fmt;

use super::{Nag, NodeId, Rules, tree::Tree};

/// A point in a game: a move with its notes and the position after it, or the start.
#[derive(Clone)]
pub struct Node<'a, G: Rules> {
    pub(crate) tree: &'a Tree<G>,
    id: NodeId,
}

impl<G: Rules> Copy for Node<'_, G> {}

impl<'a, G: Rules> Node<'a, G> {
    #[inline]
    pub(super) fn new(tree: &'a Tree<G>, id: NodeId) -> Self {
        Self { tree, id }
    }

    /// The id with which to come back to this node, or to edit it.
    #[inline]
    #[must_use]
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The position after the move.
    #[inline]
    #[must_use]
    pub fn position(self) -> &'a G::Position {
        &self.tree[self.id].position
    }

    /// The node before this one.
    #[inline]
    #[must_use]
    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.tree, self.tree.links.parent(self.id)?))
    }

    /// The next move of this line.
    #[inline]
    #[must_use]
    pub fn next(self) -> Option<Self> {
        self.children().next()
    }

    /// The moves that the game gives from here: that of this line, and then its variations.
    #[inline]
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        let children = self.tree.links.children(self.id);
        children.map(move |id| Self::new(self.tree, id))
    }

    /// The rest of this line.
    pub fn continuation(self) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(self.next(), |node| node.next())
    }

    /// The comments after the move. At the start, those that open the game.
    #[must_use]
    pub fn comments(self) -> &'a [String] {
        &self.tree[self.id].notes().after
    }

    /// The comments that lead up to the move, at the start of a variation.
    #[must_use]
    pub fn comments_before(self) -> &'a [String] {
        &self.tree[self.id].notes().before
    }

    /// The NAGs of the move.
    #[must_use]
    pub fn nags(self) -> &'a [Nag] {
        &self.tree[self.id].notes().nags
    }
}

impl<G: Rules> fmt::Debug for Node<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node")
            .field("mv", &self.tree[self.id].mv)
            .field("position", self.position())
            .finish_non_exhaustive()
    }
}
