//! The lanes in which a game may be over. Each test passes wherever its twin in `draws::dead` does.

use super::BACK_RANKS;
use crate::{
    chess::{
        Bitboard, Chess,
        draws::dead::FEW_MOVES,
        movegen::bulk::kernel::{
            ANTIDIAGONAL, DIAGONAL, FILE, Men, RANK, Targets, king_attacks, knight_attacks,
        },
    },
    cpu::Register,
};

/// `moves` may leave some out.
#[inline(always)]
pub(super) fn may_be_over<W: Register>(
    rules: &Chess,
    men: &Men<W>,
    targets: &Targets<W>,
    moves: W,
    clock: W,
) -> W {
    let (_, quiet_plies) = rules.limits();
    let last_quiet_ply = clock.splat(u64::from(quiet_plies) - 1);
    let drawn = last_quiet_ply.where_less(clock) | is_insufficient(men);
    let is_locked = looks_locked(men, targets);
    if rules.fide {
        let has_few_moves = moves.where_less(moves.splat(FEW_MOVES as u64 + 1));
        drawn | is_locked | has_few_moves | looks_paralysed(men)
    } else {
        drawn | (is_locked - has_lone_pair(men)) | moves.where_zero()
    }
}

#[inline(always)]
fn is_insufficient<W: Register>(men: &Men<W>) -> W {
    let (pieces, dark) = (men.occupied - men.kings, men.kings.splat(Bitboard::DARK.0));
    let on_one_colour = (pieces & dark).where_zero() | (pieces - dark).where_zero();
    let only_bishops = (pieces - (men.bishops - men.rooks)).where_zero();
    let one_knight = ((pieces - men.knights) | pieces.without_lowest()).where_zero();
    (only_bishops & on_one_colour) | one_knight
}

/// It does not ask whether a rook has room, which would cost more than the false alarms do.
#[inline(always)]
fn looks_locked<W: Register>(men: &Men<W>, targets: &Targets<W>) -> W {
    let (ours, theirs) = (men.pawns & men.ours, men.pawns & men.theirs);
    let on_back_ranks = men.occupied & ours.splat(BACK_RANKS);
    let stuck = (ours.shifted(8) & (theirs | on_back_ranks)) | (theirs.shifted(-8) & on_back_ranks);
    let stops = men.pawns | on_back_ranks;
    let (mut below, mut above) = (stops.shifted(-8), stops.shifted(8));
    for ranks in [1, 2, 4] {
        below = below | below.shifted(-8 * ranks);
        above = above | above.shifted(8 * ranks);
    }
    let runners = (ours - below) | (theirs - above);
    let captures = pawn_attacks(ours) & theirs;
    // The generator has found both of these already.
    let [a, b, c, d, e, f, g, h] = targets.leaps;
    let leaps = a | b | c | d | e | f | g | h | knight_attacks(men.knights & men.theirs);
    let has_room = ours
        .splat(3)
        .where_less(W::count_ones([leaps - men.occupied]));
    (runners | captures | has_room | stuck.where_zero()).where_zero()
}

#[inline(always)]
fn has_lone_pair<W: Register>(men: &Men<W>) -> W {
    let (ours, theirs) = (men.pawns & men.ours, men.pawns & men.theirs);
    (ours.shifted(8).xor(theirs) | theirs.without_lowest()).where_zero()
}

/// Whether the side that is not to move has only a king and pawns, with a step of each at most.
#[inline(always)]
fn looks_paralysed<W: Register>(men: &Men<W>) -> W {
    let (king, pawns) = (men.kings & men.theirs, men.pawns & men.theirs);
    let (rooks, bishops) = (men.rooks & men.ours, men.bishops & men.ours);
    let occupied = men.occupied - king;
    let attacked = pawn_attacks(men.pawns & men.ours)
        | knight_attacks(men.knights & men.ours)
        | king_attacks(men.kings & men.ours)
        | RANK.attacks(rooks, occupied)
        | FILE.attacks(rooks, occupied)
        | DIAGONAL.attacks(bishops, occupied)
        | ANTIDIAGONAL.attacks(bishops, occupied);
    let flights = king_attacks(king) - men.theirs - attacked;
    let pushes = pawns.shifted(-8) - men.occupied;
    ((men.theirs - pawns - king) | flights.without_lowest() | pushes.without_lowest()).where_zero()
}

#[inline(always)]
fn pawn_attacks<W: Register>(pawns: W) -> W {
    DIAGONAL.step(pawns) | ANTIDIAGONAL.step(pawns)
}
