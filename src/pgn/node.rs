//! One point of a game: looking at it, and changing the game there.

use alloc::string::String;
use core::fmt;

use super::{EditError, Nag, NodeId, Rules, clean_comment, tree::Tree};
use crate::{ReadMoveError, game::play_normalized};

/// A point in a game: a move with its notes and the position after it, or the start.
#[derive(Clone)]
pub struct Node<'a, G: Rules> {
    pub(crate) tree: &'a Tree<G>,
    id: NodeId,
}

impl<G: Rules> Copy for Node<'_, G> {}

impl<'a, G: Rules> Node<'a, G> {
    pub(super) fn new(tree: &'a Tree<G>, id: NodeId) -> Self {
        Self { tree, id }
    }

    /// The id with which to come back to this node, or to edit it.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The position after the move.
    pub fn position(self) -> &'a G::Position {
        &self.tree[self.id].position
    }

    /// The node before this one.
    #[inline]
    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.tree, self.tree.links.parent(self.id)?))
    }

    /// The next move of this line.
    #[inline]
    pub fn next(self) -> Option<Self> {
        self.children().next()
    }

    /// The moves that the game gives from here: that of this line, and then its variations.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let game: Game = "1. e4 (1. d4) (1. c4) *".parse()?;
    /// let moves: Vec<_> = game.start().children().filter_map(|node| node.san()).collect();
    /// assert_eq!(moves, ["e4", "d4", "c4"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn children(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        let children = self.tree.links.children(self.id);
        children.map(move |id| Self::new(self.tree, id))
    }

    /// The rest of this line.
    pub fn continuation(self) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(self.next(), |node| node.next())
    }

    /// The comments after the move. At the start, those that open the game.
    pub fn comments(self) -> &'a [String] {
        &self.tree[self.id].notes().after
    }

    /// The comments that lead up to the move, at the start of a variation.
    pub fn comments_before(self) -> &'a [String] {
        &self.tree[self.id].notes().before
    }

    /// The NAGs of the move.
    pub fn nags(self) -> &'a [Nag] {
        &self.tree[self.id].notes().nags
    }
}

impl<G: Rules> fmt::Debug for Node<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mv, position) = (&self.tree[self.id].mv, self.position());
        f.debug_tuple("Node").field(mv).field(position).finish()
    }
}

/// A place in a game at which to add, annotate and remove moves.
///
/// A move that is played where the line already goes on starts a variation.
pub struct Cursor<'a, G: Rules> {
    pub(crate) tree: &'a mut Tree<G>,
    pub(crate) at: NodeId,
}

