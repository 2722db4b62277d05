//! Młynek as the rules are worded: slow, plain, and sharing no code with the engine.
//!
//! It uses nothing but `std`, and meets the engine only in the texts of moves and positions.

// Each program that includes this uses only some of it.
#![allow(dead_code)]

use std::collections::BTreeSet;

/// The symbols of the two sides' men. A side is an index into this.
const MEN: [char; 2] = ['B', 'W'];
const EMPTY: char = '.';
pub const DARK: usize = 0;
pub const LIGHT: usize = 1;

/// A board and its settings. A point is an index into `names`.
#[derive(Clone, Debug)]
pub struct Rules {
    /// In the order of the position text.
    pub names: Vec<String>,
    /// The number of points in each rank, from the top.
    pub ranks: Vec<usize>,
    pub edges: Vec<[usize; 2]>,
    pub mills: Vec<[usize; 3]>,
    pub men: usize,
    pub first: usize,
    pub flying: bool,
    pub double_mill_takes: usize,
    pub slide_while_placing: bool,
    pub repetition_limit: Option<u32>,
    pub quiet_limit: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub points: Vec<char>,
    pub hands: [usize; 2],
    pub turn: usize,
    pub quiet_plies: u32,
    pub move_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub from: Option<usize>,
    pub to: usize,
    pub taken: BTreeSet<usize>,
}

impl State {
    fn points_with(&self, symbol: char) -> Vec<usize> {
        let points = 0..self.points.len();
        points.filter(|&p| self.points[p] == symbol).collect()
    }

    pub fn on_board(&self, side: usize) -> Vec<usize> {
        self.points_with(MEN[side])
    }

    pub fn men(&self, side: usize) -> usize {
        self.on_board(side).len() + self.hands[side]
    }
}

impl Rules {
    /// One of the five rule sets.
    pub fn named(name: &str) -> Self {
        let nine = "a7 d7 g7/b6 d6 f6/c5 d5 e5/a4 b4 c4 e4 f4 g4/c3 d3 e3/b2 d2 f2/a1 d1 g1";
        let lines = "a7-d7-g7 b6-d6-f6 c5-d5-e5 a4-b4-c4 e4-f4-g4 c3-d3-e3 b2-d2-f2 a1-d1-g1 \
                     a7-a4-a1 b6-b4-b2 c5-c4-c3 d7-d6-d5 d3-d2-d1 e5-e4-e3 f6-f4-f2 g7-g4-g1";
        let standard = Self::drawn(nine, lines);
        match name {
            "standard" => standard,
            "polish" => Self {
                first: DARK,
                double_mill_takes: 2,
                quiet_limit: None,
                ..standard
            },
            "lasker" => Self {
                men: 10,
                slide_while_placing: true,
                ..standard
            },
            "twelve" => Self {
                men: 12,
                ..Self::drawn(
                    nine,
                    &format!("{lines} a7-b6-c5 g7-f6-e5 a1-b2-c3 g1-f2-e3"),
                )
            },
            "six" => Self {
                men: 6,
                flying: false,
                quiet_limit: None,
                ..Self::drawn(
                    "a5 c5 e5/b4 c4 d4/a3 b3 d3 e3/b2 c2 d2/a1 c1 e1",
                    "a5-c5-e5 b4-c4-d4 b2-c2-d2 a1-c1-e1 a5-a3-a1 b4-b3-b2 d4-d3-d2 e5-e3-e1 \
                     c5-c4 c2-c1 a3-b3 d3-e3",
                )
            },
            _ => panic!("no rule set is named {name}"),
        }
    }

    /// The standard settings on a board whose lines of three are its mills.
    fn drawn(ranks: &str, lines: &str) -> Self {
        let names: Vec<_> = ranks.split([' ', '/']).map(String::from).collect();
        let (mut edges, mut mills) = (Vec::new(), Vec::new());
        for line in lines.split_whitespace() {
            let index = |name| names.iter().position(|n| n == name).unwrap();
            let line: Vec<_> = line.split('-').map(index).collect();
            edges.extend(line.windows(2).map(|pair| [pair[0], pair[1]]));
            if let [a, b, c] = line[..] {
                mills.push([a, b, c]);
            }
        }
        Self {
            names,
            ranks: ranks.split('/').map(|r| r.split(' ').count()).collect(),
            edges,
            mills,
            men: 9,
            first: LIGHT,
            flying: true,
            double_mill_takes: 1,
            slide_while_placing: false,
            repetition_limit: Some(3),
            quiet_limit: Some(100),
        }
    }

    pub fn start(&self) -> State {
        State {
            points: vec![EMPTY; self.names.len()],
            hands: [self.men; 2],
            turn: self.first,
            quiet_plies: 0,
            move_number: 1,
        }
    }

    pub fn adjacent(&self, a: usize, b: usize) -> bool {
        self.edges.contains(&[a, b]) || self.edges.contains(&[b, a])
    }

