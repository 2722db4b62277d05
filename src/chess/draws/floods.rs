//! Moving whole sets of squares at once.

use crate::chess::{Bitboard, Color, Kind, Position, attacks};

/// The squares that men of this kind attack at the shortest range, which nothing can block.
#[inline(always)]
pub(super) fn step(color: Color, kind: Kind, from: Bitboard) -> Bitboard {
    let sideways = from.west() | from.east();
    let up_and_down = |squares: Bitboard, step: i32| squares.shifted(step) | squares.shifted(-step);
    match kind {
        Kind::Pawn => from.pawn_attacks(color),
        Kind::Knight => {
            up_and_down(sideways, 16) | up_and_down(from.west().west() | from.east().east(), 8)
        }
        Kind::Bishop => up_and_down(sideways, 8),
        Kind::Rook => sideways | up_and_down(from, 8),
        Kind::Queen | Kind::King => sideways | up_and_down(from | sideways, 8),
    }
}

/// The squares that a side attacks, through the other king too.
#[inline(always)]
pub(super) fn attacked_by(position: &Position, color: Color) -> Bitboard {
    let occupied = position.occupied() - position.king(!color);
    let men = position.by_color(color);
    position.pieces(color, Kind::Pawn).pawn_attacks(color)
        | attacks::king(position.king(color))
        | position.men.piece_attacks(men, occupied)
}

/// The squares next to any of these.
#[inline(always)]
pub(super) fn around(squares: Bitboard) -> Bitboard {
    step(Color::White, Kind::King, squares)
}

/// `from`, and every square of `open` that pieces of this kind get to by way of `open`.
#[inline(always)]
pub(super) fn flood(kind: Kind, from: Bitboard, open: Bitboard) -> Bitboard {
    let mut reached = from;
    loop {
        let more = reached | (step(Color::White, kind, reached) & open);
        if more == reached {
            return reached;
        }
        reached = more;
    }
}

/// The squares on the same files that lie ahead of these, as `color` sees it.
#[inline(always)]
pub(super) fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    let up = color.forward();
    let mut span = squares.shifted(up);
    for ranks in [1, 2, 4] {
        span |= span.shifted(ranks * up);
    }
    span
}

/// `from`, and the squares that pawns push on to until one of `stops` is in the way.
#[inline(always)]
pub(super) fn advance(color: Color, from: Bitboard, stops: Bitboard) -> Bitboard {
    let (mut reached, mut front) = (from, from);
    while !front.is_empty() {
        front = front.pawn_steps(color, stops);
        reached |= front;
    }
    reached
}
