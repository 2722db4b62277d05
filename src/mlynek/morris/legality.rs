//! Checking one step.

use super::{Blocked, Morris, Move, Position, moves::Action};
use crate::{
    Game,
    mlynek::{self, IllegalMove, Point},
};

impl Morris {
    #[inline(always)]
    pub(super) fn check_move(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        if self.is_decided(position) {
            return Err(IllegalMove::TooFewMen);
        }
        match (mv.action(), position.captures_owed(position.turn())) {
            (Action::Take(point), _) => self.check_capture(position, point),
            (_, owed @ 1..) if position.owed() < 0 => Err(IllegalMove::MustGiveUp { owed }),
            (_, owed @ 1..) => Err(IllegalMove::CaptureOwed { owed }),
            (Action::Go(step), _) => self.check_local_step(position, step),
            (Action::Pass, _) if self.blocked() == Blocked::Passes && self.must_pass(position) => {
                Ok(())
            }
            (Action::Pass, _) => Err(IllegalMove::CannotPass),
        }
    }

    /// Checks steps that follow one another.
    pub(super) fn check_steps(
        &self,
        position: &Position,
        steps: &[Move],
    ) -> Result<(), IllegalMove> {
        let mut position = *position;
        steps
            .iter()
            .try_for_each(|&mv| self.play(&mut position, mv))
    }

    #[inline(always)]
    fn check_local_step(&self, position: &Position, step: mlynek::Move) -> Result<(), IllegalMove> {
        self.check_step(&position.men, step)?;
        let to = step.to();
        match step.from() {
            _ if position.marked().contains(to) => Err(IllegalMove::PointMarked { point: to }),
            Some(from) if self.barred_return(position) == Some(Move::going(step)) => {
                Err(IllegalMove::NoGoingBack { from, to })
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn check_capture(&self, position: &Position, point: Point) -> Result<(), IllegalMove> {
        if self.takeable(position).contains(point) {
            return Ok(());
        }
        let owed = position.captures_owed(position.turn());
        Err(match position.color_at(point) {
            _ if !self.board().points().contains(point) => IllegalMove::NoSuchPoint { point },
            _ if owed == 0 => IllegalMove::NoCaptureOwed { point },
            None => IllegalMove::NothingToTake { point },
            Some(color) if color == position.turn() => IllegalMove::TakesOwnMan { point },
            Some(_) if position.owed() < 0 => IllegalMove::MustGiveUp { owed },
            Some(_) => IllegalMove::SafeInMill { point },
        })
    }
}
