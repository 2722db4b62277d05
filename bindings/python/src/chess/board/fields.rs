//! The turn, the rights and the counters, which can be set.

use plansza::chess::{self, Bitboard, CastlingRights, CastlingSide, Color, Faults, Kind};
use pyo3::prelude::*;

use super::Board;
use crate::{
    arguments::Int,
    chess::{
        pieces::Side,
        squares::{Place, Squares},
    },
};

impl Board {
    fn may_castle(&self, color: Color, side: CastlingSide) -> bool {
        let setup = self.0.clean_setup();
        let home = Bitboard::from(color.relative_rank(chess::Rank::First));
        let rooks = setup.castling_rights().rooks() & home;
        let king = (setup.pieces(color, Kind::King) & home).first();
        let is_kingside = side == CastlingSide::Kingside;
        king.is_some_and(|king| rooks.iter().any(|rook| (rook > king) == is_kingside))
    }
}

#[pymethods]
impl Board {
    /// The side to move.
    #[getter]
    fn turn(&self) -> bool {
        self.0.setup().turn() == Color::White
    }

    #[setter]
    fn set_turn(&mut self, color: Side) -> PyResult<()> {
        self.0.change(|setup| setup.set_turn(color.0))
    }

    /// A bit for the square of each rook that may castle.
    #[getter]
    fn castling_rights(&self) -> u64 {
        self.0.setup().castling_rights().rooks().bits()
    }

    #[setter]
    fn set_castling_rights(&mut self, rooks: Squares) -> PyResult<()> {
        let mut rights = CastlingRights::NONE;
        for color in Color::ALL {
            let rooks = rooks.0 & color.relative_rank(chess::Rank::First);
            rights = rooks
                .iter()
                .fold(rights, |rights, rook| rights.with(color, rook.file()));
        }
        self.0.change(|setup| setup.set_castling_rights(rights))
    }

    /// Whether a side keeps its right to castle on the king's side.
    fn has_kingside_castling_rights(&self, color: Side) -> bool {
        self.may_castle(color.0, CastlingSide::Kingside)
    }

    /// Whether a side keeps its right to castle on the queen's side.
    fn has_queenside_castling_rights(&self, color: Side) -> bool {
        self.may_castle(color.0, CastlingSide::Queenside)
    }

    /// The square that a pawn has just passed over, whether or not it can be taken there.
    #[getter]
    fn ep_square(&self) -> Option<usize> {
        self.0
            .full_setup()
            .en_passant()
            .map(|square| square.index())
    }

    #[setter]
    fn set_ep_square(&mut self, square: Option<Place>) -> PyResult<()> {
        self.0
            .change(|setup| setup.set_en_passant(square.map(|it| it.0)))
    }

    /// The plies since the last capture or pawn move.
    #[getter]
    fn halfmove_clock(&self) -> u32 {
        self.0.setup().halfmove_clock().unwrap_or(0)
    }

    #[setter]
    fn set_halfmove_clock(&mut self, plies: Int<u16>) -> PyResult<()> {
        self.0
            .change(|setup| setup.set_halfmove_clock(plies.0.into()))
    }

    /// The number of the move, which starts at 1.
    #[getter]
    fn fullmove_number(&self) -> u32 {
        self.0.setup().move_number().unwrap_or(1)
    }

    #[setter]
    fn set_fullmove_number(&mut self, number: Int<u32>) -> PyResult<()> {
        self.0
            .change(|setup| setup.set_move_number(number.0.max(1)))
    }

    /// The number of half-moves since the start of the game, by the number of the move.
    pub fn ply(&self) -> u64 {
        2 * u64::from(self.fullmove_number() - 1) + u64::from(!self.turn())
    }

    /// Whether castling is as in Chess960, and is written as the king's move onto its rook.
    #[getter]
    pub fn chess960(&self) -> bool {
        self.0.is_chess960()
    }

    #[setter]
    fn set_chess960(&mut self, chess960: bool) -> PyResult<()> {
        self.0.is_chess960_unasked = false;
        self.0.change(|setup| setup.set_chess960(chess960))
    }

    /// Whether the position can be played, and shows no sign that no game can reach it.
    fn is_valid(&self) -> bool {
        let harmless = Faults::UNUSABLE_EN_PASSANT;
        let is_sound = || {
            self.0
                .setup()
                .faults()
                .is_ok_and(|faults| (faults - harmless).is_empty())
        };
        self.0.fault().is_none() && (self.0.variant().is_some() || is_sound())
    }
}
