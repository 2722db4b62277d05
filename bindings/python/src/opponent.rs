//! The settings of a search, and its answers as Python values.

use plansza::{
    AnyMove,
    search::{Proof, Search},
};
use pyo3::prelude::*;

use crate::{
    arguments::{Int, Seconds},
    errors::{bad_argument, error},
    referee::Referee,
};

/// The crate's own default, which it drops once a search can be stopped.
const DEFAULT_NODES: u64 = 1_000_000;

pub fn search(
    level: u8,
    time: Option<Seconds>,
    nodes: Option<Int<u64>>,
    depth: Option<Int<u8>>,
) -> PyResult<Search<'static>> {
    let mut search = Search::new(level).map_err(bad_argument)?;
    if let Some(Seconds(time)) = time {
        search = search.with_time(time);
    }
    if let Some(Int(depth)) = depth {
        search = search.with_depth(depth);
    }
    let default = (time.is_none() && depth.is_none()).then_some(DEFAULT_NODES);
    Ok(search.with_nodes(nodes.map(|it| it.0).or(default).unwrap_or(u64::MAX)))
}

/// A `plansza.Win`, or `None` if there is none.
pub fn win<'py>(
    py: Python<'py>,
    game: &Referee,
    proof: Proof<AnyMove>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    match proof {
        Proof::Win(win) => {
            let fields = (win.plies, game.write_line(&win.line), win.is_only);
            py.import("plansza")?.call_method1("Win", fields).map(Some)
        }
        Proof::NoWin => Ok(None),
        Proof::Unknown => Err(error(
            "limit",
            "the search reached its limit before it had an answer",
        )),
    }
}
