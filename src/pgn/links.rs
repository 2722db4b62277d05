//! Which move follows which. Alternatives form a ring, so that any leaves or leads at once.

use alloc::{vec, vec::Vec};
use core::iter;

use super::{Limit, NodeId};

#[derive(Clone)]
pub(crate) struct Links {
    /// A node comes after its parent.
    nodes: Vec<Link>,
    /// No line is inside more variations than this.
    ///
    /// Keeping each node's depth would make a promotion cost as much as the lines that it moves.
    /// Instead, a fork that changes adds one here, and only past the limit are the lines measured.
    depth_bound: usize,
    /// How often they have been.
    measurements: u32,
    /// A node of the main line, from which its end is looked for.
    on_main_line: NodeId,
}

#[derive(Clone, Copy, Default)]
struct Link {
    /// The start and removed nodes have none.
    parent: Option<NodeId>,
    /// The main continuation, if `children` is not zero.
    first: NodeId,
    children: u32,
    /// The neighbours in the ring, if there is a parent.
    earlier: NodeId,
    later: NodeId,
    /// The measurement since which `depth_bound` counts this fork.
    counted: Option<u32>,
}

impl Links {
    pub(super) fn new() -> Self {
        Self {
            nodes: vec![Link::default()],
            depth_bound: 0,
            measurements: 0,
            on_main_line: NodeId::START,
        }
    }

    pub(crate) fn contains(&self, id: NodeId) -> bool {
        let link = self.nodes.get(id.index());
        id == NodeId::START || link.is_some_and(|link| link.parent.is_some())
    }

