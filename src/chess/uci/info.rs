//! What an engine says of a position.

use alloc::vec::Vec;
use core::str::FromStr;

use crate::chess::{Color, Move, Position};

/// The end of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The engine's move, which is legal.
    pub best_move: Move,
    /// The last report on each line, the best first. There are several under the option `MultiPV`.
    pub lines: Vec<Info>,
}

/// One line that an engine has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// 1 for the best line, 2 for the next, and so on.
    pub rank: usize,
    /// How many plies ahead the engine has looked, or 0 if it does not say.
    pub depth: u32,
    /// How many positions it has examined, or 0 if it does not say.
    pub nodes: u64,
    /// What the line comes to.
    pub score: Score,
    /// Whether the score is only a bound, because the engine has not finished with the line.
    pub is_bound: bool,
    /// The moves. If the engine gives an illegal one, the line ends before it.
    pub line: Vec<Move>,
}

/// An engine's score. It means nothing without a point of view, so ask for it [by side](Self::seen_by).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    advantage: Advantage,
    side: Color,
}

/// How well one side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Advantage {
    /// It is ahead by so many hundredths of a pawn, or behind if that is negative.
    Centipawns(i32),
    /// It mates in so many moves.
    MatesIn(u32),
    /// It is mated in so many moves.
    MatedIn(u32),
}

impl Score {
    /// How well this side stands.
    pub fn seen_by(self, side: Color) -> Advantage {
        match self.advantage {
            advantage if side == self.side => advantage,
            Advantage::Centipawns(lead) => Advantage::Centipawns(lead.saturating_neg()),
            Advantage::MatesIn(moves) => Advantage::MatedIn(moves),
            Advantage::MatedIn(moves) => Advantage::MatesIn(moves),
        }
    }
}

/// The score as PGN's `%eval` holds it.
#[cfg(feature = "pgn")]
impl From<Score> for crate::chess::pgn::Eval {
    fn from(score: Score) -> Self {
        match score.seen_by(Color::White) {
            Advantage::Centipawns(lead) => Self::from_centipawns(lead),
            Advantage::MatesIn(moves) => Self::from_mate(0_i32.saturating_add_unsigned(moves)),
            Advantage::MatedIn(moves) => Self::from_mate(0_i32.saturating_sub_unsigned(moves)),
        }
    }
}

impl Info {
    /// Reads the words after `info`, if they hold a score.
    pub(super) fn read(words: &[&str], position: &Position) -> Option<Self> {
        let advantage = match (number(words, "cp"), number::<i32>(words, "mate")) {
            (_, Some(moves @ 1..)) => Advantage::MatesIn(moves.unsigned_abs()),
            (_, Some(moves)) => Advantage::MatedIn(moves.unsigned_abs()),
            (lead, None) => Advantage::Centipawns(lead?),
        };
        let (mut reached, moves) = (
            *position,
            words.iter().skip_while(|&&word| word != "pv").skip(1),
        );
        let line = moves.map_while(|text| {
            let mv = legal_move(&reached, text)?;
            reached = reached.after(mv);
            Some(mv)
        });
        Some(Self {
            rank: number(words, "multipv").unwrap_or(1).max(1),
            depth: number(words, "depth").unwrap_or(0),
            nodes: number(words, "nodes").unwrap_or(0),
            score: Score {
                advantage,
                side: position.turn(),
            },
            is_bound: words
                .iter()
                .any(|word| matches!(*word, "lowerbound" | "upperbound")),
            line: line.collect(),
        })
    }
}

/// The number that follows a word.
pub(super) fn number<T: FromStr>(words: &[&str], key: &str) -> Option<T> {
    words.windows(2).find(|pair| pair[0] == key)?[1]
        .parse()
        .ok()
}

pub(super) fn legal_move(position: &Position, text: &str) -> Option<Move> {
    Some(position.normalize_move(text.parse().ok()?)).filter(|&mv| position.is_legal(mv))
}
