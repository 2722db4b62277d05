//! Holding a game's results against each other, and against its board.

use alloc::string::ToString;
use std::io::Read;

use smallvec::SmallVec;

use super::{Error, ErrorKind, Finish, GameResult, Repair, Rules, Scanner};
use crate::pgn::result::Score;

impl<R, G: Rules> Scanner<R, G> {
    pub(crate) fn result(&self) -> GameResult {
        let stated = self.stated_scores().next();
        stated.map_or(GameResult::Unknown, |(_, score)| score.result())
    }

    /// The scores in the tags and then the one after the moves, each with its text.
    fn stated_scores(&self) -> impl Iterator<Item = (&str, Score)> {
        let texts = self.tags.results().chain(self.marker.as_deref());
        texts.filter_map(|text| Some((text, Score::read(text)?)))
    }
}

impl<R: Read, G: Rules> Scanner<R, G> {
    /// Checks the end of a game. `board` is its last position, if its moves were played.
    #[inline(never)]
    pub(crate) fn finish(
        &mut self,
        finish: Finish,
        board: Option<(&G, &G::Position)>,
    ) -> Result<(), Error<G>> {
        self.check_decoded()?;
        self.settle_result(board)?;
        let is_whole = match (finish, board) {
            (Finish::Whole, _) | (Finish::CutAtMate, None) => true,
            (Finish::Cut, None) => false,
            (_, Some((rules, last))) => (rules.outcome(last, &[])).is_some_and(|shown| {
                GameResult::of(shown.winner(), rules.white()) == self.result()
            }),
        };
        if !is_whole {
            return Err(self.fail(ErrorKind::Truncated));
        }
        Ok(())
    }

    /// Refuses results that contradict, and makes the tag say all that the rest do.
    fn settle_result(&mut self, board: Option<(&G, &G::Position)>) -> Result<(), Error<G>> {
        let stated: SmallVec<[_; 2]> = self.stated_scores().collect();
        let Some(&(first_text, first)) = stated.first() else {
            // A tag that does not decode may hold the only result.
            drop(stated);
            _ = self.tags.get("Result");
            return self.check_decoded();
        };
        let find = |is_wanted: &dyn Fn(Score) -> bool| {
            let &(text, score) = stated.iter().find(|(_, score)| is_wanted(*score))?;
            Some(score.spelling(text).to_string())
        };
        let against_board = board.and_then(|(rules, last)| {
            let outcome = rules.binding_outcome(last)?;
            let (shown, reason) = (
                GameResult::of(outcome.winner(), rules.white()),
                outcome.reason(),
            );
            let stated = find(&|score| score.result() != shown)?;
            let kind = ErrorKind::ResultNotOnBoard {
                stated,
                shown,
                reason,
            };
            Some((kind, Repair::BoardCounts, shown.to_string()))
        });
        let fault = against_board.or_else(|| {
            let other = find(&|score| score.halves != first.halves)?;
            let tag = first.spelling(first_text).to_string();
            Some((
                ErrorKind::TwoResults(tag.clone(), other),
                Repair::TagCounts,
                tag,
            ))
        });
        let mut new_tag = find(&|score| !score.is_standard());
        drop(stated);
        if let Some((kind, repair, result)) = fault {
            if !self.may_repair() {
                return Err(self.fail(kind));
            }
            self.note(kind, repair);
            new_tag = Some(result);
        }
        if let Some(text) = new_tag {
            let tags = self.tags.with("Result", Some(&text));
            self.tags = tags.expect("the Result tag counts against no limit");
        }
        Ok(())
    }
}
