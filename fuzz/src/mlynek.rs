//! Młynek rules, positions and moves from the fuzzer's choices, for the engine and the reference.

use std::collections::BTreeSet;

use plansza::{
    Notation,
    mlynek::{Board, Color, Mlynek, Move, Point, Position},
};

use crate::{
    Choices,
    reference::{Rules, State, Turn},
};

/// One of the five rule sets, perhaps with other settings, perhaps on another board.
pub fn rules(choices: &mut Choices) -> (Mlynek, Rules) {
    let name = choices.one_of(Mlynek::NAMES);
    let (mut game, mut rules) = (name.parse::<Mlynek>().unwrap(), Rules::named(name));
    let novelty = choices.below(4);
    if novelty < 2 {
        return (game, rules);
    }
    if novelty == 3 {
        game = game.with_board(board(&mut rules, choices), 3).unwrap();
    }
    let rules = Rules {
        men: 3 + choices.below(rules.names.len() / 2 - 2),
        first: choices.below(2),
        flying: choices.flag(),
        double_mill_takes: 1 + choices.below(2),
        slide_while_placing: choices.flag(),
        repetition_limit: choices.one_of(&[None, Some(2), Some(3)]),
        quiet_limit: choices.one_of(&[None, Some(1), Some(6), Some(100)]),
        ..rules
    };
    let game = game
        .with_men(rules.men)
        .and_then(|game| game.with_double_mill_takes(rules.double_mill_takes))
        .and_then(|game| game.with_repetition_limit(rules.repetition_limit))
        .and_then(|game| game.with_quiet_limit(rules.quiet_limit))
        .unwrap()
        .with_first(Color::ALL[rules.first])
        .with_flying(rules.flying)
        .with_slide_while_placing(rules.slide_while_placing);
    (game, rules)
}

/// Draws any graph, for both. Mills may overlap in two points, and points may be left alone.
fn board(rules: &mut Rules, choices: &mut Choices) -> Board {
    let (points, width) = (6 + choices.below(27), 1 + choices.below(8));
    rules.names = (0..points).map(|index| format!("p{index}")).collect();
    rules.ranks = rules.names.chunks(width).map(<[_]>::len).collect();
    (rules.edges, rules.mills) = (Vec::new(), Vec::new());

    let mut builder = Board::builder();
    for (index, name) in rules.names.iter().enumerate() {
        builder = builder.point(name, (index % width) as i16, -((index / width) as i16));
    }
    let mut mills = BTreeSet::new();
    for _ in 0..choices.below(64) {
        let [a, b, c] = [(); 3].map(|()| choices.below(points));
        if a == b {
            continue;
        }
        let mut line = vec![a, b];
        rules.edges.push([a, b]);
        if !line.contains(&c) && mills.insert(BTreeSet::from([a, b, c])) {
            line.push(c);
            rules.edges.push([b, c]);
            rules.mills.push([a, b, c]);
        }
        builder = builder.line(line.iter().map(|&point| &rules.names[point]));
    }
    builder.build().unwrap()
}

/// The start, or any position of these rules. Men are often put down a whole mill at a time.
pub fn position(game: &Mlynek, rules: &Rules, choices: &mut Choices) -> (Position, State) {
    let mut state = rules.start();
    if choices.flag() {
        state.turn = choices.below(2);
        state.quiet_plies = choices.one_of(&[0, 0, 97, 65_533]);
        state.move_number = choices.one_of(&[1, 1, 40, 65_534]);
        for (side, symbol) in ['B', 'W'].into_iter().enumerate() {
            state.hands[side] = 0;
            for _ in 0..choices.below(rules.men + 1) {
                let index = choices.below(rules.names.len() + rules.mills.len());
                let mill = index.checked_sub(rules.names.len());
                for point in mill.map_or([index; 3], |mill| rules.mills[mill]) {
                    if state.points[point] == '.' && state.men(side) < rules.men {
                        state.points[point] = symbol;
                    }
                }
            }
            let on_board = state.men(side);
            let in_hand = choices.below(32).saturating_sub(16);
            state.hands[side] = (on_board + in_hand).clamp(3, rules.men) - on_board;
        }
    }
    let position = game.read_position(&rules.position_text(&state)).unwrap();
    (position, state)
}

pub fn point(choices: &mut Choices) -> Point {
    Point::from_index(choices.below(32)).unwrap()
}

/// Any move value, on this board or off it.
pub fn any_move(choices: &mut Choices) -> Move {
    let step = match choices.flag() {
        true => Move::place(point(choices)),
        false => Move::step(point(choices), point(choices)),
    };
    with_any_captures(step, choices)
}

pub fn with_any_captures(step: Move, choices: &mut Choices) -> Move {
    let men = (0..choices.below(3)).map(|_| point(choices));
    step.taking(men.collect()).unwrap()
}

/// The engine's move for one of the reference's.
pub fn engine_move(turn: &Turn) -> Move {
    let point = |index| Point::from_index(index).unwrap();
    let step = match turn.from {
        Some(from) => Move::step(point(from), point(turn.to)),
        None => Move::place(point(turn.to)),
    };
    let taken = turn.taken.iter().copied().map(point);
    step.taking(taken.collect()).unwrap()
}

/// The reference's move for one of the engine's.
pub fn reference_move(mv: Move) -> Turn {
    Turn {
        from: mv.from().map(Point::index),
        to: mv.to().index(),
        taken: mv.captures().iter().map(Point::index).collect(),
    }
}

/// An order of moves that does not depend on the generator's.
pub fn rank(mv: Move) -> u64 {
    let from = mv.from().map_or(0, |from| from.index() + 1);
    ((from << 5 | mv.to().index()) as u64) << 32 | mv.captures().bits()
}
