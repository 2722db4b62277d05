//! Counting the legal moves of one position in each vector lane, without a branch.
//!
//! The side to move plays up the board. Two men never reach one square from the same direction, so
//! the moves are the set bits of one bitboard for each direction.

use super::directions::{
    ANTIDIAGONAL, DIAGONAL, Direction, FILE, RANK, king_attacks, knight_attacks, leaps,
};
use crate::cpu::Words;

const THIRD_RANK: u64 = 0xff << 16;

/// The number of moves, less en passant and Chess960 castling, and the men that give check.
///
/// The first three are [`Planes`](crate::chess::position::planes::Planes), and the corners of
/// `castlers` are the rooks that have the right.
#[inline(always)]
pub(super) fn count<W: Words>([diagonal, straight, stepping, theirs, castlers]: [W; 5]) -> (W, W) {
    let occupied = diagonal | straight | stepping;
    let ours = occupied - theirs;
    let (kings, knights) = (stepping & straight, stepping & diagonal);
    let (pawns, king) = (stepping - diagonal - straight, kings & ours);
    let (rooks, bishops) = (straight - stepping, diagonal - stepping);

    let mut threats = Threats {
        king,
        occupied,
        attacked: king_attacks(kings & theirs)
            | knight_attacks(knights & theirs)
            | DIAGONAL.back().step(pawns & theirs)
            | ANTIDIAGONAL.back().step(pawns & theirs),
        checkers: theirs
            & ((knight_attacks(king) & knights)
                | ((DIAGONAL.step(king) | ANTIDIAGONAL.step(king)) & pawns)),
    };
    let on_rank = threats.add_line(RANK, rooks & theirs);
    let on_file = threats.add_line(FILE, rooks & theirs);
    let on_diagonal = threats.add_line(DIAGONAL, bishops & theirs);
    let on_antidiagonal = threats.add_line(ANTIDIAGONAL, bishops & theirs);
    let between = on_rank | on_file | on_diagonal | on_antidiagonal;
    let allowed = threats.answers(between - occupied) - ours;

    // A man moves along a line if he is free, or pinned on that line.
    let free = ours - between;
    let rank_men = free | (ours & on_rank);
    let file_men = free | (ours & on_file);
    let diagonal_men = free | (ours & on_diagonal);
    let antidiagonal_men = free | (ours & on_antidiagonal);

    let single = FILE.step(pawns & file_men) - occupied;
    let double = FILE.step(single & single.splat(THIRD_RANK)) - occupied;
    let pushes = (single | double) & allowed;
    let east_captures = DIAGONAL.step(pawns & diagonal_men) & theirs & allowed;
    let west_captures = ANTIDIAGONAL.step(pawns & antidiagonal_men) & theirs & allowed;

    let [east, west] = RANK.slides(rooks & rank_men, occupied, allowed);
    let [north, south] = FILE.slides(rooks & file_men, occupied, allowed);
    let [north_east, south_west] = DIAGONAL.slides(bishops & diagonal_men, occupied, allowed);
    let [north_west, south_east] =
        ANTIDIAGONAL.slides(bishops & antidiagonal_men, occupied, allowed);
    let steps = king_attacks(king) - ours - threats.attacked;

    let moves = W::count_ones([
        steps | threats.castling_targets(castlers & ours),
        east,
        west,
        north | pushes,
        south,
        north_east | east_captures,
        south_west,
        north_west | west_captures,
        south_east,
    ])
    .wrapping_add(W::count_ones(leaps(knights & free, allowed)))
    .wrapping_add(underpromotions(pushes, east_captures, west_captures));
    (moves, threats.checkers)
}

/// Three more moves for each of these pawn moves that reaches the last rank.
#[inline(always)]
fn underpromotions<W: Words>(a: W, b: W, c: W) -> W {
    let last_ranks = a.shifted(-56) | b.shifted(-56).shifted(8) | c.shifted(-56).shifted(16);
    let promotions = W::count_ones([last_ranks]);
    promotions.wrapping_add(promotions.shifted(1))
}

/// What the opponent forbids.
struct Threats<W> {
    king: W,
    occupied: W,
    /// The squares behind our king count too.
    attacked: W,
    checkers: W,
}

impl<W: Words> Threats<W> {
    /// Adds the sliders of one line. Returns where their rays meet our king's: on a man who stands
    /// alone between the two, or on the empty squares that would block a check.
    #[inline(always)]
    fn add_line(&mut self, line: Direction, sliders: W) -> W {
        self.add_rays(line, sliders) | self.add_rays(line.back(), sliders)
    }

    #[inline(always)]
    fn add_rays(&mut self, way: Direction, sliders: W) -> W {
        let rays = way.rays(sliders, self.occupied);
        let seen = way.back().rays(self.king, self.occupied);
        self.attacked = self.attacked | rays | way.step(rays & self.king);
        self.checkers = self.checkers | (seen & sliders);
        rays & seen
    }

    /// Where a man may go: anywhere out of check, and nowhere in a double check.
    #[inline(always)]
    fn answers(&self, blocks: W) -> W {
        let checkers = self.checkers;
        let second = checkers & checkers.wrapping_sub(checkers.splat(1));
        checkers.where_zero() | ((checkers | blocks) & second.where_zero())
    }

    /// c1 and g1, where the king can castle to them.
    #[inline(always)]
    fn castling_targets(&self, rooks: W) -> W {
        let (corners, crossed, king_path) = (0b1000_0001, 0b0110_1110, 0b0111_1100);
        let obstacles = (rooks.splat(corners) - rooks)
            | (self.occupied & rooks.splat(crossed))
            | (self.attacked & rooks.splat(king_path));
        let queenside = (obstacles & rooks.splat(0b0001_1111)).where_zero();
        let kingside = (obstacles & rooks.splat(0b1111_0000)).where_zero();
        (queenside & rooks.splat(1 << 2)) | (kingside & rooks.splat(1 << 6))
    }
}
