//! Morris as its rules are worded: slow, plain, and asking the engine for nothing but the settings
//! and the board's edges and mills.

use std::collections::BTreeSet;

use plansza::{
    Game, Mlynek, Morris,
    mlynek::{
        Color, Ending, Point, PointSet,
        morris::{Blocked, DoubleMill, FullBoard, Move, PlacingMill, Position},
    },
};

type Points = BTreeSet<Point>;

/// Adds settings to `rules`. `below(n)` chooses a number below `n`; a senseless one is left out.
pub fn with_local_rules(rules: Mlynek, mut below: impl FnMut(usize) -> usize) -> Morris {
    use {FullBoard::*, PlacingMill::*};
    let mut rules = Morris::from(rules)
        .with_mills_protect(below(2) == 0)
        .with_no_going_back(below(2) == 1)
        .with_mills_count_once(below(4) == 1)
        .with_blocked([Blocked::Loses, Blocked::Passes, Blocked::Draws][below(3)])
        .with_endgame_limit([None, Some(4), Some(40)][below(3)])
        .unwrap();
    if below(3) == 1 {
        rules = rules.with_double_mill(DoubleMill::TakesOneEach);
    }
    if below(3) == 1 {
        rules = rules.with_flying_at(Some(3 + below(4))).unwrap();
    }
    let placing = [Takes, TakesFromHand, Marks, CountedLater][below(4)];
    rules = rules.clone().with_placing_mill(placing).unwrap_or(rules);
    let full_board = [Draws, FirstLoses, FirstTakes, EachTakes][below(4)];
    rules = rules.clone().with_full_board(full_board).unwrap_or(rules);
    rules
        .clone()
        .with_second_slides_first(below(3) == 1)
        .unwrap_or(rules)
}

/// All that a repetition compares. A side is an index: 0 for dark and 1 for light.
#[derive(Clone, Debug, PartialEq)]
struct Stand {
    men: [Points; 2],
    hands: [usize; 2],
    turn: usize,
    owed: [usize; 2],
    takes_own: bool,
    is_placing: bool,
    marked: Points,
    earlier_mills: [Points; 2],
    last_mill_step: [Option<(Point, Point)>; 2],
}

pub struct PlainGame<'a> {
    rules: &'a Morris,
    now: Stand,
    past: Vec<Stand>,
    quiet_plies: u32,
}

impl<'a> PlainGame<'a> {
    /// `start` has nothing owed, marked or remembered.
    pub fn new(rules: &'a Morris, start: &Position) -> Self {
        let hands = Color::ALL.map(|color| start.in_hand(color));
        let now = Stand {
            men: Color::ALL.map(|color| start.on_board(color).iter().collect()),
            hands,
            turn: start.turn().index(),
            owed: [0; 2],
            takes_own: false,
            is_placing: hands != [0; 2],
            marked: Points::new(),
            earlier_mills: Default::default(),
            last_mill_step: [None; 2],
        };
        let (past, quiet_plies) = (Vec::new(), start.quiet_plies());
        Self {
            rules,
            now,
            past,
            quiet_plies,
        }
    }

    /// Holds the engine's view of a game against this one, and returns the legal moves in order.
    pub fn compare(&self, position: &Position, past: &[Position]) -> Vec<Move> {
        let (rules, now) = (self.rules, &self.now);
        let mut moves = rules.legal_moves(position).to_vec();
        moves.sort_unstable();
        let context = || format!("{position:?} under {rules:?}");
        assert!(moves.iter().eq(&self.moves()), "{moves:?} in {}", context());
        let outcome = rules.outcome(position, past).map(|outcome| {
            let winner = outcome.winner().map(|player| rules.color(player).index());
            (winner, outcome.reason())
        });
        assert_eq!(outcome, self.outcome(), "{}", context());

        let set = |points: &Points| PointSet::from_iter(points.iter().copied());
        for (side, color) in Color::ALL.into_iter().enumerate() {
            assert_eq!(position.on_board(color), set(&now.men[side]));
            assert_eq!(position.in_hand(color), now.hands[side]);
        }
        assert_eq!(position.quiet_plies(), self.quiet_plies.min(65_535));
        if !self.is_decided() {
            assert_eq!(position.turn().index(), now.turn, "{}", context());
            assert_eq!(position.marked(), set(&now.marked), "{}", context());
            assert_eq!(
                Color::ALL.map(|color| position.captures_owed(color)),
                now.owed
            );
        }
        moves
    }

