//! Legal move generation: one generator, feeding a sink that counts or lists.

pub(super) mod bulk;
mod children;
pub(super) mod generator;
mod perft;
mod simd;
pub(super) mod sinks;
#[cfg(test)]
mod tests;

pub use bulk::MoveCount;

use super::{Bitboard, Move, Position, Square, attacks};
use crate::{
    MoveList,
    cpu::{Cpu, dispatch},
};
use generator::{Wanted, generate};
use sinks::{Counter, Sink};

impl Position {
    /// The legal moves, in a new list and in no particular order.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let moves = Position::start().legal_moves();
    /// assert_eq!(moves.len(), 20);
    /// assert!(moves.contains(&"g1f3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList<Move> {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` with the legal moves.
    #[inline]
    pub fn generate(&self, moves: &mut MoveList<Move>) {
        list_all(self, moves);
    }

    /// Replaces the contents of `moves` with the legal captures, en passant included.
    ///
    /// ```
    /// use plansza::chess::Position;
    /// use plansza::MoveList;
    ///
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w - -".parse()?;
    /// let mut moves = MoveList::new();
    /// position.generate_captures(&mut moves);
    /// assert_eq!(moves[..], ["e4d5".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn generate_captures(&self, moves: &mut MoveList<Move>) {
        list_some(self, Wanted::captures(self), moves);
    }

    /// Replaces the contents of `moves` with the legal moves that take nothing.
    ///
    /// Castling is among them, and so is a promotion by a plain step.
    ///
    /// ```
    /// use plansza::chess::Position;
    /// use plansza::MoveList;
    ///
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w - -".parse()?;
    /// let mut moves = MoveList::new();
    /// position.generate_quiets(&mut moves);
    /// assert_eq!(moves.len(), 6); // e5, and five steps of the king
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn generate_quiets(&self, moves: &mut MoveList<Move>) {
        let mut wanted = Wanted::captures(self);
        (wanted.targets, wanted.pawn_targets) = (!wanted.targets, !wanted.pawn_targets);
        list_some(self, wanted, moves);
    }

    /// Replaces the contents of `moves` with the legal captures and promotions, which are what a
    /// quiescence search tries.
    ///
    /// ```
    /// use plansza::{MoveList, chess::Position};
    ///
    /// let position: Position = "4k3/P7/8/3p4/4P3/8/8/4K3 w - - 0 1".parse()?;
    /// let mut moves = MoveList::new();
    /// position.generate_noisy(&mut moves);
    /// assert_eq!(moves.len(), 5); // exd5, and four ways to promote on a8
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn generate_noisy(&self, moves: &mut MoveList<Move>) {
        let mut wanted = Wanted::captures(self);
        wanted.pawn_targets |= (!self.turn()).back_rank();
        list_some(self, wanted, moves);
    }

    /// Replaces the contents of `moves` with the legal moves from one of `origins` to one of
    /// `targets`.
    ///
    /// The squares are those of [`Move::from`] and [`Move::to`]: en passant goes to the empty
    /// square, and castling in Chess960 to the rook's.
    ///
    /// ```
    /// use plansza::{MoveList, chess::{Bitboard, Kind, Position, Rank}};
    ///
    /// let (position, mut moves) = (Position::start(), MoveList::new());
    /// position.generate_masked(position.by_kind(Kind::Knight), Bitboard::FULL, &mut moves);
    /// assert_eq!(moves.len(), 4);
    /// position.generate_masked(Bitboard::FULL, Rank::Fourth.into(), &mut moves);
    /// assert_eq!(moves.len(), 8);
    /// ```
    #[inline]
    pub fn generate_masked(
        &self,
        origins: Bitboard,
        targets: Bitboard,
        moves: &mut MoveList<Move>,
    ) {
        list_some(self, Wanted::masked(origins, targets), moves);
    }

    /// The squares to which the man on `from` can legally go, as [`Move::to`] gives them.
    ///
    /// There are none unless it is a man of the side to move.
    ///
    /// ```
    /// use plansza::chess::{Bitboard, Position, Square};
    ///
    /// let squares = Position::start().destinations(Square::G1);
    /// assert_eq!(squares, Bitboard::from(Square::F3) | Square::H3);
    /// ```
    pub fn destinations(&self, from: Square) -> Bitboard {
        let mut moves = MoveList::new();
        self.generate_masked(from.into(), Bitboard::FULL, &mut moves);
        moves.iter().map(|mv| mv.to()).collect()
    }

    /// The number of legal moves, found without listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        count_all(self)
    }

    /// Whether there is a legal move. It stops looking once it has found one.
    #[inline]
    pub fn has_moves(&self) -> bool {
        find_any(self)
    }

    /// Whether the side to move is in check and has no move.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "R5k1/5ppp/8/8/8/8/8/K7 b - -".parse()?;
    /// assert!(position.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_moves()
    }

    /// Whether the side to move is not in check and has no move.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "7k/5Q2/8/8/8/8/8/K7 b - -".parse()?;
    /// assert!(position.is_stalemate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_stalemate(&self) -> bool {
        !self.has_moves() && !self.is_check()
    }
}

dispatch! {
    fn count_all(position: &Position) -> usize = |cpu| count(cpu, position), vectors: true;
}

dispatch! {
    fn find_any(position: &Position) -> bool = |cpu| {
        // Most kings can step somewhere, and vectors find that out without a loop.
        if cpu.vectors().is_some() && can_king_step(cpu, position) {
            return true;
        }
        let mut counter = Counter::<true>(0);
        generate(cpu, position, Wanted::ALL, &mut counter);
        counter.has_enough()
    }, vectors: true;
}

dispatch! {
    fn list_all(position: &Position, moves: &mut MoveList<Move>) = |cpu| list(cpu, position, Wanted::ALL, moves), vectors: true;
}

dispatch! {
    fn list_some(position: &Position, wanted: Wanted, moves: &mut MoveList<Move>) =
        |cpu| list(cpu, position, wanted, moves), vectors: true;
}

#[inline(always)]
fn can_king_step(cpu: impl Cpu, position: &Position) -> bool {
    let us = position.turn();
    let steps = attacks::king(position.king(us)) - position.by_color(us);
    !(steps - generator::attacked(cpu, &position.men, !us)).is_empty()
}

#[inline(always)]
fn count(cpu: impl Cpu, position: &Position) -> usize {
    if let Some(vectors) = cpu.vectors() {
        return simd::count(cpu, vectors, position);
    }
    let mut counter: Counter = Counter(0);
    generate(cpu, position, Wanted::ALL, &mut counter);
    counter.0
}

#[inline(always)]
fn list(cpu: impl Cpu, position: &Position, wanted: Wanted, moves: &mut MoveList<Move>) {
    let mut refill = moves.refill();
    generate(cpu, position, wanted, &mut refill);
    if !refill.finish() {
        list_absurdly_many(position, wanted, moves);
    }
}

/// Lists more moves than fit inline, a man at a time.
#[cold]
#[inline(never)]
fn list_absurdly_many(position: &Position, wanted: Wanted, moves: &mut MoveList<Move>) {
    moves.clear();
    let mut of_one = MoveList::new();
    for from in position.by_color(position.turn()) & wanted.origins {
        let origins = from.into();
        list_some(position, Wanted { origins, ..wanted }, &mut of_one);
        moves.extend(of_one.iter().copied());
    }
}
