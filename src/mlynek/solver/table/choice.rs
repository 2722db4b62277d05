//! Choosing a best move, by the positions that the moves lead to.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::probe::{Probe, Rank};
use crate::mlynek::{
    Position,
    solver::{TableError, Value},
};

/// How far a winning move leaves the win. Always taking the nearest never repeats a position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    GameOver,
    /// A man was placed or taken, which cannot be undone. The loser has so many left.
    Advanced {
        men: usize,
    },
    Quiet(Rank),
}

impl Probe<'_> {
    /// The best of some moves, each given with the position in which the other side is to reply.
    pub(super) fn best<M: Copy>(
        &mut self,
        mut moves: Vec<(M, Position)>,
    ) -> Result<Option<M>, TableError> {
        moves.sort_by_key(|(_, child)| child.men(child.turn()));
        let children: Vec<_> = moves.iter().map(|&(_, child)| child).collect();
        if let Some((_, index)) = self.nearest_win(&children)? {
            return Ok(Some(moves[index].0));
        }
        for &(mv, child) in &moves {
            if !self.is_won(&child)? {
                return Ok(Some(mv));
            }
        }

        // All is lost: survive the reply, take a man, and keep the next capture furthest off.
        let mut best = None;
        for (mv, child) in moves {
            let replies = self.children(&child);
            let (distance, _) = self.nearest_win(&replies)?.ok_or(TableError::Damaged)?;
            let men = child.men(child.turn());
            let fight = (distance > Distance::GameOver, Reverse(men), distance);
            if best.is_none_or(|(best, _)| fight > best) {
                best = Some((fight, mv));
            }
        }
        Ok(best.map(|(_, mv)| mv))
    }

    /// The lost one of `children` that is nearest to the end. Captures must come first.
    fn nearest_win(
        &mut self,
        children: &[Position],
    ) -> Result<Option<(Distance, usize)>, TableError> {
        let is_over = |child| self.ending(child) == Some(Value::Loss);
        if let Some(index) = children.iter().position(is_over) {
            return Ok(Some((Distance::GameOver, index)));
        }
        let mut quiet = Vec::new();
        for (index, child) in children.iter().enumerate() {
            if !self.is_lost(child)? {
                continue;
            }
            if child.quiet_plies() == 0 {
                let men = child.men(child.turn());
                return Ok(Some((Distance::Advanced { men }, index)));
            }
            quiet.push((Distance::Quiet(self.rank(child)?), index));
        }
        Ok(quiet.into_iter().min())
    }
}
