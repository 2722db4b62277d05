//! What makes a position impossible, alone or under some rules.

use super::{Extras, Position};
use crate::mlynek::{
    self, Color, PointSet,
    morris::{FullBoard, Morris, PlacingMill},
};

/// Why a text is not a position, or a position has no text in Sanmill's form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The men, the hands, the side to move or the counters are at fault.
    #[error(transparent)]
    Men(#[from] mlynek::PositionError),
    /// A field cannot be read, or repeats an earlier one.
    #[error("field {field} of the position cannot be read")]
    Field {
        /// Which, counted from 1.
        field: usize,
    },
    /// Points are marked that cannot be.
    #[error("only empty points can be marked, while placing, and under rules that mark")]
    Marks,
    /// A side owes captures that it cannot owe.
    #[error("{color} cannot owe those captures in this position")]
    CapturesOwed {
        /// Which side.
        color: Color,
    },
    /// The board is full and nothing is owed, though the rules then have a man taken.
    #[error("the board is full, so under these rules a capture must be owed")]
    FullBoard,
    /// The position remembers something of earlier mills that the rules do not.
    #[error("these rules do not remember such earlier mills")]
    EarlierMills,
    /// Sanmill's text describes three squares, which this board is not.
    #[error("Sanmill's text is for the boards of nine and twelve men only")]
    SanmillBoard,
    /// Sanmill's text has too few fields, or too many.
    #[error("a position of Sanmill has 12 or 17 fields, not {found}")]
    SanmillFieldCount {
        /// The number of fields, without the words at the end.
        found: usize,
    },
    /// Sanmill's text counts other men on the board than it shows.
    #[error("{color} is said to have {stated} men on the board, but has {found}")]
    SanmillMenCount {
        /// Which side.
        color: Color,
        /// The number in the text.
        stated: usize,
        /// The number on its board.
        found: usize,
    },
}

impl Position {
    /// Joins parts that were read, and checks what holds under all rules.
    pub(in crate::mlynek::morris) fn assemble(
        men: mlynek::Position,
        extras: Extras,
    ) -> Result<Self, PositionError> {
        let mut position = Self { men, extras };
        position.extras.ends_placing &= position.owed() > 0 && !position.has_men_in_hand();
        let marks_may_stand = position.is_placing() && !extras.marked.intersects(men.occupied());
        if !extras.marked.is_empty() && !marks_may_stand {
            return Err(PositionError::Marks);
        }
        for color in Color::ALL {
            let is_own = position.takes_own_men(color);
            let victims = position.on_board(if is_own { color } else { !color });
            let most = if position.owed() == 0 {
                0
            } else {
                victims.len()
            };
            if position.captures_owed(color) > most {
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
    pub(in crate::mlynek::morris) fn admit(
        &self,
        position: &Position,
    ) -> Result<(), PositionError> {
        self.base.admit(&position.men)?;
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
        self.admit_captures(position)
    }

    fn admit_captures(&self, position: &Position) -> Result<(), PositionError> {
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
