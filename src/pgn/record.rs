//! A whole game in memory, and its passage to and from a referee.

use alloc::vec::Vec;

use super::{GameResult, NodeId, Rules, Tags, Tree};
use crate::{Outcome, Reason, RecordError, Referee};

#[derive(Clone)]
pub(crate) struct Record<G: Rules> {
    pub(crate) tags: Tags,
    pub(crate) tree: Tree<G>,
    pub(crate) result: GameResult,
}

impl<G: Rules> Record<G> {
    /// A game without moves, with the tags that its start needs.
    pub(crate) fn new(rules: G, start: G::Position) -> Self {
        let mut tags = Tags::default();
        for (name, value) in rules.start_tags(&start, &Tags::default()) {
            tags.push(name, &value).expect("three short tags fit");
        }
        Self {
            tags,
            tree: Tree::new(rules, start),
            result: GameResult::Unknown,
        }
    }

    pub(crate) fn set_result(&mut self, result: GameResult) {
        let tags = self.tags.with("Result", Some(result.as_str()));
        self.tags = tags.expect("the Result tag counts against no limit");
        self.result = result;
    }

    pub(crate) fn from_referee(referee: &Referee<G>) -> Self {
        let rules = referee.game();
        let mut record = Self::new(rules.clone(), *referee.start());
        let mut at = NodeId::START;
        for (&mv, &after) in referee.moves().iter().zip(&referee.positions()[1..]) {
            let added = record.tree.add(at, Some(mv), after);
            at = added.expect("a referee holds fewer moves than a record may");
        }
        if let Some(verdict) = referee.outcome() {
            record.set_result(GameResult::of(verdict.winner(), rules.white()));
            if verdict.reason() == Reason::Timeout {
                let added = record.tags.push("Termination", "time forfeit");
                added.expect("a new record has room for a tag");
            }
        }
        record
    }

    /// The moves of the main line, or the index of its first null move.
    pub(crate) fn main_moves(&self) -> Result<Vec<G::Move>, usize> {
        let line = self.tree.links.continuation(NodeId::START).enumerate();
        line.map(|(index, id)| self.tree[id].mv.ok_or(index))
            .collect()
    }

    /// A referee that has played `moves`, which are those of the main line.
    pub(crate) fn to_referee(
        &self,
        rules: G,
        moves: &[G::Move],
    ) -> Result<Referee<G>, RecordError<G::MoveError>> {
        let ending = match self.result {
            GameResult::WhiteWins => Some(Outcome::win(rules.white(), Reason::Recorded)),
            GameResult::BlackWins => Some(Outcome::win(!rules.white(), Reason::Recorded)),
            GameResult::Draw => Some(Outcome::draw(Reason::Recorded)),
            GameResult::Unknown => None,
        };
        let start = self.tree[NodeId::START].position;
        Referee::from_record(rules, start, moves.iter().copied(), ending)
    }
}
