//! Which position the full search looks at next. This decides its speed, never its answer.
//!
//! Positions that seem close to mate come first. So that the search does not shuffle men in a dead
//! end for ever, a position also moves back by how often the like of it has been seen.

use alloc::{vec, vec::Vec};

use super::{edge, gap, mating_corner, rank};
use crate::chess::{
    Color, Kind, Move, Position, attacks,
    draws::floods::{ahead, attacked_by},
};

const RANKS: usize = 192;
const MOST_COUNTERS: usize = 1 << 18;

pub(crate) struct Frontier {
    winner: Color,
    /// The last position queued at each rank, which heads a list that runs through `below`.
    tops: [Option<u32>; RANKS],
    below: Vec<Option<u32>>,
    /// No lower rank holds a position.
    lowest: usize,
    /// How often each trait has been seen. Traits may share a counter.
    sightings: Vec<u16>,
}

impl Frontier {
    /// A frontier that holds position 0. The others must be pushed in the order of their numbers.
    pub(crate) fn new(winner: Color) -> Self {
        let mut tops = [None; RANKS];
        tops[0] = Some(0);
        Self {
            winner,
            tops,
            below: vec![None],
            lowest: 0,
            sightings: vec![0; 1 << 12],
        }
    }

    pub(crate) fn pop(&mut self) -> Option<u32> {
        loop {
            let top = self.tops.get_mut(self.lowest)?;
            if let Some(index) = *top {
                *top = self.below[index as usize];
                return Some(index);
            }
            self.lowest += 1;
        }
    }

    /// Queues the position that `mv` has led to.
    pub(crate) fn push(&mut self, index: u32, position: &Position, mv: Move) {
        if self.below.len() * 2 > self.sightings.len() && self.sightings.len() < MOST_COUNTERS {
            self.sightings = vec![0; self.sightings.len() * 8];
        }
        let structure = structure(position);
        let man = position.piece_at(mv.to());
        let man = man.map_or(0, |piece| piece.to_char() as usize);
        let [white, black] = Color::ALL.map(|color| position.king(color).index());
        let staleness = self
            .see(structure, man << 12 | mv.to().index())
            .min(self.see(structure, white << 6 | black));
        let rank =
            distance_to_mate(position, self.winner) as usize + 2 * staleness.ilog2() as usize;
        let rank = rank.min(RANKS - 1);
        self.below.push(self.tops[rank].replace(index));
        self.lowest = self.lowest.min(rank);
    }

    /// Notes a trait, and tells how often it has now been seen with this structure.
    fn see(&mut self, structure: u64, detail: usize) -> u16 {
        let at = mix(structure, detail as u64) as usize & (self.sightings.len() - 1);
        self.sightings[at] = self.sightings[at].saturating_add(1);
        self.sightings[at]
    }
}

/// A guess at the work that a mate still needs, which is never negative.
fn distance_to_mate(position: &Position, winner: Color) -> i32 {
    let (king, winning_king) = (position.king(!winner), position.king(winner));
    let pawns = position.by_kind(Kind::Pawn);
    let theirs = position.by_color(!winner) - king;
    let flights = (attacks::king(king) - theirs - attacked_by(position, winner)).len() as i32;
    let net = 3 * flights + gap(king, winning_king) + 2 * edge(king);
    if !position.pieces(winner, Kind::Queen).is_empty() {
        return net;
    }
    // Without a queen it takes a promotion, or else a corner and a man who fills a flight.
    let opposed = ahead(!winner, pawns & theirs);
    let way = |pawn| 7 - rank(winner, pawn) + 4 * i32::from(opposed.contains(pawn));
    let promotion = (pawns - theirs).into_iter().map(way).min().unwrap_or(11);
    let fillers = (theirs - pawns).into_iter();
    let filler = fillers.map(|man| gap(man, king)).min().unwrap_or(20);
    // A knight, unlike a slider, has to come close before it can check.
    let knights = position.pieces(winner, Kind::Knight).into_iter();
    let journeys: i32 = knights.map(|knight| (gap(knight, king) - 5).max(0)).sum();
    net + 8 + 4 * promotion + journeys + (gap(king, mating_corner(position, winner)) + filler) / 2
}

/// A hash of what cannot be undone: the pawns, and the number of pieces of each kind.
fn structure(position: &Position) -> u64 {
    Color::ALL.into_iter().fold(0, |hash, color| {
        let count = |counts, kind| counts << 6 | position.pieces(color, kind).len() as u64;
        let pawns = mix(hash, position.pieces(color, Kind::Pawn).bits());
        mix(pawns, Kind::PROMOTIONS.into_iter().fold(1, count))
    })
}

fn mix(hash: u64, more: u64) -> u64 {
    let product = (hash ^ more).wrapping_mul(0xd6e8_feb8_6659_fd93);
    product ^ product >> 32
}
