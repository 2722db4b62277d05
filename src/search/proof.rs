//! Proving a forced win, by trying every defence.

use alloc::vec::Vec;

use super::{
    Meter, Search,
    line::{LONGEST, Line, State},
    slots::Slots,
    stable_hash,
};
use crate::{Game, Player, Referee, game::turns::first_turn};

/// What asking a [`Guide`] costs, in positions.
const GUIDE_COST: u64 = 100;

/// Whether the player to move can force a win in time, from [`Search::prove`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof<M> {
    /// The player can.
    Win(Win<M>),
    /// The player cannot.
    NoWin,
    /// A limit stopped the search.
    Unknown,
}

impl<M> Proof<M> {
    /// The same proof, with its moves in another type.
    pub fn map<T>(self, convert: impl FnMut(M) -> T) -> Proof<T> {
        match self {
            Self::Win(Win {
                plies,
                line,
                is_only,
            }) => {
                let line = line.into_iter().map(convert).collect();
                Proof::Win(Win {
                    plies,
                    line,
                    is_only,
                })
            }
            Self::NoWin => Proof::NoWin,
            Self::Unknown => Proof::Unknown,
        }
    }
}

/// The shortest forced win. `M` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win<M> {
    /// How many turns it takes, counting both players'. A mate in two takes 3.
    pub plies: u8,
    /// The moves to the end of the game, with the longest defence.
    pub line: Vec<M>,
    /// Whether no other first turn wins as quickly, as a puzzle needs. In a win of one ply, only
    /// the first move counts, and not which man it goes on to take. It is `None` if a limit stopped
    /// that part of the search.
    pub is_only: Option<bool>,
}

impl Search<'_> {
    /// Looks for the shortest win of at most `plies` turns, counting both players'.
    ///
    /// It works for any [`Game`], and the level and the depth play no part. A win holds against
    /// every defence, with the game's past and its move limit. A draw that could be claimed spoils
    /// it. If the game has a [repetition rule](Game::repetition_rule), that is taken to draw.
    ///
    /// ```
    /// use plansza::search::{Proof, Search};
    /// use plansza::{Chess, Referee};
    ///
    /// let morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1".parse()?;
    /// let puzzle = Referee::from_position(Chess::fide(), morphy)?;
    /// assert_eq!(Search::default().prove(&puzzle, 1), Proof::NoWin);
    ///
    /// let Proof::Win(win) = Search::default().prove(&puzzle, 5) else { panic!() };
    /// assert_eq!((win.plies, win.line[0], win.is_only), (3, "a1a6".parse()?, Some(true)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove<G: Game>(&self, referee: &Referee<G>, plies: u8) -> Proof<G::Move> {
        self.prove_guided(referee, plies, None)
    }

    pub(crate) fn prove_guided<G: Game>(
        &self,
        referee: &Referee<G>,
        plies: u8,
        guide: Option<Guide<'_, G>>,
    ) -> Proof<G::Move> {
        if referee.is_over() {
            return Proof::NoWin;
        }
        let meter = Meter::new(self, 1, self.stop.is_some());
        let mut prover = Prover::new(
            self,
            meter,
            referee,
            referee.turn(),
            guide.map(|guide| guide as _),
        );
        match prover.shortest_win(plies) {
            None => Proof::Unknown,
            Some(None) => Proof::NoWin,
            Some(Some((plies, line))) => {
                let mut end = referee.position().clone();
                let turn = first_turn(referee.game(), &end, &line);
                (turn.iter()).for_each(|&mv| referee.game().play_unchecked(&mut end, mv));
                let skipped = Some(line[0]).filter(|_| plies == 1);
                let is_only = prover
                    .wins_otherwise(&end, skipped, plies)
                    .map(|other| !other);
                Proof::Win(Win {
                    plies,
                    line,
                    is_only,
                })
            }
        }
    }
}

/// Says of a position after the attacker's turn whether it may still be won. It must not wrongly
/// say no.
type Guide<'a, G> = &'a mut (dyn FnMut(&<G as Game>::Position) -> bool + 'a);

/// Its answers are `None` once the search must stop. It cannot be asked again after that.
///
/// It ignores a repetition among the moves that it tries. The shortest win never has one, so no
/// answer changes, and what it remembers of a position holds however that was reached.
pub(crate) struct Prover<'a, G: Game> {
    line: Line<'a, G>,
    meter: Meter<'a>,
    attacker: Player,
    guide: Option<Guide<'a, G>>,
    memory: Slots<Known<G::Position>>,
    /// For each length of line, the move that last decided a position.
    killers: [Option<G::Move>; LONGEST],
}

#[derive(Clone)]
struct Known<P> {
    position: P,
    /// The shortest win takes more plies than the first number, and at most the second.
    bounds: (u8, u8),
}

impl<'a, G: Game> Prover<'a, G> {
    pub(crate) fn new(
        search: &Search<'_>,
        meter: Meter<'a>,
        referee: &'a Referee<G>,
        attacker: Player,
        guide: Option<Guide<'a, G>>,
    ) -> Self {
        Self {
            line: Line::new(referee.game(), referee.position(), referee.past()),
            memory: Slots::new(search.memory, 72),
            killers: [None; LONGEST],
            meter,
            attacker,
            guide,
        }
    }

