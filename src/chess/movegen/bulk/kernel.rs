//! Finding the legal moves of one position in each vector lane, without a branch.
//!
//! The side to move plays up the board. Two men never reach one square from the same direction, so
//! the moves are the set bits of one bitboard for each direction.

use crate::cpu::Register;

const THIRD_RANK: u64 = 0xff << 16;

/// The number of moves, less en passant and Chess960 castling, and the men that give check.
///
/// The corners of `castlers` are the rooks that have the right.
#[inline(always)]
pub(super) fn count<W: Register>([planes @ .., castlers]: [W; 5]) -> (W, W) {
    let men = Men::new(planes);
    let targets = Targets::of(&men);
    let king_moves = targets.steps | targets.threats.castling_targets(castlers & men.ours);
    let [a, b, c, d, e, f, g, h] = targets.slides;
    let moves = W::count_ones([king_moves, a, b, c, d, e, f, g, h])
        .wrapping_add(W::count_ones(targets.leaps))
        .wrapping_add(targets.count_underpromotions());
    (moves, targets.threats.checkers)
}

/// The men, by side and by kind. A queen is among both the rooks and the bishops.
pub(crate) struct Men<W> {
    pub(crate) occupied: W,
    pub(crate) ours: W,
    pub(crate) theirs: W,
    pub(crate) kings: W,
    pub(crate) knights: W,
    pub(crate) pawns: W,
    pub(crate) rooks: W,
    pub(crate) bishops: W,
}

impl<W: Register> Men<W> {
    /// The first three are those of [`Placement`](crate::chess::position::placement::Placement).
    #[inline(always)]
    pub(crate) fn new([diagonal, straight, stepping, theirs]: [W; 4]) -> Self {
        let occupied = diagonal | straight | stepping;
        Self {
            occupied,
            ours: occupied - theirs,
            theirs,
            kings: stepping & straight,
            knights: stepping & diagonal,
            pawns: stepping - diagonal - straight,
            rooks: straight - stepping,
            bishops: diagonal - stepping,
        }
    }
}

/// A bit for each legal move but castling, en passant and the underpromotions.
pub(crate) struct Targets<W> {
    /// The king's.
    pub(crate) steps: W,
    /// The sliders' and the pawns', in each of [`SLIDES`].
    pub(crate) slides: [W; 8],
    /// The knights', in each of [`LEAPS`].
    pub(crate) leaps: [W; 8],
    /// The last ranks of the pawns' three sets, side by side.
    promotions: W,
    threats: Threats<W>,
}

impl<W: Register> Targets<W> {
    #[inline(always)]
    pub(crate) fn of(men: &Men<W>) -> Self {
        let Men {
            occupied,
            ours,
            theirs,
            kings,
            knights,
            pawns,
            rooks,
            bishops,
        } = *men;
        let king = kings & ours;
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
        Self {
            steps: king_attacks(king) - ours - threats.attacked,
            slides: [
                east,
                west,
                north | pushes,
                south,
                north_east | east_captures,
                south_west,
                north_west | west_captures,
                south_east,
            ],
            leaps: leaps(knights & free, allowed),
            promotions: pushes.shifted(-56)
                | east_captures.shifted(-56).shifted(8)
                | west_captures.shifted(-56).shifted(16),
            threats,
        }
    }

    /// Three more moves for each pawn move that reaches the last rank.
    #[inline(always)]
    pub(crate) fn count_underpromotions(&self) -> W {
        let promotions = W::count_ones([self.promotions]);
        promotions.wrapping_add(promotions.shifted(1))
    }
}

/// What the opponent forbids.
struct Threats<W> {
    king: W,
    occupied: W,
    /// The squares behind our king count too.
    attacked: W,
    checkers: W,
}

