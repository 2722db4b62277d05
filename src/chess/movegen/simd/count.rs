//! Counting the legal moves direction by direction, and not man by man.
//!
//! Two men never reach one square from the same direction, so the lanes of [`Fills`] hold one bit
//! for each move.

use super::fills::Fills;
use crate::{
    chess::{
        Bitboard, Color, Kind, Position, Rank,
        movegen::{
            generator::{count_unusual_moves, king_moves, pawns, pinned_sliders},
            sinks::Counter,
            threats::{self, Limits},
        },
    },
    cpu::{Cpu, Lanes, Vectors, rarely},
};

#[inline(always)]
pub(crate) fn count<V: Vectors>(cpu: impl Cpu, vectors: V, position: &Position) -> usize {
    count_by(V::IS_WIDE, cpu, vectors, position)
}

#[inline(always)]
pub(crate) fn count_by(
    all_in_lanes: bool,
    cpu: impl Cpu,
    vectors: impl Vectors,
    position: &Position,
) -> usize {
    let counter = Counter(count_unusual_moves(position));
    match (all_in_lanes, position.turn()) {
        (true, Color::White) => count_in_lanes(Color::White, cpu, vectors, position, counter),
        (true, Color::Black) => count_in_lanes(Color::Black, cpu, vectors, position, counter),
        (false, Color::White) => count_mixed(Color::White, cpu, vectors, position, counter),
        (false, Color::Black) => count_mixed(Color::Black, cpu, vectors, position, counter),
    }
}

/// Narrow vectors leave pins and pawns to the integer units, which work alongside them.
#[inline(always)]
fn count_mixed(
    us: Color,
    cpu: impl Cpu,
    vectors: impl Vectors,
    position: &Position,
    mut counter: Counter,
) -> usize {
    let (men, lanes) = (&position.men, Fills::new(vectors, &position.men));
    let Limits { pinned, answers } = Limits::of(men, us);
    let mut attacked = lanes.attacked(!us);
    if answers != Bitboard::FULL {
        rarely();
        attacked = threats::attacked(cpu, men, !us);
    }
    king_moves(us, cpu, position, Bitboard::FULL, attacked, &mut counter);
    let allowed = answers - men.by_color(us);
    pawns(
        us,
        cpu,
        men,
        men.by_color(us),
        pinned,
        allowed,
        &mut counter,
    );
    let mut free = lanes.side(us);
    if pinned.intersects(men.by_color(us)) {
        free = free - vectors.splat(pinned.0);
        pinned_sliders(
            us,
            cpu,
            men,
            men.by_color(us),
            pinned,
            allowed,
            &mut counter,
        );
    }
    let allowed = vectors.splat(allowed.0);
    let slides = lanes.step(lanes.flood(lanes.sliders & free));
    let leaps = lanes.leap(lanes.knights & free);
    counter.0 + (slides & allowed).count_with(leaps & allowed)
}

/// A pinned man simply takes part only in the two lanes along its pin.
#[inline(always)]
fn count_in_lanes(
    us: Color,
    cpu: impl Cpu,
    vectors: impl Vectors,
    position: &Position,
    mut counter: Counter,
) -> usize {
    let men = Fills::new(vectors, &position.men);
    let (ours, theirs) = (men.side(us), men.side(!us));
    let (mut attacked, mut answers) = (men.attacked(!us), Bitboard::FULL);
    if attacked.contains(position.king(us)) {
        rarely();
        attacked = threats::attacked(cpu, &position.men, !us);
        answers = threats::answers(position.king(us), position.men.checkers(us));
    }
    king_moves(us, cpu, position, Bitboard::FULL, attacked, &mut counter);
    let allowed = vectors.splat(answers.0) - ours;

    // A man is pinned where the next square one way leads to our king, and a slider comes from the other.
    let seen_by_king = men.step(men.flood(men.kings & ours)).swap_halves();
    let pinned = men.step(men.slides(!us)) & seen_by_king;
    let free = ours - pinned.spread();
    let movers = free | ((pinned | pinned.swap_halves()) & ours);

    let pushes = men.pawn_lanes(us, Bitboard::FULL, Bitboard::EMPTY) - men.occupied;
    let captures = men.pawn_lanes(us, Bitboard::EMPTY, Bitboard::FULL) & theirs;
    let single = men.step(men.pawns & movers) & (pushes | captures);
    let third_rank = men.pawn_lanes(us, us.relative_rank(Rank::Third).into(), Bitboard::EMPTY);
    let double = men.step(single & third_rank) - men.occupied;

    if position
        .pieces(us, Kind::Pawn)
        .intersects(us.relative_rank(Rank::Seventh).into())
    {
        rarely();
        let promotions = single & allowed & vectors.splat(Bitboard::from((!us).back_rank()).0);
        counter.0 += (Kind::PROMOTIONS.len() - 1) * promotions.count_with(vectors.splat(0));
    }
    let slides = men.step(men.flood(men.sliders & movers));
    let leaps = men.leap(men.knights & free);
    counter.0 + ((slides | single | double) & allowed).count_with(leaps & allowed)
}