    /// The plies and the moves of the attacker's shortest win, if it takes at most `most` plies.
    pub(crate) fn shortest_win(&mut self, most: u8) -> Option<Option<(u8, Vec<G::Move>)>> {
        for plies in 1..=most {
            if self.wins(plies)? {
                return Some(Some((plies, self.best_line(plies)?)));
            }
        }
        Some(None)
    }

    /// Whether the attacker wins within `plies`, of which this whole turn is the first.
    #[cfg(feature = "solver")]
    pub(crate) fn wins_after_turn(&mut self, turn: &[G::Move], plies: u8) -> Option<bool> {
        let (&last, earlier) = turn.split_last()?;
        earlier.iter().for_each(|&mv| _ = self.line.play(mv));
        let wins = self.wins_after(last, plies)?;
        earlier.iter().for_each(|_| self.line.undo());
        Some(wins)
    }

    /// Whether the attacker wins within `plies`, of which there is at least one.
    fn wins(&mut self, plies: u8) -> Option<bool> {
        let (key, length) = (self.line.step().key, self.line.length());
        if length >= LONGEST {
            return None;
        }
        let known = self.memory.get(key);
        let known = known.filter(|known| known.position == *self.line.position());
        let (too_few, enough) = known.map_or((0, u8::MAX), |known| known.bounds);
        if plies <= too_few || (plies >= enough && enough < u8::MAX) {
            return Some(plies > too_few);
        }

        // The attacker needs one move that wins, and the defender one that does not.
        let (is_attacking, mut is_decided) = (self.line.turn() == self.attacker, false);
        let mut moves = self.line.game.legal_moves(self.line.position());
        self.meter.spend(moves.len() as u64)?;
        if plies > 1 {
            self.order(&mut moves, plies);
        }
        for mv in moves {
            if self.wins_after(mv, plies)? == is_attacking {
                self.killers[length] = Some(mv).filter(|_| plies > 1);
                is_decided = true;
                break;
            }
        }
        let wins = is_decided == is_attacking;
        if self.line.has_repetition_rule {
            let bounds = if wins {
                (too_few, plies)
            } else {
                (plies, enough)
            };
            let position = self.line.position().clone();
            self.memory.put(key, Known { position, bounds });
        }
        Some(wins)
    }

    fn wins_after(&mut self, mv: G::Move, plies: u8) -> Option<bool> {
        let state = self.line.play(mv);
        let left = plies - u8::from(!self.line.step().is_mid_turn);
        let wins = match state {
            State::Won(winner) => winner == self.attacker,
            State::Drawn => false,
            State::Repeated | State::Open => left > 0 && self.may_win(left)? && self.wins(left)?,
        };
        self.line.undo();
        Some(wins)
    }

    /// Asks the guide, where that costs less than searching.
    fn may_win(&mut self, plies: u8) -> Option<bool> {
        match &mut self.guide {
            Some(guide) if plies >= 4 && self.line.turn() != self.attacker => {
                self.meter.spend(GUIDE_COST)?;
                Some(guide(self.line.position()))
            }
            _ => Some(true),
        }
    }

    /// Puts the killer first, and then the moves that leave the other player the fewest replies.
    fn order(&self, moves: &mut [G::Move], plies: u8) {
        let (game, killer) = (self.line.game, self.killers[self.line.length()]);
        let replies = |mv| {
            let child = self.line.child(mv);
            let is_theirs = game.turn(&child) != self.line.turn();
            usize::from(is_theirs) * game.count_moves(&child)
        };
        moves.sort_by_cached_key(|&mv| {
            let replies = if plies > 2 { replies(mv) } else { 0 };
            (Some(mv) != killer, replies, stable_hash(&mv))
        });
    }

    /// The moves of a win that takes exactly `plies`.
    fn best_line(&mut self, mut plies: u8) -> Option<Vec<G::Move>> {
        let mut line = Vec::new();
        'moves: loop {
            let mut moves = self.line.game.legal_moves(self.line.position());
            self.order(&mut moves, plies);
            for mv in moves {
                let is_best = match self.line.turn() == self.attacker {
                    true => self.wins_after(mv, plies)?,
                    false => plies == 1 || !self.wins_after(mv, plies - 1)?,
                };
                if !is_best {
                    continue;
                }
                line.push(mv);
                if let State::Won(_) = self.line.play(mv) {
                    line.iter().for_each(|_| self.line.undo());
                    return Some(line);
                }
                plies -= u8::from(!self.line.step().is_mid_turn);
                continue 'moves;
            }
            return None;
        }
    }

    /// Whether a turn that neither starts with `skipped` nor leads to `end` wins within `plies`.
    fn wins_otherwise(
        &mut self,
        end: &G::Position,
        skipped: Option<G::Move>,
        plies: u8,
    ) -> Option<bool> {
        let mut moves = self.line.game.legal_moves(self.line.position());
        moves.retain(|&mv| Some(mv) != skipped);
        self.meter.spend(moves.len() as u64)?;
        self.order(&mut moves, plies);
        for mv in moves {
            let goes_on = self.line.play(mv) == State::Open && self.line.step().is_mid_turn;
            let is_other = self.line.position() != end;
            let wins_later = goes_on && self.wins_otherwise(end, None, plies)?;
            self.line.undo();
            if wins_later || (!goes_on && is_other && self.wins_after(mv, plies)?) {
                return Some(true);
            }
        }
        Some(false)
    }
}
