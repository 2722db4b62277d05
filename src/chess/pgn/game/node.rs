//! Looking at one point of a game.

use alloc::string::String;
use core::{fmt, iter};

use super::tree::Tree;
use crate::chess::{
    Position,
    pgn::{Nag, Ply},
};

/// Names a node of one [`Game`](super::Game) and of its clones, for as long as the node is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The node before the first move, in every game.
    pub const START: Self = Self(0);

    pub(super) fn from_index(index: usize) -> Option<Self> {
        index.try_into().ok().map(Self)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A point in a game: a move with its notes and the position after it, or the start.
///
/// ```
/// use plansza::chess::pgn::Game;
///
/// let game: Game = "1. e4 c5 {Sicilian} (1... e6) (1... c6) 2. Nf3 *".parse()?;
/// let e4 = game.start().next().unwrap();
/// let replies: Vec<_> = e4.children().filter_map(|reply| reply.san()).collect();
/// assert_eq!(replies, ["c5", "e6", "c6"]);
/// assert_eq!(e4.next().unwrap().comments(), ["Sicilian"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Node<'a> {
    #[inline]
    pub(super) fn new(tree: &'a Tree, id: NodeId) -> Self {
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
    pub fn position(self) -> &'a Position {
        &self.tree[self.id].position
    }

    /// The move that leads here. The start has none.
    #[inline]
    #[must_use]
    pub fn ply(self) -> Option<Ply> {
        self.tree[self.id].origin.map(|(_, ply)| ply)
    }

    /// The move that leads here in SAN, or `--` for a null move. The start has none.
    #[must_use]
    pub fn san(self) -> Option<String> {
        Some(match self.ply()? {
            Ply::Move(mv) => self.parent()?.position().san(mv),
            Ply::Null => "--".into(),
        })
    }

    /// The node before this one.
    #[inline]
    #[must_use]
    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.tree, self.tree.parent(self.id)?))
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
        let children = self.tree[self.id].children.iter();
        children.map(move |&id| Self::new(self.tree, id))
    }

    /// The rest of this line.
    pub fn continuation(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(self.next(), |node| node.next())
    }

    /// The comments after the move. At the start, those that open the game.
    #[must_use]
    pub fn comments(self) -> &'a [String] {
        &self.tree[self.id].notes().after
    }

    /// The comments that lead up to the move: at the start of a variation, or after the end of one.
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

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node")
            .field("ply", &self.ply())
            .field("position", self.position())
            .finish_non_exhaustive()
    }
}
