//! Building a position by hand.

use super::{
    counters::Counters,
    keys,
    placement::{Code, Placement},
    rights::Rights,
};
use crate::chess::{
    Bitboard, CastlingRights, CastlingSide, Color, File, Kind, Piece, Position, PositionError,
    Rank, Square,
};

/// A position under construction, which need not be valid yet.
///
/// ```
/// use plansza::chess::{Color, Kind, Piece, Setup, Square};
///
/// let position = Setup::empty()
///     .put(Square::E1, Piece::new(Color::White, Kind::King))
///     .put(Square::A7, Piece::new(Color::White, Kind::Rook))
///     .put(Square::E8, Piece::new(Color::Black, Kind::King))
///     .set_turn(Color::Black)
///     .build()?;
/// assert_eq!(position.to_string(), "4k3/R7/8/8/8/8/8/4K3 b - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) men: Placement,
    pub(crate) turn: Color,
    pub(crate) castling: CastlingRights,
    pub(crate) en_passant: Option<Square>,
    /// `None` where a FEN left the counter out.
    pub(crate) halfmove_clock: Option<u32>,
    pub(crate) move_number: Option<u32>,
    pub(crate) chess960: bool,
}

impl Setup {
    /// An empty board, with White to play the first move.
    #[must_use]
    pub fn empty() -> Self {
        Self {
            men: Placement::default(),
            turn: Color::White,
            castling: CastlingRights::NONE,
            en_passant: None,
            halfmove_clock: Some(0),
            move_number: Some(1),
            chess960: false,
        }
    }

