//! Which men a table holds, and its name.

use alloc::string::ToString;
use core::fmt::{self, Write};

use crate::chess::{Color, Kind, Piece, Position};

pub(super) const MOST_MEN: usize = 7;
/// In the order of a name.
const KINDS: [Kind; 5] = [
    Kind::Queen,
    Kind::Rook,
    Kind::Bishop,
    Kind::Knight,
    Kind::Pawn,
];

/// The men of both sides, the stronger first. Inside a file, that side is White.
///
/// Each has four bits for the number of each kind, and above them the total without the king. So the
/// side that comes first in a name is the greater number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material([u32; 2]);

const fn one(kind: Kind) -> u32 {
    1 << 20 | 1 << (4 * kind.index())
}

impl Material {
    /// The material of a position of at most seven men, and whether the colours must be swapped.
    #[inline]
    pub(super) fn of(position: &Position) -> (Self, bool) {
        let mut sides = [0; 2];
        for square in position.occupied() - position.by_kind(Kind::King) {
            if let Some(Piece { color, kind }) = position.piece_at(square) {
                sides[color.index()] += one(kind);
            }
        }
        let [white, black] = sides;
        let is_turned = black > white || (black == white && position.turn() == Color::Black);
        (Self([white.max(black), white.min(black)]), is_turned)
    }

    /// Reads a name such as `KRPvKR`, in any letter case.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (first, second) = name
            .split_once(['v', 'V'])
            .filter(|_| name.len() <= MOST_MEN + 1)?;
        let side = |letters: &str| {
            let kinds = letters.chars().filter_map(Kind::from_char);
            kinds.filter(|&kind| kind != Kind::King).map(one).sum()
        };
        let material = Self([side(first), side(second)]);
        let is_usual =
            material.0[0] >= material.0[1] && material.to_string().eq_ignore_ascii_case(name);
        is_usual.then_some(material)
    }

    pub(super) fn count(self, piece: Piece) -> usize {
        match piece.kind {
            Kind::King => 1,
            kind => self.0[piece.color.index()] as usize >> (4 * kind.index()) & 15,
        }
    }

    pub(super) fn men(self) -> usize {
        2 + (self.0[0] >> 20) as usize + (self.0[1] >> 20) as usize
    }

    pub(super) fn is_symmetric(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// How many of the two sides have pawns.
    pub(super) fn sides_with_pawns(self) -> usize {
        let has_pawns = |&&color: &&Color| self.count(Piece::new(color, Kind::Pawn)) > 0;
        Color::ALL.iter().filter(has_pawns).count()
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (color, start) in Color::ALL.into_iter().zip(["K", "vK"]) {
            f.write_str(start)?;
            for kind in KINDS {
                (0..self.count(Piece::new(color, kind)))
                    .try_for_each(|_| f.write_char(kind.to_char()))?;
            }
        }
        Ok(())
    }
}
