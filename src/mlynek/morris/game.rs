//! Morris as a [`Game`].

use alloc::string::String;
use core::ops::ControlFlow::{self, Break, Continue};

use super::{Morris, Move, Position, movegen, moves::Action, playouts::MorrisKernel};
use crate::{
    Budget, ForeignPosition, Game, Keyed, MoveList, Notation, Outcome, Player, Playout,
    batch::lanes,
    game::playout::{self, RandomGames},
    mlynek::{self, Ending, IllegalMove, turns::game::shared_methods},
};

impl Game for Morris {
    type Position = Position;
    type Move = Move;
    type MoveError = IllegalMove;
    type Reason = Ending;

    shared_methods!();

    #[inline]
    fn start(&self) -> Position {
        mlynek::Position::start(self.first(), self.settings.men).into()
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

    // Inline, so that only a program that calls it compiles the kernel.
    #[inline]
    fn play_out(
        &self,
        playouts: &[Playout<'_, Position>],
    ) -> Result<RandomGames<Self>, ForeignPosition> {
        match MorrisKernel::new(self) {
            Some(kernel) => lanes::play_out(self, kernel, playouts),
            None => playout::play_singly(self, playouts),
        }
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

    /// Says `false` where every line ends in a loss or a draw, the move limit included, or goes
    /// round for ever.
    fn can_win(&self, position: &Position, player: Player, budget: Budget) -> bool {
        self.might_win(position, player, budget.reduced())
    }

    /// The cause of a refusal is a [`PositionError`](crate::mlynek::morris::PositionError).
    fn validate(&self, position: &Position) -> Result<(), ForeignPosition> {
        self.validate_position(position)
            .map_err(ForeignPosition::new)
    }
}

/// A position that is also one of [`Mlynek`](crate::Mlynek) has the same key in both games.
impl Keyed for Morris {
    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }
}
