//! Perfect play from a solver's table. It opens at once, so each question opens it anew.

use std::path::Path;

#[cfg(feature = "solver")]
use plansza::mlynek::solver::{Solvable, Table, TableError, Value};
use plansza::{AnyGame, AnyMove, Player, Referee};

use super::common::Result;

/// What a table knows of a position.
#[derive(Default)]
pub struct Advice {
    pub winner: Option<Player>,
    pub best: Option<AnyMove>,
    /// The moves that win, those that draw and those that lose.
    pub by_value: [Vec<AnyMove>; 3],
}

/// The same game under the rules that the table was built for.
#[cfg(feature = "solver")]
pub fn rules(path: &Path, game: &AnyGame) -> Result<AnyGame> {
    let rules = Table::rules_of(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(match game {
        AnyGame::Mlynek(_) => AnyGame::Mlynek(rules),
        AnyGame::Morris(_) => AnyGame::Morris(rules.into()),
        _ => game.clone(),
    })
}

#[cfg(feature = "solver")]
pub fn ask(path: &Path, referee: &Referee<AnyGame>) -> Result<Advice> {
    let advice = match referee.game() {
        AnyGame::Mlynek(_) => {
            look_up::<plansza::Mlynek>(path, referee.try_into()?, AnyMove::Mlynek)
        }
        AnyGame::Morris(_) => {
            look_up::<plansza::Morris>(path, referee.try_into()?, AnyMove::Morris)
        }
        _ => return Err("--table is for mlynek and morris".into()),
    };
    Ok(advice.map_err(|error| format!("{}: {error}", path.display()))?)
}

#[cfg(feature = "solver")]
fn look_up<G: Solvable>(
    path: &Path,
    referee: Referee<G>,
    widen: fn(G::Move) -> AnyMove,
) -> std::result::Result<Advice, TableError> {
    let (table, position) = (Table::open(path, referee.game())?, referee.position());
    if referee.is_over() {
        return Ok(Advice::default());
    }
    let moves = table.moves(position)?;
    let worth = |value| {
        moves
            .iter()
            .filter(|it| it.1 == value)
            .map(|it| widen(it.0))
            .collect()
    };
    Ok(Advice {
        winner: match table.value(position)? {
            Value::Win => Some(referee.turn()),
            Value::Draw => None,
            Value::Loss => Some(!referee.turn()),
        },
        best: table.best_move(position)?.map(widen),
        by_value: [Value::Win, Value::Draw, Value::Loss].map(worth),
    })
}

#[cfg(not(feature = "solver"))]
pub fn rules(_: &Path, game: &AnyGame) -> Result<AnyGame> {
    Ok(game.clone())
}

#[cfg(not(feature = "solver"))]
pub fn ask(_: &Path, _: &Referee<AnyGame>) -> Result<Advice> {
    Err("--table needs the solver: build this program with --features solver".into())
}
