//! Can this player still win?

use alloc::{
    collections::{BTreeMap, BinaryHeap},
    vec,
};
use core::cmp::Reverse;

use super::{Morris, Position};
use crate::{Budget, Game, Player, mlynek::Color};

/// With this many positions kept, the search stays under 256 MiB.
const MOST_POSITIONS: usize = 1 << 20;

impl Morris {
    /// A best-first walk over the positions that can be reached, which says `false` only when it
    /// has seen them all. A line stops at every ending but repetition, which needs the past.
    pub(super) fn might_win(&self, root: &Position, player: Player, budget: Budget) -> bool {
        if let Some(outcome) = self.outcome(root, &[]) {
            return outcome.winner() == Some(player);
        }
        // Where the player has taken most and lost least, a win is likely to be near.
        let us = self.color(player);
        let priority = |position: &Position| {
            let owed = |color: Color| position.captures_owed(!color);
            let left = |color| position.men(color).saturating_sub(owed(color));
            (left(us) as u8, Reverse(left(!us) as u8))
        };
        let mut positions_left = budget.positions();
        let (mut found, mut by_key) = (vec![*root], BTreeMap::from([(root.key(), 0)]));
        let mut frontier = BinaryHeap::from([(priority(root), 0)]);
        while let Some((_, index)) = frontier.pop() {
            let position = found[index];
            for mv in self.legal_moves(&position) {
                if positions_left == 0 || found.len() == MOST_POSITIONS {
                    return true;
                }
                positions_left -= 1;
                let mut child = position;
                self.advance(&mut child, mv);
                if let Some(outcome) = self.outcome(&child, &[]) {
                    if outcome.winner() == Some(player) {
                        return true;
                    }
                    continue;
                }
                // A known position is worth another visit if it is now further from a move limit.
                let has_limit = self.quiet_limit().or(self.endgame_limit()).is_some();
                let latest = by_key.entry(child.key()).or_insert(found.len());
                if !found.get(*latest).is_some_and(|known| {
                    known.repeats(&child)
                        && (!has_limit || known.quiet_plies() <= child.quiet_plies())
                }) {
                    *latest = found.len();
                    frontier.push((priority(&child), found.len()));
                    found.push(child);
                }
            }
        }
        false
    }
}
