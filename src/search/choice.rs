//! What a search has found.

use alloc::vec::Vec;

/// A move that a [`Search`](super::Search) has chosen, and why. `M` is the game's move.
///
/// ```
/// use plansza::search::{Score, Search};
/// use plansza::{Morris, Notation, Referee};
///
/// let game = Morris::standard();
/// let position = game.read_position("WW./B../.../.....W/.../.W./BB. w 0 0 0 20")?;
/// let choice = Search::default().choose(&Referee::from_position(game, position)?).unwrap();
/// assert_eq!((choice.score(), choice.turn().len()), (Score::WinIn(1), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<M> {
    pub(super) line: Vec<M>,
    pub(super) turn_length: usize,
    pub(super) score: Score,
    pub(super) depth: u8,
    pub(super) nodes: u64,
}

impl<M: Copy> Choice<M> {
    /// A line of chess that was found elsewhere. It is not empty.
    #[cfg(any(feature = "syzygy", all(feature = "engine", feature = "pgn")))]
    pub(crate) fn new(line: Vec<M>, score: Score) -> Self {
        Self {
            line,
            turn_length: 1,
            score,
            depth: 0,
            nodes: 0,
        }
    }

    /// The move to play now.
    pub fn best_move(&self) -> M {
        self.line[0]
    }

    /// That move and the rest of its turn, such as the capture that follows a mill.
    pub fn turn(&self) -> &[M] {
        &self.line[..self.turn_length]
    }

    /// That turn, and the moves that the search expects after it.
    pub fn line(&self) -> &[M] {
        &self.line
    }

    /// How well the player who moves now will stand.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many turns ahead it has looked at every move. It is 0 if it was stopped at once, or
    /// if a tablebase gave the answer.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// How many positions it has examined.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// What a search thinks of a position, for the player to move.
///
/// A win that it sees is an opinion too, above all at a low level. To be sure of one, call
/// [`Search::prove`](super::Search::prove).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// 0 is even, and a pawn or a man is worth about 100. A win by a tablebase is about 19,000.
    Estimate(i32),
    /// The player wins in this many plies. A ply is one player's whole turn.
    WinIn(u8),
    /// The player loses in this many plies.
    LossIn(u8),
}
