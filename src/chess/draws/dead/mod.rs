//! Proving without a search that a side can never mate.
//!
//! This file is the quick test that runs after every move. It allocates nothing.

pub(super) mod blockade;
pub(crate) mod material;
pub(super) mod reach;

use smallvec::SmallVec;

use super::{
    MOST_MOVES,
    floods::{ahead, attacked_by, step},
};
use crate::{
    MoveList,
    chess::{Bitboard, Color, Kind, Position, attacks},
};
use reach::Reach;

/// A line is forced while the side to move has at most this many moves.
pub(crate) const FEW_MOVES: usize = 2;
/// The most positions that are listed along forced lines, all on the stack.
const MOST_POSITIONS: usize = 256;

/// The number of legal moves if it is at most `few`, and otherwise some larger number.
///
/// It is cheaper than counting. Out of check, a man whom his king does not see is not pinned, so
/// each square that such men get to with one step stands for a legal move.
#[inline(always)]
pub(crate) fn count_few_moves(position: &Position, few: usize) -> usize {
    let (us, occupied) = (position.turn(), position.occupied());
    let ours = position.by_color(us);
    let free = ours - attacks::queen(position.king(us), occupied);
    let diagonal = step(us, Kind::Bishop, free & position.men.diagonal_sliders());
    let straight = step(us, Kind::Rook, free & position.men.straight_sliders());
    let pushes = (free & position.by_kind(Kind::Pawn)).pawn_steps(us, occupied);
    let targets = (diagonal | straight | pushes) - ours;
    let beyond_few = (0..few).fold(targets.bits(), |bits, _| bits & bits.wrapping_sub(1));
    if beyond_few != 0 && !position.is_check() {
        few + 1
    } else {
        position.count_moves()
    }
}

/// Whether a blockade keeps both sides from mating, in a position that has a legal move.
#[inline]
pub(crate) fn is_blockaded(position: &Position) -> bool {
    looks_locked(position) && !has_lone_pair(position) && is_locked(position)
}

/// Whether the only pawns are two that face each other. A king can always walk round them.
#[inline]
fn has_lone_pair(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    white.shifted(8) == black && !black.has_several()
}

/// Whether every line is forced, and ends without a mate. `moves` need be exact only if few.
#[inline]
pub(crate) fn is_forced_to_die(position: &Position, moves: usize) -> bool {
    is_narrow(position, moves) && all_lines_die(position)
}

/// Whether the side to move has little choice, or the other side will have little.
#[inline]
fn is_narrow(position: &Position, moves: usize) -> bool {
    let has_few_replies = || {
        let passed = position.after_null_move();
        passed.is_some_and(|passed| passed.count_moves() <= FEW_MOVES)
    };
    moves <= FEW_MOVES
        || ((looks_paralysed(position, !position.turn())
            || (looks_locked(position) && has_few_replies()))
            && position.count_moves() <= MOST_MOVES)
}

/// Whether a side has only a king and pawns, with one push and seemingly one king step at most.
#[inline]
fn looks_paralysed(position: &Position, color: Color) -> bool {
    let (men, pawns) = (position.by_color(color), position.pieces(color, Kind::Pawn));
    let pushes = pawns.pawn_steps(color, position.occupied());
    !(men - pawns).has_several() & !pushes.has_several() && is_cornered(position, color)
}

#[inline(never)]
fn is_cornered(position: &Position, color: Color) -> bool {
    let attacked = attacked_by(position, !color);
    !(attacks::king(position.king(color)) - position.by_color(color) - attacked).has_several()
}

/// The gate, which can only lose proofs: some pawn is stuck, and none has an open road.
#[inline]
pub(crate) fn looks_locked(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    let on_back_rank = |color: Color| position.occupied() & color.back_rank();
    let in_front = |pawns: Bitboard, color| pawns.pawn_steps(color, Bitboard::EMPTY);
    let stuck = (in_front(white, Color::White) & (black | on_back_rank(Color::Black)))
        | (in_front(black, Color::Black) & on_back_rank(Color::White));
    !stuck.is_empty() & has_no_runner(position) && are_pieces_tame(position)
}

