//! Random games: what is asked for, what comes back, and the plain way to play them.

use alloc::{borrow::ToOwned, vec::Vec};
use core::ptr;

use super::{ForeignPosition, Game, MoveList, Outcome, random::Random};

/// Far beyond the longest possible game of chess, yet a bound on what a game can allocate.
pub(crate) const MAX_MOVES: usize = 250_000;

/// A random game that is to be played: where it starts, and its seed.
///
/// Pass any number of them to [`Game::play_out`].
///
/// ```
/// use plansza::{Chess, Game, Playout, Referee};
///
/// let mut chess = Referee::new(Chess::default());
/// chess.play_text("e4")?;
/// let playout = Playout::new(chess.position(), 7).with_past(chess.past());
///
/// let games = chess.game().play_out(&[playout.with_max_moves(3).with_moves(true)])?;
/// assert_eq!((games[0].outcome(), games[0].moves().len()), (None, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Playout<'a, P> {
    pub(crate) position: &'a P,
    pub(crate) past: &'a [P],
    pub(crate) seed: u64,
    pub(crate) max_moves: usize,
    pub(crate) keeps_moves: bool,
}

impl<'a, P> Playout<'a, P> {
    /// A game from `position`. Any two seeds give unrelated games, so 0, 1, 2 and so on will do.
    pub const fn new(position: &'a P, seed: u64) -> Self {
        Self {
            position,
            past: &[],
            seed,
            max_moves: MAX_MOVES,
            keeps_moves: false,
        }
    }

    /// Sets the earlier positions, which count for repetition, as in [`Game::outcome`].
    pub const fn with_past(self, past: &'a [P]) -> Self {
        Self { past, ..self }
    }

    /// Stops the game after this many moves, unless it has ended. The default is 250,000.
    pub const fn with_max_moves(self, max_moves: usize) -> Self {
        Self { max_moves, ..self }
    }

    /// Sets whether the result lists the [moves](RandomGame::moves). By default it does not.
    pub const fn with_moves(mut self, keep: bool) -> Self {
        self.keeps_moves = keep;
        self
    }

    /// The past, without the caller's copy of the current position.
    pub(crate) fn earlier(&self) -> &'a [P]
    where
        P: PartialEq,
    {
        let earlier = self.past.strip_suffix(core::slice::from_ref(self.position));
        earlier.unwrap_or(self.past)
    }

    /// Whether the two have one past, which then needs to be read only once.
    pub(crate) fn shares_past(&self, other: &Self) -> bool {
        ptr::eq(self.past, other.past)
    }
}

/// What became of a [`Playout`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RandomGame<M, R> {
    pub(crate) outcome: Option<Outcome<R>>,
    pub(crate) length: usize,
    pub(crate) moves: Vec<M>,
}

impl<M, R: Copy> RandomGame<M, R> {
    /// How the game ended, or `None` if it reached its [most moves](Playout::with_max_moves) first.
    pub fn outcome(&self) -> Option<Outcome<R>> {
        self.outcome
    }

    /// The number of moves that were played. It is 0 if the game was over from the start.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The moves, if they were [asked for](Playout::with_moves). Otherwise it is empty.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }
}

pub(crate) type RandomGames<G> = Vec<RandomGame<<G as Game>::Move, <G as Game>::Reason>>;

pub(crate) fn validate<G: Game + ?Sized>(
    game: &G,
    playouts: &[Playout<'_, G::Position>],
) -> Result<(), ForeignPosition> {
    let starts = playouts.iter().map(|playout| playout.position);
    let runs = playouts.chunk_by(Playout::shares_past);
    let mut positions = starts.chain(runs.flat_map(|run| run[0].past));
    positions.try_for_each(|position| game.validate(position))
}

/// Plays one game after another, through the methods that every game has.
pub(crate) fn play_singly<G: Game + ?Sized>(
    game: &G,
    playouts: &[Playout<'_, G::Position>],
) -> Result<RandomGames<G>, ForeignPosition> {
    validate(game, playouts)?;
    let (mut legal, mut past) = (MoveList::new(), Vec::new());
    let play = |playout: &Playout<'_, G::Position>| {
        let (mut position, mut random) = (playout.position.clone(), Random::new(playout.seed));
        let mut outcome = game.outcome(&position, playout.past);
        let (mut length, mut moves) = (0, Vec::new());
        playout.earlier().clone_into(&mut past);
        while outcome.is_none() && length < playout.max_moves {
            game.generate(&position, &mut legal);
            let mv = legal[Random::below(random.next(), legal.len())];
            past.push(position.clone());
            game.play_unchecked(&mut position, mv);
            if playout.keeps_moves {
                moves.push(mv);
            }
            (outcome, length) = (game.outcome(&position, &past), length + 1);
        }
        RandomGame {
            outcome,
            length,
            moves,
        }
    };
    Ok(playouts.iter().map(play).collect())
}
