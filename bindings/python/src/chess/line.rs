//! What a board holds: its positions, the moves between them, and what was changed by hand.

use std::sync::LazyLock;

use plansza::{
    AnyGame, AnyMove, AnyMoveError, AnyPosition, Chess, Game, Language, Notation, ReadMoveError,
    chess::{
        self, Kind, PositionError, Setup, Square,
        variants::{Variant, VariantChess},
    },
};
use pyo3::prelude::*;

use super::Move;
use crate::errors::{self, bad_position, error, illegal};

/// Evaluates `$body` with the position in its own type.
macro_rules! own {
    ($position:expr, $own:ident => $body:expr) => {
        match $position {
            plansza::AnyPosition::Chess($own) => $body,
            plansza::AnyPosition::VariantChess($own) => $body,
            _ => unreachable!("a board holds chess or a variant"),
        }
    };
}
pub(super) use own;

#[derive(Clone)]
pub struct Line {
    pub game: AnyGame,
    /// While an edit cannot be played, the last position that could. It keeps a variant's pockets.
    pub position: AnyPosition,
    /// The position before each move.
    pub past: Vec<AnyPosition>,
    pub moves: Vec<Move>,
    pub edits: Vec<Edit>,
    /// A position forgets this once nobody may castle.
    was_chess960: bool,
    /// Whether it was only a FEN that made it Chess960, so that the next need not be.
    pub is_chess960_unasked: bool,
}

/// The board as it was given after so many moves. A position forgets whatever it cannot use, such
/// as a right to castle, which must be back once the king is.
#[derive(Clone)]
pub struct Edit {
    pub ply: usize,
    pub setup: Setup,
    pub fault: Option<PositionError>,
}

impl Line {
    #[inline]
    pub fn new(position: AnyPosition) -> Self {
        let game = match position {
            AnyPosition::VariantChess(own) => VariantChess::fide(own.variant()).into(),
            _ => Chess::fide().into(),
        };
        Self {
            game,
            position,
            past: Vec::new(),
            moves: Vec::new(),
            edits: Vec::new(),
            is_chess960_unasked: false,
            was_chess960: own!(position, own => Setup::from(own).is_chess960()),
        }
    }

    #[inline]
    pub fn start(variant: Option<Variant>) -> Self {
        static START: LazyLock<chess::Position> = LazyLock::new(chess::Position::start);
        Self::new(match variant {
            Some(variant) => AnyPosition::VariantChess(VariantChess::fide(variant).start()),
            None => AnyPosition::Chess(*START),
        })
    }

    #[inline]
    pub fn variant(&self) -> Option<Variant> {
        match &self.position {
            AnyPosition::VariantChess(own) => Some(own.variant()),
            _ => None,
        }
    }

    #[inline]
    pub fn edit(&self) -> Option<&Edit> {
        self.edits
            .last()
            .filter(|edit| edit.ply == self.moves.len())
    }

    #[inline]
    pub fn fault(&self) -> Option<&PositionError> {
        self.edit()?.fault.as_ref()
    }

    /// The position, unless the board has been edited into one that has no moves to speak of.
    #[inline]
    pub fn playable(&self) -> PyResult<&AnyPosition> {
        self.fault()
            .map_or(Ok(&self.position), |fault| Err(bad_position(fault)))
    }

    pub fn standard(&self, user: &str) -> PyResult<&chess::Position> {
        match self.playable()? {
            AnyPosition::Chess(position) => Ok(position),
            _ => Err(error(
                "other-game",
                format_args!("{user} is for chess, not for a variant"),
            )),
        }
    }

    /// The board as it was given or played.
    #[inline]
    pub fn setup(&self) -> Setup {
        self.edit().map_or_else(
            || own!(self.position, own => own.into()),
            |edit| edit.setup.clone(),
        )
    }

