//! Playing a step: what it owes, when the turn passes, and how the placing ends.

use super::{DoubleMill, FullBoard, Morris, Move, PlacingMill, Position, moves::Action};
use crate::mlynek::{
    self, Color, Point, PointSet,
    turns::position::counters::{Counters, Side},
};

impl Morris {
    /// Plays a legal step, and says whether it ends the turn.
    #[inline]
    pub(super) fn advance(&self, position: &mut Position, mv: Move) -> bool {
        let (mover, was_placing) = (position.turn(), position.is_placing());
        match mv.action() {
            Action::Go(step) => self.go(position, step),
            Action::Take(point) => self.take(position, point),
            Action::Pass => {
                position.shift(PointSet::EMPTY, false);
                position.extras.last_mill_step[mover.index()] = None;
            }
        }
        let is_last_placement = was_placing && !position.has_men_in_hand();
        if self.is_decided(position) {
            position.extras.owed = [0; 2];
        } else if position.owed() != 0 {
            position.extras.ends_placing = is_last_placement;
            return false;
        }
        position.end_turn(self.first());
        if is_last_placement {
            self.end_placing(position);
        }
        true
    }

    #[inline(always)]
    fn go(&self, position: &mut Position, step: mlynek::Move) {
        position.shift(step.ends(), step.from().is_none());
        position.extras.last_mill_step[position.turn().index()] = None;
        let mills = self.view().mills_at(step.to(), position.men.us());
        if mills > 0 {
            self.close_mills(position, step, mills);
        }
    }

    /// `mills` is the number that `step` has closed, counted no further than two.
    #[inline]
    fn close_mills(&self, position: &mut Position, step: mlynek::Move, mut mills: usize) {
        let (mover, is_placement) = (position.turn(), step.from().is_none());
        if self.no_going_back() && !is_placement {
            position.extras.last_mill_step[mover.index()] = Some(Move::going(step));
        }
        if self.mills_count_once() || self.double_mill() == DoubleMill::TakesOneEach {
            mills = self.note_new_mills(position, step.to());
        }
        let mut owed = match self.double_mill() {
            DoubleMill::TakesOne => mills.min(1),
            DoubleMill::TakesTwo => mills.min(2),
            DoubleMill::TakesOneEach => mills,
        };
        match self.placing_mill() {
            PlacingMill::CountedLater if is_placement => owed = 0,
            PlacingMill::TakesFromHand if is_placement => {
                while owed > 0 && position.in_hand(!mover) > 0 {
                    position.remove(!mover, None);
                    owed -= 1;
                    // What is still owed says whether a short side has lost yet.
                    position.extras.owed[mover.index()] = owed.min(2) as i8;
                    if self.is_decided(position) {
                        break;
                    }
                }
            }
            _ => {}
        }
        position.extras.owed[mover.index()] = owed.min(position.men.them().len()) as i8;
    }

    /// Counts the mover's mills through `point` that may take, and remembers them if the rules do.
    fn note_new_mills(&self, position: &mut Position, point: Point) -> usize {
        let (mover, mut count) = (position.turn(), 0);
        let earlier = position.earlier_mills(mover);
        for mill in self.mills_of(position.men.us()) {
            if mill.contains(point) && !(mill - earlier).is_empty() {
                count += 1;
                if self.mills_count_once() {
                    position.extras.earlier_mills[mover.index()] |= mill;
                }
            }
        }
        count
    }

    #[inline(always)]
    fn take(&self, position: &mut Position, point: Point) {
        let (mover, owed) = (position.turn(), position.owed());
        position.remove(if owed < 0 { mover } else { !mover }, Some(point));
        position.extras.owed[mover.index()] -= owed.signum();
        if self.placing_mill() == PlacingMill::Marks && position.is_placing() {
            position.extras.marked |= point;
        }
    }

