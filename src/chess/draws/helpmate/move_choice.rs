//! How the two sides of a playout choose their moves.

use super::distance::{edge, gap, mating_corner};
use crate::chess::{Bitboard, Color, Kind, Move, Position, Square, attacks, draws::floods::ahead};

/// What each feature of a move is worth, given the winner's strongest man.
///
/// The figures come from a random descent on the work needed to mate in positions of real games.
pub(crate) struct Policy {
    winner: WinnerWeights,
    loser: LoserWeights,
    /// The range of the random part of a score.
    pub(crate) noise: i32,
    /// Whether the loser looks for a move that allows mate, once the kings are close.
    pub(crate) lookout: bool,
}

struct WinnerWeights {
    king_approach: i32,
    king_centre: i32,
    king_capture: i32,
    pawn_move: i32,
    pawn_rank: i32,
    pawn_passed: i32,
    piece_approach: i32,
    piece_capture: i32,
    /// A check that is no mate only drives the king away.
    piece_check: i32,
}

struct LoserWeights {
    king_approach: i32,
    king_edge: i32,
    king_corner: i32,
    king_advance: i32,
    pawn_move: i32,
    piece_move: i32,
    /// For a step towards the king, whose flights a piece can fill.
    piece_huddle: i32,
    /// For going where a pawn can take.
    offer: i32,
    capture: i32,
}

/// The worth of the promotion that a side wants, and the cost of any other.
const PROMOTION: i32 = 80;
/// The cost of leaving a man beside the loser's king, or of checking the winner's.
const NUISANCE: i32 = 25;

static WITH_QUEEN: Policy = Policy {
    winner: WinnerWeights {
        king_approach: 8,
        king_centre: 3,
        king_capture: -3,
        pawn_move: -65,
        pawn_rank: 16,
        pawn_passed: 22,
        piece_approach: 12,
        piece_capture: 18,
        piece_check: -22,
    },
    loser: LoserWeights {
        king_approach: 1,
        king_edge: 14,
        king_corner: 10,
        king_advance: -1,
        pawn_move: -12,
        piece_move: -12,
        piece_huddle: -9,
        offer: 0,
        capture: -59,
    },
    noise: 19,
    lookout: true,
};

static WITH_ROOK: Policy = Policy {
    winner: WinnerWeights {
        king_approach: 10,
        king_centre: 12,
        king_capture: 26,
        pawn_move: 2,
        pawn_rank: 44,
        pawn_passed: 16,
        piece_approach: -2,
        piece_capture: 47,
        piece_check: -49,
    },
    loser: LoserWeights {
        king_approach: 17,
        king_edge: 11,
        king_corner: 5,
        king_advance: 26,
        pawn_move: -14,
        piece_move: -6,
        piece_huddle: 0,
        offer: 20,
        capture: -61,
    },
    noise: 16,
    lookout: false,
};

static WITH_PAWN: Policy = Policy {
    winner: WinnerWeights {
        king_approach: 5,
        king_centre: 6,
        king_capture: 62,
        pawn_move: 5,
        pawn_rank: 31,
        pawn_passed: 38,
        piece_approach: 18,
        piece_capture: 9,
        piece_check: -11,
    },
    loser: LoserWeights {
        king_approach: 7,
        king_edge: 5,
        king_corner: 0,
        king_advance: 13,
        pawn_move: 1,
        piece_move: 1,
        piece_huddle: -1,
        offer: 19,
        capture: -52,
    },
    noise: 15,
    lookout: false,
};

static WITH_MINOR_PIECES: Policy = Policy {
    winner: WinnerWeights {
        king_approach: 35,
        king_centre: 25,
        king_capture: -65,
        pawn_move: 0,
        pawn_rank: 0,
        pawn_passed: 0,
        piece_approach: 7,
        piece_capture: -7,
        piece_check: -13,
    },
    loser: LoserWeights {
        king_approach: 7,
        king_edge: 1,
        king_corner: 73,
        king_advance: -4,
        pawn_move: 6,
        piece_move: -3,
        piece_huddle: 24,
        offer: 0,
        capture: -106,
    },
    noise: 50,
    lookout: true,
};

