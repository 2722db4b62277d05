//! PGN of the variants.
//!
//! Sites export chess and variants in one file. Read it with the [`Reader`](chess_pgn::Reader) of
//! chess, and ask each entry for its [`variant`](Entry::variant).
//!
//! ```
//! use plansza::chess::pgn::Reader;
//!
//! let file = "1. d4 1-0  [Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. @e4 *";
//! let mut reader = Reader::new(file.as_bytes());
//! while let Some(entry) = reader.next_entry() {
//!     let entry = entry?;
//!     if entry.variant().is_some() {
//!         assert!(entry.into_variant_game()?.to_string().contains("3. P@e4"));
//!     } else {
//!         assert_eq!(entry.into_game()?.main_line().count(), 1);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use std::io::Read;

use super::{Move, Position, Variant, VariantChess};
use crate::{
    Chess, Game as _, Outcome, Player, ReadMoveError,
    chess::{
        Ending, IllegalMove, Letters, PositionError,
        pgn::{
            self as chess_pgn, Entry, MoveText, Replay, Tags,
            rules::{self, ChessRules, Options},
        },
    },
    pgn::{self, ErrorKind, ReadBy, Rules, Steps},
};

/// A game of a variant, with all that a [game of chess](chess_pgn::Game) has.
///
/// ```
/// use plansza::chess::variants::{Position, Variant, pgn::Game};
///
/// let mut game = Game::from_position(Position::start(Variant::RacingKings));
/// game.edit().play_text("Kh3")?;
/// assert!(game.to_string().contains("[Variant \"Racing Kings\"]"));
/// assert_eq!(game.to_string().parse::<Game>()?, game);
/// assert_eq!(game.to_referee(game.rules().clone())?.moves().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = pgn::Record<VariantChess>;

/// A point in a [`Game`].
pub type Node<'a> = pgn::Node<'a, VariantChess>;

/// A place at which to change a [`Game`].
pub type Cursor<'a> = pgn::Cursor<'a, VariantChess>;

impl Game {
    /// A game from any position, with the tags that name its variant and its start.
    #[must_use]
    pub fn from_position(start: Position) -> Self {
        Self::starting(VariantChess::fide(start.variant), start)
    }

    /// The game's variant. PGN does not say how games are drawn, so a game that was read has `fide`.
    #[must_use]
    pub fn rules(&self) -> &VariantChess {
        &self.tree.rules
    }
}

impl<'a, R: Read> Entry<'a, R> {
    /// The variant that the `Variant` tag names. Chess and Chess960 are none.
    pub fn variant(&self) -> Option<Variant> {
        variant(self.tags())
    }

    /// [`into_game`](Self::into_game), for a game that has a [`variant`](Self::variant).
    ///
    /// # Errors
    ///
    /// The game is of no variant, or has a fault.
    pub fn into_variant_game(self) -> Result<Game, chess_pgn::Error> {
        self.into_record()
    }

    /// [`replay`](Self::replay), for a game that has a [`variant`](Self::variant).
    ///
    /// # Errors
    ///
    /// The game is of no variant, or its `FEN` tag is no position.
    pub fn replay_variant(self) -> Result<Replay<'a, R, VariantChess>, chess_pgn::Error> {
        Replay::new(self.scanner)
    }
}

fn variant(tags: &Tags) -> Option<Variant> {
    tags.get_any_case("Variant")?.parse().ok()
}

impl Rules for VariantChess {
    type Options = Options;
    type Text = MoveText;

    const LONGEST_MOVE: usize = Chess::LONGEST_MOVE;
    const JOINS_LETTER_SIGNS: bool = Chess::JOINS_LETTER_SIGNS;
    const START_TAGS: &[&str] = Chess::START_TAGS;
    const OTHER_VARIANT: &str = NO_VARIANT;
    const CLAIMS: &[Ending] = &[Ending::Repetition, Ending::MoveLimit];

    fn read_word(options: &Options, _: Option<&Self>, word: &str) -> Option<MoveText> {
        Chess::read_word(options, None, word)
    }

    fn read_start(
        _: &Options,
        tags: &Tags,
    ) -> Result<(Self, Position), (&'static str, ErrorKind<Self>)> {
        let rules = Self::fide(variant(tags).ok_or(("Variant", ErrorKind::Variant))?);
        let start = match tags.fen() {
            // No tag can say that a variant is also Chess960, so `KQkq` are read so if they may be.
            Some(fen) => Position::from_fen(rules.variant, fen).or_else(|error| match error {
                PositionError::AmbiguousCastling { .. } => Position::from_xfen(rules.variant, fen),
                _ => Err(error),
            }),
            None => Ok(rules.start()),
        };
        Ok((
            rules,
            start.map_err(|error| ("FEN", ErrorKind::Position(error)))?,
        ))
    }

    fn start_tags(&self, start: &Position, old: &Tags) -> Vec<(&'static str, String)> {
        let mut tags = vec![("Variant", self.variant.to_string())];
        if old.fen().is_some() || *start != self.start() {
            tags.extend([("FEN", start.to_string()), ("SetUp", "1".into())]);
        }
        tags
    }

    fn resolve(
        &self,
        position: &Position,
        text: &MoveText,
    ) -> Result<Steps<Self>, ErrorKind<Self>> {
        let mv = Self::find_move(position, *text).map_err(ErrorKind::of_move)?;
        Ok(Steps::<Self>::from_iter([mv]))
    }

    fn without_capture(options: &Options, position: &Position, word: &str) -> Option<MoveText> {
        rules::without_capture::<Self>(options, position, word)
    }

    fn pass(position: &Position) -> Result<Position, ErrorKind<Self>> {
        position.check_in_play().map_err(ErrorKind::Illegal)?;
        position.after_null_move().ok_or(ErrorKind::NullMoveInCheck)
    }

    fn append(&self, position: &Position, mv: Move, word: &mut String) {
        position.append_san(mv, Letters::English, word);
    }

    /// The endings after which there is no move. Records go on past the other draws.
    fn binding_outcome(&self, position: &Position) -> Option<Outcome<Ending>> {
        position.outcome().filter(|_| !self.has_moves(position))
    }

    fn white(&self) -> Player {
        Player::First
    }

    fn move_number(position: &Position) -> u32 {
        position.move_number()
    }
}

const NO_VARIANT: &str = "the Variant tag names none of the seven variants";

impl ChessRules for VariantChess {
    fn find_move(
        position: &Position,
        text: MoveText,
    ) -> Result<Move, ReadMoveError<Move, IllegalMove>> {
        position.resolve(text.0)
    }

    fn append_in(position: &Position, mv: Move, letters: Letters, word: &mut String) {
        position.append_san(mv, letters, word);
    }
}

impl ReadBy<Chess> for VariantChess {
    fn for_reader(kind: ErrorKind<Self>) -> ErrorKind<Chess> {
        match kind {
            ErrorKind::Variant => ErrorKind::Rules(NO_VARIANT.into()),
            ErrorKind::Position(error) => ErrorKind::Position(error),
            ErrorKind::Illegal(refusal) => ErrorKind::Illegal(refusal),
            // A drop is never ambiguous.
            ErrorKind::Ambiguous(moves) => {
                ErrorKind::Ambiguous(moves.into_iter().map(Move::parts).collect())
            }
            ErrorKind::NullMoveInCheck => ErrorKind::NullMoveInCheck,
            _ => ErrorKind::Unreadable,
        }
    }

    fn for_lexer(&self) -> Chess {
        self.draws.clone()
    }
}
