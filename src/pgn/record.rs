//! A whole game in memory, and its passage to and from a referee.

use alloc::vec::Vec;

use super::{
    GameResult, NodeId, Rules, Tags, Tree,
    marks::{FORFEIT, is_forfeit},
};
use crate::{Outcome, Reason, RecordError, Referee, Verdict, text::typography::is_space};

/// The `Termination` of a game that was lost on time.
const TIME_FORFEIT: &str = "time forfeit";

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
            tags.push(name, &value).expect("a few short tags fit");
        }
        Self {
            tags,
            tree: Tree::new(rules, start),
            result: GameResult::Unknown,
        }
    }

    pub(crate) fn set_result(&mut self, result: GameResult) {
        self.set_result_tag(result.as_str());
    }

    /// Sets the result and its tag from a text, and says whether that was a result.
    pub(crate) fn set_result_tag(&mut self, text: &str) -> bool {
        let (result, text) = match GameResult::from_text(text) {
            Some(result) => (result, result.as_str()),
            None if is_forfeit(text) => (GameResult::Unknown, FORFEIT),
            None => return false,
        };
        let tags = self.tags.with("Result", Some(text));
        self.tags = tags.expect("the Result tag counts against no limit");
        self.result = result;
        true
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
            if verdict.reason() == Reason::Timeout && !verdict.is_draw() {
                let added = record.tags.push("Termination", TIME_FORFEIT);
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
        let white = rules.white();
        let ending = |reason| match self.result {
            GameResult::WhiteWins => Some(Outcome::win(white, reason)),
            GameResult::BlackWins => Some(Outcome::win(!white, reason)),
            GameResult::Draw => Some(Outcome::draw(reason)),
            GameResult::Unknown => None,
        };
        let start = self.tree[NodeId::START].position;
        let replay = |reason| {
            Referee::from_record(rules.clone(), start, moves.iter().copied(), ending(reason))
        };
        let referee = replay(Reason::Recorded)?;
        let is_unexplained = referee.outcome().map(Verdict::reason) == Some(Reason::Recorded);
        if is_unexplained && self.says_time_out() {
            return replay(Reason::Timeout);
        }
        Ok(referee)
    }

    fn says_time_out(&self) -> bool {
        let termination = self.tags.get("Termination").unwrap_or_default();
        let words: Vec<_> = termination
            .split(is_space)
            .filter(|word| !word.is_empty())
            .collect();
        let termination = words.join(" ").to_lowercase();
        // The second is how chess.com puts it.
        termination == TIME_FORFEIT || termination.ends_with(" won on time")
    }
}
