//! A position's keys, from the Polyglot numbers.

use core::hint::select_unpredictable;

use super::{placement::Code, polyglot_numbers::NUMBERS};
use crate::chess::{
    Bitboard, CastlingSide, Color, File, Kind, Move, Position, PositionError, Setup, Square,
    attacks,
};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
pub(crate) const WHITE_TO_MOVE: u64 = NUMBERS[780];

/// The number of each man on each square, by his code, so that a move need not ask whether it
/// captures. All hold the turn's number too: a move takes three, and that passes the turn.
static MEN: [[u64; 64]; 16] = {
    let (mut keys, mut number) = ([[WHITE_TO_MOVE; 64]; 16], 0);
    while number < CASTLING {
        // Polyglot's order is black pawn, white pawn, black knight and so on.
        let man = number / 64;
        let code = Code::new(Color::ALL[1 - man % 2], Kind::ALL[man / 2]);
        keys[code.index()][number % 64] ^= NUMBERS[number];
        number += 1;
    }
    keys
};

#[inline(always)]
pub(crate) fn man(code: Code, square: Square) -> u64 {
    MEN[code.index()][square.index()] ^ WHITE_TO_MOVE
}

/// What changes when a man takes `victim`, who may be nobody, and the turn passes.
#[inline(always)]
pub(super) fn step(mv: Move, mover: Code, victim: Code) -> u64 {
    let (mover, victim) = (&MEN[mover.index()], &MEN[victim.index()]);
    mover[mv.from().index()] ^ mover[mv.to().index()] ^ victim[mv.to().index()]
}

#[inline(always)]
pub(crate) fn en_passant(file: File) -> u64 {
    NUMBERS[EN_PASSANT + file.index()]
}

/// The castling rights of one colour: to the kingside, and to the queenside.
#[inline(always)]
pub(super) fn castling_sides(color: Color, sides: [bool; 2]) -> u64 {
    let key = |side: usize| NUMBERS[CASTLING + 2 * color.index() + side];
    select_unpredictable(sides[0], key(0), 0) ^ select_unpredictable(sides[1], key(1), 0)
}

/// The castling rights of these rooks, whose kings stand where they do in `position`.
#[inline]
pub(crate) fn castling(position: &Position, rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |key, rook| {
        let color = Color::white_if(rook <= Square::H1);
        let side = CastlingSide::of(position.king(color), rook);
        key ^ NUMBERS[CASTLING + 2 * color.index() + side as usize]
    })
}

/// The whole key, from nothing.
#[inline(always)]
pub(crate) fn fresh(position: &Position) -> u64 {
    let mut key = castling(position, position.castling_rights().rooks());
    // One loop, since the end of each is mispredicted.
    for square in position.occupied() {
        key ^= man(position.men.at(square), square);
    }
    if let Some(square) = position.en_passant() {
        key ^= en_passant(square.file());
    }
    if position.turn() == Color::White {
        key ^= WHITE_TO_MOVE;
    }
    key
}

impl Position {
    /// The pawns' share of the [`key`](Self::key), for a table of pawn structures.
    ///
    /// It is the same in every release, and 0 where there is no pawn.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let mut position = Position::start();
    /// position.play("g1f3".parse()?)?;
    /// assert_eq!(position.pawn_key(), Position::start().pawn_key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pawn_key(&self) -> u64 {
        let pawns = self.by_kind(Kind::Pawn).iter();
        pawns.fold(0, |key, pawn| key ^ man(self.men.at(pawn), pawn))
    }

    /// The exact key of a Polyglot book, given the move that led here.
    ///
    /// Polyglot counts a double step beside an enemy pawn even if taking en passant is illegal. A
    /// position does not remember such a step, so pass it as `last_move`. In every other case, and
    /// with `None`, the result is the same as [`key`](Self::key).
    ///
    /// For a FEN, use [`Setup::polyglot_key`].
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// // The pawn on e5 is pinned.
    /// let mut position: Position = "4r2k/3p4/8/4P3/8/8/8/4K3 b - - 0 1".parse()?;
    /// let step = "d7d5".parse()?;
    /// position.play(step)?;
    /// assert_ne!(position.polyglot_key(Some(step)), position.key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn polyglot_key(&self, last_move: Option<Move>) -> u64 {
        let double_step = last_move.filter(|mv| mv.from().index() ^ mv.to().index() == 16);
        let passed = double_step.map(|mv| mv.to().shifted(self.turn().forward()));
        self.key_after_step_over(Setup::from(*self).set_en_passant(passed).passed_square())
    }

    fn key_after_step_over(&self, passed: Option<Square>) -> u64 {
        let our_pawns = self.pieces(self.turn(), Kind::Pawn);
        let is_missing = |&passed: &Square| {
            self.en_passant().is_none() && attacks::pawn(!self.turn(), passed).intersects(our_pawns)
        };
        let missing = passed.filter(is_missing);
        self.key() ^ missing.map_or(0, |passed| en_passant(passed.file()))
    }
}

impl Setup {
    /// The exact key of a Polyglot book, from the en passant square as it was given.
    ///
    /// See [`Position::polyglot_key`].
    ///
    /// # Errors
    ///
    /// Those of [`build`](Self::build).
    pub fn polyglot_key(&self) -> Result<u64, PositionError> {
        Ok(self.build()?.key_after_step_over(self.passed_square()))
    }
}
