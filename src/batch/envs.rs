//! Many games that are stepped together.

use alloc::{vec, vec::Vec};

use super::Outputs;
use crate::{Encode, ForeignPosition, Outcome, Player, game::playout::MAX_MOVES};

const MAX_GAMES: usize = 1 << 20;
/// Room is set aside for every position of every game, so that a step never allocates.
const MAX_POSITIONS: usize = 1 << 28;

/// Many games of one rule set, which each [`step`](Self::step) advances by one action.
///
/// A game that ends starts again in the same step. The rewards and ends are then those of the old
/// game, and the mask, planes and player those of the new one.
///
/// ```
/// use plansza::batch::{Envs, Outputs, Planes};
/// use plansza::{Encode, Morris};
///
/// let (game, games) = (Morris::standard(), 8);
/// let cells: usize = game.plane_shape().iter().product();
/// let mut outputs = Outputs {
///     masks: &mut vec![false; games * game.action_count()],
///     planes: Planes::Floats(&mut vec![0.0; games * cells]),
///     players: &mut vec![0; games],
///     rewards: &mut vec![0.0; 2 * games],
///     terminated: &mut vec![false; games],
///     truncated: &mut vec![false; games],
/// };
/// let mut envs = Envs::new(game, games, 300)?;
/// envs.observe(&mut outputs)?;
///
/// // Each game places its first man on another point.
/// envs.step(&[0, 1, 2, 3, 4, 5, 6, 7], &mut outputs)?;
/// assert_eq!(outputs.players, [1; 8]);
///
/// let error = envs.step(&[5; 8], &mut outputs).unwrap_err();
/// assert_eq!(error.to_string(), "action 5 is illegal in game 5");
/// # Ok::<(), plansza::batch::EnvsError>(())
/// ```
#[derive(Debug)]
pub struct Envs<G: Encode> {
    game: G,
    max_moves: usize,
    slots: Vec<Slot<G>>,
    /// A step's moves, which are all checked before any is played.
    moves: Vec<G::Move>,
    /// One game's planes, on their way to becoming bytes.
    floats: Vec<f32>,
}

#[derive(Debug)]
struct Slot<G: Encode> {
    start: G::Position,
    position: G::Position,
    /// Only the positions that can still come again.
    past: Vec<G::Position>,
    /// How many of those positions have each hash. It spares most steps a search of the past.
    hashes: [u8; 256],
    length: usize,
    /// The final position of the game that the last step finished.
    finished: Option<G::Position>,
    outcome: Option<Outcome<G::Reason>>,
}

