//! The test for dead positions that runs after every move. It allocates nothing.

use super::{
    after, blockade, material,
    reach::Reach,
    steps::{ahead, step},
};
use crate::chess::{Bitboard, Color, Kind, Position, attacks};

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
    (moves <= FEW_MOVES || looks_paralysed(position, !position.turn()))
        && all_moves_die(position, &mut { LONGEST })
}

/// Whether a side has little but a cornered king to move, so that its moves may be forced.
#[inline]
fn looks_paralysed(position: &Position, color: Color) -> bool {
    let (men, pawns) = (position.by_color(color), position.pieces(color, Kind::Pawn));
    let king = position.king(color);
    let is_attacked = |square| !position.attackers(square, !color).is_empty();
    (men - king == pawns) & (pawns.shifted(color.forward()) - position.occupied()).is_empty()
        && (attacks::king(king) - men)
            .into_iter()
            .filter(|&square| !is_attacked(square))
            .nth(1)
            .is_none()
}

/// The gate, which can only lose proofs: some pawns are locked, and none has an open road.
#[inline]
pub(super) fn looks_locked(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    white.shifted(8).intersects(black) & has_no_runner(position) && are_pieces_tame(position)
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
        (Color::ALL.into_iter()).all(|winner| blockade::rules_out_mate(&reach, winner))
    })
}

/// Each call uses up some of `visits`, which bounds the recursion.
#[inline(never)]
fn all_moves_die(position: &Position, visits: &mut u32) -> bool {
    let moves = position.legal_moves();
    let is_forced = moves.len() <= FEW_MOVES;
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
                    || ((is_forced || replies <= FEW_MOVES) && all_moves_die(&next, visits))
            }
        }
    })
}