    /// The man on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.men.at(square).piece()
    }

    /// The squares that hold a man.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.men.occupied()
    }

    /// The men of one colour and kind.
    #[inline]
    pub fn pieces(&self, color: Color, kind: Kind) -> Bitboard {
        self.men.pieces(color, kind)
    }

    /// As [`Position::attackers`].
    #[inline]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.men.attackers(square, by, self.occupied())
    }

    /// As [`Position::pinned`]. A side has none unless it has exactly one king.
    #[inline]
    pub fn pinned(&self, color: Color) -> Bitboard {
        if self.pieces(color, Kind::King).len() != 1 {
            return Bitboard::EMPTY;
        }
        self.men.slider_checks_and_pins(color).1 & self.men.by_color(color)
    }

    /// As [`Position::color_swapped`].
    #[inline]
    #[must_use]
    pub fn color_swapped(&self) -> Self {
        self.reflected(Square::flip_rank, |color| !color)
    }

    #[inline]
    pub(crate) fn reflected(
        &self,
        image: impl Fn(Square) -> Square,
        side: impl Fn(Color) -> Color,
    ) -> Self {
        let mut reflected = Self {
            men: Placement::default(),
            turn: side(self.turn),
            castling: CastlingRights(self.castling.rooks().iter().map(&image).collect()),
            en_passant: self.en_passant.map(&image),
            ..*self
        };
        for square in self.occupied() {
            if let Some(Piece { color, kind }) = self.piece_at(square) {
                reflected.put(image(square), Piece::new(side(color), kind));
            }
        }
        reflected
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The castling rights as they were given, whether or not they fit the men.
    pub fn castling_rights(&self) -> CastlingRights {
        self.castling
    }

    /// The en passant square as it was given, whether or not a capture there is legal.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since the last capture or pawn move, unless a text left them out.
    pub fn halfmove_clock(&self) -> Option<u32> {
        self.halfmove_clock
    }

    /// The number of the move, unless a text left it out.
    pub fn move_number(&self) -> Option<u32> {
        self.move_number
    }

    /// Whether kings and rooks may castle from any file, as in Chess960.
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// Puts a man on a square, in place of any that stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> &mut Self {
        let code = Code::new(piece.color, piece.kind);
        self.remove(square).men.toggle(code, square.into());
        self
    }

    /// Empties a square.
    pub fn remove(&mut self, square: Square) -> &mut Self {
        self.men.clear(square.into());
        self
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, color: Color) -> &mut Self {
        self.turn = color;
        self
    }

    /// Sets the castling rights.
    pub fn set_castling_rights(&mut self, rights: CastlingRights) -> &mut Self {
        self.castling = rights;
        self
    }

    /// Sets the square that a pawn has just passed over.
    pub fn set_en_passant(&mut self, square: Option<Square>) -> &mut Self {
        self.en_passant = square;
        self
    }

    /// Sets the plies since the last capture or pawn move, at most 65,535.
    pub fn set_halfmove_clock(&mut self, plies: u32) -> &mut Self {
        self.halfmove_clock = Some(plies);
        self
    }

    /// Sets the number of the move.
    pub fn set_move_number(&mut self, number: u32) -> &mut Self {
        self.move_number = Some(number);
        self
    }

    /// Sets whether kings and rooks may castle from any file, as in Chess960.
    pub fn set_chess960(&mut self, chess960: bool) -> &mut Self {
        self.chess960 = chess960;
        self
    }

    /// Makes the position, if move generation is well defined in it.
    ///
    /// Too much material or an impossible check is accepted, and played correctly. A castling
    /// right without its king and rook, or an en passant square with no legal capture, is
    /// dropped, and move number 0 becomes 1. [`faults`](Self::faults) reports all of these.
    ///
    /// ```
    /// use plansza::chess::{Position, PositionError, Setup, Square};
    ///
    /// let error = Setup::from(Position::start()).remove(Square::E8).build().unwrap_err();
    /// assert!(matches!(error, PositionError::Kings { count: 0, .. }));
    /// ```
    ///
    /// # Errors
    ///
    /// A side has no king or several, a pawn is on the first or last rank, the side not to move
    /// is in check, or the halfmove clock is too large.
    pub fn build(&self) -> Result<Position, PositionError> {
        self.build_inlined()
    }

    /// [`build`](Self::build), compiled for the CPU of its caller.
    #[inline(always)]
    pub(crate) fn build_inlined(&self) -> Result<Position, PositionError> {
        let men = self.men;
        for color in Color::ALL {
            let kings = men.pieces(color, Kind::King);
            if kings.is_empty() || kings.has_several() {
                let count = kings.len();
                return Err(PositionError::Kings { color, count });
            }
        }
        let back_ranks = Bitboard::from(Rank::First) | Rank::Eighth;
        if let Some(square) = (men.by_kind(Kind::Pawn) & back_ranks).first() {
            return Err(PositionError::PawnOnBackRank { square });
        }
        if let Some(checker) = men.checkers(!self.turn).first() {
            return Err(PositionError::OpponentInCheck { checker });
        }
        let can_be_taken =
            |&square: &Square| !men.en_passant_capturers(self.turn, square).is_empty();
        let mut position = self.assemble()?;
        position.rights =
            (position.rights).with_en_passant(self.passed_square().filter(can_be_taken));
        position.key = keys::fresh(&position);
        Ok(position)
    }

    /// The men, unjudged, with the counters and the castling rights. There is no key yet.
    #[inline(always)]
    pub(crate) fn assemble(&self) -> Result<Position, PositionError> {
        let plies = self.halfmove_clock.unwrap_or(0);
        let clock = u16::try_from(plies).map_err(|_| PositionError::HalfmoveClock { plies })?;
        Ok(Position {
            men: self.men,
            key: 0,
            counters: Counters::new(self.turn, clock, self.move_number.unwrap_or(1).max(1)),
            rights: Rights::new(&self.men, self.usable_castling_rights(), self.chess960),
        })
    }

    /// Makes the position only if it has none of the [`faults`](Self::faults).
    ///
    /// ```
    /// use plansza::chess::Setup;
    ///
    /// let setup: Setup = "4k3/8/8/8/8/8/8/4K3 w K - 0 1".parse()?;
    /// assert!(setup.build().is_ok());
    /// assert!(setup.build_strict().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`build`](Self::build), and [`PositionError::Faulty`].
    pub fn build_strict(&self) -> Result<Position, PositionError> {
        match self.faults()? {
            faults if faults.is_empty() => self.build(),
            faults => Err(PositionError::Faulty { faults }),
        }
    }

    /// The en passant square, if the men stand as they would after a double step over it.
    #[inline]
    pub(crate) fn passed_square(&self) -> Option<Square> {
        let mover = !self.turn;
        self.en_passant.filter(|&square| {
            let step = |color| Bitboard::from(square).pawn_steps(color, Bitboard::EMPTY);
            square.rank() == mover.relative_rank(Rank::Third)
                && self.men.pieces(mover, Kind::Pawn).intersects(step(mover))
                && !self.men.occupied().intersects(step(!mover) | square)
        })
    }

    /// The castling rights whose king and rook stand where they must.
    #[inline(always)]
    pub fn usable_castling_rights(&self) -> CastlingRights {
        let mut usable = Bitboard::EMPTY;
        for color in Color::ALL {
            let Some(king) = self.men.pieces(color, Kind::King).first() else {
                continue;
            };
            let mut rooks = self.castling.rooks() & self.men.pieces(color, Kind::Rook);
            if !self.chess960 {
                rooks &= CastlingRights::STANDARD.rooks();
            }
            if king.rank() == color.back_rank() && (self.chess960 || king.file() == File::E) {
                // Of two rights on one wing, the outer rook's stands.
                usable |= Bitboard::from_iter((rooks & CastlingSide::Kingside.wing(king)).last());
                usable |= Bitboard::from_iter((rooks & CastlingSide::Queenside.wing(king)).first());
            }
        }
        CastlingRights(usable)
    }
}

impl From<Position> for Setup {
    #[inline]
    fn from(position: Position) -> Self {
        Self {
            men: position.men,
            turn: position.turn(),
            castling: position.castling_rights(),
            en_passant: position.en_passant(),
            halfmove_clock: Some(position.halfmove_clock()),
            move_number: Some(position.move_number()),
            chess960: position.is_chess960(),
        }
    }
}
