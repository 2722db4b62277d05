//! How the two sides of a playout choose their moves.

use super::distance::{edge, gap, mating_corner, rank};
use crate::chess::{Bitboard, Color, Kind, Move, Position, Square, attacks, draws::floods::ahead};

/// What a step of the winner's king is worth. He has the longest way to go, so he always gains.
const STEP: i32 = 8;
/// What anything else that helps the plan is worth.
const USEFUL: i32 = 12;
/// What the plan waits for is worth this, and what sets it back costs as much.
const URGENT: i32 = 25;
/// Chance can outweigh a useful move but not an urgent one, so that games differ and still end.
pub(super) const LUCK: i32 = (USEFUL + URGENT) / 2;

/// How the mate is to come about, which the winner's men decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Plan {
    /// Make a queen. The loser's king comes to meet the other, and his men get themselves taken.
    Promote,
    /// Mate on the edge with a queen or a rook. The loser's men keep out of the way.
    Hunt,
    /// Mate in a corner with minor pieces. The loser's men must live, to fill his king's flights.
    Smother,
}

impl Plan {
    #[inline]
    pub(super) fn of(position: &Position, winner: Color) -> Self {
        let has = |kind| !position.pieces(winner, kind).is_empty();
        if has(Kind::Queen) {
            Self::Hunt
        } else if has(Kind::Pawn) {
            Self::Promote
        } else if has(Kind::Rook) {
            Self::Hunt
        } else {
            Self::Smother
        }
    }

    /// Scores the winner's moves.
    #[inline(always)]
    pub(super) fn for_winner(self, position: &Position) -> impl Fn(Move) -> i32 {
        let us = position.turn();
        let (king, prey) = (position.king(us), position.king(!us));
        let (theirs, pawns) = (position.by_color(!us), position.by_kind(Kind::Pawn));
        let passed = !ahead(!us, pawns & theirs);
        let heavy = position.pieces(us, Kind::Rook) | position.pieces(us, Kind::Queen);
        let is_held_up = heavy.is_empty() && !(pawns - theirs).intersects(passed);
        let obstacle = (pawns & theirs & ahead(us, pawns - theirs)).first();
        let goal = obstacle.filter(|_| is_held_up).unwrap_or(prey);
        let checks = slider_checks(position, prey);
        // A minor piece is of little use until the kings have arrived.
        let (capture, chase) = match self {
            Self::Smother => (-USEFUL, STEP / 2),
            Self::Promote | Self::Hunt => (USEFUL, USEFUL),
        };
        // A second queen is worth only the steps in the far half of the board.
        let idle_ranks = if self == Self::Hunt { 4 } else { 0 };
        move |mv| {
            let (from, to) = (mv.from(), mv.to());
            let closer = |goal| gap(from, goal) - gap(to, goal);
            let takes = capture * i32::from(theirs.contains(to));
            // A man beside the king may have to be taken, and a check only drives the king away.
            let exposure = i32::from(attacks::king(prey).contains(to));
            if from == king {
                takes + STEP * (closer(goal) + edge(to) - edge(from))
            } else if pawns.contains(from) {
                let progress = rank(us, to) - idle_ranks + i32::from(passed.contains(to));
                URGENT * (progress + 3 * promotes(mv, Kind::Queen) - exposure)
            } else {
                takes + chase * closer(prey) / 2 - URGENT * (checks(mv) + exposure)
            }
        }
    }

    /// Scores the loser's moves.
    #[inline(always)]
    pub(super) fn for_loser(self, position: &Position) -> impl Fn(Move) -> i32 {
        let us = position.turn();
        let (king, hunter) = (position.king(us), position.king(!us));
        let (theirs, pawns) = (position.by_color(!us), position.by_kind(Kind::Pawn));
        let checks = slider_checks(position, hunter);
        let (goal, offered) = match self {
            Self::Promote => (hunter, (pawns & theirs).pawn_attacks(!us)),
            Self::Hunt | Self::Smother => (mating_corner(position, !us), Bitboard::EMPTY),
        };
        // What the other men gain by moving at all, and by nearing their king.
        let (stir, huddle) = match self {
            Self::Promote => (0, 0),
            Self::Hunt => (-USEFUL, -USEFUL),
            Self::Smother => (0, USEFUL),
        };
        move |mv| {
            let (from, to) = (mv.from(), mv.to());
            let closer = |goal| gap(from, goal) - gap(to, goal);
            let other_man = stir + USEFUL * i32::from(offered.contains(to));
            let score = if from == king {
                let (outward, forward) = (edge(from) - edge(to), rank(us, to) - rank(us, from));
                match self {
                    Self::Promote => USEFUL * closer(goal) / 2 + USEFUL * (outward + forward),
                    Self::Hunt => USEFUL * closer(goal) / 2 + USEFUL * outward,
                    Self::Smother => URGENT * closer(goal) / 2,
                }
            } else if pawns.contains(from) {
                // A knight fills a flight, and is the least able to parry a check.
                other_man + URGENT * promotes(mv, Kind::Knight)
            } else {
                other_man + huddle * closer(king) / 4 - URGENT * checks(mv)
            };
            score - 2 * URGENT * i32::from(theirs.contains(to))
        }
    }
}

/// One for a slider's move onto a line to `king`, and otherwise zero.
#[inline(always)]
fn slider_checks(position: &Position, king: Square) -> impl Fn(Move) -> i32 + use<> {
    let (men, occupied) = (&position.men, position.occupied());
    let lines = [
        (men.diagonal_sliders(), attacks::bishop(king, occupied)),
        (men.straight_sliders(), attacks::rook(king, occupied)),
    ];
    move |mv| {
        let [diagonal, straight] =
            lines.map(|(men, line)| men.contains(mv.from()) & line.contains(mv.to()));
        i32::from(diagonal | straight)
    }
}

/// One for the promotion that is wanted, minus one for any other, and otherwise zero.
#[inline(always)]
fn promotes(mv: Move, wanted: Kind) -> i32 {
    mv.promotion()
        .map_or(0, |kind| if kind == wanted { 1 } else { -1 })
}