impl Policy {
    #[inline]
    pub(crate) fn of(position: &Position, winner: Color) -> &'static Self {
        let has = |kind| !position.pieces(winner, kind).is_empty();
        if has(Kind::Queen) {
            &WITH_QUEEN
        } else if has(Kind::Rook) {
            &WITH_ROOK
        } else if has(Kind::Pawn) {
            &WITH_PAWN
        } else {
            &WITH_MINOR_PIECES
        }
    }

    /// Scores the winner's moves: he makes a queen, and closes in.
    #[inline(always)]
    pub(crate) fn for_winner(&self, position: &Position) -> impl Fn(Move) -> i32 {
        let (us, worth) = (position.turn(), &self.winner);
        let (king, prey) = (position.king(us), position.king(!us));
        let (theirs, pawns) = (position.by_color(!us), position.by_kind(Kind::Pawn));
        let passed = !ahead(!us, pawns & theirs);
        let heavy = position.pieces(us, Kind::Rook) | position.pieces(us, Kind::Queen);
        let is_held_up = heavy.is_empty() && !(pawns - theirs).intersects(passed);
        let obstacle = (pawns & theirs & ahead(us, pawns - theirs)).first();
        let goal = obstacle.filter(|_| is_held_up).unwrap_or(prey);
        let checks = slider_checks(position, prey);
        move |mv| {
            let (from, to) = (mv.from(), mv.to());
            let takes = i32::from(theirs.contains(to));
            let exposure = NUISANCE * i32::from(attacks::king(prey).contains(to));
            if from == king {
                worth.king_approach * (gap(from, goal) - gap(to, goal))
                    + worth.king_centre * (edge(to) - edge(from))
                    + worth.king_capture * takes
            } else if pawns.contains(from) {
                worth.pawn_move
                    + worth.pawn_rank * rank(us, to)
                    + worth.pawn_passed * i32::from(passed.contains(to))
                    + promotion(mv, Kind::Queen)
                    - exposure
            } else {
                worth.piece_approach * (gap(from, prey) - gap(to, prey)) / 2
                    + worth.piece_capture * takes
                    + worth.piece_check * checks(mv)
                    - exposure
            }
        }
    }

    /// Scores the loser's moves: he walks to an edge near the other king, and takes nothing.
    #[inline(always)]
    pub(crate) fn for_loser(&self, position: &Position) -> impl Fn(Move) -> i32 {
        let (us, worth) = (position.turn(), &self.loser);
        let (king, hunter) = (position.king(us), position.king(!us));
        let (theirs, pawns) = (position.by_color(!us), position.by_kind(Kind::Pawn));
        let offered = (pawns & theirs).pawn_attacks(!us);
        let corner = mating_corner(position, !us);
        let checks = slider_checks(position, hunter);
        move |mv| {
            let (from, to) = (mv.from(), mv.to());
            let closer = |goal| gap(from, goal) - gap(to, goal);
            let offer = worth.offer * i32::from(offered.contains(to));
            let score = if from == king {
                (worth.king_approach * closer(hunter) + worth.king_corner * closer(corner)) / 2
                    + worth.king_edge * (edge(from) - edge(to))
                    + worth.king_advance * (rank(us, to) - rank(us, from))
            } else if pawns.contains(from) {
                // A knight fills a flight, and is the least able to parry a check.
                worth.pawn_move + offer + promotion(mv, Kind::Knight) / 3
            } else {
                worth.piece_move + offer + worth.piece_huddle * closer(king) / 4
                    - NUISANCE * checks(mv)
            };
            score + worth.capture * i32::from(theirs.contains(to))
        }
    }
}

/// One for a slider's move onto a line to `king`, and otherwise zero.
#[inline(always)]
fn slider_checks(position: &Position, king: Square) -> impl Fn(Move) -> i32 + use<> {
    let sliders = |kind| position.by_kind(kind) | position.by_kind(Kind::Queen);
    let occupied = position.occupied();
    let lines: [(Bitboard, Bitboard); 2] = [
        (sliders(Kind::Bishop), attacks::bishop(king, occupied)),
        (sliders(Kind::Rook), attacks::rook(king, occupied)),
    ];
    move |mv| {
        let [diagonal, straight] =
            lines.map(|(men, line)| men.contains(mv.from()) & line.contains(mv.to()));
        i32::from(diagonal | straight)
    }
}

#[inline(always)]
fn promotion(mv: Move, wanted: Kind) -> i32 {
    match mv.promotion() {
        None => 0,
        Some(kind) if kind == wanted => PROMOTION,
        Some(_) => -PROMOTION,
    }
}

#[inline(always)]
fn rank(color: Color, square: Square) -> i32 {
    color.relative_rank(square.rank()).index() as i32
}
