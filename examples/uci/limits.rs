//! What a `go` command allows: depth, nodes, time and moves.

use std::time::Duration;

use plansza::chess::{Color, Move, Position};

use crate::common::Result;

pub const DEEPEST: u8 = 64;
/// The milliseconds that a move may lose on its way to the clock.
const OVERHEAD: u64 = 30;

pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Duration,
    /// The moves to choose from.
    pub moves: Vec<Move>,
    /// Whether only `stop` brings an answer.
    pub is_endless: bool,
}

impl Limits {
    pub fn read(words: &[&str], root: &Position) -> Result<Self> {
        let (our_time, our_increment) = match root.turn() {
            Color::White => ("wtime", "winc"),
            Color::Black => ("btime", "binc"),
        };
        let (mut depth, mut nodes, mut time, mut clock) = (None, None, None, None);
        let (mut increment, mut moves_to_go) = (0, 30);
        let (mut moves, mut is_infinite) = (Vec::new(), false);
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            // A clock that has run out is negative.
            let mut number = || match words.next().map(str::parse::<i64>) {
                Some(Ok(number)) => Ok(number.max(0).unsigned_abs()),
                _ => Err(format!("{word} needs a whole number")),
            };
            match word {
                "depth" => depth = Some(number()?),
                "mate" => depth = Some((2 * number()?).saturating_sub(1)),
                "nodes" => nodes = Some(number()?),
                "movetime" => time = Some(number()?),
                "movestogo" => moves_to_go = number()?.max(1),
                _ if word == our_time => clock = Some(number()?),
                _ if word == our_increment => increment = number()?,
                "wtime" | "btime" | "winc" | "binc" => _ = number()?,
                "infinite" => is_infinite = true,
                "searchmoves" => {
                    while let Some(text) = words.next_if(|text| text.parse::<Move>().is_ok()) {
                        moves.push(root.read_move(text)?);
                    }
                }
                _ => return Err(format!("go does not know {word:?}").into()),
            }
        }
        let share = |left: u64| (left / moves_to_go + increment / 2).min(left - left / 4);
        let time = time.or(clock.map(|left| share(left.saturating_sub(OVERHEAD))));
        if moves.is_empty() {
            moves.extend(root.legal_moves());
        }
        Ok(Self {
            is_endless: is_infinite || depth.or(nodes).or(time).is_none(),
            depth: depth.map_or(DEEPEST, |depth| depth.clamp(1, DEEPEST.into()) as u8),
            nodes: nodes.unwrap_or(u64::MAX),
            time: time.map_or(Duration::MAX, Duration::from_millis),
            moves,
        })
    }
}