    pub fn is_chess960(&self) -> bool {
        let setup = self.setup();
        setup.is_chess960() || (self.was_chess960 && setup.castling_rights().is_empty())
    }

    /// Without the rights that cannot be used.
    pub fn clean_setup(&self) -> Setup {
        if self.fault().is_none() {
            return own!(self.position, own => own.into());
        }
        let mut setup = self.setup();
        setup
            .set_castling_rights(setup.usable_castling_rights())
            .clone()
    }

    /// With the en passant square after any double step, as python-chess has it.
    pub fn full_setup(&self) -> Setup {
        let mut setup = self.setup();
        setup.set_chess960(self.is_chess960());
        if let (None, Some(mv)) = (self.edit(), self.moves.last()) {
            let (from, to) = (mv.on_board.from().index(), mv.on_board.to());
            let is_pawn = setup.pieces(!setup.turn(), Kind::Pawn).contains(to);
            let passed = Square::from_index((from + to.index()) / 2);
            setup.set_en_passant(
                passed.filter(|_| is_pawn && from ^ to.index() == 16 && (8..56).contains(&from)),
            );
        }
        setup
    }

    /// Changes the board by hand, and keeps the moves.
    pub fn change(&mut self, change: impl FnOnce(&mut Setup) -> &mut Setup) -> PyResult<()> {
        let mut setup = self.full_setup();
        change(&mut setup);
        let built = match &self.position {
            AnyPosition::VariantChess(own) => own.with_setup(&setup).map(AnyPosition::VariantChess),
            _ => setup.build().map(AnyPosition::Chess),
        };
        let fault = match built {
            Err(fault @ PositionError::HalfmoveClock { .. }) => return Err(bad_position(fault)),
            built => built.map(|position| self.position = position).err(),
        };
        let ply = self.moves.len();
        self.was_chess960 = setup.is_chess960();
        self.edits.pop_if(|edit| edit.ply == ply);
        self.edits.push(Edit { ply, setup, fault });
        Ok(())
    }

    pub fn replace(&mut self, new: Setup) -> PyResult<()> {
        self.change(|setup| {
            *setup = new;
            setup
        })
    }

    /// A copy that remembers no more than the last `plies` moves.
    pub fn tail(&self, plies: usize) -> Self {
        let first = self.moves.len().saturating_sub(plies);
        let edits = self.edits.iter().filter(|edit| edit.ply >= first);
        let mut tail = Self {
            past: self.past[first..].to_vec(),
            moves: self.moves[first..].to_vec(),
            edits: edits
                .map(|edit| Edit {
                    ply: edit.ply - first,
                    ..edit.clone()
                })
                .collect(),
            was_chess960: self.was_chess960,
            is_chess960_unasked: self.is_chess960_unasked,
            ..Self::new(self.position)
        };
        if plies == 0 && self.edit().is_none() && tail.setup() != self.full_setup() {
            tail.edits.push(Edit {
                ply: 0,
                setup: self.full_setup(),
                fault: None,
            });
        }
        tail
    }

    /// The board as it was after `ply` moves, without those moves.
    pub fn at(&self, ply: usize) -> Self {
        let edit = self.edits.binary_search_by_key(&ply, |edit| edit.ply).ok();
        let edits = Vec::from_iter(edit.map(|index| Edit {
            ply: 0,
            ..self.edits[index].clone()
        }));
        Self {
            edits,
            was_chess960: self.was_chess960,
            is_chess960_unasked: self.is_chess960_unasked,
            ..Self::new(*self.past.get(ply).unwrap_or(&self.position))
        }
    }

    /// The first ply from which the moves alone lead to the current position.
    pub fn last_break(&self) -> usize {
        let follows = |ply: usize| {
            let after = self.at(ply - 1).after(self.moves[ply - 1]);
            after.is_ok_and(|(_, after)| after == self.at(ply).position)
        };
        let mut plies = self.edits.iter().rev().map(|edit| edit.ply);
        plies.find(|&ply| ply > 0 && !follows(ply)).unwrap_or(0)
    }

