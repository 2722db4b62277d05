//! Positions, moves, refusals and endings as text.

pub(crate) mod moves;
pub(crate) mod position;

use alloc::{format, string::String};

use crate::{
    Game, Language, Notation, Player, ReadMoveError,
    mlynek::{
        Board, Ending, IllegalMove, Mlynek, Move, Point, PointSet, Position, PositionError, words,
    },
};

/// Several times the longest position or move. Longer texts are refused unread.
const MAX_TEXT: usize = 512;

/// A point's name. Only a move or an error of other rules can hold a point that has none.
pub(crate) fn name(board: &Board, point: Point) -> &str {
    board.name(point).unwrap_or("?")
}

/// The methods of [`Notation`] that are the same in both mill games.
macro_rules! shared_words {
    () => {
        fn player_code(&self, player: Player) -> &'static str {
            self.color(player).code()
        }

        fn player_name(&self, player: Player, language: Language) -> String {
            words::of(language).colors[self.color(player).index()].into()
        }

        fn error_code(&self, error: &IllegalMove) -> &'static str {
            error.code()
        }

        fn explain_error(&self, error: &IllegalMove, language: Language) -> String {
            (words::of(language).refusal)(self.board(), *error)
        }

        fn explain_position_error(&self, error: &PositionError, language: Language) -> String {
            (words::of(language).position_error)(*error)
        }

        fn reason_code(&self, reason: Ending) -> &'static str {
            reason.code()
        }
    };
}
pub(crate) use shared_words;

/// A position is written `.../.../.../....../.../.../... b 9 9 0 1`: the ranks from the top (`B`
/// dark, `W` light), the side to move, dark's and light's men in hand, the quiet plies and the move
/// number.
///
/// A move is written `d2`, `d2-d3`, `d2-d3xa1` or `d2xa1xg7`. It is read in either case, with stray
/// spaces, with any dash or none, with `×` or `:` for `x`, and with its captures in either order.
/// Its number and marks, as in `1. d2!`, are skipped.
/// On a board of 24 points, PlayOK's numbers are read too: `10-1x23` is `a4-a7xd1`.
impl Notation for Mlynek {
    type PositionError = PositionError;

    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        let position = position::read(&self.board, text)?;
        self.validate_men(&position)?;
        Ok(position)
    }

    fn write_position(&self, position: &Position) -> String {
        position::write(&self.board, position, PointSet::EMPTY)
    }

    fn read_move(
        &self,
        position: &Position,
        text: &str,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        let (step, taken) = self.read_parts(text).ok_or(ReadMoveError::Unreadable)?;
        let Some(step) = step else {
            return Err(IllegalMove::CaptureAlone { point: taken[0] }.into());
        };
        let mv = step.taking(taken.iter().copied().collect());
        let mv = mv.ok_or(ReadMoveError::Unreadable)?;
        if let [point, second] = taken[..]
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

    shared_words!();

    /// Half a turn, such as `g1` or `xb2`, gets a legal whole one as an example.
    fn explain_typed_error(
        &self,
        position: &Position,
        text: &str,
        error: &IllegalMove,
        language: Language,
    ) -> String {
        let sentence = self.explain_error(error, language);
        let is_half = matches!(
            error,
            IllegalMove::MustTake { .. } | IllegalMove::CaptureAlone { .. }
        );
        match is_half.then(|| self.complete(position, text)).flatten() {
            Some(turn) => format!("{sentence} {} {turn}.", words::of(language).turn_hint),
            None => sentence,
        }
    }

    fn explain_reason(&self, reason: Ending, language: Language) -> String {
        (words::of(language).ending)(reason, self.repetition_limit())
    }
}

impl Mlynek {
    /// The step and the captures, at most two, that a text names.
    fn read_parts(&self, text: &str) -> Option<(Option<Move>, moves::Captures)> {
        moves::read(&self.board, moves::bare(text)?).filter(|(_, taken)| taken.len() <= 2)
    }

    /// The text of a legal turn that does all that `text` names.
    fn complete(&self, position: &Position, text: &str) -> Option<String> {
        let (step, taken) = self.read_parts(text)?;
        let fits = |mv: &Move| {
            step.is_none_or(|step| step == mv.without_captures())
                && taken.iter().all(|&man| mv.captures().contains(man))
        };
        let turns = self.legal_moves(position).into_iter().filter(fits);
        turns.map(|mv| moves::write(&self.board, mv)).min()
    }
}
