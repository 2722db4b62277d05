//! Choosing a move, proving a win and reviewing a game, in any game.
//!
//! A [`Search`] holds a level and limits, and does all three. A game takes part by implementing
//! [`Searchable`].

mod alpha_beta;
mod choice;
mod level;
mod line;
mod memory;
mod meter;
mod order;
mod proof;
#[cfg(feature = "pgn")]
pub(crate) mod review;
mod searchable;
mod slots;

use core::fmt;

#[cfg(feature = "syzygy")]
pub(crate) use alpha_beta::KNOWN_WIN;
pub use choice::{Choice, Score};
pub use level::NoSuchLevel;
pub use memory::Memory;
#[cfg(feature = "solver")]
pub(crate) use proof::Prover;
pub use proof::{Proof, Win};
pub use searchable::Searchable;
pub(crate) use {line::stable_hash, meter::Meter};

use crate::{ForeignPosition, Referee};
use alpha_beta::{AlphaBeta, Known};

/// What a search may examine if it is given no limit.
const DEFAULT_NODES: u64 = 1_000_000;

/// A computer player: its level, and how long it may think.
///
/// It keeps nothing between calls, so one value serves any number of games and threads. With no
/// limit set, it examines a million positions, which takes under a second. Unless time or a
/// [stop](Self::with_stop) ends it, the same search gives the same answer on every machine.
///
/// ```
/// use plansza::{Morris, Referee, search::Search};
///
/// let opponent = Search::new(3)?.with_seed(42);
/// let mut mill = Referee::new(Morris::default());
/// while let Some(choice) = opponent.choose(&mill) {
///     mill.play(choice.best_move())?;
/// }
/// assert!(mill.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Search<'a> {
    level: u8,
    pub(crate) seed: u64,
    depth: Option<u8>,
    nodes: Option<u64>,
    #[cfg(feature = "std")]
    time: Option<core::time::Duration>,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    memory: usize,
}

/// The highest level.
impl Default for Search<'_> {
    fn default() -> Self {
        Self {
            level: level::HIGHEST,
            seed: 0,
            depth: None,
            nodes: None,
            #[cfg(feature = "std")]
            time: None,
            stop: None,
            memory: 32 << 20,
        }
    }
}

impl<'a> Search<'a> {
    /// A player of a level from 1, which a child can beat, to 10.
    ///
    /// Below 10 it looks less far ahead, misjudges its moves, and overlooks some of both sides'.
    ///
    /// # Errors
    ///
    /// There is no such level.
    pub fn new(level: u8) -> Result<Self, NoSuchLevel> {
        if !(1..=level::HIGHEST).contains(&level) {
            return Err(NoSuchLevel(level));
        }
        Ok(Self {
            level,
            ..Self::default()
        })
    }

    /// Sets the seed, which is 0 at first. Give each game its own, and the games will vary.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Chooses a move by looking this many turns ahead, from 1 to 64, or as far as the level does
    /// if that is less.
    pub const fn with_depth(mut self, turns: u8) -> Self {
        self.depth = Some(turns);
        self
    }

    /// Stops after about this many positions.
    pub const fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = Some(nodes);
        self
    }

    /// Stops after this long. A browser has no clock that Rust's library can read, so use
    /// [`with_stop`](Self::with_stop) there.
    #[cfg(feature = "std")]
    pub const fn with_time(mut self, time: core::time::Duration) -> Self {
        self.time = Some(time);
        self
    }

    /// Stops once `stop` returns true. It is asked every few dozen positions.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    /// use plansza::{Chess, Referee, search::Search};
    ///
    /// let cancelled = AtomicBool::new(true); // Another thread would set this.
    /// let stop = || cancelled.load(Ordering::Relaxed);
    /// let choice = Search::default().with_stop(&stop).choose(&Referee::new(Chess::fide()));
    /// assert!(choice.is_some());
    /// ```
    pub const fn with_stop(mut self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.stop = Some(stop);
        self
    }

    /// Sets about how many bytes it may use to remember positions. The default is 32 MiB. A short
    /// search takes much less.
    pub const fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// The move to play, or `None` if the game is over. A search that is stopped still gives one.
    ///
    /// It avoids a repetition or a move limit when it is ahead, and seeks one when it is behind.
    /// A draw that could be claimed counts as a draw.
    pub fn choose<G: Searchable>(&self, referee: &Referee<G>) -> Option<Choice<G::Move>> {
        let (moves, mut search) = (referee.legal_moves(), *self);
        // A forced move is not worth waiting for.
        if let [only] = moves[..]
            && referee.game().ends_turn(referee.position(), only)
        {
            search.depth = Some(self.depth.map_or(2, |depth| depth.min(2)));
        }
        let (game, position, past) = (referee.game(), referee.position(), referee.past());
        search.run(game, position, past, &moves, None)
    }

    /// The best of some legal moves, found with a new memory.
    pub(crate) fn run<G: Searchable>(
        &self,
        game: &G,
        position: &G::Position,
        past: &[G::Position],
        moves: &[G::Move],
        known: Known<'_, G>,
    ) -> Option<Choice<G::Move>> {
        let memory = &mut Memory::default();
        AlphaBeta::new(self, game, position, past, memory, known).run(moves, &mut |_| {})
    }

    #[cfg(feature = "syzygy")]
    pub(crate) fn is_full_strength(&self) -> bool {
        self.level == level::HIGHEST
    }

    #[cfg(feature = "pgn")]
    pub(crate) fn at_full_strength(&self) -> Self {
        let level = level::HIGHEST;
        Self { level, ..*self }
    }

    /// The best of some `moves`, for an engine or an analysis board. Illegal ones are left out,
    /// and with none left the answer is `None`.
    ///
    /// It plays on even if the rules have drawn the game. `past` is as in
    /// [`Game::outcome`](crate::Game::outcome). `report` is called as each depth is finished.
    ///
    /// ```
    /// use plansza::{Chess, Game, search::{Memory, Search}};
    ///
    /// let (game, mut depths) = (Chess::fide(), Vec::new());
    /// let moves = ["g1f3".parse()?, "g1h3".parse()?];
    /// let search = Search::default().with_depth(3);
    /// let memory = &mut Memory::default();
    /// let choice = search.analyse(&game, &game.start(), &[], &moves, memory, |it| depths.push(it.depth()))?;
    /// assert_eq!((choice.unwrap().best_move(), depths), (moves[0], vec![1, 2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The position, or one in its past, does not belong to the rules.
    pub fn analyse<G: Searchable>(
        &self,
        game: &G,
        position: &G::Position,
        past: &[G::Position],
        moves: &[G::Move],
        memory: &mut Memory,
        mut report: impl FnMut(&Choice<G::Move>),
    ) -> Result<Option<Choice<G::Move>>, ForeignPosition> {
        (past.iter().chain([position])).try_for_each(|it| game.validate(it))?;
        let mut legal = game.legal_moves(position);
        legal.retain(|mv| moves.contains(mv));
        Ok(AlphaBeta::new(self, game, position, past, memory, None).run(&legal, &mut report))
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("level", &self.level)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
