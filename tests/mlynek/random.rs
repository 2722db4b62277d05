//! Random boards, settings and positions, for the engine and the reference alike.

use std::collections::BTreeSet;

use fastrand::Rng;
use plansza::{
    Notation,
    mlynek::{Board, Color, Mlynek, Move, Point, Position},
};
use proptest::prelude::*;

use crate::reference::{Rules, State, Turn};

/// One game and one of its positions, as the engine and the reference each see them.
#[derive(Clone, Debug)]
pub struct Case {
    pub game: Mlynek,
    pub position: Position,
    pub rules: Rules,
    pub state: State,
    /// For whatever else a test must choose.
    pub rng: Rng,
}

impl Case {
    fn new(game: Mlynek, rules: Rules, mut rng: Rng) -> Self {
        let state = match rng.u8(..4) {
            0 => rules.start(),
            _ => state(&rules, &mut rng),
        };
        let position = game.read_position(&rules.position_text(&state)).unwrap();
        Self {
            game,
            position,
            rules,
            state,
            rng,
        }
    }
}

/// The five rule sets.
pub fn built_in() -> impl Strategy<Value = Case> {
    (
        prop::sample::select(Mlynek::NAMES),
        any::<u64>().no_shrink(),
    )
        .prop_map(|(name, seed)| {
            Case::new(
                name.parse::<Mlynek>().unwrap(),
                Rules::named(name),
                Rng::with_seed(seed),
            )
        })
}

/// Random settings, mostly on a random board of up to `most_points` points.
pub fn custom(most_points: usize) -> impl Strategy<Value = Case> {
    (6..=most_points, 0..=12_usize, any::<u64>().no_shrink()).prop_map(|(points, density, seed)| {
        let mut rng = Rng::with_seed(seed);
        let mut rules = Rules::named(rng.choice(Mlynek::NAMES).unwrap());
        if rng.u8(..5) > 0 || rules.names.len() > points {
            draw_board(
                &mut rules,
                points,
                points * density * density / 24,
                &mut rng,
            );
        }
        let rules = Rules {
            men: rng.usize(3..=rules.names.len() / 2),
            first: rng.usize(..2),
            flying: rng.bool(),
            double_mill_takes: rng.usize(1..=2),
            slide_while_placing: rng.bool(),
            repetition_limit: Some(rng.u32(1..=4)).filter(|&limit| limit > 1),
            quiet_limit: Some(rng.u32(..30)).filter(|&limit| limit % 3 > 0),
            ..rules
        };
        Case::new(engine_for(&rules, &mut rng), rules, rng)
    })
}

/// Either kind.
pub fn case() -> impl Strategy<Value = Case> {
    prop_oneof![built_in(), custom(32)]
}

/// Mills may overlap in two points, and points may be left alone.
fn draw_board(rules: &mut Rules, points: usize, lines: usize, rng: &mut Rng) {
    rules.names = (0..points).map(|index| format!("p{index}")).collect();
    rng.shuffle(&mut rules.names);
    let width = rng.usize(1..=8);
    rules.ranks = rules.names.chunks(width).map(<[_]>::len).collect();
    (rules.edges, rules.mills) = (Vec::new(), Vec::new());
    let mut seen = BTreeSet::new();
    let mut order: Vec<_> = (0..points).collect();
    for _ in 0..lines {
        rng.shuffle(&mut order);
        let [a, b, c] = [order[0], order[1], order[2]];
        rules.edges.push([a, b]);
        if rng.u8(..4) > 0 && seen.insert(BTreeSet::from([a, b, c])) {
            rules.edges.push([b, c]);
            rules.mills.push([a, b, c]);
        }
    }
}

/// Draws the reference's board for the engine, with the points in another order.
fn engine_for(rules: &Rules, rng: &mut Rng) -> Mlynek {
    let ranks = (0..).zip(&rules.ranks);
    let places = ranks.flat_map(|(rank, &length)| (0..length as i16).map(move |x| (x, -rank)));
    let mut points: Vec<_> = rules.names.iter().zip(places).collect();
    rng.shuffle(&mut points);
    let mut builder = Board::builder();
    for (name, (x, y)) in points {
        builder = builder.point(name, x, y);
    }
    let edges = rules.edges.iter().map(|edge| &edge[..]);
    for line in edges.chain(rules.mills.iter().map(|mill| &mill[..])) {
        builder = builder.line(line.iter().map(|&point| &rules.names[point]));
    }
    Mlynek::default()
        .with_board(builder.build().unwrap(), rules.men)
        .and_then(|game| game.with_double_mill_takes(rules.double_mill_takes))
        .and_then(|game| game.with_repetition_limit(rules.repetition_limit))
        .and_then(|game| game.with_quiet_limit(rules.quiet_limit))
        .unwrap()
        .with_first(Color::ALL[rules.first])
        .with_flying(rules.flying)
        .with_slide_while_placing(rules.slide_while_placing)
}

/// A position that need not be reachable. Men tend to stand in mills, or nearly so.
fn state(rules: &Rules, rng: &mut Rng) -> State {
    let mut state = rules.start();
    let placing = rng.bool();
    for (side, symbol) in ['B', 'W'].into_iter().enumerate() {
        let men = rng.usize(3..=rules.men);
        state.hands[side] = if placing { rng.usize(..=men) } else { 0 };
        while state.men(side) < men {
            let points = match rng.choice(&rules.mills) {
                Some(mill) if rng.bool() => mill[..rng.usize(2..=3)].to_vec(),
                _ => vec![rng.usize(..state.points.len())],
            };
            for point in points {
                if state.points[point] == '.' && state.men(side) < men {
                    state.points[point] = symbol;
                }
            }
        }
    }
    state.turn = rng.usize(..2);
    state
}

pub fn point(index: usize) -> Point {
    Point::from_index(index).unwrap()
}

pub fn engine_move(turn: &Turn) -> Move {
    let to = point(turn.to);
    let step = turn
        .from
        .map_or(Move::place(to), |from| Move::step(point(from), to));
    step.taking(turn.taken.iter().copied().map(point).collect())
        .unwrap()
}
