//! Reviewing a game by an engine.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;
use std::collections::HashMap;

use super::{Advantage, Analysis, Engine, EngineError, Limit};
use crate::{
    Language,
    chess::{
        Move, Position,
        pgn::{Eval, Game},
    },
    search::{
        Choice, Score,
        review::{Judge, review_by},
    },
};

impl Engine {
    /// As [`Search::review`](crate::search::Search::review), by this engine. Each move of the main line
    /// also gets its `%eval`. The limit is for each position.
    ///
    /// # Errors
    ///
    /// The engine fails or gives no score, or the game would pass a limit. It is then unchanged.
    pub fn review(
        &mut self,
        game: &mut Game,
        limit: &Limit<'_>,
        language: Language,
    ) -> Result<usize, EngineError> {
        self.new_game()?;
        let (mut reviewed, mut evals) = (game.clone(), HashMap::new());
        let analyse = |positions: &[Position]| {
            let (start, moves) = since_null_move(positions);
            let Some(Analysis { best_move, lines }) =
                self.think(&start, &moves, limit, &mut |_| ControlFlow::Continue(()))?
            else {
                return Ok(None);
            };
            let (position, info) = (
                positions[positions.len() - 1],
                lines.into_iter().next().ok_or(EngineError::NoScore)?,
            );
            evals.insert((positions.len(), position), Eval::from(info.score));
            let plies = |moves: u32| moves.saturating_mul(2).min(u8::MAX.into()) as u8;
            let score = match info.score.seen_by(position.turn()) {
                Advantage::Centipawns(lead) => Score::Estimate(lead.clamp(-30_000, 30_000)),
                Advantage::MatesIn(moves) => Score::WinIn(plies(moves).saturating_sub(1)),
                Advantage::MatedIn(moves) => Score::LossIn(plies(moves)),
            };
            let line = Some(info.line).filter(|line| line.first() == Some(&best_move));
            Ok::<_, EngineError>(Some(Choice::new(
                line.unwrap_or_else(|| vec![best_move]),
                score,
            )))
        };
        let faults = review_by(&mut reviewed, language, Judge::Engine, analyse, |_, _| {
            Ok(None)
        })?;
        for (length, node) in (2..).zip(game.main_line()) {
            if let Some(&eval) = evals.get(&(length, *node.position())) {
                reviewed.cursor(node.id()).set_eval(Some(eval))?;
            }
        }
        *game = reviewed;
        Ok(faults)
    }
}

/// The game up to the last of these positions, from its start or from after its last null move.
fn since_null_move(positions: &[Position]) -> (Position, Vec<Move>) {
    let step = |pair: &[Position]| {
        pair[0]
            .legal_moves()
            .into_iter()
            .find(|&mv| pair[0].after(mv) == pair[1])
    };
    let mut moves = Vec::from_iter(positions.windows(2).rev().map_while(step));
    moves.reverse();
    (positions[positions.len() - 1 - moves.len()], moves)
}
