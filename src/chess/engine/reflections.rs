//! The two ways to turn a position into another that plays alike.

use crate::chess::{CastlingRights, Color, Piece, Position, Setup, Square};

impl Position {
    /// The position mirrored from left to right, or `None` while a side may castle.
    ///
    /// Castling has no mirror image, even in Chess960: the king lands on the c- or g-file.
    /// [`Move::mirrored`](crate::chess::Move::mirrored) gives the matching moves.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1".parse()?;
    /// assert_eq!(position.mirrored(), Some("3k4/8/8/8/8/8/7P/3K4 w - - 0 1".parse()?));
    /// assert_eq!(Position::start().mirrored(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Option<Self> {
        let is_symmetric = self.castling_rights().is_empty();
        is_symmetric.then(|| self.reflected(Square::flip_file, |color| color))
    }

    /// The position with the ranks reversed and the colours exchanged, the side to move included.
    ///
    /// The counters stay. [`Move::color_swapped`](crate::chess::Move::color_swapped) gives the
    /// matching moves.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K - 3 9".parse()?;
    /// assert_eq!(position.color_swapped().to_string(), "4k2r/8/8/8/8/8/8/4K3 b k - 3 9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn color_swapped(&self) -> Self {
        self.reflected(Square::flip_rank, |color| !color)
    }

    fn reflected(&self, image: impl Fn(Square) -> Square, side: impl Fn(Color) -> Color) -> Self {
        let mut setup = Setup::empty();
        for square in self.occupied() {
            if let Some(Piece { color, kind }) = self.piece_at(square) {
                setup.put(image(square), Piece::new(side(color), kind));
            }
        }
        let rooks = self.castling_rights().rooks().iter().map(&image).collect();
        setup
            .set_turn(side(self.turn()))
            .set_castling_rights(CastlingRights::of_rooks(rooks))
            .set_chess960(self.is_chess960())
            .set_en_passant(self.en_passant().map(&image))
            .set_halfmove_clock(self.halfmove_clock())
            .set_move_number(self.move_number())
            .build()
            .expect("the image of a valid position is valid")
    }
}
