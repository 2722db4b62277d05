//! Can this side still mate?

mod frontier;
mod greedy;

use alloc::vec::Vec;

use super::{
    Answer, BudgetLeft,
    dead::{self, blockade, material, reach::Reach},
    position_set::PositionSet,
};
use crate::{
    Budget, MoveList,
    chess::{Bitboard, Color, Kind, Move, Position, Square},
};
use frontier::Frontier;

/// With this many positions kept, the search stays under 256 MiB.
const MOST_POSITIONS: usize = 1 << 21;

/// Whether `winner` can still mate by some series of legal moves, the opponent helping.
///
/// The proof of a yes is such a series, seldom the shortest; it is empty if the mate is on the
/// board. A position is dead when the answer is no for both sides. Memory grows with the work
/// done, and no budget makes it exceed 256 MiB.
///
/// ```
/// use plansza::{Budget, chess::{Color, Position, draws}};
///
/// let mut position = Position::start();
/// let line = draws::can_mate(&position, Color::Black, Budget::default()).into_proof().unwrap();
/// for mv in line {
///     position.play(mv)?;
/// }
/// assert!(position.is_checkmate());
/// assert_eq!(position.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn can_mate(position: &Position, winner: Color, budget: Budget) -> Answer<Vec<Move>> {
    if !position.has_moves() {
        let mate = is_won(position, winner).then(Vec::new);
        return mate.map_or(Answer::No, Answer::Yes);
    }
    if material::rules_out_mate(position, winner)
        || (dead::looks_locked(position) && is_blockaded(position, winner, &mut 0))
    {
        return Answer::No;
    }
    let mut budget = BudgetLeft(budget.positions());
    if let Some(line) = greedy::find_mate(position, winner, &mut budget) {
        return Answer::Yes(line);
    }
    let search = Search {
        winner,
        table: PositionSet::new(position),
        origins: Vec::new(),
        frontier: Frontier::new(winner),
    };
    search.run(&mut budget).unwrap_or(Answer::Unknown)
}

fn is_won(position: &Position, winner: Color) -> bool {
    position.turn() != winner && position.is_checkmate()
}

fn is_blockaded(position: &Position, winner: Color, tries: &mut usize) -> bool {
    Reach::of(position).is_some_and(|reach| blockade::rules_out_mate(&reach, winner, tries))
}

/// A best-first walk over all the positions that can be reached.
///
/// Each new position is tested for mate and queued, and is left unexpanded only if the material or
/// a blockade rules out every later mate. So an empty queue proves that there is none.
struct Search {
    winner: Color,
    table: PositionSet,
    /// For each position but the first, the one before it and the move between them.
    origins: Vec<(u32, Move)>,
    frontier: Frontier,
}

impl Search {
    /// Fails if the budget or the room runs out.
    fn run(mut self, budget: &mut BudgetLeft) -> Option<Answer<Vec<Move>>> {
        let mut moves = MoveList::new();
        while let Some(index) = self.frontier.pop() {
            let position = self.table[index];
            position.generate(&mut moves);
            if !moves.is_empty() && self.may_be_newly_locked(index) {
                let mut tries = 0;
                let is_hopeless = is_blockaded(&position, self.winner, &mut tries);
                // The test is paid for too, so that a budget bounds the time.
                budget.spend(position.occupied().len() / 2 + tries)?;
                if is_hopeless {
                    continue;
                }
            }
            budget.spend(moves.len())?;
            if self.table.len() + moves.len() > MOST_POSITIONS {
                return None;
            }
            for &mv in &moves {
                let next = position.after(mv);
                if is_won(&next, self.winner) {
                    return Some(Answer::Yes(self.line(index, mv)));
                }
                if !material::rules_out_mate(&next, self.winner)
                    && let (child, true) = self.table.insert(&next)
                {
                    self.origins.push((index, mv));
                    self.frontier.push(child, &next, mv);
                }
            }
        }
        Some(Answer::No)
    }

    /// Whether the blockade test is worth a try: a move that can be undone changes nothing in it.
    fn may_be_newly_locked(&self, index: u32) -> bool {
        let position = &self.table[index];
        let is_new = self.origin(index).is_none_or(|(parent, _)| {
            position.halfmove_clock() == 0 || self.table[parent].is_check()
        });
        is_new && dead::has_no_runner(position)
    }

    fn origin(&self, index: u32) -> Option<(u32, Move)> {
        Some(self.origins[index.checked_sub(1)? as usize])
    }

    /// The moves that lead to a position, and then `last`.
    fn line(&self, index: u32, last: Move) -> Vec<Move> {
        let steps = core::iter::successors(Some((index, last)), |&(index, _)| self.origin(index));
        let mut line: Vec<_> = steps.map(|(_, mv)| mv).collect();
        line.reverse();
        line
    }
}

/// How far apart two squares are, counting both a king's steps and a rook's.
#[inline(always)]
fn gap(a: Square, b: Square) -> i32 {
    static GAPS: [[u8; 64]; 64] = {
        let mut gaps = [[0; 64]; 64];
        let mut pair = 0_usize;
        while pair < 64 * 64 {
            let (a, b) = (pair / 64, pair % 64);
            let (files, ranks) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
            gaps[a][b] = (files + ranks + if files > ranks { files } else { ranks }) as u8;
            pair += 1;
        }
        gaps
    };
    GAPS[b.index()][a.index()].into()
}

/// The steps to the nearest edge.
#[inline(always)]
fn edge(square: Square) -> i32 {
    let (file, rank) = (square.file().index() as i32, square.rank().index() as i32);
    file.min(7 - file).min(rank).min(7 - rank)
}

/// The ranks from `color`'s back rank.
#[inline(always)]
fn rank(color: Color, square: Square) -> i32 {
    color.relative_rank(square.rank()).index() as i32
}

/// The handiest corner for a mate by `winner`, which bishops alone must be able to attack.
#[inline(always)]
fn mating_corner(position: &Position, winner: Color) -> Square {
    let (winning_king, king) = (position.king(winner), position.king(!winner));
    let bishops = position.pieces(winner, Kind::Bishop);
    let only_bishops = position.by_color(winner) - winning_king == bishops;
    let nearer = |a, b| {
        let way = |corner| 2 * gap(king, corner) + gap(winning_king, corner);
        if way(a) <= way(b) { a } else { b }
    };
    let dark = nearer(Square::A1, Square::H8);
    let light = nearer(Square::H1, Square::A8);
    if !only_bishops {
        nearer(dark, light)
    } else if bishops.intersects(Bitboard::DARK) {
        dark
    } else {
        light
    }
}