    /// The number of mills in which the man on `point` stands.
    pub fn mills_at(&self, points: &[char], point: usize) -> usize {
        let through = self.mills.iter().filter(|mill| mill.contains(&point));
        let whole = through.filter(|mill| mill.iter().all(|&p| points[p] == points[point]));
        whole.count()
    }

    /// The men of `side` that may be taken now.
    fn takeable(&self, state: &State, side: usize) -> Vec<usize> {
        let men = state.on_board(side);
        let in_mill = |man: usize| self.mills_at(&state.points, man) > 0;
        if men.iter().all(|&man| in_mill(man)) {
            return men;
        }
        men.into_iter().filter(|&man| !in_mill(man)).collect()
    }

    /// The placements, slides and flights of the side to move, without their captures.
    pub fn steps(&self, state: &State) -> Vec<Turn> {
        let (side, mut steps) = (state.turn, Vec::new());
        if state.men(DARK) < 3 || state.men(LIGHT) < 3 {
            return steps;
        }
        let flies = self.flying && state.men(side) == 3;
        for to in state.points_with(EMPTY) {
            let mut origins = Vec::new();
            if state.hands[side] > 0 {
                origins.push(None);
            }
            if state.hands[side] == 0 || self.slide_while_placing {
                let men = state.on_board(side).into_iter();
                origins.extend(
                    men.filter(|&from| flies || self.adjacent(from, to))
                        .map(Some),
                );
            }
            for from in origins {
                let taken = BTreeSet::new();
                steps.push(Turn { from, to, taken });
            }
        }
        steps
    }

    /// The legal moves, each once.
    pub fn moves(&self, state: &State) -> BTreeSet<Turn> {
        let mut moves = BTreeSet::new();
        for step in self.steps(state) {
            let mills = self.mills_at(&self.play(state, &step).points, step.to);
            self.take(state, step, mills.min(self.double_mill_takes), &mut moves);
        }
        moves
    }

    /// Takes `owed` more men, one after the other, in every way.
    fn take(&self, state: &State, so_far: Turn, owed: usize, moves: &mut BTreeSet<Turn>) {
        let choices = match owed {
            0 => Vec::new(),
            _ => self.takeable(&self.play(state, &so_far), 1 - state.turn),
        };
        for &man in &choices {
            let mut turn = so_far.clone();
            turn.taken.insert(man);
            self.take(state, turn, owed - 1, moves);
        }
        if choices.is_empty() {
            moves.insert(so_far);
        }
    }

    pub fn play(&self, state: &State, turn: &Turn) -> State {
        let mut next = state.clone();
        match turn.from {
            Some(from) => next.points[from] = EMPTY,
            None => next.hands[state.turn] -= 1,
        }
        next.points[turn.to] = MEN[state.turn];
        for &man in &turn.taken {
            next.points[man] = EMPTY;
        }
        let quiet = turn.from.is_some() && turn.taken.is_empty();
        next.quiet_plies = if quiet { state.quiet_plies + 1 } else { 0 };
        if state.turn != self.first {
            next.move_number += 1;
        }
        next.turn = 1 - state.turn;
        next
    }

    /// The winning side, if any, and the code of the ending.
    pub fn outcome(&self, state: &State, past: &[State]) -> Option<(Option<usize>, &'static str)> {
        let same =
            |s: &&State| (&s.points, s.hands, s.turn) == (&state.points, state.hands, state.turn);
        let times = 1 + past.iter().filter(same).count() as u32;
        if let Some(loser) = [DARK, LIGHT].into_iter().find(|&side| state.men(side) < 3) {
            Some((Some(1 - loser), "too-few-men"))
        } else if !state.points.contains(&EMPTY) {
            Some((None, "full-board"))
        } else if self.steps(state).is_empty() {
            Some((Some(1 - state.turn), "blocked"))
        } else if self.repetition_limit.is_some_and(|limit| times >= limit) {
            Some((None, "repetition"))
        } else if self
            .quiet_limit
            .is_some_and(|limit| state.quiet_plies >= limit)
        {
            Some((None, "move-limit"))
        } else {
            None
        }
    }

    pub fn perft(&self, state: &State, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        let below = |turn: &Turn| self.perft(&self.play(state, turn), depth - 1);
        self.moves(state).iter().map(below).sum()
    }

    pub fn move_text(&self, turn: &Turn) -> String {
        let mut text = turn
            .from
            .map_or(String::new(), |from| format!("{}-", self.names[from]));
        text += &self.names[turn.to];
        let taken: BTreeSet<_> = turn.taken.iter().map(|&man| &self.names[man]).collect();
        for name in taken {
            text += &format!("x{name}");
        }
        text
    }

    pub fn position_text(&self, state: &State) -> String {
        let mut points = state.points.iter();
        let rank = |&length: &usize| points.by_ref().take(length).collect();
        let ranks: Vec<String> = self.ranks.iter().map(rank).collect();
        format!(
            "{} {} {} {} {} {}",
            ranks.join("/"),
            ["b", "w"][state.turn],
            state.hands[DARK],
            state.hands[LIGHT],
            state.quiet_plies,
            state.move_number,
        )
    }
}
