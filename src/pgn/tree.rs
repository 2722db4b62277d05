//! The moves of a game, in one flat list, so that nothing recurses however deep they nest.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::ops::Index;

use super::{Limit, Nag, Rules, links::Links};

/// What a comment or a NAG costs against [`Limit::Notes`], besides its text.
pub(super) const NOTE_COST: usize = 16;

/// Names a node of one game and of its clones, for as long as the node is there.
///
/// It converts to and from a number, which stays the same when the game is saved with serde. The
/// default is [`START`](Self::START).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(transparent)
)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The node before the first move, in every game.
    pub const START: Self = Self(0);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<u32> for NodeId {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<NodeId> for u32 {
    fn from(id: NodeId) -> Self {
        id.0
    }
}

#[derive(Clone)]
pub(crate) struct Tree<G: Rules> {
    pub(crate) rules: G,
    pub(crate) links: Links,
    /// A removed node keeps its slot, so that no other takes its id.
    pub(super) slots: Vec<Slot<G>>,
    moves: usize,
    note_bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Slot<G: Rules> {
    pub(crate) position: G::Position,
    /// The move that leads here. The start and a null move have none.
    pub(crate) mv: Option<G::Move>,
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Default)]
pub(crate) struct Notes {
    pub(crate) before: Vec<String>,
    pub(crate) nags: Vec<Nag>,
    pub(crate) after: Vec<String>,
}

impl Notes {
    fn cost(&self) -> usize {
        NOTE_COST * self.nags.len() + cost(&self.before) + cost(&self.after)
    }
}

fn cost(comments: &[String]) -> usize {
    comments.iter().map(|text| NOTE_COST + text.len()).sum()
}

impl<G: Rules> Slot<G> {
    pub(crate) fn notes(&self) -> &Notes {
        static NONE: Notes = Notes {
            before: Vec::new(),
            nags: Vec::new(),
            after: Vec::new(),
        };
        self.notes.as_deref().unwrap_or(&NONE)
    }
}

impl<G: Rules> Tree<G> {
    pub(super) fn new(rules: G, start: G::Position) -> Self {
        Self {
            rules,
            links: Links::new(),
            slots: vec![Slot {
                position: start,
                mv: None,
                notes: None,
            }],
            moves: 0,
            note_bytes: 0,
        }
    }

    pub(crate) fn has_room(&self, moves: usize) -> Result<(), Limit> {
        Limit::Moves.check(self.moves + moves)
    }

    /// Adds a legal move as the last continuation of `parent`. The caller knows how deep that is.
    pub(super) fn add(
        &mut self,
        parent: NodeId,
        mv: Option<G::Move>,
        after: G::Position,
    ) -> Result<NodeId, Limit> {
        self.has_room(1)?;
        let id = self.links.add(parent).ok_or(Limit::Moves)?;
        self.moves += 1;
        self.slots.push(Slot {
            position: after,
            mv,
            notes: None,
        });
        Ok(id)
    }

    /// Uses up an id, as a node that has been removed does.
    #[cfg(feature = "serde")]
    pub(super) fn skip_id(&mut self) {
        self.links.skip_id();
        let (position, mv, notes) = (self.slots[0].position, None, None);
        self.slots.push(Slot {
            position,
            mv,
            notes,
        });
    }

    /// The continuation of `parent` by a legal move, which is added unless it is there.
    pub(crate) fn follow(
        &mut self,
        parent: NodeId,
        mv: Option<G::Move>,
        after: G::Position,
    ) -> Result<NodeId, Limit> {
        let known = self.links.children(parent).find(|&id| self[id].mv == mv);
        known.map_or_else(|| self.branch(parent, mv, after), Ok)
    }

    /// [`add`](Self::add), for a caller that does not know how deep the move would be.
    pub(super) fn branch(
        &mut self,
        parent: NodeId,
        mv: Option<G::Move>,
        after: G::Position,
    ) -> Result<NodeId, Limit> {
        let id = self.add(parent, mv, after)?;
        let is_variation = self.links.next(parent) != Some(id);
        if is_variation && self.links.is_too_deep() {
            self.remove(id);
            return Err(Limit::Depth);
        }
        Ok(id)
    }

    /// Whether a move is a capture by the player who made the move before it.
    pub(super) fn continues_turn(&self, id: NodeId) -> bool {
        let mover = |id| Some(self.rules.turn(&self[self.links.parent(id)?].position));
        self[id].mv.is_some_and(G::is_capture_step)
            && self.links.parent(id).and_then(mover) == mover(id)
    }

    /// Replaces the comments after a move.
    pub(crate) fn set_comments(&mut self, id: NodeId, comments: Vec<String>) -> Result<(), Limit> {
        Limit::Comment.check(comments.iter().map(String::len).max().unwrap_or(0))?;
        let note_bytes = self.note_bytes - cost(&self[id].notes().after) + cost(&comments);
        Limit::Notes.check(note_bytes)?;
        self.note_bytes = note_bytes;
        self.slots[id.index()].notes.get_or_insert_default().after = comments;
        Ok(())
    }

    /// The notes of a node, with room for one more of this length.
    pub(crate) fn notes_for(&mut self, id: NodeId, length: usize) -> Result<&mut Notes, Limit> {
        Limit::Comment.check(length)?;
        Limit::Notes.check(self.note_bytes + NOTE_COST + length)?;
        self.note_bytes += NOTE_COST + length;
        Ok(self.slots[id.index()].notes.get_or_insert_default())
    }

    pub(crate) fn clear_notes(&mut self, id: NodeId, clear: impl FnOnce(&mut Notes)) {
        if let Some(notes) = &mut self.slots[id.index()].notes {
            self.note_bytes -= notes.cost();
            clear(notes);
            self.note_bytes += notes.cost();
        }
    }

    /// Removes a move and all that follows it.
    pub(crate) fn remove(&mut self, id: NodeId) {
        for id in self.links.remove(id) {
            let notes = self.slots[id.index()].notes.take();
            self.note_bytes -= notes.map_or(0, |notes| notes.cost());
            self.moves -= 1;
        }
    }
}

impl<G: Rules> Index<NodeId> for Tree<G> {
    type Output = Slot<G>;

    #[inline]
    fn index(&self, id: NodeId) -> &Slot<G> {
        &self.slots[id.index()]
    }
}
