//! Looking at the pieces, which works on any board.

use plansza::{
    AnyPosition,
    chess::{self, Bitboard, Color, Kind, attacks, variants::Variant},
};
use pyo3::{exceptions::PyAttributeError, prelude::*, types::PyDict};

use super::Board;
use crate::chess::{
    Piece, SquareSet,
    line::own,
    pieces::{PieceType, Side, number},
    squares::{Place, Squares},
};

impl Board {
    fn variant_only(&self, variant: Variant) -> PyResult<&chess::variants::Position> {
        match &self.0.position {
            AnyPosition::VariantChess(own) if own.variant() == variant => Ok(own),
            _ => Err(PyAttributeError::new_err(format!(
                "only a board of {variant} has this"
            ))),
        }
    }
}

#[pymethods]
impl Board {
    /// The piece on a square, or None.
    fn piece_at<'py>(&self, py: Python<'py>, square: Place) -> PyResult<Option<Bound<'py, Piece>>> {
        let piece = self.0.setup().piece_at(square.0);
        piece
            .map(|piece| Piece::shared(py, piece).cloned())
            .transpose()
    }

    /// The type of the piece on a square, or None.
    fn piece_type_at(&self, square: Place) -> Option<usize> {
        self.0
            .setup()
            .piece_at(square.0)
            .map(|piece| number(piece.kind))
    }

    /// The colour of the piece on a square, or None.
    fn color_at(&self, square: Place) -> Option<bool> {
        self.0
            .setup()
            .piece_at(square.0)
            .map(|piece| piece.color == Color::White)
    }

    /// Each occupied square with its piece, from H8 down.
    #[pyo3(signature = (*, mask=Squares(Bitboard::FULL)))]
    fn piece_map<'py>(&self, py: Python<'py>, mask: Squares) -> PyResult<Bound<'py, PyDict>> {
        let (setup, map) = (self.0.setup(), PyDict::new(py));
        for square in (setup.occupied() & mask.0).iter().rev() {
            let piece = setup.piece_at(square).map(|piece| Piece::shared(py, piece));
            map.set_item(square.index(), piece.transpose()?)?;
        }
        Ok(map)
    }

    /// The squares of one side's pieces of one type.
    fn pieces(&self, piece_type: PieceType, color: Side) -> SquareSet {
        SquareSet(self.0.setup().pieces(color.0, piece_type.0))
    }

    /// The square of a side's king, or None unless it has exactly one.
    fn king(&self, color: Side) -> Option<usize> {
        let kings = self.0.setup().pieces(color.0, Kind::King);
        kings
            .first()
            .filter(|_| kings.len() == 1)
            .map(|king| king.index())
    }

    /// The squares that the piece on a square attacks.
    fn attacks(&self, square: Place) -> SquareSet {
        let setup = self.0.setup();
        let attacks = |piece| attacks::piece(piece, square.0, setup.occupied());
        SquareSet(setup.piece_at(square.0).map_or(Bitboard::EMPTY, attacks))
    }

    /// The pieces of a side that attack a square, even if they are pinned.
    fn attackers(&self, color: Side, square: Place) -> SquareSet {
        SquareSet(self.0.setup().attackers(square.0, color.0))
    }

    /// Whether a side attacks a square.
    fn is_attacked_by(&self, color: Side, square: Place) -> bool {
        !self.attackers(color, square).0.is_empty()
    }

    /// The pieces that give check.
    pub fn checkers(&self) -> SquareSet {
        if self.0.fault().is_none() {
            return SquareSet(own!(&self.0.position, own => own.checkers()));
        }
        let setup = self.0.setup();
        let king = setup.pieces(setup.turn(), Kind::King).first();
        SquareSet(king.map_or(Bitboard::EMPTY, |king| setup.attackers(king, !setup.turn())))
    }

    /// Whether a piece on this square is pinned to the king of this colour.
    fn is_pinned(&self, color: Side, square: Place) -> bool {
        let (mut setup, stand_in) = (self.0.setup(), chess::Piece::new(color.0, Kind::Pawn));
        self.0.variant() != Some(Variant::Antichess)
            && setup
                .put(square.0, stand_in)
                .pinned(color.0)
                .contains(square.0)
    }

    /// In crazyhouse, how many pieces of a type a side can drop.
    fn pocket(&self, piece_type: PieceType, color: Side) -> PyResult<u8> {
        Ok(self
            .variant_only(Variant::Crazyhouse)?
            .pocket(color.0, piece_type.0))
    }

    /// In three-check, how many checks a side has given.
    fn checks_given(&self, color: Side) -> PyResult<u8> {
        Ok(self
            .variant_only(Variant::ThreeCheck)?
            .checks_given(color.0))
    }
}
