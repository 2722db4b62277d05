//! The trait that every rule set implements.

mod bit_set;
mod budget;
mod colors;
mod encode;
pub(crate) mod move_list;
mod notation;
mod outcome;
pub(crate) mod past;
pub(crate) mod perft;
pub(crate) mod playout;
pub(crate) mod random;
pub(crate) mod turns;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::ControlFlow,
};

pub(crate) use bit_set::bit_set;
pub use budget::Budget;
pub(crate) use colors::colors;
pub use encode::*;
pub use move_list::{MoveList, MoveListIter};
pub use notation::{Notation, ReadMoveError};
pub use outcome::{Outcome, Player};
pub use perft::{divide, perft};
pub use playout::{Playout, RandomGame};

/// The rules of a two-player game: its moves and its endings.
///
/// The trait sits on the rules, because a position may mean nothing without them. Six methods are
/// required. The rest are provided, and a game overrides them where it knows a faster or sharper
/// way. `examples/tic_tac_toe.rs` adds a game from outside the crate.
///
/// # Laws
///
/// - [`generate`](Self::generate) lists exactly the moves that [`check`](Self::check) accepts,
///   once each, in an unspecified order.
/// - Those two know movement only. A draw rule never empties the list.
/// - A position without moves has an [`outcome`](Self::outcome).
/// - An override that is only faster agrees with the provided method.
/// - Turns need not alternate, and may take several moves: ask [`turn`](Self::turn) and
///   [`ends_turn`](Self::ends_turn). A move after which the other player is to move ends a turn.
///
/// # Examples
///
/// ```
/// use plansza::{Chess, Game, Mlynek};
///
/// /// Plays the first legal move until the game ends, and counts the moves.
/// fn length<G: Game>(game: G) -> usize {
///     let mut position = game.start();
///     let mut past = Vec::new();
///     while game.outcome(&position, &past).is_none() {
///         past.push(position.clone());
///         let mv = game.legal_moves(&position)[0];
///         game.play_unchecked(&mut position, mv);
///     }
///     past.len()
/// }
///
/// assert!(length(Chess::default()) >= 4);
/// assert!(length(Mlynek::default()) >= 4);
/// ```
#[allow(unused_variables)]
pub trait Game {
    /// Everything that decides the legal moves. It holds no history.
    type Position: Clone + Eq + Hash + Debug;
    /// What a player does at once: a whole turn, or one step of it.
    type Move: Copy + Eq + Hash + Debug;
    /// Why a move is illegal.
    type MoveError: Error + Send + Sync + 'static;
    /// Why a game ended.
    type Reason: Copy + Eq + Hash + Debug + Display;

    /// The position that a game starts from.
    fn start(&self) -> Self::Position;

    /// The player to move.
    fn turn(&self, position: &Self::Position) -> Player;

    /// Replaces the contents of `moves` with the legal moves.
    ///
    /// This is the fast call; [`legal_moves`](Self::legal_moves) is the convenient one.
    fn generate(&self, position: &Self::Position, moves: &mut MoveList<Self::Move>);

    /// Checks one move. Any move value may be passed, and none causes a panic.
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let game = Chess::fide();
    /// assert!(game.check(&game.start(), "e2e4".parse()?).is_ok());
    /// assert!(game.check(&game.start(), "e2e5".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal.
    fn check(&self, position: &Self::Position, mv: Self::Move) -> Result<(), Self::MoveError>;

    /// Plays a move that is known to be legal.
    ///
    /// An illegal move, or a position of other rules, may cause a panic or give nonsense. It is
    /// never undefined behaviour.
    fn play_unchecked(&self, position: &mut Self::Position, mv: Self::Move);

