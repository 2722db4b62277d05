//! Asking a solver's table about any game. It opens at once, so each question opens it anew.

// Each example uses only some of this, and nothing at all without the solver.
#![allow(dead_code, unused_variables)]

use std::path::Path;

#[cfg(feature = "solver")]
use plansza::mlynek::solver::{Table, TableError, Value};
use plansza::{
    AnyGame, AnyMove, Player, Referee,
    search::{Proof, Search},
};

use super::common::Result;

pub const NO_SOLVER: &str = "--table needs the solver: build this program with --features solver";

/// A perfect turn, and what it comes to.
pub struct Advice {
    pub turn: Vec<AnyMove>,
    pub winner: Option<Player>,
    /// False if a draw rule may yet spoil the win.
    pub is_certain: bool,
    pub plies: Option<u8>,
}

/// Evaluates `$body` with the table, the game in its own types, and what makes its moves `AnyMove`s.
macro_rules! ask {
    ($path:ident, $referee:ident, |$table:ident, $own:ident, $widen:ident| $body:expr) => {{
        #[cfg(feature = "solver")]
        {
            let answer: std::result::Result<_, TableError> = match $referee.game() {
                AnyGame::Mlynek(game) => {
                    let ($own, $widen) = (
                        Referee::<plansza::Mlynek>::try_from($referee)?,
                        AnyMove::Mlynek,
                    );
                    Table::open($path, game).and_then(|$table| Ok($body))
                }
                AnyGame::Morris(game) => {
                    let ($own, $widen) = (
                        Referee::<plansza::Morris>::try_from($referee)?,
                        AnyMove::Morris,
                    );
                    Table::open($path, game).and_then(|$table| Ok($body))
                }
                _ => return Err("--table is for mlynek and morris".into()),
            };
            Ok(answer.map_err(|error| format!("{}: {error}", $path.display()))?)
        }
        #[cfg(not(feature = "solver"))]
        Err(NO_SOLVER.into())
    }};
}

/// The same game under the rules that the table was built for.
pub fn rules(path: &Path, game: &AnyGame) -> Result<AnyGame> {
    #[cfg(feature = "solver")]
    {
        let rules =
            Table::rules_of(path).map_err(|error| format!("{}: {error}", path.display()))?;
        match game {
            AnyGame::Mlynek(_) => Ok(AnyGame::Mlynek(rules)),
            AnyGame::Morris(_) => Ok(AnyGame::Morris(rules.into())),
            _ => Err("--table is for mlynek and morris".into()),
        }
    }
    #[cfg(not(feature = "solver"))]
    Err(NO_SOLVER.into())
}

/// `None` if the game is over.
pub fn choose(path: &Path, referee: &Referee<AnyGame>, search: &Search) -> Result<Option<Advice>> {
    ask!(path, referee, |table, own, widen| {
        table.choose(&own, search)?.map(|advice| Advice {
            turn: advice.turn.into_iter().map(widen).collect(),
            winner: match advice.value {
                Value::Win => Some(own.turn()),
                Value::Draw => None,
                Value::Loss => Some(!own.turn()),
            },
            is_certain: advice.is_certain,
            plies: advice.plies,
        })
    })
}

pub fn prove(
    path: &Path,
    referee: &Referee<AnyGame>,
    plies: u8,
    search: &Search,
) -> Result<Proof<AnyMove>> {
    ask!(path, referee, |table, own, widen| table
        .prove(&own, plies, search)?
        .map(widen))
}

/// The moves that win, those that draw and those that lose, with no regard to the draw rules.
pub fn values(path: &Path, referee: &Referee<AnyGame>) -> Result<[Vec<AnyMove>; 3]> {
    ask!(path, referee, |table, own, widen| {
        let moves = if own.is_over() {
            Vec::new()
        } else {
            table.moves(own.position())?
        };
        [Value::Win, Value::Draw, Value::Loss].map(|value| {
            let worth = moves.iter().filter(|it| it.1 == value);
            worth.map(|it| widen(it.0)).collect()
        })
    })
}