    pub fn play(&mut self, mv: Move) {
        self.past.push(self.now.clone());
        let (us, them) = (self.now.turn, 1 - self.now.turn);
        self.quiet_plies += 1;
        if let Some(point) = mv.captured() {
            self.now.men[if self.now.takes_own { us } else { them }].remove(&point);
            self.now.owed[us] -= 1;
            self.quiet_plies = 0;
            if self.now.is_placing && self.rules.placing_mill() == PlacingMill::Marks {
                self.now.marked.insert(point);
            }
        } else {
            self.now.last_mill_step[us] = None;
            if let Some(to) = mv.to() {
                self.go(mv.from(), to);
            }
        }
        if self.now.owed[us] == 0 {
            self.now.turn = them;
            self.now.takes_own &= self.now.owed[them] > 0;
            if self.now.is_placing && self.now.hands == [0; 2] {
                self.end_placing();
            }
        }
    }

    fn go(&mut self, from: Option<Point>, to: Point) {
        let (rules, us, them) = (self.rules, self.now.turn, 1 - self.now.turn);
        match from {
            Some(from) => assert!(self.now.men[us].remove(&from)),
            None => (self.now.hands[us], self.quiet_plies) = (self.now.hands[us] - 1, 0),
        }
        self.now.men[us].insert(to);
        let mut mills = self.mills(&self.now.men[us], Some(to));
        if rules.no_going_back() && !mills.is_empty() {
            self.now.last_mill_step[us] = from.map(|from| (from, to));
        }
        if rules.mills_count_once() {
            mills.retain(|mill| !mill.is_subset(&self.now.earlier_mills[us]));
            self.now.earlier_mills[us].extend(mills.iter().flatten());
        }
        let mut owed = match rules.double_mill() {
            DoubleMill::TakesOne => mills.len().min(1),
            DoubleMill::TakesTwo => mills.len().min(2),
            _ => mills.len(),
        };
        if from.is_none() && rules.placing_mill() == PlacingMill::CountedLater {
            owed = 0;
        }
        while from.is_none()
            && rules.placing_mill() == PlacingMill::TakesFromHand
            && owed.min(self.now.hands[them]) > 0
            && (self.total(them) >= 3 || rules.double_mill() == DoubleMill::TakesTwo)
        {
            (owed, self.now.hands[them]) = (owed - 1, self.now.hands[them] - 1);
        }
        self.now.owed[us] = owed.min(self.now.men[them].len());
    }

    fn end_placing(&mut self) {
        let (first, second) = (self.rules.first().index(), (!self.rules.first()).index());
        self.now.is_placing = false;
        self.now.marked.clear();
        if self.is_decided() {
            return;
        }
        if self.rules.second_slides_first() {
            self.now.turn = second;
        }
        if self.rules.placing_mill() == PlacingMill::CountedLater {
            let mills = [0, 1].map(|side| self.mills(&self.now.men[side], None).len());
            self.now.takes_own = mills == [0, 0];
            for side in 0..2 {
                let (ours, theirs) = (mills[side], mills[1 - side]);
                let owed = ours.min(theirs).max(1) + usize::from(ours > theirs);
                self.now.owed[side] = owed.min(self.now.men[1 - side].len());
            }
        } else if self.is_full() {
            let rule = self.rules.full_board();
            self.now.owed[second] = usize::from(rule == FullBoard::EachTakes);
            self.now.owed[first] =
                self.now.owed[second] + usize::from(rule == FullBoard::FirstTakes);
        }
        if self.now.owed[first] > 0 {
            self.now.turn = first;
        }
    }

