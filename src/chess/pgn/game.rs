//! What a game, a node and a cursor have in chess alone.

use alloc::string::String;
use core::fmt;

use super::{Cursor, EditError, Game, GameResult, Node, NodeId, Ply};
use crate::{
    Chess,
    chess::{Letters, Position, notation::san},
    text::typography::is_space,
};

const DRAW_OFFER: &str = "(=)";

impl Game {
    /// A game from the standard start, with no moves, tags or result.
    #[must_use]
    pub fn new() -> Self {
        Self::from_position(Position::start())
    }

    /// A game from any position. The `FEN`, `SetUp` and `Variant` tags are set as it needs them.
    #[must_use]
    pub fn from_position(start: Position) -> Self {
        Self::starting(Chess::default(), start)
    }

    /// The result that was read or set. If an edit leaves a mate or a stalemate that contradicts
    /// it, the board counts.
    #[inline]
    #[must_use]
    pub fn result(&self) -> GameResult {
        self.pgn_result()
    }

    /// Sets the result and the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) -> &mut Self {
        self.state_result(result.as_str());
        self
    }

    /// The game as it displays, but in another language's piece letters, which PGN does not allow.
    #[inline]
    pub fn display_in(&self, letters: Letters) -> impl fmt::Display {
        self.export(&|position, mv, word| san::append_in(position, mv, letters, word))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Node<'_> {
    /// The move that leads here. The start has none.
    #[inline]
    #[must_use]
    pub fn ply(self) -> Option<Ply> {
        (self.id() != NodeId::START).then(|| self.tree[self.id()].mv.map_or(Ply::Null, Ply::Move))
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

impl Cursor<'_> {
    /// [`play`](Self::play), for a move in any notation that [`Position::read_move`] reads.
    ///
    /// # Errors
    ///
    /// The move is unreadable, ambiguous or illegal, or a limit is passed.
    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<&mut Self, EditError> {
        self.play(self.node().position().read_move(text)?)
    }

    /// Notes that a draw was offered with the move.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    #[inline]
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
    #[inline]
    pub fn pass(&mut self) -> Result<&mut Self, EditError> {
        let after = self.node().position().after_null_move();
        self.go(None, after.ok_or(EditError::NullMoveInCheck)?)
    }
}
