//! What makes a position impossible, alone or under some rules.

use super::{Extras, Position};
use crate::mlynek::{
    self, Color, PointSet, PositionError,
    morris::{FullBoard, Morris, PlacingMill},
};

impl Position {
    /// Joins parts that were read, and checks what holds under all rules.
    pub(crate) fn assemble(men: mlynek::Position, extras: Extras) -> Result<Self, PositionError> {
        let mut position = Self { men, extras };
        position.extras.ends_placing &= position.owed() > 0 && !position.has_men_in_hand();
        let marks_may_stand = position.is_placing() && !extras.marked.intersects(men.occupied());
        if !extras.marked.is_empty() && !marks_may_stand {
            return Err(PositionError::Marks);
        }
        for color in Color::ALL {
            let is_own = position.takes_own_men(color);
            let victims = position.on_board(if is_own { color } else { !color });
            let owed = position.captures_owed(color);
            if owed > victims.len() || (owed > 0 && position.owed() == 0) {
                return Err(PositionError::CapturesOwed { color });
            }
        }
        let mut steps = extras.last_mill_step.into_iter().flatten();
        if steps.any(|step| step.from().is_none() || step.from() == step.to()) {
            return Err(PositionError::EarlierMills);
        }
        Ok(position)
    }
}

impl Morris {
    /// Checks what [`Position::assemble`] could not.
    pub(crate) fn validate_position(&self, position: &Position) -> Result<(), PositionError> {
        self.validate_men(&position.men)?;
        let fits = |is_allowed, points: PointSet| {
            points.is_empty() || (is_allowed && (points - self.board().points()).is_empty())
        };
        if !fits(self.placing_mill() == PlacingMill::Marks, position.marked()) {
            return Err(PositionError::Marks);
        }
        for color in Color::ALL {
            let step = position.last_mill_step(color).into_iter();
            let ends = step.flat_map(|step| [step.from(), step.to()]).flatten();
            if !fits(self.no_going_back(), ends.collect())
                || !fits(self.mills_count_once(), position.earlier_mills(color))
            {
                return Err(PositionError::EarlierMills);
            }
        }
        self.validate_captures(position)
    }

    fn validate_captures(&self, position: &Position) -> Result<(), PositionError> {
        let (mover, has_placed) = (position.turn(), !position.is_placing());
        let counts_mills = self.placing_mill() == PlacingMill::CountedLater;
        // Own men are given up only for counted mills, and then no placement has taken.
        let mover_may_owe = if counts_mills {
            !position.extras.ends_placing && (has_placed || !position.takes_own_men(mover))
        } else {
            !position.takes_own_men(mover)
        };
        if !mover_may_owe {
            return Err(PositionError::CapturesOwed { color: mover });
        }
        // Only when the placing has ended does the second player wait for the first to take.
        let both_may_owe = (counts_mills || self.full_board() == FullBoard::EachTakes)
            && has_placed
            && mover == self.first()
            && position.takes_own_men(mover) == position.takes_own_men(!mover);
        if position.captures_owed(!mover) > 0 && !both_may_owe {
            return Err(PositionError::CapturesOwed { color: !mover });
        }
        if self.full_board_captures(position) != [0; 2] && position.owed() == 0 {
            return Err(PositionError::FullBoard);
        }
        Ok(())
    }
}
