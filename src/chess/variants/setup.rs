//! Which set-ups are positions of a variant.

use alloc::string::String;

use super::{
    Position, Variant,
    position::{POCKET, checkers},
};
use crate::chess::{Bitboard, CastlingRights, Color, Kind, PositionError, Rank, Setup, Square};

/// On the board and in both pockets together. No move adds to them.
pub(super) const MOST_MEN: usize = 128;

/// Why a text or a set-up is not a position of a variant. [`PositionError::Variant`] holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionFault {
    /// The pockets hold something other than the letters of `PNBRQ`, or lack their `]`.
    Pockets {
        /// Their text, cut short if it is long.
        found: String,
    },
    /// A `~` follows something that no pawn can become.
    PromotedMark,
    /// The counts of checks are not two numbers from 0 to 3.
    Checks {
        /// Their text, cut short if it is long.
        found: String,
    },
    /// The board and the pockets hold more than 128 pieces together.
    TooManyMen,
    /// In horde, White has a king.
    HordeKing {
        /// Where he stands.
        square: Square,
    },
    /// In racing kings, there is a pawn.
    RacingPawn {
        /// Where it stands.
        square: Square,
    },
    /// In racing kings, the side to move is in check.
    RacingCheck {
        /// A piece that gives the check.
        checker: Square,
    },
    /// Each side has already won.
    BothHaveWon,
}

/// What a position has besides its [`Setup`].
#[derive(Default)]
pub(super) struct Extras {
    pub(super) promoted: Bitboard,
    pub(super) pockets: [[u8; POCKET.len()]; 2],
    pub(super) checks_given: [u8; 2],
}

impl Position {
    /// The position that a game of the variant starts from.
    #[must_use]
    pub fn start(variant: Variant) -> Self {
        let fen = match variant {
            Variant::Horde => {
                "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1"
            }
            Variant::RacingKings => "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
            _ => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        };
        Self::from_fen(variant, fen).expect("every start is a valid position")
    }

    /// Makes a position with empty pockets and no checks given, as [`Setup::build`] does for chess.
    ///
    /// ```
    /// use plansza::chess::{self, variants::{Position, Variant}};
    ///
    /// let shuffled = chess::Position::chess960(0).unwrap();
    /// let position = Position::from_setup(Variant::Atomic, &shuffled.into())?;
    /// assert!(position.to_string().ends_with(" w HFhf - 0 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The kings or pawns do not fit the variant, the side not to move is in check, or both sides
    /// have won.
    pub fn from_setup(variant: Variant, setup: &Setup) -> Result<Self, PositionError> {
        Self::build(variant, setup.clone(), Extras::default())
    }

    /// As [`from_setup`](Self::from_setup), but keeps the pockets and the checks, as a board editor
    /// must. A promoted piece stays one if it has not been touched.
    ///
    /// ```
    /// use plansza::chess::{Setup, Square, variants::{Position, Variant}};
    ///
    /// let old = Position::from_fen(Variant::Crazyhouse, "4k3/8/8/8/8/8/8/Q~N~2K3[p] w - - 0 1")?;
    /// let new = old.with_setup(Setup::from(old).remove(Square::B1))?;
    /// assert_eq!(new.to_string(), "4k3/8/8/8/8/8/8/Q~3K3[p] w - - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`from_setup`](Self::from_setup).
    pub fn with_setup(&self, setup: &Setup) -> Result<Self, PositionError> {
        let is_untouched = |&square: &Square| self.piece_at(square) == setup.piece_at(square);
        let extras = Extras {
            promoted: self.promoted.iter().filter(is_untouched).collect(),
            pockets: self.pockets,
            checks_given: self.checks_given,
        };
        Self::build(self.variant, setup.clone(), extras)
    }

    /// As [`Setup::color_swapped`], with the pockets and the checks swapped too.
    ///
    /// # Errors
    ///
    /// The result is no position of the variant. In horde it never is.
    pub fn color_swapped(&self) -> Result<Self, PositionError> {
        let extras = Extras {
            promoted: self.promoted.flip_ranks(),
            pockets: [self.pockets[1], self.pockets[0]],
            checks_given: [self.checks_given[1], self.checks_given[0]],
        };
        Self::build(self.variant, Setup::from(*self).color_swapped(), extras)
    }

    pub(super) fn build(
        variant: Variant,
        mut setup: Setup,
        extras: Extras,
    ) -> Result<Self, PositionError> {
        check_men(variant, &setup)?;
        if !variant.has_castling() {
            setup.castling = CastlingRights::NONE;
        }
        let mut position = Self {
            board: setup.assemble()?,
            promoted: extras.promoted,
            pockets: extras.pockets,
            checks_given: extras.checks_given,
            variant,
        };
        if let Some(fault) = position.fault() {
            return Err(PositionError::Variant(fault));
        }
        if let Some(passed) = setup.passed_square() {
            position.open_en_passant(passed);
        }
        Ok(position)
    }

    fn fault(&self) -> Option<PositionFault> {
        let board = &self.board;
        let officers = board.occupied() - board.by_kind(Kind::Pawn) - board.by_kind(Kind::King);
        let pocketed = self.pockets.as_flattened().iter();
        if !(self.promoted - officers).is_empty() {
            Some(PositionFault::PromotedMark)
        } else if pocketed.fold(board.occupied().len(), |sum, &men| sum + usize::from(men))
            > MOST_MEN
        {
            Some(PositionFault::TooManyMen)
        } else if self.variant == Variant::RacingKings {
            let checker = self.checkers().first()?;
            Some(PositionFault::RacingCheck { checker })
        } else {
            let have_won = Color::ALL.iter().all(|&color| self.has_reached_goal(color));
            have_won.then_some(PositionFault::BothHaveWon)
        }
    }
}

/// The board, rights and counters, without pockets or checks.
impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        position.board.into()
    }
}

fn check_men(variant: Variant, setup: &Setup) -> Result<(), PositionError> {
    let (men, fault) = (&setup.men, |fault| Err(PositionError::Variant(fault)));
    let mut back_ranks = Bitboard::from(Rank::First) | Rank::Eighth;
    for color in Color::ALL {
        let kings = men.pieces(color, Kind::King);
        match (variant, color, kings.first()) {
            (Variant::Horde, Color::White, Some(square)) => {
                return fault(PositionFault::HordeKing { square });
            }
            (Variant::Horde, Color::White, None) => back_ranks -= men.by_color(color) & Rank::First,
            (Variant::Antichess, ..) | (Variant::Atomic, _, None) => {}
            _ if kings.len() == 1 => {}
            _ => {
                let count = kings.len();
                return Err(PositionError::Kings { color, count });
            }
        }
    }
    let pawns = men.by_kind(Kind::Pawn);
    if let (Variant::RacingKings, Some(square)) = (variant, pawns.first()) {
        return fault(PositionFault::RacingPawn { square });
    }
    if let Some(square) = (pawns & back_ranks).first() {
        return Err(PositionError::PawnOnBackRank { square });
    }
    let checker = checkers(variant, men, !setup.turn).first();
    checker.map_or(Ok(()), |checker| {
        Err(PositionError::OpponentInCheck { checker })
    })
}
