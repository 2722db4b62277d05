//! Random games of Morris in vector lanes, on any board.

#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use super::{Blocked, DoubleMill, FullBoard, LocalRules, Morris, Move, Position};
use crate::{
    batch::{
        draw::Draw,
        lanes::{Kernel, Step},
    },
    cpu::Register,
    mlynek::{
        self, Color, FEWEST_MEN, MAX_POINTS, PointSet,
        turns::position::counters::{Counters, Side},
    },
};

/// A position's words, in order:
///
/// - the quiet plies, and the captures that are owed;
/// - for the side to move and then the other: its men, those of them in mills, and its hand;
/// - the colour to move.
const WORDS: usize = 9;
const HALF: i32 = MAX_POINTS as i32;

pub(super) struct MorrisKernel<'a> {
    rules: &'a Morris,
    mills: Vec<u64>,
    edges: Vec<Edges>,
}

/// The edges whose two points are the same distance apart in the numbering, so that one shift
/// finds all the slides along them.
#[derive(Default)]
#[repr(C, align(64))]
struct Edges {
    /// Room for a register: the legal slides, as bits of `lower_ends`.
    slides: [u64; 32],
    /// Room for a register: the ticket of the first slide.
    first_ticket: [u64; 32],
    distance: u64,
    /// The lower point of each edge: in the low half for a slide from it, and in the high half for
    /// a slide to it.
    lower_ends: u64,
}

impl<'a> MorrisKernel<'a> {
    /// `None` if a local rule changes which steps there are, or what they do.
    #[inline]
    pub(super) fn new(rules: &'a Morris) -> Option<Self> {
        let playable = LocalRules {
            mills_protect: rules.mills_protect(),
            full_board: rules.full_board(),
            blocked: rules.blocked(),
            ..LocalRules::NONE
        };
        let fits = rules.kind == playable
            && rules.blocked() != Blocked::Passes
            && matches!(rules.full_board(), FullBoard::Draws | FullBoard::FirstLoses);
        if !fits {
            return None;
        }
        let mut by_distance = [0; MAX_POINTS];
        for (lower, upper) in rules.board().edges() {
            by_distance[upper.index() - lower.index()] |= u64::from(lower.bit());
        }
        let distances = (0..).zip(by_distance).filter(|&(_, ends)| ends != 0);
        let edges = distances.map(|(distance, ends)| Edges {
            distance,
            lower_ends: ends | ends << HALF,
            ..Edges::default()
        });
        Some(Self {
            rules,
            mills: rules.board().mills().map(PointSet::bits).collect(),
            edges: edges.collect(),
        })
    }

    /// Draws a step. Returns the high and the low byte of its [`Move`], and the number of steps.
    #[inline(always)]
    fn draw<W: Register>(&mut self, words: [W; WORDS], random: W) -> [W; 3] {
        let [_, owed, us, _, hand, them, their_mills, ..] = words;
        let (rules, one) = (self.rules, us.splat(1));
        let (owes_nothing, has_placed) = (owed.where_zero(), hand.where_zero());
        let empty = us.splat(rules.board().points().bits()) - us - them;
        let movers = us & owes_nothing & (has_placed | when(us, rules.slide_while_placing()));
        let men = W::count_ones([us]).wrapping_add(hand);
        let flies = men.where_less(us.splat(rules.flying_at().map_or(0, |men| men as u64 + 1)));
        let (mut fliers, sliders) = (movers & flies, movers - flies);
        let exposed = them - (their_mills & when(us, rules.mills_protect()));
        let points = owes_nothing.select(empty, exposed.where_zero().select(them, exposed));

        // Each flier can go to any of `points`, and so can a man from the hand or a capture.
        let sources = W::count_ones([fliers]).wrapping_add(one - (has_placed & owes_nothing));
        let point_count = W::count_ones([points]);
        let first_slide = point_count.low_product(sources);
        let (at_lower, at_upper) = (sliders | empty.shifted(HALF), empty | sliders.shifted(HALF));
        let mut tickets = first_slide;
        for edges in &mut self.edges {
            let uppers = at_upper.shifted_right(us.splat(edges.distance));
            let slides = at_lower & uppers & us.splat(edges.lower_ends);
            slides.store(&mut edges.slides);
            tickets.store(&mut edges.first_ticket);
            tickets = tickets.wrapping_add(W::count_ones([slides]));
        }

        let (mut draw, mut first_ticket) = (Draw::new(random, tickets), us.splat(0));
        for _ in 0..FEWEST_MEN {
            draw.offer(points, first_ticket, fliers);
            first_ticket = first_ticket.wrapping_add(point_count);
            fliers = fliers.without_lowest();
        }
        for edges in &self.edges {
            let (slides, first_ticket) = (us.load(&edges.slides), us.load(&edges.first_ticket));
            draw.offer(slides, first_ticket, us.splat(edges.distance));
        }
        let index = draw.index();

        // Past the last flier comes 32, which a move has for the hand, and then 33 for a capture.
        let below_flier = (draw.label.wrapping_sub(one) - draw.label) & us.splat(u32::MAX.into());
        let source = W::count_ones([below_flier]).wrapping_add(one - owes_nothing);
        let lower = index & us.splat(MAX_POINTS as u64 - 1);
        let (upper, is_upward) = (lower.wrapping_add(draw.label), (index - lower).where_zero());
        let is_no_slide = draw.ticket.where_less(first_slide);
        [
            is_no_slide.select(source, is_upward.select(lower, upper)),
            (is_upward - is_no_slide).select(upper, lower),
            tickets,
        ]
    }