    /// How the game has ended, if it has.
    ///
    /// `past` is every earlier position, oldest first. It may also end with the current one, which
    /// is not counted twice. Nothing before a null move in it counts as a repetition. Pass `&[]` to
    /// leave repetition out.
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let game = Chess::fide();
    /// let stalemate = "7k/5Q2/8/8/8/8/8/K7 b - - 0 1".parse()?;
    /// assert!(game.outcome(&stalemate, &[]).unwrap().is_draw());
    /// assert_eq!(game.outcome(&game.start(), &[]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn outcome(
        &self,
        position: &Self::Position,
        past: &[Self::Position],
    ) -> Option<Outcome<Self::Reason>>;

    /// The legal moves, in a new list.
    #[inline]
    fn legal_moves(&self, position: &Self::Position) -> MoveList<Self::Move> {
        let mut moves = MoveList::new();
        self.generate(position, &mut moves);
        moves
    }

    /// Plays a move if it is legal.
    ///
    /// ```
    /// use plansza::{Chess, Game, Player};
    ///
    /// let game = Chess::fide();
    /// let mut position = game.start();
    /// game.play(&mut position, "e2e4".parse()?)?;
    /// assert_eq!(game.turn(&position), Player::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal. The position is then unchanged.
    #[inline]
    fn play(&self, position: &mut Self::Position, mv: Self::Move) -> Result<(), Self::MoveError> {
        self.check(position, mv)?;
        self.play_unchecked(position, mv);
        Ok(())
    }

    /// The move as [`generate`](Self::generate) lists it, where a game has two ways to write one
    /// move. Any other move stays as it is. A [`Referee`](crate::Referee) takes either way.
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(Chess::fide().normalize_move(&position, "e1h1".parse()?), "e1g1".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    fn normalize_move(&self, position: &Self::Position, mv: Self::Move) -> Self::Move {
        mv
    }

    /// Whether a legal move finishes its player's turn.
    ///
    /// The provided method says whether the other player moves next. A game in which a player can
    /// have two turns in a row overrides it.
    ///
    /// ```
    /// use plansza::{Game, Morris, Notation};
    ///
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// assert!(game.ends_turn(&position, game.read_move(&position, "d2")?));
    /// // This closes a mill, so a capture must follow.
    /// assert!(!game.ends_turn(&position, game.read_move(&position, "g7")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn ends_turn(&self, position: &Self::Position, mv: Self::Move) -> bool {
        let mut child = position.clone();
        self.play_unchecked(&mut child, mv);
        self.turn(&child) != self.turn(position)
    }

    /// The number of legal moves.
    #[inline]
    fn count_moves(&self, position: &Self::Position) -> usize {
        self.legal_moves(position).len()
    }

    /// Whether there is a legal move.
    #[inline]
    fn has_moves(&self, position: &Self::Position) -> bool {
        self.count_moves(position) > 0
    }

    /// Calls `visit` with each legal move and the position after it, until `visit` breaks.
    ///
    /// This is the fastest way to walk a tree when the order of the moves does not matter.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use plansza::{Chess, Game};
    ///
    /// let position = "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1".parse()?;
    /// let mate = Chess::fide().for_each_child(&position, |mv, child| {
    ///     if child.is_checkmate() { Break(mv) } else { Continue(()) }
    /// });
    /// assert_eq!(mate, Break("b1b8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    fn for_each_child<B>(
        &self,
        position: &Self::Position,
        mut visit: impl FnMut(Self::Move, &Self::Position) -> ControlFlow<B>,
    ) -> ControlFlow<B>
    where
        Self: Sized,
    {
        for &mv in &self.legal_moves(position) {
            let mut child = position.clone();
            self.play_unchecked(&mut child, mv);
            visit(mv, &child)?;
        }
        ControlFlow::Continue(())
    }

    /// Counts the sequences of exactly `depth` moves, ignoring every draw rule.
    ///
    /// The depth is a `u8` so that no call can exhaust the stack.
    fn perft(&self, position: &Self::Position, depth: u8) -> u64 {
        perft::expand(self, position, depth)
    }

    /// Plays a random game for each of `playouts`, and gives the results in the same order.
    ///
    /// Every legal move is equally likely, and a game ends where [`outcome`](Self::outcome) says.
    /// Chess and [`Morris`](crate::Morris) play 32 games at once in vector lanes, so pass many.
    ///
    /// A game depends only on its own [`Playout`]. It is the same on every CPU, and however the
    /// playouts are split among calls and threads. Another release may give another game.
    ///
    /// ```
    /// use plansza::{Game, Morris, Player, Playout};
    ///
    /// let game = Morris::standard();
    /// let start = game.start();
    /// let playouts = Vec::from_iter((0..1000).map(|seed| Playout::new(&start, seed)));
    /// let games = game.play_out(&playouts)?;
    ///
    /// let winners = games.iter().filter_map(|game| game.outcome()?.winner());
    /// let wins = winners.filter(|&winner| winner == Player::First).count();
    /// assert!((400..600).contains(&wins));
    /// # Ok::<(), plansza::ForeignPosition>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A position, or one in its past, does not belong to these rules. No game is then played.
    #[allow(clippy::type_complexity)]
    fn play_out(
        &self,
        playouts: &[Playout<'_, Self::Position>],
    ) -> Result<Vec<RandomGame<Self::Move, Self::Reason>>, ForeignPosition> {
        playout::play_singly(self, playouts)
    }

    /// Whether two positions are the same for the repetition rule, which ignores move counters.
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let game = Chess::fide();
    /// let early = "7k/8/8/8/8/8/8/KR6 w - - 0 1".parse()?;
    /// let late = "7k/8/8/8/8/8/8/KR6 w - - 8 40".parse()?;
    /// assert!(game.same_position(&early, &late) && early != late);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    fn same_position(&self, a: &Self::Position, b: &Self::Position) -> bool {
        a == b
    }

    /// How often a position has stood, this time included. `past` is as in
    /// [`outcome`](Self::outcome).
    ///
    /// ```
    /// use plansza::{Chess, Game, Referee};
    ///
    /// let mut chess = Referee::new(Chess::default());
    /// for mv in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     chess.play_text(mv)?;
    /// }
    /// assert_eq!(chess.game().occurrences(chess.position(), chess.past()), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn occurrences(&self, position: &Self::Position, past: &[Self::Position]) -> usize {
        let is_same = |earlier: &&Self::Position| self.same_position(earlier, position);
        past.iter().filter(is_same).count() + usize::from(past.last() != Some(position))
    }

    /// A hash of the position, and the number of occurrences that ends the game.
    ///
    /// With these, a [`Referee`](crate::Referee) judges a very long game without reading its past
    /// after every move. The hash must be equal whenever [`same_position`](Self::same_position)
    /// holds, and [`outcome`](Self::outcome) must not depend on the past at fewer occurrences.
    /// A game gives them for all its positions, or for none.
    #[inline]
    fn repetition_rule(&self, position: &Self::Position) -> Option<(u64, usize)> {
        None
    }

    /// Whether, after a legal move, no position up to this one can ever come again.
    ///
    /// `true` is a promise, on which a search may forget its past. `false` promises nothing.
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let game = Chess::fide();
    /// assert!(game.is_irreversible(&game.start(), "e2e4".parse()?));
    /// assert!(!game.is_irreversible(&game.start(), "g1f3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    fn is_irreversible(&self, position: &Self::Position, mv: Self::Move) -> bool {
        false
    }

    /// A draw that the player to move may claim from the record alone, such as a repetition.
    ///
    /// It runs no search. `past` is as in [`outcome`](Self::outcome).
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let game = Chess::fide();
    /// let fifty_moves = "7k/8/8/8/8/8/8/KR6 w - - 100 90".parse()?;
    /// assert!(game.claimable_draw(&fifty_moves, &[]).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn claimable_draw(
        &self,
        position: &Self::Position,
        past: &[Self::Position],
    ) -> Option<Self::Reason> {
        None
    }

    /// A draw that the player to move may claim because a search proves it within `budget`.
    fn provable_draw(&self, position: &Self::Position, budget: Budget) -> Option<Self::Reason> {
        None
    }

    /// Whether `player` might still win by some series of legal moves, the opponent helping.
    ///
    /// It decides a time-out. `false` is a proof; a search that runs out of `budget` says `true`.
    ///
    /// ```
    /// use plansza::{Budget, Chess, Game, Player};
    ///
    /// let game = Chess::fide();
    /// let bare_king = "7k/8/8/8/8/8/8/KR6 w - - 0 1".parse()?;
    /// assert!(game.can_win(&bare_king, Player::First, Budget::default()));
    /// assert!(!game.can_win(&bare_king, Player::Second, Budget::default()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn can_win(&self, position: &Self::Position, player: Player, budget: Budget) -> bool {
        true
    }

    /// Whether `player` loses by resigning. If not, the game is drawn.
    ///
    /// ```
    /// use plansza::{Budget, Chess, Game, Player};
    ///
    /// let bare_king = "7k/8/8/8/8/8/8/KR6 w - - 0 1".parse()?;
    /// let loses = |game: Chess| game.resignation_loses(&bare_king, Player::First, Budget::default());
    /// assert!(loses(Chess::casual()) && !loses(Chess::fide()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn resignation_loses(&self, position: &Self::Position, player: Player, budget: Budget) -> bool {
        true
    }

    /// Whether the players may agree to a draw yet.
    fn may_agree_draw(&self, position: &Self::Position) -> bool {
        true
    }

    /// Names any move, legal or not, in an error message. The provided method uses `Debug`.
    fn describe_move(&self, mv: Self::Move) -> String {
        format!("{mv:?}")
    }

    /// Checks that a position belongs to these rules.
    ///
    /// ```
    /// use plansza::{Game, Mlynek};
    ///
    /// let (game, nine_men) = (Mlynek::six(), Mlynek::standard());
    /// assert!(game.validate(&game.start()).is_ok());
    /// assert!(game.validate(&nine_men.start()).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// What does not fit, such as a man on a point that this board lacks.
    fn validate(&self, position: &Self::Position) -> Result<(), ForeignPosition> {
        Ok(())
    }
}

