//! Positions, moves, refusals and endings as text.

mod moves;
mod position;
#[cfg(feature = "serde")]
mod serial;
mod words;

use alloc::string::{String, ToString};

use super::{Board, Ending, IllegalMove, Mlynek, Move, Point, Position, PositionError};
use crate::{Language, Notation, Player, ReadMoveError};

/// Several times the longest position or move. Longer texts are refused unread.
const MAX_TEXT: usize = 512;

/// A point's name. Only a move or an error of other rules can hold a point that has none.
fn name(board: &Board, point: Point) -> &str {
    board.name(point).unwrap_or("?")
}

/// A position is written `.../.../.../....../.../.../... b 9 9 0 1`: the ranks from the top (`B`
/// dark, `W` light), the side to move, dark's and light's men in hand, the quiet plies and the move
/// number.
///
/// A move is written `d2`, `d2-d3`, `d2-d3xa1` or `d2xa1xg7`. It is read in either case, with stray
/// spaces, with any dash or none, with `×` or `:` for `x`, and with its captures in either order.
/// On a board of 24 points, PlayOK's numbers are read too: `10-1x23` is `a4-a7xd1`.
impl Notation for Mlynek {
    type PositionError = PositionError;

    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        let position = position::read(&self.board, text)?;
        self.admit(&position)?;
        Ok(position)
    }

    fn write_position(&self, position: &Position) -> String {
        position::write(&self.board, position)
    }

    fn read_move(
        &self,
        position: &Position,
        text: &str,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        let (step, taken) = moves::read(&self.board, text).ok_or(ReadMoveError::Unreadable)?;
        let mv = step.taking(taken.into_iter().flatten().collect());
        let mv = mv.ok_or(ReadMoveError::Unreadable)?;
        if let [Some(point), Some(second)] = taken
            && point == second
        {
            self.check_captures_so_far(position, mv)?;
            return Err(IllegalMove::TakenTwice { point }.into());
        }
        self.check_move(position, mv)?;
        Ok(mv)
    }

    fn write_move(&self, _: &Position, mv: Move) -> String {
        moves::write(&self.board, mv)
    }

    fn player_code(&self, player: Player) -> &'static str {
        self.color(player).code()
    }

    fn player_name(&self, player: Player, language: Language) -> String {
        words::color(self.color(player), language).to_string()
    }

    fn error_code(&self, error: &IllegalMove) -> &'static str {
        error.code()
    }

    fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
        match language {
            Language::English => words::refusal_in_english(self, *error),
            Language::Polish => words::refusal_in_polish(self, *error),
        }
    }

    fn reason_code(&self, reason: Ending) -> &'static str {
        reason.code()
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        match language {
            Language::English => reason.to_string(),
            Language::Polish => words::ending_in_polish(reason).to_string(),
        }
    }
}
