//! What a game, a node and a cursor have in chess and its variants alone.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{ChessRules, Game, GameResult, NodeId, Ply};
use crate::{
    Chess, Language,
    chess::{Letters, Piece, Position},
    pgn::{
        Cursor, EditError, Node, Record,
        commands::{DRAW_OFFER, is_draw_offer},
    },
};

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
}

impl<G: ChessRules> Record<G> {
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
        self.export(&|position, mv, word| G::append_in(position, mv, letters, word))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Node<'_, Chess> {
    /// The pieces that have been taken on the way here, as [`Referee::captured_pieces`](crate::Referee::captured_pieces) gives them.
    #[inline]
    #[must_use]
    pub fn captured_pieces(self) -> Vec<Piece> {
        let line = core::iter::successors(Some(self), |node| node.parent());
        let taken = |node: Self| {
            node.parent()?
                .position()
                .captured_piece(node.ply()?.to_move()?)
        };
        let mut pieces = Vec::from_iter(line.filter_map(taken));
        pieces.reverse();
        pieces
    }
}

impl<G: ChessRules> Node<'_, G> {
    /// The move that leads here. The start has none.
    #[inline]
    #[must_use]
    pub fn ply(self) -> Option<Ply<G::Move>> {
        (self.id() != NodeId::START).then(|| self.tree[self.id()].mv.map_or(Ply::Null, Ply::Move))
    }

    /// The move that leads here in SAN, or `--` for a null move. The start has none.
    #[must_use]
    pub fn san(self) -> Option<String> {
        Some(match self.ply()? {
            Ply::Move(mv) => {
                self.tree
                    .rules
                    .record_move(self.parent()?.position(), mv, Language::English)
            }
            Ply::Null => "--".into(),
        })
    }

    /// Whether a draw was offered with the move. FIDE's sign `(=)` is kept as a comment.
    #[must_use]
    pub fn offers_draw(self) -> bool {
        self.comments().iter().any(|text| is_draw_offer(text))
    }
}

impl<G: ChessRules> Cursor<'_, G> {
    /// [`play`](Self::play), for a move in any notation that [`Position::read_move`] reads.
    ///
    /// # Errors
    ///
    /// The move is unreadable, ambiguous or illegal, or a limit is passed.
    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<&mut Self, EditError<G>> {
        self.play(self.tree.rules.read_move(self.node().position(), text)?)
    }

    /// Notes that a draw was offered with the move.
    ///
    /// # Errors
    ///
    /// A limit is passed.
    #[inline]
    pub fn offer_draw(&mut self) -> Result<&mut Self, EditError<G>> {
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
    pub fn pass(&mut self) -> Result<&mut Self, EditError<G>> {
        let after = G::pass(self.node().position());
        self.go(None, after.map_err(|_| EditError::NullMoveInCheck)?)
    }
}
