//! A position of a variant, and what can be read from it.

use super::Variant;
use crate::{
    chess::{
        self, Bitboard, CastlingRights, Color, Kind, Piece, Square, attacks,
        position::{keys, placement::Placement},
    },
    game::random::split_mix,
};

/// The kinds that a pocket can hold, in the order of a FEN.
pub(super) const POCKET: [Kind; 5] = [
    Kind::Pawn,
    Kind::Knight,
    Kind::Bishop,
    Kind::Rook,
    Kind::Queen,
];

/// A position of one [`Variant`], which is small `Copy` data without history. It displays as FEN.
///
/// [`VariantChess`](super::VariantChess) lists, checks and plays its moves.
///
/// ```
/// use plansza::chess::variants::{Position, Variant};
/// use plansza::chess::{Color, Kind};
///
/// let position = Position::from_fen(Variant::Crazyhouse, "4k3/8/8/8/8/8/8/4K3/NNp w - - 0 1")?;
/// assert_eq!(position.pocket(Color::White, Kind::Knight), 2);
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K3[NNp] w - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The men, rights and counters, with a key of 0. It may lack a king, so it must not get out.
    pub(crate) board: chess::Position,
    pub(super) promoted: Bitboard,
    pub(super) pockets: [[u8; POCKET.len()]; 2],
    pub(super) checks_given: [u8; 2],
    pub(super) variant: Variant,
}

impl Position {
    /// The variant that it belongs to.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.board.turn()
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// The pieces of one colour.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.board.by_color(color)
    }

    /// The pieces of one colour and kind. A side may have no king or, in antichess, several.
    #[inline]
    pub fn pieces(&self, color: Color, kind: Kind) -> Bitboard {
        self.board.pieces(color, kind)
    }

    /// How many pieces of a kind a side can drop. Outside crazyhouse there are none.
    #[inline]
    pub fn pocket(&self, color: Color, kind: Kind) -> u8 {
        let pocket = &self.pockets[color.index()];
        pocket.get(kind.index()).copied().unwrap_or(0)
    }

    /// In crazyhouse, the pieces that were pawns, and are pocketed as pawns.
    #[inline]
    pub fn promoted(&self) -> Bitboard {
        self.promoted
    }

    /// In three-check, how many checks a side has given.
    #[inline]
    pub fn checks_given(&self, color: Color) -> u8 {
        self.checks_given[color.index()]
    }

    /// The rooks that may still castle.
    #[inline]
    pub fn castling_rights(&self) -> CastlingRights {
        self.board.castling_rights()
    }

    /// The square that a pawn has just passed over, if taking it there is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.board.en_passant()
    }

    /// The plies since the last capture, pawn move or pawn drop.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.board.halfmove_clock()
    }

    /// The number of the move, which starts at 1.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.board.move_number()
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        checkers(self.variant, &self.board.men, self.turn())
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// As [`chess::Position::material_balance`], with the pockets counted too.
    pub fn material_balance(&self) -> i32 {
        let lead = |kind: Kind| {
            let [white, black] = Color::ALL.map(|color| i32::from(self.pocket(color, kind)));
            (white - black) * kind.points()
        };
        self.board.material_balance() + POCKET.map(lead).iter().sum::<i32>()
    }

    /// The key of chess, mixed with the pockets, promoted men and checks where there are any.
    pub(super) fn key(&self) -> u64 {
        let bytes =
            |bytes: &[u8]| (bytes.iter()).fold(0, |word, &byte| word << 8 | u64::from(byte));
        let [white, black] = self.pockets.map(|pocket| bytes(&pocket));
        let parts = [
            self.promoted.bits(),
            white,
            black,
            bytes(&self.checks_given),
        ];
        let present = (0..).zip(parts).filter(|&(_, part)| part != 0);
        present.fold(keys::fresh(&self.board), |key, (index, part)| {
            key ^ split_mix(split_mix(index) ^ part)
        })
    }

    /// Whether all but the counters is the same.
    #[inline]
    pub(super) fn repeats(&self, other: &Self) -> bool {
        let rest = |it: &Self| (it.promoted, it.pockets, it.checks_given);
        self.board.repeats(&other.board) && rest(self) == rest(other)
    }
}

/// The men that check the king of `color`, if he has one that can be checked.
#[inline(always)]
pub(super) fn checkers(variant: Variant, men: &Placement, color: Color) -> Bitboard {
    let Some(king) = men.pieces(color, Kind::King).first() else {
        return Bitboard::EMPTY;
    };
    let is_immune = match variant {
        Variant::Antichess => true,
        // The other king has been blown up, or would be by any capture of this one.
        Variant::Atomic => (men.pieces(!color, Kind::King) - attacks::king(king)).is_empty(),
        _ => false,
    };
    if is_immune {
        Bitboard::EMPTY
    } else {
        men.attackers(king, !color, men.occupied())
    }
}
