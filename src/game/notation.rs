//! Positions, moves, refusals and endings as text.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::error::Error;

use crate::{Game, Language, Player};

/// A game that can be read and written as text.
///
/// Words come from the rules, since a custom board names its own points. Text forms and codes are
/// stable; the wording of names and sentences is not.
///
/// ```
/// use plansza::{Chess, Game, Language, Notation};
///
/// let chess = Chess::default();
/// let start = chess.start();
/// let mv = chess.read_move(&start, "Nf3")?;
/// assert_eq!(chess.write_move(&start, mv), "g1f3");
/// assert_eq!(chess.record_move(&start, mv, Language::Polish), "Sf3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[allow(unused_variables)]
pub trait Notation: Game {
    /// Why a text is not a position.
    type PositionError: Error + Send + Sync + 'static;

    /// Reads a position of these rules.
    ///
    /// ```
    /// use plansza::{Chess, Notation};
    ///
    /// let game = Chess::fide();
    /// let fen = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
    /// assert_eq!(game.write_position(&game.read_position(fen)?), fen);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The field that is wrong, and why.
    fn read_position(&self, text: &str) -> Result<Self::Position, Self::PositionError>;

    /// Writes a position so that [`read_position`](Self::read_position) reads it back.
    fn write_position(&self, position: &Self::Position) -> String;

    /// Reads a move as a person might type it. A move that is returned is legal.
    ///
    /// ```
    /// use plansza::{Chess, Game, Notation};
    ///
    /// let game = Chess::fide();
    /// let start = game.start();
    /// assert_eq!(game.read_move(&start, "1. Nf3!")?, game.read_move(&start, "g1f3")?);
    /// assert!(game.read_move(&start, "Nf4").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text names no move, several legal ones, or an illegal one.
    fn read_move(
        &self,
        position: &Self::Position,
        text: &str,
    ) -> Result<Self::Move, ReadMoveError<Self::Move, Self::MoveError>>;

    /// Splits the text of a whole turn into those of its moves, such as `d2xa1` into `d2` and
    /// `xa1` in Morris. Where a turn is one move, that is the text itself.
    ///
    /// ```
    /// use plansza::{Morris, Notation};
    ///
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// assert_eq!(game.split_turn(&position, "g7xa1"), ["g7", "xa1"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn split_turn<'a>(&self, position: &Self::Position, text: &'a str) -> Vec<&'a str> {
        vec![text]
    }

    /// Writes a legal move for programs: UCI in chess.
    fn write_move(&self, position: &Self::Position, mv: Self::Move) -> String;

    /// Writes a legal move for people, as on a score sheet: SAN in chess.
    ///
    /// ```
    /// use plansza::{Chess, Game, Language, Notation};
    ///
    /// let game = Chess::fide();
    /// let mv = "g1f3".parse()?;
    /// assert_eq!(game.record_move(&game.start(), mv, Language::English), "Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn record_move(&self, position: &Self::Position, mv: Self::Move, language: Language) -> String {
        self.write_move(position, mv)
    }

    /// Writes the legal moves of one turn for people, such as `d2-d3xa1` in Morris. The provided
    /// method puts spaces between them.
    ///
    /// ```
    /// use plansza::{Language, Morris, Notation, Referee};
    ///
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../B.. w 7 7 0 3")?;
    /// let turns = Referee::from_position(game.clone(), position)?.legal_turns();
    /// assert!(turns.iter().any(|turn| game.record_turn(&position, turn, Language::English) == "g7xa1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn record_turn(
        &self,
        position: &Self::Position,
        turn: &[Self::Move],
        language: Language,
    ) -> String {
        let mut position = position.clone();
        let write = |&mv| {
            let text = self.record_move(&position, mv, language);
            self.play_unchecked(&mut position, mv);
            text
        };
        Vec::from_iter(turn.iter().map(write)).join(" ")
    }

    /// A player's stable code, such as `white` or `dark`.
    fn player_code(&self, player: Player) -> &'static str;

    /// A player's name as it would start a sentence, such as `White`. Polish names are plural, as
    /// `Białe` and `Ciemne` are.
    fn player_name(&self, player: Player, language: Language) -> String;

    /// The stable code of a refusal, such as `pinned`.
    ///
    /// ```
    /// use plansza::{Chess, Game, Notation};
    ///
    /// let game = Chess::fide();
    /// let position = game.read_position("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1")?;
    /// let error = game.check(&position, "e2c3".parse()?).unwrap_err();
    /// assert_eq!(game.error_code(&error), "pinned");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn error_code(&self, error: &Self::MoveError) -> &'static str;

    /// Why a move is illegal, as a whole sentence.
    fn explain_error(&self, error: &Self::MoveError, language: Language) -> String {
        error.to_string()
    }

    /// Why a typed move is illegal: [`explain_error`](Self::explain_error), and perhaps a hint at
    /// what to type instead.
    fn explain_typed_error(
        &self,
        position: &Self::Position,
        text: &str,
        error: &Self::MoveError,
        language: Language,
    ) -> String {
        self.explain_error(error, language)
    }

    /// Why a text is not a position, as a phrase.
    fn explain_position_error(&self, error: &Self::PositionError, language: Language) -> String {
        error.to_string()
    }

    /// The stable code of an ending, such as `checkmate`.
    fn reason_code(&self, reason: Self::Reason) -> &'static str;

    /// Why a game ended, as a lower-case phrase that can follow "White wins: " or "Draw: ".
    fn explain_reason(&self, reason: Self::Reason, language: Language) -> String {
        reason.to_string()
    }
}

/// Why a text gave no legal move. `M` is the game's move and `E` its [`Game::MoveError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadMoveError<M, E> {
    /// The text is not a move in any notation that the game reads.
    #[error("the text is not a move")]
    Unreadable,
    /// The text fits each of these legal moves.
    #[error("the text fits {} moves", .0.len())]
    Ambiguous(Vec<M>),
    /// The text names a move that the rules forbid.
    #[error(transparent)]
    Illegal(#[from] E),
}