impl<G: Encode> Envs<G> {
    /// So many games, at the start. One that reaches `max_moves` without an ending is cut short.
    ///
    /// # Errors
    ///
    /// The game has no actions, or is over from the start. Or a size is out of range: there can be
    /// up to 2²⁰ games, of 1 to 250,000 moves, and `games * max_moves` can be up to 2²⁸.
    pub fn new(game: G, games: usize, max_moves: usize) -> Result<Self, EnvsError> {
        if game.action_count() == 0 {
            return Err(EnvsError::NoActions);
        }
        let out_of_range = || EnvsError::Size { games, max_moves };
        if games > MAX_GAMES
            || !(1..=MAX_MOVES).contains(&max_moves)
            || games > MAX_POSITIONS / max_moves
        {
            return Err(out_of_range());
        }
        let start = game.start();
        check_start(&game, &start)?;
        let slot = |_| {
            let mut past = Vec::new();
            past.try_reserve_exact(max_moves)
                .map_err(|_| out_of_range())?;
            Ok(Slot {
                start: start.clone(),
                position: start.clone(),
                past,
                hashes: [0; 256],
                length: 0,
                finished: None,
                outcome: None,
            })
        };
        Ok(Self {
            slots: (0..games).map(slot).collect::<Result<_, EnvsError>>()?,
            moves: Vec::with_capacity(games),
            floats: vec![0.0; game.plane_shape().iter().product()],
            max_moves,
            game,
        })
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The position of each game.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = &G::Position> {
        self.slots.iter().map(|slot| &slot.position)
    }

    /// The final position of game `index`, if the last step finished it, and how it ended.
    ///
    /// The outcome is `None` if the game was cut short. A learner then needs the position, to
    /// estimate what it was worth.
    #[allow(clippy::type_complexity)]
    pub fn finished(&self, index: usize) -> Option<(&G::Position, Option<Outcome<G::Reason>>)> {
        let slot = self.slots.get(index)?;
        Some((slot.finished.as_ref()?, slot.outcome))
    }

    /// Starts game `index` again, from `start`. Whenever it finishes, it returns there.
    ///
    /// ```
    /// use plansza::{Chess, batch::Envs, chess::Position};
    ///
    /// let mut envs = Envs::new(Chess::fide(), 960, 500)?;
    /// for number in 0..960 {
    ///     envs.restart(number as usize, Position::chess960(number).unwrap())?;
    /// }
    /// # Ok::<(), plansza::batch::EnvsError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such game, or the position does not fit the rules or is already over.
    pub fn restart(&mut self, index: usize, start: G::Position) -> Result<(), EnvsError> {
        let slot = self.slots.get_mut(index);
        let slot = slot.ok_or(EnvsError::NoSuchGame { index })?;
        check_start(&self.game, &start)?;
        slot.start = start;
        slot.restart();
        slot.finished = None;
        Ok(())
    }

    /// Fills `outputs` without a step. The rewards are 0, and no game has ended.
    ///
    /// # Errors
    ///
    /// A slice has the wrong length. Nothing is then written.
    pub fn observe(&mut self, outputs: &mut Outputs<'_>) -> Result<(), EnvsError> {
        self.prepare(outputs)?;
        for (index, slot) in self.slots.iter().enumerate() {
            outputs.show(&self.game, index, &slot.position, &mut self.floats);
        }
        Ok(())
    }

    /// Plays one action in each game, and fills `outputs`. It allocates nothing.
    ///
    /// # Errors
    ///
    /// An action is illegal, or a slice has the wrong length. No game and no slice is then changed.
    pub fn step(&mut self, actions: &[usize], outputs: &mut Outputs<'_>) -> Result<(), EnvsError> {
        EnvsError::check_length("actions", actions.len(), self.slots.len())?;
        self.moves.clear();
        for (index, (slot, &action)) in self.slots.iter().zip(actions).enumerate() {
            let Some(mv) = self.game.decode_move(&slot.position, action) else {
                return Err(EnvsError::IllegalAction { index, action });
            };
            self.moves.push(mv);
        }
        self.prepare(outputs)?;

        let game = &self.game;
        for (index, (slot, &mv)) in self.slots.iter_mut().zip(&self.moves).enumerate() {
            let outcome = slot.play(game, mv);
            slot.finished = None;
            if outcome.is_some() || slot.length == self.max_moves {
                let reward = |player| outcome.map_or(0, |outcome| outcome.score(player)).into();
                outputs.rewards[2 * index..][..2].copy_from_slice(&Player::ALL.map(reward));
                outputs.terminated[index] = outcome.is_some();
                outputs.truncated[index] = outcome.is_none();
                (slot.finished, slot.outcome) = (Some(slot.restart()), outcome);
            }
            outputs.show(game, index, &slot.position, &mut self.floats);
        }
        Ok(())
    }

    /// Checks the lengths, and clears the rewards and the ends.
    fn prepare(&self, outputs: &mut Outputs<'_>) -> Result<(), EnvsError> {
        outputs.check(&self.game, self.slots.len())?;
        outputs.rewards.fill(0.0);
        outputs.terminated.fill(false);
        outputs.truncated.fill(false);
        Ok(())
    }
}

impl<G: Encode> Slot<G> {
    #[inline]
    fn play(&mut self, game: &G, mv: G::Move) -> Option<Outcome<G::Reason>> {
        if game.is_irreversible(&self.position, mv) {
            self.forget();
        } else {
            self.past.push(self.position.clone());
        }
        game.play_unchecked(&mut self.position, mv);
        self.length += 1;
        let may_repeat = game
            .repetition_rule(&self.position)
            .is_none_or(|(hash, limit)| {
                let count = &mut self.hashes[hash as usize % 256];
                *count = count.saturating_add(1);
                // The start is not counted.
                usize::from(*count) + usize::from(self.length == self.past.len()) >= limit.min(255)
            });
        game.outcome(&self.position, if may_repeat { &self.past } else { &[] })
    }

    #[inline]
    fn forget(&mut self) {
        self.past.clear();
        self.hashes = [0; 256];
    }

    /// Returns the position that it leaves.
    fn restart(&mut self) -> G::Position {
        self.forget();
        self.length = 0;
        core::mem::replace(&mut self.position, self.start.clone())
    }
}

fn check_start<G: Encode>(game: &G, start: &G::Position) -> Result<(), EnvsError> {
    game.validate(start)?;
    match game.outcome(start, &[]) {
        Some(_) => Err(EnvsError::GameOver),
        None => Ok(()),
    }
}

/// Why [`Envs`] refused a call.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EnvsError {
    /// An action is not in its game's mask.
    #[error("action {action} is illegal in game {index}")]
    IllegalAction {
        /// The first game whose action is illegal.
        index: usize,
        /// That action.
        action: usize,
    },
    /// A slice is too long or too short.
    #[error("`{slice}` has {found} entries, and must have {expected}")]
    WrongLength {
        /// Its name.
        slice: &'static str,
        /// Its length.
        found: usize,
        /// The length that it needs.
        expected: usize,
    },
    /// The game does not number its actions. An `AnyGame` that holds `Mlynek` is such a game.
    #[error("this game has no numbered actions; for Nine Men's Morris, choose `morris`")]
    NoActions,
    /// The number of games or their length is out of range, or too much for the memory.
    #[error("there is no room for {games} games of up to {max_moves} moves")]
    Size {
        /// The number asked for.
        games: usize,
        /// The length asked for.
        max_moves: usize,
    },
    /// An index is past the last game.
    #[error("there is no game {index}")]
    NoSuchGame {
        /// The index.
        index: usize,
    },
    /// A game would be over before its first action.
    #[error("the game is over in its starting position")]
    GameOver,
    /// A starting position belongs to other rules.
    #[error(transparent)]
    Position(#[from] ForeignPosition),
}

impl EnvsError {
    #[inline]
    pub(super) fn check_length(
        slice: &'static str,
        found: usize,
        expected: usize,
    ) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        Err(Self::WrongLength {
            slice,
            found,
            expected,
        })
    }
}
