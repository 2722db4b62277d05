//! A whole game in memory, and the types that walk and change it.

use alloc::string::String;
use core::fmt;

use super::{GameResult, Limit, Nag, NodeId, Ply, Tags};
use crate::{
    Chess, ReadMoveError,
    chess::{IllegalMove, Letters, Move, Position},
    pgn::{Record, api},
    text::typography::is_space,
};

const DRAW_OFFER: &str = "(=)";

api::record! {
    /// A game with its tags, variations, comments, NAGs and result.
    ///
    /// Its moves are always legal, and it can always be written: it displays in export format, ending
    /// in a blank line, so that games written one after another make a file. Two games are equal if
    /// they are written alike.
    ///
    /// ```
    /// use plansza::chess::pgn::{Game, GameResult, Nag};
    ///
    /// let mut game = Game::new();
    /// game.set_tag("White", "Najdorf")?;
    /// let mut cursor = game.edit();
    /// cursor.play_text("e4")?.play_text("c5")?.add_nag(Nag::GOOD)?;
    /// cursor.back().play_text("e5")?.add_comment("quieter")?;
    /// game.set_result(GameResult::Draw);
    ///
    /// let text = game.to_string();
    /// assert!(text.ends_with("1. e4 c5 $1 (1... e5 {quieter}) 1/2-1/2\n\n"));
    /// assert_eq!(text.parse::<Game>()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Game(Chess);

    pub enum EditError {
        /// A null move is played in check.
        #[error("a side that is in check cannot pass")]
        NullMoveInCheck,
    }
}

impl Game {
    /// A game from the standard start, with no moves, tags or result.
    #[must_use]
    pub fn new() -> Self {
        Self::from_position(Position::start())
    }

    /// A game from any position. The `FEN`, `SetUp` and `Variant` tags are set as it needs them.
    #[must_use]
    pub fn from_position(start: Position) -> Self {
        Self(Record::new(Chess::default(), start))
    }

    /// The result. When a file gives two, the `Result` tag counts, unless it is `*`.
    #[inline]
    #[must_use]
    pub fn result(&self) -> GameResult {
        self.0.result
    }

    /// Sets the result and the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) -> &mut Self {
        self.0.set_result(result);
        self
    }

    /// The game as it displays, but in another language's piece letters, which PGN does not allow.
    pub fn display_in(&self, letters: Letters) -> impl fmt::Display {
        InLetters(self, letters)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

/// Writes the standard's export format, and then a blank line.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display_in(Letters::English).fmt(f)
    }
}

struct InLetters<'a>(&'a Game, Letters);

impl fmt::Display for InLetters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Game(record), letters) = *self;
        record.write(f, |position, mv, word| {
            position.append_san_in(mv, letters, word)
        })
    }
}

api::node! {
    /// A point in a game: a move with its notes and the position after it, or the start.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let game: Game = "1. e4 c5 {Sicilian} (1... e6) (1... c6) 2. Nf3 *".parse()?;
    /// let e4 = game.start().next().unwrap();
    /// let replies: Vec<_> = e4.children().filter_map(|reply| reply.san()).collect();
    /// assert_eq!(replies, ["c5", "e6", "c6"]);
    /// assert_eq!(e4.next().unwrap().comments(), ["Sicilian"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Node(Chess);
}

impl Node<'_> {
    /// The move that leads here. The start has none.
    #[inline]
    #[must_use]
    pub fn ply(self) -> Option<Ply> {
        (self.id != NodeId::START).then(|| self.tree[self.id].mv.map_or(Ply::Null, Ply::Move))
    }

    /// The move that leads here in SAN, or `--` for a null move. The start has none.
    #[must_use]
    pub fn san(self) -> Option<String> {
        Some(match self.ply()? {
            Ply::Move(mv) => self.parent()?.position().san(mv),
            Ply::Null => "--".into(),
        })
    }

    /// Whether a draw was offered with the move. FIDE's sign `(=)` is kept as a comment.
    #[must_use]
    pub fn offers_draw(self) -> bool {
        (self.comments().iter()).any(|text| text.split(is_space).collect::<String>() == DRAW_OFFER)
    }
}

api::cursor! {
    /// A place in a [`Game`] at which to add, annotate and remove moves.
    ///
    /// A move that is played where the line already goes on starts a variation.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. d4 d5 *".parse()?;
    /// game.edit().back().play_text("Nf6")?.promote()?.play_text("c4")?;
    /// assert!(game.to_string().contains("1. d4 Nf6 (1... d5) 2. c4 *"));
    /// assert!(game.edit().play_text("Ke7").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Cursor(Chess);
}

impl Cursor<'_> {
    /// [`play`](Self::play), for a move in any notation that [`Position::read_move`] reads.
    ///
    /// # Errors
    ///
    /// The move is unreadable, ambiguous or illegal, or a limit is passed.
    pub fn play_text(&mut self, text: &str) -> Result<&mut Self, EditError> {
        self.play(self.node().position().read_move(text)?)
    }

    /// Notes that a draw was offered with the move.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn offer_draw(&mut self) -> Result<&mut Self, EditError> {
        if self.node().offers_draw() {
            return Ok(self);
        }
        self.add_comment(DRAW_OFFER)
    }

    /// [`play`](Self::play), for a null move.
    ///
    /// # Errors
    ///
    /// The side to move is in check, or a limit is passed.
    pub fn pass(&mut self) -> Result<&mut Self, EditError> {
        let after = self.node().position().after_null_move();
        self.go(None, after.ok_or(EditError::NullMoveInCheck)?)
    }
}
