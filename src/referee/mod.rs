//! Running one game from its start to its end.

mod endings;
mod record;
mod refusal;
mod repetitions;
#[cfg(feature = "serde")]
pub(crate) mod saved;
mod text;
mod turns;
mod verdict;
mod words;

use alloc::{vec, vec::Vec};

pub use record::RecordError;
pub use refusal::{Refusal, RefusalKind};
use repetitions::Repetitions;
pub use verdict::{Reason, Verdict};

use crate::{Budget, ForeignPosition, Game, MoveList, Outcome, Player, game::play_normalized};

pub(crate) use crate::game::playout::MAX_MOVES;

/// Runs one game of any [`Game`]: its history, undo, claims, resignation and time-outs.
///
/// A refused request changes nothing. With the `serde` feature a referee is also a saved game.
/// Two referees are equal when their rules, starts, moves and endings are.
///
/// ```
/// use plansza::{Chess, Player, Referee};
///
/// let mut chess = Referee::new(Chess::default());
/// for mv in ["f3", "e5", "g4", "Qh4#"] {
///     chess.play_text(mv)?;
/// }
/// let outcome = chess.outcome().unwrap();
/// assert_eq!(outcome.winner(), Some(Player::Second));
/// assert_eq!(outcome.code(), "checkmate");
///
/// chess.undo()?;
/// assert_eq!(chess.legal_moves().len(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee<G: Game> {
    game: G,
    /// The start, then the position after each move.
    positions: Vec<G::Position>,
    moves: Vec<G::Move>,
    /// What the rules say of the current position.
    shown: Option<Outcome<G::Reason>>,
    /// An ending that the position does not show. It overrides `shown`, and is undone first.
    declared: Option<Outcome<Reason<G::Reason>>>,
    repetitions: Repetitions,
    /// `None` follows the default, also after a restart.
    pub(crate) budget: Option<Budget>,
}

/// A move, and the position after it.
type Played<G> = (<G as Game>::Move, <G as Game>::Position);

/// What [`Referee::undo`] took back. `M` is the game's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Undone<M> {
    /// The last move.
    Move(M),
    /// A resignation, agreement, claim, time-out, abort or recorded result.
    Ending,
}

impl<G: Game> Referee<G> {
    /// The most moves, of both players together, that one game can hold.
    pub const MAX_MOVES: usize = MAX_MOVES;

    /// A game from the usual start.
    pub fn new(game: G) -> Self {
        let start = game.start();
        Self::judged(game, vec![start], Vec::new())
    }

    /// A game from a given position, which may be over already.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mate = "R6k/8/7K/8/8/8/8/8 b - - 0 1".parse()?;
    /// assert!(Referee::from_position(Chess::fide(), mate)?.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The position does not belong to these rules.
    pub fn from_position(game: G, start: G::Position) -> Result<Self, ForeignPosition> {
        game.validate(&start)?;
        Ok(Self::judged(game, vec![start], Vec::new()))
    }

    fn judged(game: G, positions: Vec<G::Position>, moves: Vec<G::Move>) -> Self {
        let mut referee = Self {
            game,
            positions,
            moves,
            shown: None,
            declared: None,
            repetitions: Repetitions::default(),
            budget: None,
        };
        referee.judge();
        referee
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> &G::Position {
        &self.positions[self.moves.len()]
    }

    /// The position that the game started from.
    #[inline]
    pub fn start(&self) -> &G::Position {
        &self.positions[0]
    }

    /// Every position so far, from the start to the current one.
    pub fn positions(&self) -> &[G::Position] {
        &self.positions
    }

    /// Every position before the current one, as [`Game::outcome`] takes them.
    #[inline]
    pub fn past(&self) -> &[G::Position] {
        &self.positions[..self.moves.len()]
    }

    /// The moves so far. Each was played in the position at the same index.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Player {
        self.game.turn(self.position())
    }

    /// The moves that may be played now. The list is empty exactly when the game is over.
    pub fn legal_moves(&self) -> MoveList<G::Move> {
        if self.is_over() {
            MoveList::new()
        } else {
            self.game.legal_moves(self.position())
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Who won and why, if the game has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Verdict<'_, G>> {
        let (game, outcome) = (&self.game, self.ending()?);
        Some(Verdict { game, outcome })
    }

    /// Plays a move. In the built-in games this takes about the same time however long the game
    /// is, because a long game keeps an index of its positions to count repetitions.
    ///
    /// ```
    /// use plansza::{Chess, Player, Referee};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// chess.play("e2e4".parse()?)?;
    /// assert_eq!(chess.turn(), Player::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is illegal, or the game is over or holds [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn play(&mut self, mv: G::Move) -> Result<(), Refusal<G::MoveError>> {
        let (mv, child) = self.child(mv)?;
        self.advance(mv, child);
        Ok(())
    }

