//! The test for dead positions that runs after every move. It allocates nothing.

use super::{
    MOST_MOVES, after, blockade, material,
    reach::Reach,
    steps::{ahead, step},
};
use crate::{
    MoveList,
    chess::{Bitboard, Color, Kind, Position, attacks},
};

/// A line is forced while the side to move has at most this many moves.
const FEW_MOVES: usize = 2;
/// The most positions that are visited along forced lines.
const LONGEST: u32 = 64;

/// Whether a blockade keeps both sides from mating, in a position that has a legal move.
#[inline]
pub(crate) fn is_blockaded(position: &Position) -> bool {
    looks_locked(position) && is_locked(position)
}

/// Whether every line from a position with this many moves is forced, and ends without a mate.
#[inline]
pub(crate) fn is_forced_to_die(position: &Position, moves: usize) -> bool {
    is_narrow(position, moves) && all_moves_die(position, &mut { LONGEST })
}

/// Whether the side to move has little choice, or the other side will have little.
#[inline]
fn is_narrow(position: &Position, moves: usize) -> bool {
    moves <= FEW_MOVES || (looks_paralysed(position, !position.turn()) && moves <= MOST_MOVES)
}

/// Whether a side has only a king and blocked pawns, and the king seems to have one step at most.
#[inline]
fn looks_paralysed(position: &Position, color: Color) -> bool {
    let (men, pawns) = (position.by_color(color), position.pieces(color, Kind::Pawn));
    let pushes = pawns.shifted(color.forward()) - position.occupied();
    !(men - pawns).has_several() & pushes.is_empty() && is_cornered(position, color)
}

#[inline(never)]
fn is_cornered(position: &Position, color: Color) -> bool {
    let mut attacked = position.pieces(!color, Kind::Pawn).pawn_attacks(!color)
        | attacks::king(position.king(!color))
        | step(!color, Kind::Knight, position.pieces(!color, Kind::Knight));
    let queens = position.by_kind(Kind::Queen);
    for from in position.by_kind(Kind::Bishop) | queens {
        attacked |= attacks::bishop(from, position.occupied());
    }
    for from in position.by_kind(Kind::Rook) | queens {
        attacked |= attacks::rook(from, position.occupied());
    }
    !(attacks::king(position.king(color)) - position.by_color(color) - attacked).has_several()
}

/// The gate, which can only lose proofs: some pawn is stuck, and none has an open road.
#[inline]
pub(super) fn looks_locked(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    let stuck = (white.shifted(8) & (black | (position.occupied() & Color::Black.back_rank())))
        | (black.shifted(-8) & position.occupied() & Color::White.back_rank());
    !stuck.is_empty() & has_no_runner(position) && are_pieces_tame(position)
}

/// Whether each pawn has a pawn ahead of it, or a man on the square where it would promote.
#[inline]
pub(super) fn has_no_runner(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    let last_ranks = Bitboard::from(Color::White.back_rank()) | Color::Black.back_rank();
    let stops = white | black | (position.occupied() & last_ranks);
    ((white - ahead(Color::Black, stops)) | (black - ahead(Color::White, stops))).is_empty()
}

/// Whether no pawn has a capture, and no knight, rook or queen has room.
fn are_pieces_tame(position: &Position) -> bool {
    let occupied = position.occupied();
    let has_room = |attacked: Bitboard| (attacked - occupied).len() > 3;
    let straight = position.by_kind(Kind::Rook) | position.by_kind(Kind::Queen);
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    !white.pawn_attacks(Color::White).intersects(black)
        && !has_room(step(
            Color::White,
            Kind::Knight,
            position.by_kind(Kind::Knight),
        ))
        && !(straight.into_iter()).any(|square| has_room(attacks::rook(square, occupied)))
}

#[inline(never)]
fn is_locked(position: &Position) -> bool {
    Reach::of(position).is_some_and(|reach| {
        (Color::ALL.into_iter()).all(|winner| blockade::rules_out_mate(&reach, winner, &mut 0))
    })
}

/// Each call uses up some of `visits`, which bounds the recursion.
#[inline(never)]
fn all_moves_die(position: &Position, visits: &mut u32) -> bool {
    let mut moves = MoveList::new();
    position.generate(&mut moves);
    moves.iter().all(|&mv| {
        if *visits == 0 {
            return false;
        }
        *visits -= 1;
        let next = after(position, mv);
        match next.count_moves() {
            0 => !next.is_check(),
            replies => {
                material::is_insufficient(&next)
                    || is_blockaded(&next)
                    || (is_narrow(&next, replies) && all_moves_die(&next, visits))
            }
        }
    })
}
