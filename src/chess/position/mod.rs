//! A chess position, and what can be read from it.

pub(super) mod counters;
mod faults;
pub(super) mod keys;
pub(super) mod placement;
mod play;
mod polyglot_numbers;
pub(super) mod rights;
pub(super) mod setup;
mod starts;

pub use faults::Faults;
pub use setup::Setup;

use super::{Bitboard, CastlingRights, CastlingSide, Color, Kind, Piece, Square};
use counters::Counters;
use placement::Placement;
use rights::Rights;

/// Everything that decides the legal moves, with the two counters of a FEN.
///
/// A position is small `Copy` data without history: to search, copy it and play the move. It
/// comes from [`start`](Self::start), [`chess960`](Self::chess960), a FEN or a
/// [`Setup`](super::Setup), and always has one king a side, no pawn on the first or last rank,
/// and the side that has just moved out of check.
///
/// `==` compares the counters too; [`Game::same_position`](crate::Game::same_position) does not.
///
/// ```
/// use plansza::chess::{Color, Kind, Position, Square};
///
/// let position: Position = "4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1".parse()?;
/// assert_eq!(position.pieces(Color::White, Kind::Knight), Square::C3.into());
/// assert_eq!(position.pinned(Color::White), Square::C3.into());
/// assert_eq!(position.count_moves(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) men: Placement,
    pub(super) key: u64,
    pub(super) counters: Counters,
    pub(super) rights: Rights,
}

/// The same as a copy, but word by word. The compiler sees through that, and not through a block
/// copy, so a loop that clones a position and plays a move reads the parent only once.
#[allow(clippy::non_canonical_clone_impl)]
impl Clone for Position {
    #[inline(always)]
    fn clone(&self) -> Self {
        let men = self.men.word_by_word();
        Self { men, ..*self }
    }
}

impl Position {
    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.counters.turn()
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

    /// The men of one colour.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.men.by_color(color)
    }

    /// The men of one kind, of both colours.
    #[inline]
    pub fn by_kind(&self, kind: Kind) -> Bitboard {
        self.men.by_kind(kind)
    }

    /// The men of one colour and kind.
    #[inline]
    pub fn pieces(&self, color: Color, kind: Kind) -> Bitboard {
        self.men.pieces(color, kind)
    }

    /// Where a king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.men.king(color)
    }

    /// The rooks that may still castle.
    #[inline]
    pub fn castling_rights(&self) -> CastlingRights {
        self.rights.castling(&self.men)
    }

    /// The rook with which a king has the right to castle to this side.
    #[inline]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        (self.castling_rights().rooks() & color.back_rank() & side.wing(self.king(color))).first()
    }

    /// Whether castling is written as in Chess960: file letters in a FEN, king takes rook in UCI.
    ///
    /// Castling is all that sets Chess960 apart, so this turns false with the last right. A
    /// position therefore always equals what its FEN reads back as.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.rights.is_chess960()
    }

    /// The square that a pawn has just passed over, if taking it there is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.rights.en_passant()
    }

    /// The plies since the last capture or pawn move. It stops rising at 65,535.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.counters.halfmove_clock().into()
    }

    /// The number of the move, which starts at 1, rises after Black's and stops at `u32::MAX`.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.counters.move_number()
    }

    /// The position's key in a Polyglot book, kept up to date move by move.
    ///
    /// There is one difference. Polyglot counts the en passant file whenever a pawn stands
    /// alongside, even a pinned one; this key counts it only if the capture is legal, so that
    /// positions which repeat have equal keys.
    ///
    /// In Chess960, a key does not say which of two rooks on one wing may castle. `==` and
    /// [`Game::same_position`](crate::Game::same_position) do tell such positions apart.
    ///
    /// ```
    /// assert_eq!(plansza::chess::Position::start().key(), 0x463b_9618_1691_fc9c);
    /// ```
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The men of colour `by` that attack a square, pinned or not.
    ///
    /// ```
    /// use plansza::chess::{Color, Position, Square};
    ///
    /// let position = Position::start();
    /// let men = position.attackers(Square::F3, Color::White);
    /// assert_eq!(Vec::from_iter(men), [Square::G1, Square::E2, Square::G2]);
    /// ```
    #[inline]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.men.attackers(square, by, self.occupied())
    }

    /// [`attackers`](Self::attackers), as if only the men on `occupied` stood on the board.
    ///
    /// Static exchange evaluation uses it to find the men behind those that have captured.
    #[inline]
    pub fn attackers_with(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.men.attackers(square, by, occupied) & occupied
    }

    /// The men that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.men.checkers(self.turn())
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The men of this colour that stand alone between their king and an enemy slider.
    ///
    /// ```
    /// use plansza::chess::{Color, Position, Square};
    ///
    /// let position: Position = "4k3/8/8/b7/8/2N5/8/4K3 w - -".parse()?;
    /// assert_eq!(position.pinned(Color::White), Square::C3.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pinned(&self, color: Color) -> Bitboard {
        let (_, pinned) = self.men.slider_checks_and_pins(color);
        pinned & self.by_color(color)
    }

    /// Whether men, side to move, castling rights and legal en passant captures are the same.
    #[inline]
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.key == other.key
            && self.men == other.men
            && self.turn() == other.turn()
            && self.rights.are_alike(other.rights)
    }
}