/// Whether each pawn has a pawn ahead of it, or a man on the square where it would promote.
#[inline]
pub(crate) fn has_no_runner(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    let last_ranks = Bitboard::from(Color::White.back_rank()) | Color::Black.back_rank();
    let stops = white | black | (position.occupied() & last_ranks);
    ((white - ahead(Color::Black, stops)) | (black - ahead(Color::White, stops))).is_empty()
}

/// Whether no pawn has a capture, and no knight, rook or queen has room.
fn are_pieces_tame(position: &Position) -> bool {
    let occupied = position.occupied();
    let has_room = |attacked: Bitboard| (attacked - occupied).len() > 3;
    let straight = position.men.straight_sliders();
    let knights = position.by_kind(Kind::Knight);
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Kind::Pawn));
    !white.pawn_attacks(Color::White).intersects(black)
        && !has_room(step(Color::White, Kind::Knight, knights))
        && !(straight.into_iter()).any(|square| has_room(attacks::rook(square, occupied)))
}

#[inline(never)]
fn is_locked(position: &Position) -> bool {
    Reach::of(position).is_some_and(|reach| {
        (Color::ALL.into_iter()).all(|winner| blockade::rules_out_mate(&reach, winner, &mut 0))
    })
}

/// Lists the positions along the forced lines, and fails at a mate or where play opens up.
///
/// If it comes to an end, each move from a listed position leads to another or to a dead one.
#[inline(never)]
fn all_lines_die(start: &Position) -> bool {
    let mut listed = SmallVec::<[Position; MOST_POSITIONS]>::new();
    let mut moves = MoveList::new();
    listed.push(*start);
    let mut index = 0;
    while let Some(&position) = listed.get(index) {
        index += 1;
        position.generate(&mut moves);
        for &mv in &moves {
            let next = position.after(mv);
            if listed.iter().rev().any(|known| known.repeats(&next)) {
                continue;
            }
            let replies = count_few_moves(&next, FEW_MOVES);
            // A move that can be undone makes no blockade.
            let may_lock = next.halfmove_clock() == 0 || position.is_check();
            if replies == 0 {
                if next.is_check() {
                    return false;
                }
            } else if !(material::is_insufficient(&next) || (may_lock && is_blockaded(&next))) {
                if listed.len() == MOST_POSITIONS || !is_narrow(&next, replies) {
                    return false;
                }
                listed.push(next);
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Piece, Setup, Square};

    #[test]
    fn no_proof_is_lost_by_skipping_a_lone_pair_of_pawns() {
        let (mut rng, mut tried) = (fastrand::Rng::with_seed(2), 0);
        for (pawn, kings) in (8..48).flat_map(|pawn| (0..64 * 64).map(move |kings| (pawn, kings))) {
            let mut setup = Setup::empty();
            let mut put = |square, color, kind| {
                setup.put(Square::ALL[square], Piece::new(color, kind));
            };
            // A bishop in a corner is the only piece that one pawn can shut in.
            for corner in [0, 7, 56, 63] {
                if let Some(&color) = Color::ALL.get(rng.usize(..4)) {
                    put(corner, color, Kind::Bishop);
                }
            }
            put(kings / 64, Color::White, Kind::King);
            put(kings % 64, Color::Black, Kind::King);
            put(pawn, Color::White, Kind::Pawn);
            put(pawn + 8, Color::Black, Kind::Pawn);
            if let Some(position) = setup.build().ok().filter(Position::has_moves) {
                assert!(
                    has_lone_pair(&position) && !is_locked(&position),
                    "{position}"
                );
                tried += 1;
            }
        }
        assert!(tried > 100_000);
    }
}
