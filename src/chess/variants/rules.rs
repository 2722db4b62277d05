//! The variants as a [`Game`].

use super::{BrokenRule, Move, Position, Variant};
use crate::{
    Budget, Chess, ForeignPosition, Game, Keyed, MoveList, Outcome, Player,
    chess::{Ending, IllegalMove},
};

/// The rules of a [`Variant`], with the draws of one of chess's rule sets.
///
/// Repetition, the move limit, resigning and agreeing are as in [`Chess`]. Perpetual check is no
/// draw of its own, and crazyhouse has no move limit. When a variant's own rule has ended the game,
/// there are no legal moves.
///
/// ```
/// use plansza::chess::variants::{Variant, VariantChess};
/// use plansza::{Game, perft};
///
/// let horde = VariantChess::fide(Variant::Horde);
/// assert_eq!(perft(&horde, &horde.start(), 2), 128);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantChess {
    pub(super) variant: Variant,
    pub(crate) draws: Chess,
}

impl VariantChess {
    /// The variant with the draws of [`Chess::fide`], which must be claimed at first.
    #[must_use]
    pub const fn fide(variant: Variant) -> Self {
        let draws = Chess::fide();
        Self { variant, draws }
    }

    /// The variant with the draws of [`Chess::casual`], which need no claim.
    #[must_use]
    pub const fn casual(variant: Variant) -> Self {
        let draws = Chess::casual();
        Self { variant, draws }
    }

    /// The variant.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The name of the rule set: `fide` or `casual`.
    #[must_use]
    pub fn name(&self) -> Option<&'static str> {
        self.draws.name()
    }

    pub(super) fn check_variant(&self, position: &Position) -> Result<(), IllegalMove> {
        let is_own = position.variant == self.variant;
        (is_own.then_some(())).ok_or(IllegalMove::Variant(BrokenRule::OtherGame))
    }
}

impl Game for VariantChess {
    type Position = Position;
    type Move = Move;
    type MoveError = IllegalMove;
    type Reason = Ending;

    fn start(&self) -> Position {
        Position::start(self.variant)
    }

    #[inline]
    fn turn(&self, position: &Position) -> Player {
        position.turn().into()
    }

    #[inline]
    fn generate(&self, position: &Position, moves: &mut MoveList<Move>) {
        position.generate(moves);
    }

    fn check(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        self.check_variant(position)?;
        position.check(mv)
    }

    fn play_unchecked(&self, position: &mut Position, mv: Move) {
        *position = position.after(mv);
    }

    fn outcome(&self, position: &Position, past: &[Position]) -> Option<Outcome<Ending>> {
        self.judge(position, past, |own| own)
    }

    fn normalize_move(&self, position: &Position, mv: Move) -> Move {
        (mv.on_board()).map_or(mv, |mv| position.board.normalize_move(mv).into())
    }

    #[inline]
    fn ends_turn(&self, _: &Position, _: Move) -> bool {
        true
    }

    #[inline]
    fn count_moves(&self, position: &Position) -> usize {
        position.count_moves()
    }

    /// The last two plies are one loop, so that playing and counting are inlined into it.
    fn perft(&self, position: &Position, depth: u8) -> u64 {
        if depth != 2 {
            return crate::game::perft::expand(self, position, depth);
        }
        let replies = |&mv: &Move| position.after(mv).count_moves() as u64;
        self.legal_moves(position).iter().map(replies).sum()
    }

    #[inline]
    fn same_position(&self, a: &Position, b: &Position) -> bool {
        a.repeats(b)
    }

    fn occurrences(&self, position: &Position, past: &[Position]) -> usize {
        self.cycles(position, past, |own| own).count() + 1
    }

    fn repetition_rule(&self, position: &Position) -> Option<(u64, usize)> {
        let (occurrences, _) = self.draws.limits();
        Some((position.key(), occurrences))
    }

    /// As in chess, and a check that is counted. In crazyhouse, only a move that ends a right to castle.
    fn is_irreversible(&self, position: &Position, mv: Move) -> bool {
        let after = position.after(mv);
        after.castling_rights() != position.castling_rights()
            || after.checks_given != position.checks_given
            || (self.variant != Variant::Crazyhouse
                && self.draws.is_irreversible(&position.board, mv.parts()))
    }

    fn claimable_draw(&self, position: &Position, past: &[Position]) -> Option<Ending> {
        self.claim_from_record(position, past, |own| own)
    }

    /// It goes by the pieces that are left, and runs no search.
    fn can_win(&self, position: &Position, player: Player, _: Budget) -> bool {
        position.can_win(player.into())
    }

    fn resignation_loses(&self, position: &Position, player: Player, budget: Budget) -> bool {
        !self.draws.fide || self.can_win(position, !player, budget)
    }

    fn may_agree_draw(&self, position: &Position) -> bool {
        self.draws.may_agree_draw(&position.board)
    }

    fn validate(&self, position: &Position) -> Result<(), ForeignPosition> {
        let foreign = |_| ForeignPosition::new(alloc::format!("it is one of {}", position.variant));
        self.check_variant(position).map_err(foreign)
    }
}

impl Keyed for VariantChess {
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }
}
