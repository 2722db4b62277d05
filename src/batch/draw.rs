//! Drawing one bit at random from several sets, in each vector lane.
//!
//! Each bit has a ticket. They are numbered set after set, and within a set from the lowest bit.

use crate::cpu::Register;

pub(crate) struct Draw<W> {
    pub(crate) ticket: W,
    /// The label of the set that holds the ticket.
    pub(crate) label: W,
    set: W,
    first_ticket: W,
}

impl<W: Register> Draw<W> {
    /// Draws a ticket, as [`Random::below`](crate::game::random::Random::below) does.
    #[inline(always)]
    pub(crate) fn new(random: W, tickets: W) -> Self {
        let zero = random.splat(0);
        Self {
            ticket: random.low_product(tickets).shifted(-32),
            label: zero,
            set: zero,
            first_ticket: zero,
        }
    }

    /// Takes this set, unless the ticket comes before it. So the last set that is taken holds it.
    #[inline(always)]
    pub(crate) fn offer(&mut self, set: W, first_ticket: W, label: W) {
        let is_earlier = self.ticket.where_less(first_ticket);
        self.set = is_earlier.select(self.set, set);
        self.first_ticket = is_earlier.select(self.first_ticket, first_ticket);
        self.label = is_earlier.select(self.label, label);
    }

    /// The index of the ticket's bit, by a binary search.
    #[inline(always)]
    pub(crate) fn index(&self) -> W {
        let (mut set, mut index) = (self.set, self.set.splat(0));
        let mut place = (self.ticket.wrapping_sub(self.first_ticket)).wrapping_add(set.splat(1));
        for width in [32, 16, 8, 4, 2, 1] {
            let below = W::count_ones([set & set.splat((1 << width) - 1)]);
            let is_above = below.where_less(place);
            let skipped = set.splat(width) & is_above;
            place = place.wrapping_sub(below & is_above);
            (set, index) = (set.shifted_right(skipped), index | skipped);
        }
        index
    }
}
