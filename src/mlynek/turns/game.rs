//! Młynek as a [`Game`].

use alloc::string::String;
use core::ops::ControlFlow;

use super::movegen;
use crate::{
    Budget, ForeignPosition, Game, Keyed, Morris, MoveList, Notation, Outcome, Player,
    game::perft::expand,
    mlynek::{Ending, IllegalMove, Mlynek, Move, Position},
};

/// The methods of [`Game`] that are the same for whole turns and for single steps.
macro_rules! shared_methods {
    () => {
        #[inline]
        fn turn(&self, position: &Position) -> Player {
            self.player(position.turn())
        }

        #[inline]
        fn outcome(&self, position: &Position, past: &[Position]) -> Option<Outcome<Ending>> {
            self.judge(position, past, |own| own)
        }

        #[inline]
        fn same_position(&self, a: &Position, b: &Position) -> bool {
            a.repeats(b)
        }

        #[inline]
        fn occurrences(&self, position: &Position, past: &[Position]) -> usize {
            self.cycles(position, past, |own| own).count() + 1
        }

        #[inline]
        fn repetition_rule(&self, position: &Position) -> Option<(u64, usize)> {
            Some((position.key(), self.repetition_limit()? as usize))
        }

        fn describe_move(&self, mv: Move) -> String {
            self.write_move(&self.start(), mv)
        }
    };
}
pub(crate) use shared_methods;

impl Game for Mlynek {
    type Position = Position;
    type Move = Move;
    type MoveError = IllegalMove;
    type Reason = Ending;

    shared_methods!();

    #[inline]
    fn start(&self) -> Position {
        Position::start(self.first(), self.settings.men)
    }

    #[inline]
    fn generate(&self, position: &Position, moves: &mut MoveList<Move>) {
        movegen::list(self.board.tables(), &self.settings, *position, moves);
    }

    #[inline]
    fn check(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        self.check_move(position, mv)
    }

    #[inline]
    fn play_unchecked(&self, position: &mut Position, mv: Move) {
        *position = position.after(mv, self.first());
    }

    /// A placement or a capture.
    #[inline]
    fn is_irreversible(&self, _: &Position, mv: Move) -> bool {
        mv.from().is_none() || mv.is_capture()
    }

    #[inline]
    fn count_moves(&self, position: &Position) -> usize {
        movegen::count(self.board.tables(), &self.settings, *position)
    }

    #[inline]
    fn has_moves(&self, position: &Position) -> bool {
        movegen::any(self.board.tables(), &self.settings, *position)
    }

    #[inline(always)]
    fn for_each_child<B>(
        &self,
        position: &Position,
        mut visit: impl FnMut(Move, &Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        movegen::visit(
            self.board.tables(),
            &self.settings,
            *position,
            #[inline(always)]
            |mv, child| visit(mv, &child),
        )
    }

    #[cfg_attr(not(debug_assertions), inline)]
    fn perft(&self, position: &Position, depth: u8) -> u64 {
        match depth {
            2 => movegen::count_replies(self.board.tables(), &self.settings, *position),
            _ => expand(self, position, depth),
        }
    }

    /// As in [`Morris`], whose steps the budget counts.
    fn can_win(&self, position: &Position, player: Player, budget: Budget) -> bool {
        Morris::from(self.clone()).can_win(&(*position).into(), player, budget)
    }

    /// The cause of a refusal is a [`PositionError`](crate::mlynek::PositionError).
    fn validate(&self, position: &Position) -> Result<(), ForeignPosition> {
        self.validate_men(position).map_err(ForeignPosition::new)
    }
}

impl Keyed for Mlynek {
    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }
}
