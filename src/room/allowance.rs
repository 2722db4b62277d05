//! What a clock's settings give each player, turn by turn.

use core::time::Duration;

use super::{Stage, TimeControl};
use crate::Player;

/// All that decides the players' times, besides what happens in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Allowance {
    pub(super) controls: [TimeControl; 2],
    pub(super) is_increment_first: bool,
    /// How long each player's first turn may take, if it uses none of their time.
    pub(super) free_turn: Option<Duration>,
}

impl Allowance {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            controls: [control.clone(), control],
            is_increment_first: false,
            free_turn: None,
        }
    }

    /// The stage of a player who has finished so many turns.
    pub(super) fn stage(&self, player: Player, turns: usize) -> Stage {
        self.controls[player as usize].stage_after(turns).0
    }

    /// What a player has at the start.
    pub(super) fn first_time(&self, player: Player) -> Duration {
        let stage = self.stage(player, 0);
        let time = stage.time().unwrap_or_default();
        if self.is_increment_first || time.is_zero() {
            time + stage.increment()
        } else {
            time
        }
    }

    /// What a player has for the next turn, who has `left` at the end of their turn with this number.
    pub(super) fn next_time(&self, player: Player, turn: usize, left: Duration) -> Duration {
        let (next, begins) = self.controls[player as usize].stage_after(turn);
        let grant = next.time().unwrap_or_default();
        if next.is_per_move() {
            return grant;
        }
        let increment = match self.is_increment_first {
            _ if turn == 1 && self.free_turn.is_some() => Duration::ZERO,
            true => next.increment(),
            false => self.stage(player, turn - 1).increment(),
        };
        left + increment + if begins { grant } else { Duration::ZERO }
    }
}
