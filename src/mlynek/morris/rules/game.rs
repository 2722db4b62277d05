//! Morris as a [`Game`].

use alloc::string::String;
use core::ops::ControlFlow::{self, Break, Continue};

use crate::{
    Budget, ForeignPosition, Game, Keyed, MoveList, Notation, Outcome, Player,
    game::past,
    mlynek::{
        Ending, IllegalMove,
        morris::{Morris, Move, Position, movegen, moves::Action},
    },
};

impl Game for Morris {
    type Position = Position;
    type Move = Move;
    type MoveError = IllegalMove;
    type Reason = Ending;

    #[inline]
    fn start(&self) -> Position {
        self.base.start().into()
    }

    #[inline]
    fn turn(&self, position: &Position) -> Player {
        self.player(position.turn())
    }

    #[inline]
    fn generate(&self, position: &Position, moves: &mut MoveList<Move>) {
        movegen::fill(self, position, moves);
    }

    #[inline]
    fn check(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        self.check_move(position, mv)
    }

    #[inline]
    fn play_unchecked(&self, position: &mut Position, mv: Move) {
        self.advance(position, mv);
    }

    #[inline]
    fn outcome(&self, position: &Position, past: &[Position]) -> Option<Outcome<Ending>> {
        self.judge(position, || self.occurrences(position, past))
    }

    /// Whoever places the last man may also have the next turn: to slide first, or to take for a
    /// full board or for counted mills.
    #[inline]
    fn ends_turn(&self, position: &Position, mv: Move) -> bool {
        self.advance(&mut { *position }, mv)
    }

    #[inline]
    fn count_moves(&self, position: &Position) -> usize {
        movegen::count(self, position)
    }

    #[inline]
    fn has_moves(&self, position: &Position) -> bool {
        self.visit_moves(position, |_| Break(())).is_break()
    }

    #[inline]
    fn for_each_child<B>(
        &self,
        position: &Position,
        mut visit: impl FnMut(Move, &Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_moves(position, |mv| {
            let mut child = *position;
            self.advance(&mut child, mv);
            visit(mv, &child)?;
            Continue(())
        })
    }

    #[inline]
    fn same_position(&self, a: &Position, b: &Position) -> bool {
        a.repeats(b)
    }

    #[inline]
    fn occurrences(&self, position: &Position, past: &[Position]) -> usize {
        // Only quiet plies lead back, and each of those but a last one passes the turn.
        if position.owed() != 0 {
            return 1;
        }
        past::occurrences(position.men.recent(past), |earlier| {
            earlier.repeats(position)
        })
    }

    #[inline]
    fn outcome_given(
        &self,
        position: &Position,
        _: &[Position],
        occurrences: usize,
    ) -> Option<Outcome<Ending>> {
        self.judge(position, || occurrences)
    }

    #[inline]
    fn repetition_key(&self, position: &Position) -> Option<u64> {
        Some(position.key())
    }

    /// A placement or a capture.
    #[inline]
    fn is_irreversible(&self, _: &Position, mv: Move) -> bool {
        match mv.action() {
            Action::Go(step) => step.from().is_none(),
            Action::Take(_) => true,
            Action::Pass => false,
        }
    }

    /// Says `false` only where no move is left and `player` has not won.
    fn can_win(&self, position: &Position, player: Player, _: Budget) -> bool {
        let outcome = self.outcome_without_moves(position);
        outcome.is_none_or(|outcome| outcome.winner() == Some(player))
    }

    fn describe_move(&self, mv: Move) -> String {
        self.write_move(&self.start(), mv)
    }

    /// The cause of a refusal is a [`PositionError`](crate::mlynek::morris::PositionError).
    fn validate(&self, position: &Position) -> Result<(), ForeignPosition> {
        self.admit(position).map_err(ForeignPosition::new)
    }
}

/// A position that is also one of [`Mlynek`](crate::Mlynek) has the same key in both games.
impl Keyed for Morris {
    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }
}
