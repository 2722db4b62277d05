//! Counting the legal moves direction by direction, without looking at any one man.
//!
//! Two men never reach one square from the same direction, so the lanes of [`Fills`] hold one bit
//! for each move. A pinned man simply takes part only in the two lanes along its pin.

use super::{
    fills::Fills,
    generator::{Wanted, king_moves, rarely, unusual_moves},
    sinks::Counter,
};
use crate::{
    chess::{Bitboard, Color, Kind, Position, Rank},
    cpu::{Cpu, Lanes, Vectors},
};

#[inline(always)]
pub(super) fn count(cpu: impl Cpu, vectors: impl Vectors, position: &Position) -> usize {
    let mut counter = Counter(0);
    unusual_moves(position, Wanted::All, &mut counter);
    match position.turn() {
        Color::White => count_for(Color::White, cpu, vectors, position, counter),
        Color::Black => count_for(Color::Black, cpu, vectors, position, counter),
    }
}

#[inline(always)]
fn count_for(
    us: Color,
    cpu: impl Cpu,
    vectors: impl Vectors,
    position: &Position,
    mut counter: Counter,
) -> usize {
    let men = Fills::new(vectors, &position.men);
    let (ours, theirs) = (men.side(us), men.side(!us));
    let answers = king_moves(
        us,
        cpu,
        position,
        Wanted::All,
        men.attacked(!us),
        &mut counter,
    );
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
