//! Playing moves, and asking about them.

use plansza::{
    Game,
    chess::{Color, Kind, attacks},
};
use pyo3::{prelude::*, types::PyList};

use super::Board;
use crate::{
    chess::{LegalMoves, Move, line::own, moves::Shared},
    errors::NoMoveError,
};

fn no_move() -> PyErr {
    NoMoveError::new_err(("No move has been played.", "nothing-to-undo"))
}

#[pymethods]
impl Board {
    /// The legal moves, which can be iterated, counted and tested with `in`.
    #[getter]
    fn legal_moves(board: Py<Self>) -> LegalMoves {
        LegalMoves(board)
    }

    /// Whether a move is legal.
    fn is_legal(&self, r#move: Move) -> PyResult<bool> {
        Ok(self.0.check(r#move)?.is_ok())
    }

    /// Plays a legal move, or the null move. An illegal one raises an error that says why.
    fn push(&mut self, r#move: Move) -> PyResult<()> {
        self.0.push(r#move).map(drop)
    }

    /// Plays a move that is written in SAN, and returns it.
    fn push_san(&mut self, san: &str) -> PyResult<Shared> {
        match self.0.read(san)? {
            Move::NULL => self.0.push(Move::NULL).map(Shared),
            mv => Ok(Shared(self.0.push_legal(mv))),
        }
    }

    /// Plays a move that is written in UCI, and returns it.
    fn push_uci(&mut self, uci: &str) -> PyResult<Shared> {
        self.0.push(Move::read_uci(uci)?).map(Shared)
    }

    /// Takes the last move back, and returns it.
    fn pop(&mut self) -> PyResult<Shared> {
        self.0.pop().map(Shared).ok_or_else(no_move)
    }

    /// The last move.
    fn peek(&self) -> PyResult<Shared> {
        self.0.moves.last().copied().map(Shared).ok_or_else(no_move)
    }

    /// The moves so far, in a new list.
    #[getter]
    fn move_stack<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        Move::list(py, self.0.moves.iter().copied())
    }

    /// The legal move that SAN names.
    fn parse_san(&self, san: &str) -> PyResult<Shared> {
        self.0.read(san).map(Shared)
    }

    /// The legal move that UCI names.
    fn parse_uci(&self, uci: &str) -> PyResult<Shared> {
        Ok(Shared(self.0.after(Move::read_uci(uci)?)?.0))
    }

    /// A legal move in SAN.
    fn san(&self, r#move: Move) -> PyResult<String> {
        self.0.san(r#move)
    }

    /// Moves that follow one another from here, in SAN with their numbers.
    fn variation_san(&self, variation: &Bound<'_, PyAny>) -> PyResult<String> {
        let (mut line, mut words) = (self.0.tail(0), Vec::new());
        for mv in variation.try_iter()? {
            let (mv, setup): (Move, _) = (mv?.extract()?, line.setup());
            let (number, san) = (setup.move_number().unwrap_or(1), line.san(mv)?);
            words.push(match setup.turn() {
                Color::White => format!("{number}. {san}"),
                Color::Black if words.is_empty() => format!("{number}...{san}"),
                Color::Black => san,
            });
            line.push(mv)?;
        }
        Ok(words.join(" "))
    }

    /// Whether a move takes a piece.
    fn is_capture(&self, r#move: Move) -> bool {
        let (setup, mv) = (self.0.setup(), r#move.on_board);
        let victim = setup.piece_at(mv.to()).filter(|_| mv.from() != mv.to());
        victim.is_some_and(|piece| piece.color != setup.turn()) || self.is_en_passant(r#move)
    }

    /// Whether a move takes a pawn en passant.
    fn is_en_passant(&self, r#move: Move) -> bool {
        let (setup, mv) = (self.0.setup(), r#move.on_board);
        let takers = attacks::pawn(!setup.turn(), mv.to()) & setup.pieces(setup.turn(), Kind::Pawn);
        setup.en_passant() == Some(mv.to()) && takers.contains(mv.from())
    }

    /// Whether a move is castling.
    fn is_castling(&self, r#move: Move) -> bool {
        let (setup, mv) = (self.0.setup(), r#move.on_board);
        let [kings, rooks] = [Kind::King, Kind::Rook].map(|kind| setup.pieces(setup.turn(), kind));
        kings.contains(mv.from()) && (mv.from().distance(mv.to()) > 1 || rooks.contains(mv.to()))
    }

    /// Whether a legal move gives check.
    fn gives_check(&self, r#move: Move) -> PyResult<bool> {
        Ok(own!(self.0.after(r#move)?.1, own => own.is_check()))
    }

    /// Whether, after a legal move, no position so far can come again.
    fn is_irreversible(&self, r#move: Move) -> PyResult<bool> {
        Ok(r#move != Move::NULL
            && self
                .0
                .game
                .is_irreversible(&self.0.position, self.0.legal(r#move)?))
    }
}
