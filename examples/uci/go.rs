//! What a `go` command allows: depth, nodes, time and moves.

use std::time::Duration;

use plansza::chess::{Color, Move, Position};

use crate::common::Result;

const DEEPEST: u8 = 64;
/// The milliseconds that a move may lose on its way to the clock.
const OVERHEAD: u64 = 30;
const NUMBERED: [&str; 9] = [
    "depth",
    "mate",
    "nodes",
    "movetime",
    "movestogo",
    "wtime",
    "btime",
    "winc",
    "binc",
];
const OTHERS: [&str; 3] = ["searchmoves", "infinite", "ponder"];

pub struct Go {
    pub depth: u8,
    /// The longest mate to look for.
    pub mate_plies: Option<u8>,
    pub nodes: u64,
    pub time: Duration,
    /// The moves to choose from.
    pub moves: Vec<Move>,
    /// Whether the answer waits for `stop` or `ponderhit`.
    pub is_endless: bool,
}

impl Go {
    pub fn read(words: &[&str], root: &Position) -> Result<Self> {
        let (our_time, our_increment) = match root.turn() {
            Color::White => ("wtime", "winc"),
            Color::Black => ("btime", "binc"),
        };
        // The words that follow a name, up to the next name. Those that do not fit are skipped.
        let after = |name: &'static str| {
            let rest = words.iter().skip_while(move |&&word| word != name).skip(1);
            rest.take_while(|word| !NUMBERED.contains(word) && !OTHERS.contains(word))
        };
        // A clock that has run out is negative, which the cast makes 0.
        let number = |name| {
            let mut numbers = after(name).filter_map(|word| word.parse::<f64>().ok());
            numbers.find(|it| it.is_finite()).map(|it| it as u64)
        };
        let mate = number("mate").map(|moves| moves.saturating_mul(2).saturating_sub(1));
        let (depth, nodes) = (number("depth").or(mate), number("nodes"));
        let moves_to_go = number("movestogo").unwrap_or(30).max(1);
        let increment = number(our_increment).unwrap_or(0);
        let share = |left: u64| {
            (left / moves_to_go)
                .saturating_add(increment / 2)
                .min(left - left / 4)
        };
        let clock = number(our_time).map(|left| share(left.saturating_sub(OVERHEAD)));
        let time = number("movetime").or(clock);

        let must_wait = words.contains(&"infinite") || words.contains(&"ponder");
        let has_limit = depth.or(nodes).or(time).is_some();
        let is_broken = |name: &&'static str| words.contains(name) && number(name).is_none();
        if !must_wait
            && !has_limit
            && let Some(name) = NUMBERED.into_iter().find(is_broken)
        {
            return Err(format!("{name} needs a whole number").into());
        }

        let named =
            Vec::from_iter(after("searchmoves").filter(|word| word.parse::<Move>().is_ok()));
        let mut moves = Vec::from_iter(named.iter().filter_map(|text| root.read_move(text).ok()));
        if named.is_empty() {
            moves.extend(root.legal_moves());
        } else if moves.is_empty() {
            return Err("none of the searchmoves is legal".into());
        }
        let in_range = |plies: u64| plies.clamp(1, DEEPEST.into()) as u8;
        Ok(Self {
            is_endless: must_wait || !has_limit,
            depth: depth.map_or(DEEPEST, in_range),
            mate_plies: mate.map(in_range),
            nodes: nodes.unwrap_or(u64::MAX),
            time: time.map_or(Duration::MAX, Duration::from_millis),
            moves,
        })
    }
}
