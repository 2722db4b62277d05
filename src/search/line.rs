//! The game so far and the moves that a search is trying, which together decide an ending.

use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};

use crate::{Game, Player, game::random::split_mix};

/// No line is followed further, so that a search fits a small stack.
pub(super) const LONGEST: usize = 120;

pub(super) struct Line<'a, G: Game> {
    pub(super) game: &'a G,
    /// The game's positions, the root, and those that the search has reached from it.
    positions: Vec<G::Position>,
    /// One for the root, and one for each position after it.
    steps: Vec<Step>,
    /// The keys of the root and the positions before it, sorted.
    game_keys: Vec<u64>,
    /// Whether the past matters only through repetition.
    pub(super) has_repetition_rule: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) key: u64,
    /// The number of turns that have ended since the root.
    pub(super) plies: u8,
    pub(super) is_mid_turn: bool,
    /// The hash of the move that led here.
    pub(super) last_move: u32,
    /// The index of the first step that can still come again.
    first_reversible: usize,
}

/// What the rules make of a position that has just been reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Won(Player),
    /// The game is drawn, or a draw can be claimed.
    Drawn,
    /// It has come before in the moves that are being tried, so they are going round in a circle.
    Repeated,
    Open,
}

impl<'a, G: Game> Line<'a, G> {
    pub(super) fn new(game: &'a G, root: &G::Position, past: &[G::Position]) -> Self {
        let past = (past.strip_suffix(core::slice::from_ref(root))).unwrap_or(past);
        let positions = Vec::from_iter(past.iter().chain([root]).cloned());
        let mut game_keys = Vec::from_iter(positions.iter().map(|it| key(game, it)));
        game_keys.sort_unstable();
        let first = Step {
            key: key(game, root),
            plies: 0,
            is_mid_turn: false,
            last_move: 0,
            first_reversible: 0,
        };
        Self {
            game,
            positions,
            steps: vec![first],
            game_keys,
            has_repetition_rule: game.repetition_rule(root).is_some(),
        }
    }

    #[inline]
    pub(super) fn position(&self) -> &G::Position {
        &self.positions[self.positions.len() - 1]
    }

    #[inline]
    pub(super) fn step(&self) -> Step {
        self.steps[self.length()]
    }

    #[inline]
    pub(super) fn turn(&self) -> Player {
        self.game.turn(self.position())
    }

    /// The number of moves since the root.
    #[inline]
    pub(super) fn length(&self) -> usize {
        self.steps.len() - 1
    }

    /// The position after a move, which is not added to the line.
    #[inline]
    pub(super) fn child(&self, mv: G::Move) -> G::Position {
        let mut child = self.position().clone();
        self.game.play_unchecked(&mut child, mv);
        child
    }

    #[inline]
    pub(super) fn play(&mut self, mv: G::Move) -> State {
        let (game, position, child) = (self.game, self.position(), self.child(mv));
        let is_mid_turn = game.turn(&child) == self.turn() && !game.ends_turn(position, mv);
        self.push(
            child,
            stable_hash(&mv) as u32,
            is_mid_turn,
            game.is_irreversible(position, mv),
        );
        self.judge()
    }

    #[inline]
    pub(super) fn pass(&mut self, passed: G::Position) {
        self.push(passed, 0, false, true);
    }

    #[inline]
    fn push(
        &mut self,
        child: G::Position,
        last_move: u32,
        is_mid_turn: bool,
        is_irreversible: bool,
    ) {
        let last = self.step();
        self.steps.push(Step {
            key: key(self.game, &child),
            plies: last.plies + u8::from(!is_mid_turn),
            is_mid_turn,
            last_move,
            first_reversible: match is_irreversible {
                true => self.steps.len(),
                false => last.first_reversible,
            },
        });
        self.positions.push(child);
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        self.positions.pop();
        self.steps.pop();
    }

    /// Where there is a repetition rule, only `Repeated` depends on the moves since the root.
    #[inline]
    fn judge(&self) -> State {
        let (game, position, step) = (self.game, self.position(), self.step());
        let mut earlier = step.first_reversible.max(1)..self.length();
        let root = self.positions.len() - self.steps.len();
        let is_repeated = self.has_repetition_rule
            && earlier.any(|at| {
                self.steps[at].key == step.key
                    && game.same_position(&self.positions[root + at], position)
            });
        let is_in_game =
            || step.first_reversible == 0 && self.game_keys.binary_search(&step.key).is_ok();
        let needs_past = !self.has_repetition_rule || (!is_repeated && is_in_game());
        let past = &self.positions[..usize::from(needs_past) * (self.positions.len() - 1)];
        match game.outcome(position, past) {
            Some(outcome) => outcome.winner().map_or(State::Drawn, State::Won),
            None if game.claimable_draw(position, past).is_some() => State::Drawn,
            None if is_repeated => State::Repeated,
            None => State::Open,
        }
    }
}

#[inline]
fn key<G: Game>(game: &G, position: &G::Position) -> u64 {
    match game.repetition_rule(position) {
        Some((key, _)) => key,
        None => stable_hash(position),
    }
}

/// A hash that is the same in every run, and whatever the width of a pointer.
///
/// Moves are told apart and ordered by it, since the order of a list may depend on the CPU.
#[inline]
pub(crate) fn stable_hash(value: &impl Hash) -> u64 {
    let mut hasher = StableHasher(0);
    value.hash(&mut hasher);
    hasher.0
}

struct StableHasher(u64);

impl Hasher for StableHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = (chunk.iter()).rfold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = split_mix(self.0 ^ word);
        }
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }
}