impl<G: Rules> Cursor<'_, G> {
    /// The node that the cursor is at.
    pub fn node(&self) -> Node<'_, G> {
        Node::new(self.tree, self.at)
    }

    /// Goes back one move. At the start it stays.
    pub fn back(&mut self) -> &mut Self {
        self.at = self.tree.links.parent(self.at).unwrap_or(self.at);
        self
    }

    /// Goes on one move along this line. At its end it stays.
    pub fn forward(&mut self) -> &mut Self {
        self.at = self.node().next().map_or(self.at, Node::id);
        self
    }

    /// Goes on by a move, which is added unless the game already has it here.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 *".parse()?;
    /// game.edit().play("e7e5".parse()?)?;
    /// assert!(game.to_string().contains("1. e4 e5 *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is illegal, or a limit is passed.
    pub fn play(&mut self, mv: G::Move) -> Result<&mut Self, EditError<G>> {
        let (mv, after) = self.child(mv)?;
        self.go(Some(mv), after)
    }

    /// [`play`](Self::play), but the move is added even if the game already has it here. Annotators
    /// repeat the last move in this way, to show how a game might have gone on.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 1-0".parse()?;
    /// game.edit().back().add_move("e2e4".parse()?)?.play_text("e5")?;
    /// assert!(game.to_string().contains("1. e4 (1. e4 e5) 1-0"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is illegal, or a limit is passed.
    pub fn add_move(&mut self, mv: G::Move) -> Result<&mut Self, EditError<G>> {
        let (mv, after) = self.child(mv)?;
        let added = self.tree.branch(self.at, Some(mv), after);
        self.at = added.map_err(EditError::Limit)?;
        Ok(self)
    }

    fn child(&self, mv: G::Move) -> Result<(G::Move, G::Position), EditError<G>> {
        let mut after = *self.node().position();
        let played = play_normalized(&self.tree.rules, &mut after, mv);
        Ok((played.map_err(ReadMoveError::Illegal)?, after))
    }

    pub(crate) fn go(
        &mut self,
        mv: Option<G::Move>,
        after: G::Position,
    ) -> Result<&mut Self, EditError<G>> {
        let next = self.tree.follow(self.at, mv, after);
        self.at = next.map_err(EditError::Limit)?;
        Ok(self)
    }

    /// Adds a comment after the move, or at the start, before the game.
    ///
    /// PGN has no escapes in comments, so a `}` becomes `)`. A blank line between paragraphs
    /// stays. Any other run of spaces, line breaks and control characters becomes one space.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 *".parse()?;
    /// game.edit().add_comment("Best by   test")?;
    /// assert_eq!(game.end().comments(), ["Best by test"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn add_comment(&mut self, text: &str) -> Result<&mut Self, EditError<G>> {
        let text = clean_comment(text);
        let notes = self.tree.notes_for(self.at, text.len());
        notes.map_err(EditError::Limit)?.after.push(text);
        Ok(self)
    }

    /// [`add_comment`](Self::add_comment), but before the move, as at the start of a variation.
    /// Anywhere else, PGN can only write it as a comment on the move before.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 *".parse()?;
    /// game.edit().back().play_text("d4")?.add_comment_before("Or")?;
    /// assert!(game.to_string().contains("({Or} 1. d4)"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is passed.
    pub fn add_comment_before(&mut self, text: &str) -> Result<&mut Self, EditError<G>> {
        if self.at == NodeId::START {
            return self.add_comment(text);
        }
        let text = clean_comment(text);
        let notes = self.tree.notes_for(self.at, text.len());
        notes.map_err(EditError::Limit)?.before.push(text);
        Ok(self)
    }

    /// Adds a NAG to the move.
    ///
    /// ```
    /// use plansza::chess::pgn::{Game, Nag};
    ///
    /// let mut game: Game = "1. f3 *".parse()?;
    /// game.edit().add_nag(Nag::MISTAKE)?;
    /// assert!(game.to_string().contains("1. f3 $2 *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The cursor is at the start, or a limit is passed.
    pub fn add_nag(&mut self, nag: Nag) -> Result<&mut Self, EditError<G>> {
        if self.at == NodeId::START {
            return Err(EditError::NagAtStart);
        }
        let notes = self.tree.notes_for(self.at, 0);
        notes.map_err(EditError::Limit)?.nags.push(nag);
        Ok(self)
    }

    /// Removes the comments before and after the move.
    pub fn clear_comments(&mut self) -> &mut Self {
        self.tree.clear_notes(self.at, |notes| {
            notes.before.clear();
            notes.after.clear();
        });
        self
    }

    /// Removes the NAGs of the move.
    pub fn clear_nags(&mut self) -> &mut Self {
        self.tree.clear_notes(self.at, |notes| notes.nags.clear());
        self
    }

    /// Puts the move first among its alternatives, so that the line goes on by it.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 *".parse()?;
    /// game.edit().back().play_text("d4")?.promote()?;
    /// assert!(game.to_string().contains("1. d4 (1. e4) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The line that it displaces would nest too deep.
    pub fn promote(&mut self) -> Result<&mut Self, EditError<G>> {
        self.tree.links.promote(self.at).map_err(EditError::Limit)?;
        Ok(self)
    }

    /// Moves the move one place down among its alternatives. The last stays where it is.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 (1. d4) (1. c4) *".parse()?;
    /// game.edit().demote()?;
    /// assert!(game.to_string().contains("1. d4 (1. e4) (1. c4) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Its line would nest too deep.
    pub fn demote(&mut self) -> Result<&mut Self, EditError<G>> {
        self.tree.links.demote(self.at).map_err(EditError::Limit)?;
        Ok(self)
    }

    /// [Promotes](Self::promote) every move that leads here, so that the main line passes through.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 (1. d4 d5) *".parse()?;
    /// game.edit().back().play_text("d4")?.play_text("Nf6")?.make_main_line()?;
    /// assert!(game.to_string().contains("1. d4 (1. e4) 1... Nf6 (1... d5) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A line that it displaces would nest too deep.
    pub fn make_main_line(&mut self) -> Result<&mut Self, EditError<G>> {
        self.tree
            .links
            .make_main_line(self.at)
            .map_err(EditError::Limit)?;
        Ok(self)
    }

    /// Removes the move with all that follows it, and goes back. Its first variation, if it has
    /// one, takes its place. At the start nothing happens.
    ///
    /// ```
    /// use plansza::chess::pgn::Game;
    ///
    /// let mut game: Game = "1. e4 e5 (1... c5) *".parse()?;
    /// game.edit().remove();
    /// assert!(game.to_string().contains("1. e4 c5 *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove(&mut self) -> &mut Self {
        let id = self.at;
        self.back().tree.remove(id);
        self
    }
}

impl<G: Rules> fmt::Debug for Cursor<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(&self.node()).finish()
    }
}
