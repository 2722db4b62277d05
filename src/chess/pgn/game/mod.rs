//! A whole game in memory.

#[path = "../../../pgn/build.rs"]
mod build;
mod cursor;
mod node;
mod referee;
#[path = "../../../pgn/tree.rs"]
mod tree;
#[path = "../../../pgn/write.rs"]
mod write;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

pub(super) use build::build;
pub use cursor::Cursor;
pub use node::{Node, NodeId};
pub use referee::ToRefereeError;

use super::{
    GameResult, Limit, Tags,
    tags::{LONGEST_NAME, START_TAGS, is_name_byte},
};
use crate::{
    ReadMoveError,
    chess::{IllegalMove, Move, Position},
};
use tree::Tree;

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
#[derive(Clone)]
pub struct Game {
    tags: Tags,
    tree: Tree,
    result: GameResult,
}

/// Why a change to a [`Game`] was refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The move is unreadable, ambiguous or illegal.
    #[error(transparent)]
    Move(#[from] ReadMoveError<Move, IllegalMove>),
    /// A null move is played in check.
    #[error("a side that is in check cannot pass")]
    NullMoveInCheck,
    /// The start of a game is no move, so it takes no NAG.
    #[error("a NAG needs a move to follow")]
    NagAtStart,
    /// The text is no tag name.
    #[error("{0:?} is no tag name, which is an ASCII letter and then letters, digits or `_`")]
    TagName(String),
    /// The tag says where the game starts, which only [`Game::from_position`] decides.
    #[error("the {0} tag follows from the game's first position, and cannot be changed")]
    StartTag(&'static str),
    /// The text is no value for the `Result` tag.
    #[error("{0:?} is not 1-0, 0-1, 1/2-1/2 or *")]
    Result(String),
    /// The game would be too large to read back.
    #[error("the limit is {0}")]
    Limit(Limit),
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
        let mut tags = Tags::default();
        for (name, value) in write::start_tags(&Tags::default(), &start) {
            tags.push(name, &value).expect("three short tags fit");
        }
        Self {
            tags,
            tree: Tree::new(start),
            result: GameResult::Unknown,
        }
    }

    /// All the tags.
    #[inline]
    #[must_use]
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The value of one tag.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag. PGN cannot hold a line break or a control character in one, so each becomes a
    /// space. Setting `Result` sets the [`result`](Self::result).
    ///
    /// # Errors
    ///
    /// The name is not one that PGN allows or is `FEN`, `SetUp` or `Variant`, the value of `Result`
    /// is no result, or a limit is passed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<&mut Self, EditError> {
        check_tag_name(name)?;
        if name == "Result" {
            let result = GameResult::from_text(value);
            return Ok(self.set_result(result.ok_or_else(|| EditError::Result(shorten(value)))?));
        }
        self.tags = self
            .tags
            .with(name, Some(value))
            .map_err(EditError::Limit)?;
        Ok(self)
    }

    /// Removes a tag, if the game has it. Removing `Result` leaves the result as it is.
    ///
    /// # Errors
    ///
    /// The name is `FEN`, `SetUp` or `Variant`.
    pub fn remove_tag(&mut self, name: &str) -> Result<&mut Self, EditError> {
        refuse_start_tag(name)?;
        self.tags = self.tags.with(name, None).map_err(EditError::Limit)?;
        Ok(self)
    }

    /// The result. When a file gives two, the `Result` tag counts, unless it is `*`.
    #[inline]
    #[must_use]
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result and the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) -> &mut Self {
        let tags = self.tags.with("Result", Some(result.as_str()));
        self.tags = tags.expect("the Result tag counts against no limit");
        self.result = result;
        self
    }

    /// The node before the first move. It holds the first position and the opening comments.
    #[inline]
    #[must_use]
    pub fn start(&self) -> Node<'_> {
        Node::new(&self.tree, NodeId::START)
    }

    /// The last node of the main line, which holds the final position.
    #[must_use]
    pub fn end(&self) -> Node<'_> {
        self.main_line().last().unwrap_or(self.start())
    }

    /// A node for each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.start().continuation()
    }

    /// The node with this id, unless it has been removed.
    #[must_use]
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.tree.contains(id).then(|| Node::new(&self.tree, id))
    }

    /// A cursor at the end of the main line.
    pub fn edit(&mut self) -> Cursor<'_> {
        let end = self.end().id();
        Cursor::new(&mut self.tree, end)
    }

    /// A cursor at the node with this id, unless it has been removed.
    pub fn edit_at(&mut self, id: NodeId) -> Option<Cursor<'_>> {
        self.tree
            .contains(id)
            .then(|| Cursor::new(&mut self.tree, id))
    }
}

fn check_tag_name(name: &str) -> Result<(), EditError> {
    let starts_well = name.starts_with(|first: char| first.is_ascii_alphabetic());
    if !starts_well || name.len() > LONGEST_NAME || !name.bytes().all(is_name_byte) {
        return Err(EditError::TagName(shorten(name)));
    }
    refuse_start_tag(name)
}

fn refuse_start_tag(name: &str) -> Result<(), EditError> {
    let tag = START_TAGS.iter().find(|tag| tag.eq_ignore_ascii_case(name));
    tag.map_or(Ok(()), |tag| Err(EditError::StartTag(tag)))
}

fn shorten(text: &str) -> String {
    text.chars().take(80).collect()
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(Self::to_string);
        ours == theirs
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_string();
        let lines: Vec<_> = text.lines().filter(|line| !line.is_empty()).collect();
        write!(f, "Game({})", lines.join(" "))
    }
}
