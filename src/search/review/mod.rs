//! Reviewing a game by search.

mod marks;
mod words;

pub(crate) use marks::{Fault, Judge, annotate};

use marks::Finding;

use super::{Choice, Score, Search, Searchable};
use crate::{
    Language,
    pgn::{EditError, Record, Rules},
};

impl Search<'_> {
    /// Marks the mistakes in the main line of a chess game or a Morris record, and says how many
    /// there are.
    ///
    /// A mistake gets the NAG for `?!`, `?` or `??`, a comment, and a variation with a better move.
    /// The marks are estimates, and a comment before the first move says so. They replace those of an
    /// earlier review, and all else in the record is kept.
    ///
    /// The limits are for each position. The level plays no part.
    ///
    /// ```
    /// use plansza::{Language, chess::pgn::Game, search::Search};
    ///
    /// let mut game: Game = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0".parse()?;
    /// Search::default().with_nodes(10_000).review(&mut game, Language::English)?;
    /// assert!(game.to_string().contains("Nf6 $4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The record would pass a limit. It is then unchanged.
    pub fn review<G: Rules + Searchable>(
        &self,
        record: &mut Record<G>,
        language: Language,
    ) -> Result<usize, EditError<G>> {
        let (game, search) = (record.tree.rules.clone(), self.at_full_strength());
        let analyse = |positions: &[G::Position]| {
            // A record may go on past a draw, so only a lack of moves ends it.
            let position = &positions[positions.len() - 1];
            Ok(search.run(
                &game,
                position,
                positions,
                &game.legal_moves(position),
                None,
            ))
        };
        review_by(record, language, Judge::Search, analyse, |_, _| Ok(None))
    }
}

/// Marks each turn that loses much, by what `analyse` finds in the last of a game's positions.
///
/// `exactly` is asked first, as [`annotate`] asks. It answers where it knows the truth.
pub(crate) fn review_by<G: Rules, E: From<EditError<G>>>(
    record: &mut Record<G>,
    language: Language,
    judge: Judge,
    mut analyse: impl FnMut(&[G::Position]) -> Result<Option<Choice<G::Move>>, E>,
    exactly: impl Fn(&[G::Position], &[G::Move]) -> Result<Option<Finding<G::Move>>, E>,
) -> Result<usize, E> {
    let game = record.tree.rules.clone();
    // The chances of the player to move in `before`, once the game has come to `positions`.
    let chances_after =
        |before: &G::Position, positions: &[G::Position], choice: Option<&Choice<_>>| {
            let (mover, position) = (game.turn(before), &positions[positions.len() - 1]);
            match (game.outcome(position, positions), choice) {
                (Some(outcome), _) => 1000 * i32::from(outcome.score(mover)),
                (None, Some(choice)) if game.turn(position) == mover => chances(choice.score()),
                (None, choice) => choice.map_or(0, |choice| -chances(choice.score())),
            }
        };
    let mut next: Option<(usize, Option<Choice<G::Move>>)> = None;
    annotate(record, language, judge, |positions, turn| {
        if let Some(finding) = exactly(positions, turn)? {
            return Ok(finding);
        }
        let earlier = &positions[..positions.len() - turn.len()];
        let known = next.take().filter(|(length, _)| *length == earlier.len());
        let best = known.map_or_else(|| analyse(earlier), |(_, choice)| Ok(choice))?;
        let (_, reply) = next.insert((positions.len(), analyse(positions)?));
        let Some(best) = best.filter(|best| !best.turn().starts_with(turn)) else {
            return Ok(None);
        };
        let before = earlier[earlier.len() - 1];
        let played = chances_after(&before, positions, reply.as_ref());
        if fault(chances(best.score()) - played).is_none() {
            return Ok(None);
        }
        // The played move has been searched one turn deeper, so the better one is too.
        let (mut other, mut position) = (earlier.to_vec(), before);
        for &mv in best.turn() {
            game.play_unchecked(&mut position, mv);
            other.push(position);
        }
        let better = chances_after(&before, &other, analyse(&other)?.as_ref());
        let loss = better.min(chances(best.score())) - played;
        Ok(fault(loss).map(|fault| (fault, best.line)))
    })
}

/// From -1000 for a certain loss to 1000 for a certain win. A pawn more counts for less, the further
/// ahead the player is.
fn chances(score: Score) -> i32 {
    match score {
        Score::Estimate(score) => 1000 * score / (score.abs() + 300),
        Score::WinIn(_) => 1000,
        Score::LossIn(_) => -1000,
    }
}

/// From an even position, these losses are about one pawn, one and a half, and three.
fn fault(lost_chances: i32) -> Option<Fault> {
    match lost_chances {
        ..240 => None,
        240..340 => Some(Fault::Inaccuracy),
        340..500 => Some(Fault::Mistake),
        _ => Some(Fault::Blunder),
    }
}
