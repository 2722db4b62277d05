//! What a move takes off the board and puts on it.

use crate::chess::{Kind, Move, Piece, Position, Square};

/// The men that a move removes and adds, from [`Position::changes`].
///
/// A man that moves is removed from one square and added to another. Apply the removals first:
/// in Chess960 a king or rook may castle onto the other's square, or stay on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Changes {
    removed: OneOrTwo,
    added: OneOrTwo,
}

type OneOrTwo = ((Piece, Square), Option<(Piece, Square)>);

impl Changes {
    /// The mover, and then the man that it takes or the rook that it castles with.
    #[inline]
    pub fn removed(&self) -> impl Iterator<Item = (Piece, Square)> + Clone + use<> {
        core::iter::once(self.removed.0).chain(self.removed.1)
    }

    /// The mover or what it is promoted to, and then the rook that it castles with.
    #[inline]
    pub fn added(&self) -> impl Iterator<Item = (Piece, Square)> + Clone + use<> {
        core::iter::once(self.added.0).chain(self.added.1)
    }
}

impl Position {
    /// What a legal move removes and adds, for an evaluation that is kept up move by move.
    ///
    /// ```
    /// use plansza::chess::{Piece, Position};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2".parse()?;
    /// let changes = position.changes("e5d6".parse()?);
    /// let name = |(piece, square): (Piece, _)| format!("{}{square}", piece.to_char());
    /// assert!(changes.removed().map(name).eq(["Pe5", "pd5"]));
    /// assert!(changes.added().map(name).eq(["Pd6"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn changes(&self, mv: Move) -> Changes {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let ours = |kind, square| (Piece::new(us, kind), square);
        if let Some(castling) = self.castling_of(mv) {
            let pair = |king, rook| (ours(Kind::King, king), Some(ours(Kind::Rook, rook)));
            return Changes {
                removed: pair(castling.king, castling.rook),
                added: pair(castling.king_target, castling.rook_target),
            };
        }
        let mover = self.men.at(from).kind().unwrap_or(Kind::Pawn);
        let victim = if self.is_en_passant(mv) {
            to.shifted(-us.forward())
        } else {
            to
        };
        Changes {
            removed: (ours(mover, from), self.piece_at(victim).zip(Some(victim))),
            added: (ours(mv.promotion().unwrap_or(mover), to), None),
        }
    }
}
