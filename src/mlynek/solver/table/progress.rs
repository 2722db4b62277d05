//! Bringing a won game to its next capture, before a repetition or the move limit draws it.
//!
//! The table's ranks always lead to a capture, but they know neither the game's past nor its limit.

use alloc::vec::Vec;
use std::collections::{HashMap, HashSet};

use super::{
    Solvable, TableError,
    probe::{Distance, Probe},
    whole_position,
};
use crate::{
    Game, Morris, Referee,
    mlynek::Position,
    search::{Meter, Search},
};

/// What reading the table costs, in positions.
const READING_COST: u64 = 100;

pub(super) struct Progress<'a> {
    rules: Morris,
    search: Search<'a>,
    /// How often each position that can still come again has stood, by its key.
    occurrences: HashMap<u64, u32>,
    distances: HashMap<u64, Option<Distance>>,
}

/// One look ahead, for some turns of the winner.
struct Trial<'a, 'p, 'm> {
    probe: &'a mut Probe<'p>,
    meter: Option<&'a mut Meter<'m>>,
    avoided: &'a HashSet<u64>,
    /// If so, the winner follows the ranks, and a line that is still going on counts as good.
    is_hopeful: bool,
    has_unfinished_line: bool,
    known: HashMap<(Position, u8), bool>,
}

impl<'a> Progress<'a> {
    pub(super) fn new<G: Solvable>(referee: &Referee<G>, search: &Search<'a>) -> Self {
        let quiet_plies = (*referee.position()).into().quiet_plies() as usize;
        let mut occurrences = HashMap::new();
        for &position in referee.positions().iter().rev().take(quiet_plies + 1) {
            if let Ok(whole) = whole_position(position) {
                *occurrences.entry(whole.key()).or_default() += 1;
            }
        }
        Self {
            rules: referee.game().clone().into(),
            search: *search,
            occurrences,
            distances: HashMap::new(),
        }
    }

    /// Whether a draw rule could stop a player who follows the ranks.
    pub(super) fn may_be_spoilt(&self) -> bool {
        let has_limit = self
            .rules
            .quiet_limit()
            .or(self.rules.endgame_limit())
            .is_some();
        has_limit || !self.drawing_positions().is_empty()
    }

    /// Those that draw the game if they stand once more.
    fn drawing_positions(&self) -> HashSet<u64> {
        let limit = self.rules.repetition_limit().unwrap_or(u32::MAX);
        let drawing = self
            .occurrences
            .iter()
            .filter(|&(_, &count)| count + 1 >= limit);
        drawing.map(|(&key, _)| key).collect()
    }