    fn moves(&self) -> BTreeSet<Move> {
        let (us, them) = (self.now.turn, 1 - self.now.turn);
        if self.is_decided() {
            return BTreeSet::new();
        }
        if self.now.owed[us] > 0 {
            let men = &self.now.men[if self.now.takes_own { us } else { them }];
            let is_exposed = |&&man: &&Point| self.mills(men, Some(man)).is_empty();
            let is_free = !self.rules.mills_protect() || !men.iter().any(|man| is_exposed(&man));
            let victims = men.iter().filter(|man| is_free || is_exposed(man));
            return victims.map(|&man| Move::take(man)).collect();
        }
        let steps = self.steps(us);
        if steps.is_empty()
            && self.rules.blocked() == Blocked::Passes
            && !self.steps(them).is_empty()
        {
            return [Move::PASS].into();
        }
        steps
    }

    fn steps(&self, side: usize) -> BTreeSet<Move> {
        let (rules, now, mut steps) = (self.rules, &self.now, BTreeSet::new());
        let flies = rules.flying_at().is_some_and(|men| self.total(side) <= men);
        for to in rules.board().points() {
            if now
                .men
                .iter()
                .chain([&now.marked])
                .any(|points| points.contains(&to))
            {
                continue;
            }
            if now.hands[side] > 0 {
                steps.insert(Move::place(to));
                if !rules.slide_while_placing() {
                    continue;
                }
            }
            for &from in &now.men[side] {
                let goes_back = now.last_mill_step[side] == Some((to, from)) && {
                    let after = &now.men[side] ^ &Points::from([from, to]);
                    !self.mills(&now.men[side], Some(from)).is_empty()
                        && !self.mills(&after, Some(to)).is_empty()
                };
                if (flies || rules.board().neighbors(from).contains(to)) && !goes_back {
                    steps.insert(Move::step(from, to));
                }
            }
        }
        steps
    }

    fn outcome(&self) -> Option<(Option<usize>, Ending)> {
        let (rules, now) = (self.rules, &self.now);
        if self.is_decided() {
            return Some((Some(usize::from(self.total(0) < 3)), Ending::TooFewMen));
        }
        if now.owed != [0; 2] {
            return None;
        }
        if self.is_full() {
            let loses = rules.full_board() == FullBoard::FirstLoses;
            return Some((loses.then_some((!rules.first()).index()), Ending::FullBoard));
        }
        if self.moves().is_empty() {
            let loses = rules.blocked() == Blocked::Loses;
            return Some((loses.then_some(1 - now.turn), Ending::Blocked));
        }
        let times = 1 + self.past.iter().filter(|&old| old == now).count() as u32;
        if rules.repetition_limit().is_some_and(|limit| times >= limit) {
            return Some((None, Ending::Repetition));
        }
        let limit = match rules.endgame_limit() {
            Some(limit) if now.men.iter().any(|men| men.len() == 3) => limit,
            _ => rules.quiet_limit()?,
        };
        (self.quiet_plies >= limit).then_some((None, Ending::MoveLimit))
    }

    fn is_decided(&self) -> bool {
        let (us, them) = (self.now.turn, 1 - self.now.turn);
        let takes_second = self.rules.double_mill() == DoubleMill::TakesTwo
            && (self.now.owed[us], self.total(them), self.now.takes_own) == (1, 2, false);
        self.total(us) < 3 || (self.total(them) < 3 && !takes_second)
    }

    fn total(&self, side: usize) -> usize {
        self.now.men[side].len() + self.now.hands[side]
    }

    fn is_full(&self) -> bool {
        self.now.men[0].len() + self.now.men[1].len() == self.rules.board().points().len()
    }

    /// The mills that `men` make: all of them, or those `through` one point.
    fn mills(&self, men: &Points, through: Option<Point>) -> Vec<Points> {
        let mills = self.rules.board().mills();
        let mills = mills.filter(|mill| through.is_none_or(|point| mill.contains(point)));
        let closed = mills.filter(|mill| mill.iter().all(|point| men.contains(&point)));
        closed.map(Points::from_iter).collect()
    }
}