    #[inline]
    pub(crate) fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.index()].parent
    }

    /// The main continuation.
    #[inline]
    pub(crate) fn next(&self, id: NodeId) -> Option<NodeId> {
        self.children(id).next()
    }

    /// The continuations of a node, the main one first.
    #[inline]
    pub(crate) fn children(&self, id: NodeId) -> impl ExactSizeIterator<Item = NodeId> + Clone {
        let fork = &self.nodes[id.index()];
        let mut next = fork.first;
        (0..fork.children).map(move |_| {
            let later = self.nodes[next.index()].later;
            core::mem::replace(&mut next, later)
        })
    }

    /// The last node of the main line.
    pub(crate) fn end(&self) -> NodeId {
        let line = iter::successors(Some(self.on_main_line), |&id| self.next(id));
        line.last().unwrap_or(NodeId::START)
    }

    /// A new last continuation of `parent`, unless the ids are used up.
    #[inline]
    pub(super) fn add(&mut self, parent: NodeId) -> Option<NodeId> {
        let id = NodeId(self.nodes.len().try_into().ok()?);
        self.nodes.push(Link::default());
        if parent == self.on_main_line && self.next(parent).is_none() {
            self.on_main_line = id;
        }
        self.insert(id, parent, self.next(parent));
        Some(id)
    }

    /// Uses up an id, as a node that has been removed does.
    #[cfg(feature = "serde")]
    pub(super) fn skip_id(&mut self) {
        self.nodes.push(Link::default());
    }

    /// Removes a node with all that follows it, and returns them. The start stays.
    pub(super) fn remove(&mut self, id: NodeId) -> Vec<NodeId> {
        let Some(parent) = self.detach(id) else {
            return Vec::new();
        };
        let (mut removed, mut visited) = (vec![id], 0);
        while let Some(&id) = removed.get(visited) {
            removed.extend(self.children(id));
            self.nodes[id.index()] = Link::default();
            visited += 1;
        }
        if !self.contains(self.on_main_line) {
            self.on_main_line = parent;
        }
        removed
    }

    /// Makes a move the main continuation of its parent.
    pub(crate) fn promote(&mut self, id: NodeId) -> Result<(), Limit> {
        let Some(displaced) = self.parent(id).and_then(|parent| self.next(parent)) else {
            return Ok(());
        };
        let is_last_fork = displaced == self.on_main_line;
        self.reorder([(id, Some(displaced))])?;
        if is_last_fork {
            self.on_main_line = id;
        }
        Ok(())
    }

    /// Lets the alternative after a move go before it.
    pub(super) fn demote(&mut self, id: NodeId) -> Result<(), Limit> {
        self.reorder(self.later(id).map(|later| (later, Some(id))))
    }

    /// Makes each move up to this one the main continuation of its parent.
    pub(super) fn make_main_line(&mut self, id: NodeId) -> Result<(), Limit> {
        let line = iter::successors(Some(id), |&id| self.parent(id));
        let changes = line.filter_map(|id| Some((id, self.next(self.parent(id)?))));
        self.reorder(Vec::from_iter(changes))
    }

    /// Puts each move before another of its alternatives, or else last. If a line would then nest
    /// too deep, nothing changes.
    pub(super) fn reorder(
        &mut self,
        changes: impl IntoIterator<Item = (NodeId, Option<NodeId>)>,
    ) -> Result<(), Limit> {
        let changes = changes.into_iter().filter(|&(id, later)| Some(id) != later);
        let undoing = Vec::from_iter(changes.map(|(id, later)| (id, self.place(id, later))));
        if self.is_too_deep() {
            for &(id, later) in undoing.iter().rev() {
                self.place(id, later);
            }
            return Err(Limit::Depth);
        }
        if !undoing.is_empty() {
            self.on_main_line = NodeId::START;
        }
        Ok(())
    }

    /// The next alternative to a move.
    fn later(&self, id: NodeId) -> Option<NodeId> {
        let later = self.nodes[id.index()].later;
        (self.next(self.parent(id)?) != Some(later)).then_some(later)
    }

    /// Puts a move before the alternative `later`, or else last. Returns the one that it stood before.
    fn place(&mut self, id: NodeId, later: Option<NodeId>) -> Option<NodeId> {
        let old = self.later(id);
        let parent = self.detach(id)?;
        let first = self.next(parent);
        self.insert(id, parent, later.or(first));
        if later == first {
            self.nodes[parent.index()].first = id;
        }
        old
    }

    /// Whether the change just made nests a line too deep. If so, the caller takes it back.
    pub(super) fn is_too_deep(&mut self) -> bool {
        if Limit::Depth.check(self.depth_bound).is_ok() {
            return false;
        }
        let mut depths = vec![0_u32; self.nodes.len()];
        for (index, link) in self.nodes.iter().enumerate() {
            if let Some(parent) = link.parent {
                let is_variation = self.nodes[parent.index()].first.index() != index;
                depths[index] = depths[parent.index()] + u32::from(is_variation);
            }
        }
        self.depth_bound = depths.into_iter().max().unwrap_or(0) as usize;
        self.measurements = self.measurements.wrapping_add(1);
        Limit::Depth.check(self.depth_bound).is_err()
    }

    /// Puts a node into the ring of its parent's children, before `later`.
    #[inline]
    fn insert(&mut self, id: NodeId, parent: NodeId, later: Option<NodeId>) {
        let fork = &mut self.nodes[parent.index()];
        fork.children += 1;
        if later.is_none() {
            fork.first = id;
        } else if fork.counted.replace(self.measurements) != Some(self.measurements) {
            self.depth_bound += 1;
        }
        let earlier = later.map_or(id, |later| self.nodes[later.index()].earlier);
        self.join(earlier, id);
        self.join(id, later.unwrap_or(id));
        self.nodes[id.index()].parent = Some(parent);
    }

    /// Takes a node out of its ring, and returns its parent.
    fn detach(&mut self, id: NodeId) -> Option<NodeId> {
        let Link { earlier, later, .. } = self.nodes[id.index()];
        let parent = self.parent(id)?;
        self.join(earlier, later);
        let fork = &mut self.nodes[parent.index()];
        fork.children -= 1;
        if fork.first == id {
            fork.first = later;
        }
        Some(parent)
    }

    #[inline]
    fn join(&mut self, earlier: NodeId, later: NodeId) {
        self.nodes[earlier.index()].later = later;
        self.nodes[later.index()].earlier = earlier;
    }
}