    #[inline]
    fn widen(&self, mv: Move) -> AnyMove {
        match self.position {
            AnyPosition::Chess(_) => AnyMove::Chess(mv.into()),
            _ => AnyMove::VariantChess(mv.into()),
        }
    }

    #[cold]
    fn refusal(&self, cause: &AnyMoveError) -> PyErr {
        illegal(
            self.game.error_code(cause),
            self.game.explain_error(cause, Language::English),
        )
    }

    /// The move as the rules list it, if it is legal. Castling may come in either style.
    #[inline]
    pub fn check(&self, mv: Move) -> PyResult<Result<AnyMove, AnyMoveError>> {
        let (position, mv) = (self.playable()?, self.widen(mv));
        let check = |mv| self.game.check(position, mv).map(|()| mv);
        Ok(check(mv).or_else(|_| check(self.game.normalize_move(position, mv))))
    }

    #[inline]
    pub fn legal(&self, mv: Move) -> PyResult<AnyMove> {
        self.check(mv)?.map_err(|cause| self.refusal(&cause))
    }

    /// The move as the rules list it, and the position after it. It may be the null move.
    #[inline]
    pub fn after(&self, mv: Move) -> PyResult<(Move, AnyPosition)> {
        if mv == Move::NULL {
            return Ok((mv, self.passed()?));
        }
        let (mv, mut position) = (self.legal(mv)?, self.position);
        self.game.play_unchecked(&mut position, mv);
        Ok((mv.into(), position))
    }

    fn passed(&self) -> PyResult<AnyPosition> {
        let passed = match self.playable()? {
            AnyPosition::Chess(own) => own.after_null_move().map(AnyPosition::Chess),
            AnyPosition::VariantChess(own) => own.after_null_move().map(AnyPosition::VariantChess),
            _ => None,
        };
        passed.ok_or_else(|| {
            illegal(
                "null-move",
                "Nobody can pass in check, or once the game is won.",
            )
        })
    }

    #[inline]
    pub fn push(&mut self, mv: Move) -> PyResult<Move> {
        if let (None, AnyPosition::Chess(own)) = (self.fault(), &self.position)
            && own.is_legal(mv.on_board)
        {
            return Ok(self.push_legal(mv));
        }
        let (mv, after) = self.after(mv)?;
        self.past.push(std::mem::replace(&mut self.position, after));
        self.moves.push(mv);
        Ok(mv)
    }

    #[inline(always)]
    pub fn push_legal(&mut self, mv: Move) -> Move {
        self.past.push(self.position);
        self.moves.push(mv);
        match &mut self.position {
            AnyPosition::Chess(own) => own.play_unchecked(mv.on_board),
            position => self
                .game
                .play_unchecked(position, AnyMove::VariantChess(mv.into())),
        }
        mv
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Move> {
        self.position = self.past.pop()?;
        self.edits.pop_if(|edit| edit.ply == self.moves.len());
        self.moves.pop()
    }

    /// A legal move, or the null move.
    #[inline]
    pub fn read(&self, text: &str) -> PyResult<Move> {
        match self.game.read_move(self.playable()?, text) {
            Ok(mv) => Ok(mv.into()),
            Err(ReadMoveError::Illegal(cause)) => Err(self.refusal(&cause)),
            Err(cause @ ReadMoveError::Ambiguous(_)) => Err(errors::ambiguous(text, &cause)),
            Err(_) if matches!(text, "--" | "Z0" | "0000" | "@@@@") => Ok(Move::NULL),
            Err(_) => Err(errors::unreadable(text)),
        }
    }

    pub fn san(&self, mv: Move) -> PyResult<String> {
        if mv == Move::NULL {
            return Ok("--".into());
        }
        Ok(self
            .game
            .record_move(&self.position, self.legal(mv)?, Language::English))
    }
}
