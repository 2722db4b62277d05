//! Which of the legal moves a caller asks for.

use crate::chess::{Bitboard, Position, Square};

/// The moves whose two squares lie in these sets.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) origins: Bitboard,
    /// Where the king and the pieces go.
    pub(super) targets: Bitboard,
    /// Pawns have their own, since they alone capture or promote on an empty square.
    pub(super) pawn_targets: Bitboard,
}

impl Wanted {
    pub(super) const ALL: Self = Self::masked(Bitboard::FULL, Bitboard::FULL);

    #[inline(always)]
    pub(super) const fn masked(origins: Bitboard, targets: Bitboard) -> Self {
        Self {
            origins,
            targets,
            pawn_targets: targets,
        }
    }

    #[inline(always)]
    pub(super) fn captures(position: &Position) -> Self {
        let theirs = position.by_color(!position.turn());
        Self {
            origins: Bitboard::FULL,
            targets: theirs,
            // No push leads to the en passant square, since the victim stands in the way.
            pawn_targets: theirs | position.rights.en_passant_squares(),
        }
    }

    #[inline(always)]
    pub(super) fn quiets(position: &Position) -> Self {
        let captures = Self::captures(position);
        Self {
            targets: !captures.targets,
            pawn_targets: !captures.pawn_targets,
            ..captures
        }
    }

    #[inline(always)]
    pub(super) fn noisy(position: &Position) -> Self {
        let captures = Self::captures(position);
        Self {
            pawn_targets: captures.pawn_targets | (!position.turn()).back_rank(),
            ..captures
        }
    }

    /// The targets of the king or piece on `from`.
    #[inline(always)]
    pub(super) fn targets_from(self, from: Square) -> Bitboard {
        if self.origins.contains(from) {
            self.targets
        } else {
            Bitboard::EMPTY
        }
    }
}
