//! The moves of a game, in one flat list, so that nothing recurses however deep they nest.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::ops::Index;

use smallvec::SmallVec;

use super::NodeId;
use crate::chess::{
    Position,
    pgn::{Limit, Nag, Ply, limit::NOTE_COST},
};

#[derive(Clone)]
pub(super) struct Tree {
    /// A removed node keeps its slot, so that no other takes its id.
    slots: Vec<Slot>,
    moves: usize,
    note_bytes: usize,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub(super) position: Position,
    /// The node before, and the move from there. The start and removed nodes have none.
    pub(super) origin: Option<(NodeId, Ply)>,
    /// The main continuation first.
    pub(super) children: SmallVec<[NodeId; 4]>,
    /// How many variations are open when the move is written.
    depth: u32,
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Default)]
pub(super) struct Notes {
    pub(super) before: Vec<String>,
    pub(super) nags: Vec<Nag>,
    pub(super) after: Vec<String>,
}

impl Notes {
    fn cost(&self) -> usize {
        let comments = self.before.iter().chain(&self.after);
        NOTE_COST * self.nags.len() + comments.map(|text| NOTE_COST + text.len()).sum::<usize>()
    }
}

impl Slot {
    pub(super) fn notes(&self) -> &Notes {
        static NONE: Notes = Notes {
            before: Vec::new(),
            nags: Vec::new(),
            after: Vec::new(),
        };
        self.notes.as_deref().unwrap_or(&NONE)
    }
}

impl Tree {
    pub(super) fn new(start: Position) -> Self {
        let start = Slot {
            position: start,
            origin: None,
            children: SmallVec::new(),
            depth: 0,
            notes: None,
        };
        Self {
            slots: vec![start],
            moves: 0,
            note_bytes: 0,
        }
    }

    pub(super) fn contains(&self, id: NodeId) -> bool {
        let slot = self.slots.get(id.index());
        id == NodeId::START || slot.is_some_and(|slot| slot.origin.is_some())
    }

    pub(super) fn parent(&self, id: NodeId) -> Option<NodeId> {
        self[id].origin.map(|(parent, _)| parent)
    }

    fn slot_mut(&mut self, id: NodeId) -> &mut Slot {
        &mut self.slots[id.index()]
    }

    /// Adds a legal ply as the last continuation of `parent`.
    pub(super) fn add(
        &mut self,
        parent: NodeId,
        ply: Ply,
        after: Position,
    ) -> Result<NodeId, Limit> {
        let depth = self[parent].depth + u32::from(!self[parent].children.is_empty());
        Limit::Depth.check(depth as usize)?;
        Limit::Moves.check(self.moves + 1)?;
        let id = NodeId::from_index(self.slots.len()).ok_or(Limit::Moves)?;
        self.moves += 1;
        self.slot_mut(parent).children.push(id);
        self.slots.push(Slot {
            position: after,
            origin: Some((parent, ply)),
            children: SmallVec::new(),
            depth,
            notes: None,
        });
        Ok(id)
    }

    /// The notes of a node, with room for one more of this length.
    pub(super) fn notes_for(&mut self, id: NodeId, length: usize) -> Result<&mut Notes, Limit> {
        Limit::Comment.check(length)?;
        Limit::Notes.check(self.note_bytes + NOTE_COST + length)?;
        self.note_bytes += NOTE_COST + length;
        Ok(self.slot_mut(id).notes.get_or_insert_default())
    }

    pub(super) fn clear_notes(&mut self, id: NodeId, clear: impl FnOnce(&mut Notes)) {
        if let Some(notes) = &mut self.slots[id.index()].notes {
            self.note_bytes -= notes.cost();
            clear(notes);
            self.note_bytes += notes.cost();
        }
    }

    /// Removes a move and all that follows it.
    pub(super) fn remove(&mut self, id: NodeId, parent: NodeId) {
        let was_main = self[parent].children[0] == id;
        self.slot_mut(parent).children.retain(|child| *child != id);
        for id in self.subtree(id) {
            self.clear_notes(id, |notes| *notes = Notes::default());
            let slot = self.slot_mut(id);
            (slot.origin, slot.notes, slot.children) = (None, None, SmallVec::new());
            self.moves -= 1;
        }
        if was_main && let Some(&heir) = self[parent].children.first() {
            self.raise(heir);
        }
    }

    /// Makes a move the main continuation of its parent.
    pub(super) fn promote(&mut self, id: NodeId, parent: NodeId) -> Result<(), Limit> {
        let children = &self[parent].children;
        let Some(place @ 1..) = children.iter().position(|&child| child == id) else {
            return Ok(());
        };
        let demoted = self.subtree(children[0]);
        for &id in &demoted {
            Limit::Depth.check(self[id].depth as usize + 1)?;
        }
        for id in demoted {
            self.slot_mut(id).depth += 1;
        }
        self.raise(id);
        self.slot_mut(parent).children[..=place].rotate_right(1);
        Ok(())
    }

    fn raise(&mut self, id: NodeId) {
        for id in self.subtree(id) {
            self.slot_mut(id).depth -= 1;
        }
    }

    fn subtree(&self, id: NodeId) -> Vec<NodeId> {
        let (mut ids, mut visited) = (vec![id], 0);
        while let Some(&id) = ids.get(visited) {
            ids.extend_from_slice(&self[id].children);
            visited += 1;
        }
        ids
    }
}

impl Index<NodeId> for Tree {
    type Output = Slot;

    #[inline]
    fn index(&self, id: NodeId) -> &Slot {
        &self.slots[id.index()]
    }
}

/// A comment as it can be written and read back: one space between words, and no `}`.
pub(super) fn clean_comment(text: &str) -> String {
    let is_gap = |symbol: char| symbol == ' ' || crate::chess::pgn::tags::breaks_line(symbol);
    let mut cleaned = String::with_capacity(text.len());
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        if !cleaned.is_empty() {
            cleaned.push(' ');
        }
        cleaned.push_str(word);
    }
    if cleaned.contains('}') {
        cleaned = cleaned.replace('}', ")");
    }
    cleaned
}