/// Plays a move that may be written in any of the game's ways, and returns it as the game lists it.
#[inline]
pub(crate) fn play_normalized<G: Game>(
    game: &G,
    position: &mut G::Position,
    mv: G::Move,
) -> Result<G::Move, G::MoveError> {
    game.play(position, mv).map(|()| mv).or_else(|_| {
        let mv = game.normalize_move(position, mv);
        game.play(position, mv).map(|()| mv)
    })
}

/// A game whose positions have keys for transposition tables.
///
/// ```
/// use plansza::{Keyed, Mlynek, Referee};
///
/// let key_after = |moves: [&str; 3]| {
///     let mut mill = Referee::new(Mlynek::default());
///     for mv in moves {
///         mill.play_text(mv).unwrap();
///     }
///     mill.game().key(mill.position())
/// };
/// assert_eq!(key_after(["a1", "d2", "g7"]), key_after(["g7", "d2", "a1"]));
/// ```
pub trait Keyed: Game {
    /// A well-mixed hash of the position, equal whenever [`Game::same_position`] holds.
    ///
    /// The keys of the built-in games are the same on every machine and in every release.
    fn key(&self, position: &Self::Position) -> u64;
}

/// A position does not belong to the rules that it was offered to.
#[derive(Debug, thiserror::Error)]
#[error("the position does not fit these rules: {cause}")]
pub struct ForeignPosition {
    cause: Box<dyn Error + Send + Sync>,
}

impl ForeignPosition {
    /// Wraps a game's own error, or a plain message.
    pub fn new(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        let cause = cause.into();
        Self { cause }
    }

    /// The game's own error, which can be downcast to its type.
    pub fn cause(&self) -> &(dyn Error + Send + Sync + 'static) {
        &*self.cause
    }
}