impl<W: Register> Threats<W> {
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
        checkers.where_zero() | ((checkers | blocks) & checkers.without_lowest().where_zero())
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

const A_FILE: u64 = 0x0101_0101_0101_0101;

/// Files to the right and ranks up. It is always a constant, so all but the shifts folds away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction(i32, i32);

pub(crate) const RANK: Direction = Direction(1, 0);
pub(crate) const FILE: Direction = Direction(0, 1);
pub(crate) const DIAGONAL: Direction = Direction(1, 1);
pub(crate) const ANTIDIAGONAL: Direction = Direction(-1, 1);

pub(crate) const SLIDES: [Direction; 8] = there_and_back([RANK, FILE, DIAGONAL, ANTIDIAGONAL]);
pub(crate) const LEAPS: [Direction; 8] = there_and_back([
    Direction(1, 2),
    Direction(-1, 2),
    Direction(2, 1),
    Direction(-2, 1),
]);

const fn there_and_back([a, b, c, d]: [Direction; 4]) -> [Direction; 8] {
    [a, a.back(), b, b.back(), c, c.back(), d, d.back()]
}

impl Direction {
    #[inline(always)]
    pub(crate) const fn back(self) -> Self {
        Self(-self.0, -self.1)
    }

    /// What a step adds to a square's index.
    #[inline(always)]
    pub(crate) fn offset(self) -> i32 {
        self.0 + 8 * self.1
    }

    /// The squares that a step can lead to without crossing a side of the board.
    #[inline(always)]
    fn landings(self) -> u64 {
        A_FILE * (0xff_u64 << 8 >> (8 - self.0) & 0xff)
    }

    #[inline(always)]
    pub(crate) fn step<W: Register>(self, from: W) -> W {
        from.shifted(self.offset()) & from.splat(self.landings())
    }

    /// What these sliders attack this way.
    #[inline(always)]
    pub(crate) fn rays<W: Register>(self, sliders: W, occupied: W) -> W {
        if self == RANK {
            // A borrow runs up the rank to the next man, or to the last file.
            let stops = occupied | occupied.splat(A_FILE << 7);
            let borrowed = stops.wrapping_sub(self.step(sliders));
            return (borrowed | stops) - (borrowed & stops);
        }
        // A Kogge-Stone fill, whose strides double.
        let (mut reached, mut open) = (sliders, occupied.splat(self.landings()) - occupied);
        for stride in [1, 2, 4] {
            reached = reached | (reached.shifted(stride * self.offset()) & open);
            open = open & open.shifted(stride * self.offset());
        }
        self.step(reached)
    }

    /// What these sliders attack, this way and back.
    #[inline(always)]
    pub(crate) fn attacks<W: Register>(self, sliders: W, occupied: W) -> W {
        self.rays(sliders, occupied) | self.back().rays(sliders, occupied)
    }

    /// The targets of these sliders, this way and back.
    #[inline(always)]
    fn slides<W: Register>(self, sliders: W, occupied: W, allowed: W) -> [W; 2] {
        [
            self.rays(sliders, occupied) & allowed,
            self.back().rays(sliders, occupied) & allowed,
        ]
    }
}

/// The targets of these knights, in each direction.
#[inline(always)]
fn leaps<W: Register>(knights: W, allowed: W) -> [W; 8] {
    let mut leaps = [allowed; 8];
    for (targets, way) in leaps.iter_mut().zip(LEAPS) {
        *targets = way.step(knights) & allowed;
    }
    leaps
}

#[inline(always)]
pub(crate) fn knight_attacks<W: Register>(knights: W) -> W {
    let near = both_ways(RANK, knights);
    let far = both_ways(Direction(2, 0), knights);
    both_ways(Direction(0, 2), near) | both_ways(FILE, far)
}

#[inline(always)]
pub(crate) fn king_attacks<W: Register>(king: W) -> W {
    let beside = both_ways(RANK, king);
    beside | both_ways(FILE, beside | king)
}

#[inline(always)]
pub(crate) fn both_ways<W: Register>(way: Direction, from: W) -> W {
    way.step(from) | way.back().step(from)
}
