//! The keys that are worked out on demand: the pawns' own, and Polyglot's.

use crate::chess::{Kind, Move, Position, Setup, SetupError, Square, attacks, position::keys};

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
        pawns.fold(0, |key, pawn| key ^ keys::man(self.men.at(pawn), pawn))
    }

    /// The exact key of a Polyglot book, given the move that led here.
    ///
    /// Polyglot counts a double step beside an enemy pawn even if taking en passant is illegal. A
    /// position does not remember such a step, hence `last_move`. In every other case, and with
    /// `None`, this is the [`key`](Self::key). For a FEN, use [`Setup::polyglot_key`].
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
        self.key() ^ missing.map_or(0, |passed| keys::en_passant(passed.file()))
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
    pub fn polyglot_key(&self) -> Result<u64, SetupError> {
        Ok(self.build()?.key_after_step_over(self.passed_square()))
    }
}
