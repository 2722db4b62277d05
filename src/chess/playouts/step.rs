//! Drawing a move and playing it, in each vector lane.

use super::{BACK_RANKS, BLACK_TO_MOVE, WORDS, endings};
use crate::{
    batch::{draw::Draw, lanes::Step},
    chess::{
        Chess, Kind, Move, Square,
        movegen::bulk::kernel::{Direction, LEAPS, Men, RANK, SLIDES, Targets, both_ways},
    },
    cpu::Register,
};

const FIRST_RANK: u64 = 0xff;
const LAST_RANK: u64 = 0xff << 56;
const QUEENING: Move = Move::new(Square::A1, Square::A1).with_promotion(Kind::Queen);
const TURNING: Move = Move::new(Square::A8, Square::A8);

#[inline(always)]
pub(super) fn step<W: Register>(rules: &Chess, words: [W; WORDS], random: W) -> Step<W, WORDS> {
    let [clock, diagonal, straight, stepping, theirs, rights, flags] = words;
    let men = Men::new([diagonal, straight, stepping, theirs]);
    let (targets, king) = (Targets::of(&men), men.kings & men.ours);

    // Each set's label is the rotation that leads back toward the man. The king's steps have 0.
    let (underpromotions, zero) = (targets.count_underpromotions(), random.splat(0));
    let mut sets = [(targets.steps, underpromotions, zero); 17];
    let mut tickets = underpromotions.wrapping_add(W::count_ones([targets.steps]));
    for way in 0..8 {
        let pair = [
            (targets.slides[way], SLIDES[way]),
            (targets.leaps[way], LEAPS[way]),
        ];
        for (kind, (set, direction)) in pair.into_iter().enumerate() {
            let back = zero.splat(direction.back().offset().rem_euclid(64) as u64);
            sets[1 + 2 * way + kind] = (set, tickets, back);
            tickets = tickets.wrapping_add(W::count_ones([set]));
        }
    }
    let mut draw = Draw::new(random, tickets);
    for (set, first_ticket, back) in sets {
        draw.offer(set, first_ticket, back);
    }
    let (one, to_index) = (zero.splat(1), draw.index());
    let to = one.shifted_left(to_index);
    let from = (draw.label.where_zero()).select(king, origin(to, draw.label, men.occupied));

    let pawn = from & men.pawns;
    let queen = (to & zero.splat(LAST_RANK)) - pawn.where_zero();
    let ends = from | to;
    let mut planes = [diagonal, straight, stepping];
    for plane in &mut planes {
        *plane = (*plane - ends) | (to - (*plane & from).where_zero());
    }
    let lost_rooks = ends | (zero.splat(FIRST_RANK) - (from & king).where_zero());
    let beside_enemy = both_ways(RANK, men.pawns & theirs);
    let passed = (pawn.shifted(16) & to & beside_enemy).shifted(-8);
    let after = [
        clock.wrapping_add(one) & (pawn | (to & theirs)).where_zero(),
        (planes[0] | queen).swap_bytes(),
        (planes[1] | queen).swap_bytes(),
        (planes[2] - queen).swap_bytes(),
        ((men.ours - from) | to).swap_bytes(),
        (((rights & zero.splat(BACK_RANKS)) - lost_rooks) | passed).swap_bytes(),
        flags.xor(zero.splat(BLACK_TO_MOVE)),
    ];

    let from_index = W::count_ones([from.wrapping_sub(one)]);
    let queening = zero.splat(QUEENING.bits().into()) - queen.where_zero();
    let is_white = (flags & zero.splat(BLACK_TO_MOVE)).where_zero();
    let turning = zero.splat(TURNING.bits().into()) - is_white;

    // Two pawns at most can take en passant. Fewer tickets than moves only lower the second draw.
    let en_passant = rights - zero.splat(BACK_RANKS);
    let unticketed = W::count_ones([may_castle(&men, rights) | en_passant | en_passant.shifted(8)]);
    let second_draw = random
        .low_product(tickets)
        .low_product(tickets)
        .shifted(-32);
    Step {
        mv: (to_index | from_index.shifted(6) | queening).xor(turning),
        after,
        may_be_over: endings::may_be_over(rules, &men, &targets, tickets, clock),
        may_be_rare: draw.ticket.where_less(underpromotions) | second_draw.where_less(unticketed),
    }
}

/// The first man behind `to`. Each lane fills in its own direction, and meets him before any edge.
#[inline(always)]
fn origin<W: Register>(to: W, back: W, occupied: W) -> W {
    let (mut reached, mut open, mut stride) = (to, to.splat(!0) - occupied, back);
    for _ in 0..3 {
        reached = reached | (reached.rotated_left(stride) & open);
        open = open & open.rotated_left(stride);
        stride = stride.wrapping_add(stride) & stride.splat(63);
    }
    reached.rotated_left(back) & occupied
}

/// The rooks with the right that their king sees, if the two squares where they would land are clear.
#[inline(always)]
fn may_castle<W: Register>(men: &Men<W>, rights: W) -> W {
    let (king, mut rooks) = (men.kings & men.ours, rights.splat(0));
    let wings: [(Direction, u64); 2] = [(RANK, 0b0110_0000), (RANK.back(), 0b0000_1100)];
    for (way, landings) in wings {
        let rook = way.rays(king, men.occupied) & rights & rights.splat(FIRST_RANK);
        let in_the_way = (men.occupied - king - rook) & rights.splat(landings);
        rooks = rooks | (rook & in_the_way.where_zero());
    }
    rooks
}