    /// The index of the best of some positions, in each of which the other side has lost.
    pub(super) fn best(
        &mut self,
        probe: &mut Probe<'_>,
        ends: &[Position],
    ) -> Result<usize, TableError> {
        let mut ranked = Vec::new();
        for (index, end) in ends.iter().enumerate() {
            ranked.push((probe.distance(end)?.ok_or(TableError::Damaged)?, index));
        }
        ranked.sort_unstable();
        // If a draw spoils them all, the one that it takes longest to spoil.
        let mut last_resort = (0, ranked[0].1);
        // Any repetition is avoided if it can be, and else only one that draws.
        for avoided in [
            self.occurrences.keys().copied().collect(),
            self.drawing_positions(),
        ] {
            // The quickest sure way to a capture.
            let mut meter = Meter::new(&self.search, 8, false);
            'deepening: for turns in 0..=u8::MAX {
                let mut trial = Trial::new(probe, &mut meter, &avoided, turns, false);
                for &(distance, index) in &ranked {
                    match self.holds(&mut trial, &ends[index], distance, turns)? {
                        Some(true) => return Ok(index),
                        Some(false) => {}
                        None => break 'deepening,
                    }
                }
                if !trial.has_unfinished_line {
                    break;
                }
            }
            // Otherwise, the lowest rank that no draw is seen to spoil.
            let mut meter = Meter::new(&self.search, 8, false);
            for &(distance, index) in &ranked {
                for turns in 1..=u8::MAX {
                    let mut trial = Trial::new(probe, &mut meter, &avoided, turns, true);
                    match self.holds(&mut trial, &ends[index], distance, turns)? {
                        Some(false) if turns > last_resort.0 => {
                            last_resort = (turns, index);
                            break;
                        }
                        Some(false) => break,
                        Some(true) if trial.has_unfinished_line && turns < u8::MAX => {}
                        _ => return Ok(index),
                    }
                }
            }
        }
        Ok(last_resort.1)
    }

    /// Whether every reply in `lost` leads to a capture within so many turns of the winner, with
    /// no draw on the way. It is `None` if the limits run out.
    fn holds(
        &mut self,
        trial: &mut Trial<'_, '_, '_>,
        lost: &Position,
        distance: Distance,
        turns: u8,
    ) -> Result<Option<bool>, TableError> {
        if !matches!(distance, Distance::Quiet(..)) {
            return Ok(Some(true));
        }
        if self.is_spoilt(trial, lost) {
            return Ok(Some(false));
        }
        if turns == 0 {
            trial.has_unfinished_line = true;
            return Ok(Some(trial.is_hopeful));
        }
        if let Some(&holds) = trial.known.get(&(*lost, turns)) {
            return Ok(Some(holds));
        }
        let mut holds = true;
        'replies: for reply in trial.probe.children(lost) {
            if reply.quiet_plies() == 0 {
                continue;
            }
            let Some(answers) = self.winning_answers(trial, &reply)? else {
                return Ok(None);
            };
            for (next, answer) in answers {
                if trial.is_hopeful && next >= distance {
                    break;
                }
                match self.holds(trial, &answer, next, turns - 1)? {
                    Some(true) => continue 'replies,
                    Some(false) => {}
                    None => return Ok(None),
                }
            }
            holds = false;
            break;
        }
        trial.known.insert((*lost, turns), holds);
        Ok(Some(holds))
    }

    /// The lost positions that the winner can move to, the nearest to a capture first.
    fn winning_answers(
        &mut self,
        trial: &mut Trial<'_, '_, '_>,
        won: &Position,
    ) -> Result<Option<Vec<(Distance, Position)>>, TableError> {
        let mut answers = Vec::new();
        if self.is_spoilt(trial, won) {
            return Ok(Some(answers));
        }
        for child in trial.probe.children(won) {
            let known = self.distances.get(&child.key()).copied();
            let cost = if known.is_some() { 1 } else { READING_COST };
            if (trial.meter.as_mut()).is_some_and(|meter| meter.spend(cost).is_none()) {
                return Ok(None);
            }
            let distance = known.map_or_else(|| trial.probe.distance(&child), Ok)?;
            self.distances.insert(child.key(), distance);
            answers.extend(distance.map(|distance| (distance, child)));
            if matches!(distance, Some(Distance::GameOver | Distance::Advanced(_))) {
                break;
            }
        }
        answers.sort_by_key(|&(distance, _)| distance);
        Ok(Some(answers))
    }

    fn is_spoilt(&self, trial: &Trial<'_, '_, '_>, position: &Position) -> bool {
        trial.avoided.contains(&position.key())
            || self.rules.outcome(&(*position).into(), &[]).is_some()
    }
}

impl<'a, 'p, 'm> Trial<'a, 'p, 'm> {
    /// One turn ahead is looked at whatever the limits, so that no reply draws at once.
    fn new(
        probe: &'a mut Probe<'p>,
        meter: &'a mut Meter<'m>,
        avoided: &'a HashSet<u64>,
        turns: u8,
        is_hopeful: bool,
    ) -> Self {
        Self {
            probe,
            meter: Some(meter).filter(|_| turns > 1),
            avoided,
            is_hopeful,
            has_unfinished_line: false,
            known: HashMap::new(),
        }
    }
}