    /// Those of `men` that stand in a mill, and those that stand in two or more.
    #[inline(always)]
    fn in_mills<W: Register>(&self, men: W) -> [W; 2] {
        let (mut once, mut twice) = (men.splat(0), men.splat(0));
        for &mill in &self.mills {
            let closed = men.splat(mill) & (men.splat(mill) - men).where_zero();
            (once, twice) = (once | closed, twice | (once & closed));
        }
        [once, twice]
    }
}

/// All ones if a setting is on, and otherwise zero.
#[inline(always)]
fn when<W: Register>(any: W, is_on: bool) -> W {
    any.splat(u64::from(is_on).wrapping_neg())
}

impl Kernel<WORDS> for MorrisKernel<'_> {
    type Game = Morris;
    const WAITS_ON_ITSELF: bool = true;

    #[inline]
    fn to_words(&self, position: &Position) -> [u64; WORDS] {
        let [[a, b, c], [d, e, f]] = [position.turn(), !position.turn()].map(|color| {
            let (men, hand) = (position.on_board(color), position.in_hand(color));
            let in_mills = self.rules.men_in_mills(position, color);
            [men.bits(), in_mills.bits(), hand as u64]
        });
        let quiet_plies = match position.quiet_plies() {
            // A counter that has stopped no longer says how far back a repetition may lie.
            mlynek::Position::MAX_COUNTER => 1 << 30,
            plies => plies.into(),
        };
        let (owed, color) = (position.owed() as u64, position.turn() as u64);
        [quiet_plies, owed, a, b, c, d, e, f, color]
    }

    #[inline]
    fn to_position(&self, words: [u64; WORDS]) -> Position {
        let [quiet_plies, owed, us, _, hand, them, _, their_hand, color] = words;
        let color = Color::ALL[color as usize];
        let side = |color, men: u64, hand: u64| {
            Side::new(color, hand as u8, hand as u8 + men.count_ones() as u8)
        };
        let (mover, other) = (side(color, us, hand), side(!color, them, their_hand));
        let counters = Counters::new(mover, other, quiet_plies.try_into().unwrap_or(u16::MAX), 1);
        let mut position =
            Position::from(mlynek::Position::from_parts(us << HALF | them, counters));
        position.extras.owed[color.index()] = owed as i8;
        position
    }

    #[inline]
    fn to_bits(mv: Move) -> u16 {
        mv.0
    }

    #[inline]
    fn to_move(bits: u16) -> Move {
        Move(bits)
    }

    #[inline(always)]
    fn digest<W: Register>([_, _, us, _, _, them, ..]: [W; WORDS]) -> W {
        us | them.shifted(HALF)
    }

    #[inline(always)]
    fn step<W: Register>(&mut self, words: [W; WORDS], random: W) -> Step<W, WORDS> {
        let [source, target, steps] = self.draw(words, random);
        let [
            quiet_plies,
            owed,
            us,
            our_mills,
            hand,
            them,
            their_mills,
            their_hand,
            color,
        ] = words;
        let (rules, one, owes_nothing) = (self.rules, us.splat(1), owed.where_zero());
        let (from, to) = (one.shifted_left(source) & us, one.shifted_left(target));
        let (new_us, new_them) = ((us - from) | (to & owes_nothing), them - to);
        let new_hand = hand.wrapping_sub(one & owes_nothing & from.where_zero());

        // A step changes the men of only one side.
        let changed = owes_nothing.select(new_us, new_them);
        let [once, twice] = match rules.double_mill() {
            DoubleMill::TakesTwo => self.in_mills(changed),
            // Dropping the second set here spares the work of finding it.
            _ => [self.in_mills(changed)[0], us.splat(0)],
        };
        let closed = (one - (once & to).where_zero()).wrapping_add(one - (twice & to).where_zero());
        let victims = W::count_ones([them]);
        let earned = victims.where_less(closed).select(victims, closed);
        let new_owed = owes_nothing.select(earned, owed.wrapping_sub(one));

        let goes_over = new_owed.where_zero();
        let ours = [new_us, owes_nothing.select(once, our_mills), new_hand];
        let theirs = [new_them, owes_nothing.select(their_mills, once), their_hand];
        let mut after = words;
        after[0] = quiet_plies.wrapping_add(one) - from.where_zero();
        after[1] = new_owed;
        for word in 0..3 {
            after[2 + word] = goes_over.select(theirs[word], ours[word]);
            after[5 + word] = goes_over.select(ours[word], theirs[word]);
        }
        after[8] = color.xor(one & goes_over);

        let fewest = us.splat(FEWEST_MEN.into());
        let is_short = W::count_ones([us]).wrapping_add(hand).where_less(fewest)
            | victims.wrapping_add(their_hand).where_less(fewest);
        let last_quiet_ply = us.splat(u64::from(rules.quiet_limit().unwrap_or(u32::MAX) - 1));
        Step {
            mv: source.shifted(8) | target,
            after,
            may_be_over: steps.where_zero() | is_short | last_quiet_ply.where_less(quiet_plies),
            may_be_rare: us.splat(0),
        }
    }
}
