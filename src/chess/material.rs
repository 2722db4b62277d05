//! What a board shows beside the players' names: who is ahead, and what has been taken.

use alloc::vec::Vec;

use super::{Chess, Color, Kind, Move, Piece, Position};
use crate::Referee;

impl Kind {
    /// The usual value in pawns: 1, 3, 3, 5 or 9. A king counts 0.
    #[inline]
    pub const fn points(self) -> i32 {
        [1, 3, 3, 5, 9, 0][self.index()]
    }
}

impl Position {
    /// White's [points](Kind::points) less Black's.
    ///
    /// ```
    /// let position: plansza::chess::Position = "r3k3/8/8/8/8/8/P7/1N2K3 w - -".parse()?;
    /// assert_eq!(position.material_balance(), -1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn material_balance(&self) -> i32 {
        let lead = |kind: Kind| {
            let [white, black] = Color::ALL.map(|color| self.pieces(color, kind).len() as i32);
            (white - black) * kind.points()
        };
        Kind::ALL.map(lead).iter().sum()
    }

    /// The piece that a legal move takes.
    pub(super) fn captured_piece(&self, mv: Move) -> Option<Piece> {
        Some(Piece::new(!self.turn(), self.captured(mv)?))
    }
}

impl Referee<Chess> {
    /// The pieces that have been taken, in the order of play. A promoted pawn counts as what it became.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mut chess = Referee::new(Chess::default());
    /// for mv in ["e4", "d5", "exd5", "Qxd5"] {
    ///     chess.play_text(mv)?;
    /// }
    /// let letters: String = chess.captured_pieces().iter().map(|piece| piece.to_char()).collect();
    /// assert_eq!(letters, "pP");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn captured_pieces(&self) -> Vec<Piece> {
        let plies = self.positions().iter().zip(self.moves());
        (plies.filter_map(|(position, &mv)| position.captured_piece(mv))).collect()
    }
}
