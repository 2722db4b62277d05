//! A game solved the plain way, one position at a time: the retrograde analysis of
//! `examples/endgames` without men in hand, and minimax before that.

use std::collections::HashMap;

use plansza::mlynek::{Color, Mlynek, Position, Symmetries, solver::Value};

use crate::{
    checks::{children, ending},
    retrograde::{OPEN, Solver, Summary, is_win},
};

pub struct Plain {
    game: Mlynek,
    symmetries: Symmetries,
    endings: Solver,
    pub summaries: Vec<Summary>,
    placing: HashMap<Position, Value>,
}

impl Plain {
    pub fn new(game: &Mlynek) -> Self {
        let mut endings = Solver::new(game.clone()).unwrap();
        let splits = (3..=game.men()).flat_map(|many| (3..=many).map(move |few| (few, many)));
        Self {
            summaries: splits
                .flat_map(|(few, many)| endings.solve(few, many, |_| {}))
                .collect(),
            game: game.clone(),
            symmetries: game.board().symmetries().unwrap(),
            endings,
            placing: HashMap::new(),
        }
    }

    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(value) = ending(&self.game, position) {
            return value;
        }
        if Color::ALL.map(|color| position.in_hand(color)) == [0, 0] {
            return match self.endings.look_up(position) {
                OPEN => Value::Draw,
                plies if is_win(plies) => Value::Win,
                _ => Value::Loss,
            };
        }
        let key = self
            .symmetries
            .canonical(position)
            .with_counters(0, 1)
            .unwrap();
        if let Some(&value) = self.placing.get(&key) {
            return value;
        }
        let mut value = Value::Loss;
        for (_, child) in children(&self.game, position) {
            if value < Value::Win {
                value = value.max(!self.value(&child));
            }
        }
        self.placing.insert(key, value);
        value
    }
}