    /// Takes back a resignation, agreement, claim, time-out, abort or recorded result if there is one,
    /// and otherwise the last move. The position that is left is judged afresh.
    ///
    /// It also works on a [record](Self::from_record) that goes on past a draw. The game is then
    /// over at each position that the rules draw, and `undo` still goes back from there.
    ///
    /// ```
    /// use plansza::{Chess, Player, Referee, Undone};
    ///
    /// let mut chess = Referee::new(Chess::fide());
    /// let mv = chess.play_text("e4")?;
    /// chess.resign(Player::Second)?;
    /// assert_eq!(chess.undo()?, Undone::Ending);
    /// assert_eq!(chess.undo()?, Undone::Move(mv));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Nothing has happened yet.
    pub fn undo(&mut self) -> Result<Undone<G::Move>, Refusal<G::MoveError>> {
        if self.declared.take().is_some() {
            return Ok(Undone::Ending);
        }
        let &mv = self.moves.last().ok_or(RefusalKind::NothingToUndo)?;
        self.rewind(self.moves.len() - 1);
        Ok(Undone::Move(mv))
    }

    /// Takes back the last turn, finished or not, and returns its moves in the order of play.
    ///
    /// As with [`undo`](Self::undo), a resignation, agreement, claim, time-out, abort or recorded result
    /// is taken back first, and alone. The list is then empty.
    ///
    /// ```
    /// use plansza::{Morris, Referee};
    ///
    /// let mut mill = Referee::new(Morris::standard());
    /// for turn in ["a1", "b2", "d1", "d2", "g1xb2"] {
    ///     mill.play_turn(turn)?;
    /// }
    /// assert_eq!(mill.undo_turn()?.len(), 2);
    /// assert_eq!(mill.moves().len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Nothing has happened yet.
    pub fn undo_turn(&mut self) -> Result<Vec<G::Move>, Refusal<G::MoveError>> {
        if self.declared.take().is_some() {
            return Ok(Vec::new());
        }
        let turn = self.last_turn().to_vec();
        if turn.is_empty() {
            return Err(RefusalKind::NothingToUndo.into());
        }
        self.rewind(self.moves.len() - turn.len());
        Ok(turn)
    }

    /// How far a claim, a resignation or a time-out may search.
    pub fn budget(&self) -> Budget {
        self.budget.unwrap_or_default()
    }

    /// Sets how far a claim, a resignation or a time-out may search. It is saved with the game.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = Some(budget);
    }

    fn ending(&self) -> Option<Outcome<Reason<G::Reason>>> {
        let shown = |end: Outcome<_>| end.with_reason(Reason::Rules(end.reason()));
        self.declared.or(self.shown.map(shown))
    }

    pub(crate) fn require_in_play(&self) -> Result<(), RefusalKind<G::MoveError>> {
        if self.is_over() {
            return Err(RefusalKind::GameOver);
        }
        Ok(())
    }

    /// The move as the game lists it and the position after it, if the move may be played now.
    fn child(&self, mv: G::Move) -> Result<Played<G>, RefusalKind<G::MoveError>> {
        self.require_in_play()?;
        if self.moves.len() >= MAX_MOVES {
            return Err(RefusalKind::TooLong);
        }
        let mut child = self.position().clone();
        let played = play_normalized(&self.game, &mut child, mv);
        played.map(|mv| (mv, child)).map_err(RefusalKind::Illegal)
    }

    fn advance(&mut self, mv: G::Move, child: G::Position) {
        self.moves.push(mv);
        self.positions.push(child);
        self.judge();
    }

    /// Whether the move with this index finished a turn.
    pub(crate) fn ended_turn(&self, index: usize) -> bool {
        self.game
            .ends_turn(&self.positions[index], self.moves[index])
    }

    /// Keeps the first `moves` moves.
    fn rewind(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(moves + 1);
        self.repetitions.truncate(moves + 1);
        self.judge();
    }

    fn judge(&mut self) {
        let needs_past = self.repetitions.may_end(&self.game, &self.positions);
        let past = if needs_past { self.past() } else { &[] };
        self.shown = self.game.outcome(self.position(), past);
    }
}

impl<G: Game + Default> Default for Referee<G> {
    fn default() -> Self {
        Self::new(G::default())
    }
}

impl<G: Game + PartialEq> PartialEq for Referee<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
            && self.start() == other.start()
            && self.moves == other.moves
            && self.declared == other.declared
    }
}

impl<G: Game + Eq> Eq for Referee<G> {}