    fn end_placing(&self, position: &mut Position) {
        position.extras.marked = PointSet::EMPTY;
        position.extras.ends_placing = false;
        if self.is_decided(position) {
            return;
        }
        let [first_owes, second_owes] = match self.placing_mill() {
            PlacingMill::CountedLater => self.counted_captures(position),
            _ => self.full_board_captures(position),
        };
        let first = self.first();
        position.extras.owed[first.index()] = first_owes;
        position.extras.owed[(!first).index()] = second_owes;
        if first_owes != 0 {
            position.give_turn_to(first);
        } else if self.second_slides_first() {
            position.give_turn_to(!first);
        }
    }

    /// What the first and the second player owe for the mills that stand.
    fn counted_captures(&self, position: &Position) -> [i8; 2] {
        let men = [self.first(), !self.first()].map(|color| position.on_board(color));
        let mills = men.map(|men| self.mills_of(men).count());
        if mills == [0; 2] {
            return [-1; 2];
        }
        let each = mills[0].min(mills[1]).max(1);
        [(0, 1), (1, 0)].map(|(side, other)| {
            let owed = each + usize::from(mills[side] > mills[other]);
            owed.min(men[other].len()) as i8
        })
    }

    /// What the first and the second player owe because the board is full, if it is.
    pub(super) fn full_board_captures(&self, position: &Position) -> [i8; 2] {
        match self.full_board() {
            _ if position.occupied() != self.board().points() => [0, 0],
            FullBoard::Draws | FullBoard::FirstLoses => [0, 0],
            FullBoard::FirstTakes => [1, 0],
            FullBoard::EachTakes => [1, 1],
        }
    }

    pub(super) fn mills_of(&self, men: PointSet) -> impl Iterator<Item = PointSet> {
        let mills = self.board().mills();
        mills.filter(move |&mill| (mill - men).is_empty())
    }
}

// The changes that steps are made of.
impl Position {
    /// Moves a man of the side to move between `ends`, or from the hand to the one point there.
    #[inline(always)]
    fn shift(&mut self, ends: PointSet, is_from_hand: bool) {
        let old = self.men.counters();
        let (mover, quiet_plies) = if is_from_hand {
            (less(old.mover(), 1, 0), 0)
        } else {
            (old.mover(), old.quiet_plies().saturating_add(1))
        };
        let counters = Counters::new(mover, old.other(), quiet_plies, old.move_number());
        self.set(self.men.us() ^ ends, self.men.them(), counters);
    }

    /// Takes a side's man from a point, or from the hand.
    #[inline(always)]
    fn remove(&mut self, color: Color, point: Option<Point>) {
        let old = self.men.counters();
        let [mover, other] = [old.mover(), old.other()].map(|side| {
            let loses = side.color() == color;
            less(side, u8::from(loses && point.is_none()), u8::from(loses))
        });
        let gone = point.map_or(PointSet::EMPTY, PointSet::from);
        let counters = Counters::new(mover, other, 0, old.move_number());
        self.set(self.men.us() - gone, self.men.them() - gone, counters);
    }

    #[inline(always)]
    fn end_turn(&mut self, first: Color) {
        let ends_round = u16::from(self.turn() != first);
        self.change_sides(self.men.counters().move_number().saturating_add(ends_round));
    }

    #[inline]
    pub(super) fn give_turn_to(&mut self, color: Color) {
        if self.turn() != color {
            self.change_sides(self.men.counters().move_number());
        }
    }

    #[inline(always)]
    fn change_sides(&mut self, move_number: u16) {
        let old = self.men.counters();
        let counters = Counters::new(old.other(), old.mover(), old.quiet_plies(), move_number);
        self.set(self.men.them(), self.men.us(), counters);
    }

    #[inline(always)]
    fn set(&mut self, us: PointSet, them: PointSet, counters: Counters) {
        self.men = mlynek::Position::from_parts(0, counters).with_men(us, them);
    }
}

/// A side with so many fewer men in hand, and so many fewer in all.
#[inline(always)]
fn less(side: Side, in_hand: u8, men: u8) -> Side {
    let in_hand = side.in_hand().saturating_sub(in_hand);
    Side::new(side.color(), in_hand, side.men().saturating_sub(men))
}
