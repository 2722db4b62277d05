//! The chess rule sets.

pub(super) mod endings;

pub use endings::Ending;

use core::ops::ControlFlow;

use super::{IllegalMove, Kind, Move, Position, draws, playouts::ChessKernel};
use crate::{
    Budget, ForeignPosition, Game, Keyed, MoveList, Outcome, Player, Playout, batch::lanes,
    game::playout::RandomGames,
};

/// A chess rule set. The men move alike under both; they differ in how a game is drawn.
///
/// | | [`casual`](Self::casual), the default | [`fide`](Self::fide) |
/// | --- | --- | --- |
/// | Repetition | ends the game the third time | a claim the third time, the end the fifth |
/// | No capture or pawn move | ends the game at 100 plies | a claim at 100, the end at 150 |
/// | Perpetual check | draws | no such rule |
/// | A forced line into a dead position | is played out | is dead already |
/// | Resigning to a side that cannot mate | loses | draws |
/// | A draw by agreement | at any time | once both have moved |
///
/// Chess960 is a property of the [`Position`], under either.
///
/// ```
/// use plansza::{Chess, Game, chess::Ending};
///
/// let position = "8/8/4k3/8/8/4K3/4R3/8 b - - 100 90".parse()?;
/// let outcome = Chess::casual().outcome(&position, &[]);
/// assert_eq!(outcome.map(|outcome| outcome.reason()), Some(Ending::MoveLimit));
///
/// assert_eq!(Chess::fide().outcome(&position, &[]), None);
/// assert_eq!(Chess::fide().claimable_draw(&position, &[]), Some(Ending::MoveLimit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chess {
    pub(super) fide: bool,
}

impl Chess {
    /// The names that `parse` reads.
    pub const NAMES: &[&str] = &["casual", "fide"];

    /// The rules of the boxed-set leaflet, in which a draw needs no claim.
    #[must_use]
    pub const fn casual() -> Self {
        Self { fide: false }
    }

    /// The FIDE Laws of Chess.
    #[must_use]
    pub const fn fide() -> Self {
        Self { fide: true }
    }

    /// The name of the built-in rule set that equals these rules, if one does.
    #[must_use]
    pub fn name(&self) -> Option<&'static str> {
        Some(self.draw_rules())
    }

    pub(super) fn draw_rules(&self) -> &'static str {
        if self.fide { "fide" } else { "casual" }
    }
}

impl Game for Chess {
    type Position = Position;
    type Move = Move;
    type MoveError = IllegalMove;
    type Reason = Ending;

    fn start(&self) -> Position {
        Position::start()
    }

    #[inline]
    fn turn(&self, position: &Position) -> Player {
        position.turn().into()
    }

    #[inline]
    fn generate(&self, position: &Position, moves: &mut MoveList<Move>) {
        position.generate(moves);
    }

    #[inline]
    fn check(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        position.check(mv)
    }

    #[inline(always)]
    fn play_unchecked(&self, position: &mut Position, mv: Move) {
        position.play_unchecked(mv);
    }

    #[inline]
    fn outcome(&self, position: &Position, past: &[Position]) -> Option<Outcome<Ending>> {
        self.judge(position, past, |own| own)
    }

    #[inline]
    fn normalize_move(&self, position: &Position, mv: Move) -> Move {
        position.normalize_move(mv)
    }

    #[inline]
    fn occurrences(&self, position: &Position, past: &[Position]) -> usize {
        self.cycles(position, past, |own| own).count() + 1
    }

    #[inline]
    fn repetition_rule(&self, position: &Position) -> Option<(u64, usize)> {
        let (occurrences, _) = self.limits();
        Some((position.key(), occurrences))
    }

    /// A capture, a pawn's move, or a move that gives up castling or a capture en passant.
    #[inline]
    fn is_irreversible(&self, position: &Position, mv: Move) -> bool {
        let moves_pawn = position.by_kind(Kind::Pawn).contains(mv.from());
        let gives_up_right =
            position.en_passant().is_some() || position.rights.is_held_by(mv.from());
        moves_pawn || position.is_capture(mv) || gives_up_right
    }

    #[inline]
    fn count_moves(&self, position: &Position) -> usize {
        position.count_moves()
    }

    #[inline]
    fn has_moves(&self, position: &Position) -> bool {
        position.has_moves()
    }

    #[inline]
    fn for_each_child<B>(
        &self,
        position: &Position,
        visit: impl FnMut(Move, &Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        position.for_each_child(visit)
    }

    #[cfg_attr(not(debug_assertions), inline)]
    fn perft(&self, position: &Position, depth: u8) -> u64 {
        position.perft(depth)
    }

    // Inline, so that only a program that calls it compiles the kernel.
    #[inline]
    fn play_out(
        &self,
        playouts: &[Playout<'_, Position>],
    ) -> Result<RandomGames<Self>, ForeignPosition> {
        lanes::play_out(self, ChessKernel(self), playouts)
    }

    #[inline]
    fn same_position(&self, a: &Position, b: &Position) -> bool {
        a.repeats(b)
    }

    fn claimable_draw(&self, position: &Position, past: &[Position]) -> Option<Ending> {
        self.claim_from_record(position, past, |own| own)
    }

    fn provable_draw(&self, position: &Position, budget: Budget) -> Option<Ending> {
        let cannot_win = |player| !self.can_win(position, player, budget);
        if !position.has_moves() {
            None
        } else if position.has_insufficient_material() {
            Some(Ending::InsufficientMaterial)
        } else if cannot_win(Player::First) && cannot_win(Player::Second) {
            Some(Ending::DeadPosition)
        } else {
            let is_perpetual =
                !self.fide && draws::perpetual_check(position, budget.reduced()).is_yes();
            is_perpetual.then_some(Ending::PerpetualCheck)
        }
    }

    fn can_win(&self, position: &Position, player: Player, budget: Budget) -> bool {
        draws::can_mate(position, player.into(), budget) != draws::Answer::No
    }

    /// Under `fide`, not if the opponent provably cannot mate (Law 5.1.2).
    fn resignation_loses(&self, position: &Position, player: Player, budget: Budget) -> bool {
        !self.fide || self.can_win(position, !player, budget)
    }

    /// Under `fide`, once both have moved (Law 5.2.3), which the move number shows.
    fn may_agree_draw(&self, position: &Position) -> bool {
        !self.fide || position.move_number() > 1
    }
}

impl Keyed for Chess {
    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }
}

/// Reads one of the [`NAMES`](Self::NAMES), in any letter case.
impl core::str::FromStr for Chess {
    type Err = crate::UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = [Self::casual(), Self::fide()].map(|rules| (rules.draw_rules(), rules));
        Self::Err::look_up("rule set", text, named)
    }
}
